### What the game finds out about patterns, in Portuguese.

kind-spaceship = nave
kind-oscillator = oscilador
kind-still-life = natureza-morta
noun-of-period = de período { $figure }
noun-of-cells = de { $figure ->
    [one] { $figure } célula
   *[other] { $figure } células
}
noun-unnamed = { $kind ->
    [spaceship] nave { noun-of-period }
    [oscillator] oscilador { noun-of-period }
   *[still-life] natureza-morta { noun-of-cells }
}
noun-unnamed-indefinite = { $kind ->
    [spaceship] uma nave { noun-of-period }
    [oscillator] um oscilador { noun-of-period }
   *[still-life] uma natureza-morta { noun-of-cells }
}
noun-unnamed-plural = { $kind ->
    [spaceship] naves { noun-of-period }
    [oscillator] osciladores { noun-of-period }
   *[still-life] naturezas-mortas { noun-of-cells }
}
noun-unnamed-counted = { $count ->
    [one] { $count } { noun-unnamed }
   *[other] { $count } { noun-unnamed-plural }
}
noun-known-counted = { $count ->
    [one] { $count } { $name }
   *[other] { $count } { $plural }
}
noun-still-lifes = { $count ->
    [1] uma natureza-morta
   *[other] { $count } naturezas-mortas
}
noun-other-objects = { $count ->
    [one] { $count } outro objeto
   *[other] { $count } outros objetos
}
census-unlisted = { $count ->
    [one] { $count } célula que se repete, sem apgcode
   *[other] { $count } células que se repetem, sem apgcode
}
census-changing = { $count ->
    [one] { $count } célula
   *[other] { $count } células
} ainda mudando
census-stopped = Nada foi contado: { $cause }
census-empty = Sem células vivas
motion-speed = { $slope ->
    [orthogonal] { $speed } ortogonal
    [diagonal] { $speed } diagonal
   *[oblique] { $speed } oblíqua
}
motion-flight = { $direction ->
    [north] Voa para norte
    [north-north-east] Voa para nor-nordeste
    [north-east] Voa para nordeste
    [east-north-east] Voa para lés-nordeste
    [east] Voa para leste
    [east-south-east] Voa para lés-sudeste
    [south-east] Voa para sudeste
    [south-south-east] Voa para su-sudeste
    [south] Voa para sul
    [south-south-west] Voa para su-sudoeste
    [south-west] Voa para sudoeste
    [west-south-west] Voa para oés-sudoeste
    [west] Voa para oeste
    [west-north-west] Voa para oés-noroeste
    [north-west] Voa para noroeste
    [north-north-west] Voa para nor-noroeste
   *[none] Fica no lugar
}
identity-still-life = Natureza-morta
identity-oscillator = Oscilador, período { $period }
identity-spaceship = Nave, { $speed }, período { $period }
identity-empty = Vazio
identity-dies = Morre após { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}
identity-settled = Já estável
identity-settles = Estabiliza após { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}
identity-unknown = Desconhecido
growth-other = Cresce sem parar
growth-type = { $kind ->
    [gun] Canhão
    [puffer] Locomotiva
    [rake] Ancinho
    [breeder] Criador
   *[replicator] Replicador
}
growth-in-place = { growth-type }, período { $period }
growth-moving = { growth-type }, { $speed }, período { $period }
identity-never-changes = Nunca muda.
identity-repeats = Volta ao que era a cada { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}.
identity-leg = { $count ->
    [one] { $count } célula
   *[other] { $count } células
} { $way ->
    [left] para a esquerda
    [right] para a direita
    [up] para cima
   *[down] para baixo
}
identity-flies = { $count ->
    [1] { motion-flight }: { $legs } a cada geração.
   *[other] { motion-flight }: { $legs } a cada { $count } gerações.
}
identity-no-cells = Não há células vivas.
identity-none-left = Não sobra nenhuma célula.
identity-consists-of = Consiste em { $objects }.
identity-leaves = Deixa { $objects }.
identity-only-repeats = Daí em diante, só se repete.
identity-no-answer = Não há resposta: { $cause }.
identity-no-answer-within = Não há resposta em { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}: { $cause }.
growth-copies = Vira { $copies } cópias de si mesmo após { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}.
growth-builds = { $built ->
    [gun] { motion-flight } e constrói canhões, que lançam { $objects }.
    [puffer] { motion-flight } e constrói locomotivas, que deixam { $objects }.
   *[rake] { motion-flight } e constrói ancinhos, que lançam { $objects }.
} Assim, ganha células cada vez mais depressa.
growth-trail = { motion-flight }, e deixa um rastro de uma só peça.
growth-sends = { motion-flight }. { $count ->
    [1] A cada geração, lança { $ships }.
   *[other] A cada { $count } gerações, lança { $ships }.
}
growth-leaves = { motion-flight }. { $count ->
    [1] A cada geração, deixa { $objects }.
   *[other] A cada { $count } gerações, deixa { $objects }.
}
growth-sends-and-leaves = { motion-flight }. { $count ->
    [1] A cada geração, lança { $ships } e deixa { $objects }.
   *[other] A cada { $count } gerações, lança { $ships } e deixa { $objects }.
}
growth-ever-faster = Ganha células cada vez mais depressa, num ciclo de { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}.
growth-steady = Ganha células a um ritmo constante, num ciclo de { $count ->
    [one] { $count } geração
   *[other] { $count } gerações
}.
growth-checked = Isso ainda vale na geração { $generation }.
limit-generations = a busca estava definida para parar aqui
limit-work = continuar demoraria demais
limit-memory = o padrão é grande demais
limit-distance = as células estão a mais de 2^60 umas das outras
limit-fills-empty-space = esta regra enche o espaço vazio, por isso só funciona numa grade
limit-cancelled = a busca foi interrompida
statistics-population = População
statistics-population-range = { $least } a { $most }, média { $mean }
statistics-bounding-box = Dimensões
statistics-symmetry = Simetria
statistics-mod = Mod
statistics-heat = Calor
statistics-volatility = Volatilidade
statistics-strict-volatility = Volatilidade estrita
statistics-rotor = Rotor
statistics-stator = Estator
statistics-least-rule = Regra mínima
statistics-greatest-rule = Regra máxima
statistics-least-isotropic = Mínima com letras
statistics-greatest-isotropic = Máxima com letras
fate-dead = Desapareceu na geração { $generation }
fate-still = Parado desde a geração { $generation }
fate-repeats = Repete-se desde a geração { $generation }, com período { $period }
fate-travels = Viaja desde a geração { $generation }, com período { $period }
fate-settled = Estável desde a geração { $generation }, com naves indo embora
outcome-nothing-left = Não sobra nada, a partir da geração { $generation }
outcome-settled = { $objects }, a partir da geração { $generation }
outcome-unlisted = Um padrão que se repete
outcome-growing = Ainda cresce na geração { $generation }
outcome-changing = Ainda muda na geração { $generation }
outcome-no-answer = Não há resposta: { $cause }
claim-still-life = Natureza-morta
claim-period = Período { $period }
claim-moves = { $speed }, período { $period }
claim-emits = Emite a cada { $period }
claim-dies = Morre em { $generation }
claim-settles = Estável em { $generation }
claim-gains = +{ $cells } células a cada { $period }
claim-quadratic = Crescimento quadrático
claim-eats = Come, e se refaz em { $generation }
claim-reflects = Vira um planador { $degrees }°
claim-replicates = { $copies } cópias em { $generation }
claim-reproduces = Uma cópia em { $generation }
claim-draws = Desenha linha a linha
claim-visits = Visita { $cells } células
claim-marches = Marcha após { $generation }
claim-builds = Pronto em { $generation }
claim-under-rule = { $rule }: { $behaviour }
library-period-word = período
soup-many-states = uma busca precisa de uma regra com dois estados, e { $rule } tem { $states }
soup-unsettled = as sopas não se estabilizam em { $rule }: muitas das testadas continuaram a crescer ou a mudar
soup-too-many = as sopas têm números menores que 2^53
soup-not-a-report = não é um relatório de busca: { $cause }
soup-counted-twice = conta algumas sopas duas vezes
soup-wrong-total = a soma de "ranges" não dá o valor de "soups"
soup-incomplete-object = falta ao objeto { $apgcode } um apgcode, uma contagem ou uma amostra
