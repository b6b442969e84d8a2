### The text of rules, grids and pattern files, in Portuguese.

number-group-separator = .
number-decimal-separator = ,
text-list-and = { $others } e { $last }
text-list-or = { $others } ou { $last }
size-empty = uma grade precisa de pelo menos 1 célula de largura e 1 de altura
size-too-large = uma grade de { $size } é grande demais: o limite é de 32.768 células de lado
size-unreadable = "{ $text }" não é um tamanho: escreva largura e altura, como 640x480
topology-unbounded = sem bordas
topology-strip = faixa
topology-tube = tubo
topology-finite = finitas
topology-wrapped = contínuas
topology-shifted-torus = toro deslocado
topology-klein-bottle = garrafa de Klein
topology-cross-surface = plano projetivo
topology-sphere = esfera
topology-of-height = { $kind } de altura { $height }
topology-of-width = { $kind } de largura { $width }
topology-of-size = { $kind } { $size }
topology-invalid = a grade :{ $grid } não pode ser usada: { $cause }
topology-unknown-letter = tem de começar com T (toro), P (plano), K (garrafa de Klein), C (plano projetivo) ou S (esfera)
topology-needs-size = escreva uma largura e uma altura, como :T64,48
topology-infinite = só :T e :P podem ser infinitas numa direção
topology-two-twists = uma garrafa de Klein tem uma torção; :C tem duas
topology-bottle-shift = uma garrafa de Klein só pode ser deslocada nos lados torcidos
topology-stray-twist = só uma garrafa de Klein tem um * para a torção
topology-tube-shift = um tubo não pode ser deslocado
topology-two-shifts = um toro só pode ser deslocado numa direção
topology-stray-shift = só um toro ou uma garrafa de Klein podem ser deslocados
topology-sphere-square = uma esfera tem de ser quadrada
universe-out-of-memory = o padrão passa do limite de memória; a última geração válida é a { $generation }
universe-too-far = o padrão passaria do limite de 2^120 células da origem; a última geração válida é a { $generation }
universe-too-far-for-states = o padrão passaria do limite de 2^118 células da origem; a última geração válida é a { $generation }
universe-too-wide = o padrão passaria do limite de 2^30 células de lado, a até 2^61 da origem; a última geração válida é a { $generation }
universe-fills-empty-space = esta regra enche o espaço vazio, por isso só funciona numa grade
universe-too-late = gerações demais: o limite é 2^127 - 1
universe-foreign-snapshot = o instantâneo é de outro universo
universe-cancelled = a operação foi cancelada
rule-birth-from-nothing = a regra { $rule } não é suportada: com B0, todo o espaço vazio ganha vida
rule-nine-neighbours = a regra { $rule } conta 9 vizinhas, mas uma célula só tem 8
rule-other-family = a regra { $rule } não é suportada: { $family ->
    [hexagonal] é para uma grade hexagonal
    [von-neumann] é para a vizinhança de von Neumann
    [non-totalistic] é não totalística
    [generations] é uma regra Generations
   *[other] é { $family }
}
rule-unknown = "{ $text }" não é uma regra suportada: escreva nascimentos e sobrevivências, como B3/S23
rule-invalid = a regra { $rule } não pode ser usada: { $cause }
rule-missing = a regra { $rule } não vem no jogo, e não há um { $rule }.rule que a defina
rule-missing-from = a regra { $rule } não vem no jogo, e não há um { $rule }.rule { $places }
rule-place-in-pattern = dentro do arquivo do padrão
rule-place-in-zip = no zip
rule-file-unreadable = o arquivo dela { $place } não pode ser lido: { $cause }
rule-file-misnamed = o arquivo dela { $place } define outra regra, { $name }
rule-too-long = passa do limite de 4.000 caracteres
rule-part-twice = tem { $letter } duas vezes
rule-too-many-parts = tem mais partes além de sobrevivências, nascimentos e estados
rule-generations-b0 = uma regra Generations não pode ter B0
rule-state-count = o número de estados tem de ser de 2 a 256, e não "{ $text }"
rule-wolfram-number = o número de Wolfram tem de ser par, de 0 a 254
rule-marks-states = { $suffix } precisa de uma regra com dois estados
rule-marks-b0 = { $suffix } só permite B0 se uma célula também sobreviver com todas as vizinhas vivas
rule-stray-letter = { $letter } deve vir depois de um número de vizinhas
rule-too-many-neighbours = conta { $count } vizinhas, mas uma célula só tem { $most }
rule-letters-need-eight = tem { $count }{ $letters }, mas as letras são só para oito vizinhas
rule-no-letters = não existe { $count }{ $letter }, pois { $count } não leva letras
rule-unknown-letter = não existe { $count }{ $letter }, pois as letras de { $count } são { $letters }
rule-map-length = MAP precisa de 6, 22 ou 86 caracteres a seguir, e aqui há { $length }
rule-map-character = o caractere { $position } após MAP não é base64
rule-not-a-count = "{ $field }" não é um número nem um intervalo
rule-one-number = { $key } leva só um número
rule-middle = M tem de ser 0 ou 1
rule-unknown-key = { $key } não é R, C, M, S, B nem N
rule-one-range = com M, precisa de um intervalo após S e outro após B, como S2..3
rule-too-many-states = o número de estados C tem de ser no máximo 256
rule-range-backwards = o intervalo { $range } está ao contrário
rule-count-too-high = { $key } conta até { $last }, mas uma célula conta no máximo { $most }
rule-b0-states = B0 não é permitido com mais de dois estados
rule-range = o alcance R tem de ser de 1 a { $most }
rule-after-neighbourhood = há mais texto após N{ $kind }
rule-unknown-neighbourhood = N{ $kind } não é uma vizinhança
rule-custom-digits = com alcance { $range }, N@ precisa de { $count } dígitos hexadecimais
rule-weight-digits = com alcance { $range }, NW precisa de { $fewer } ou { $count } dígitos hexadecimais
rule-state-weights = precisa de um peso para cada um dos seus { $states } estados
rule-not-hexadecimal = { $symbol } não é um dígito hexadecimal
rule-file-mistake = a regra { $rule } tem um erro na linha { $line } do seu arquivo: { $cause }
rule-file-no-rule = o arquivo não tem @TABLE nem @TREE
rule-file-first-line = a primeira linha tem de ser @RULE e o nome da regra
rule-file-name = o nome após @RULE só pode ter letras, dígitos, - e _
rule-file-too-large = o arquivo passa do limite de 16 MiB
rule-file-invalid = o arquivo de regra não pode ser usado: { $cause }
rule-table-symmetry = esta vizinhança não tem uma simetria chamada { $symmetry }
rule-table-order = { $key } tem de vir antes das variáveis e transições
rule-table-states = n_states tem de ser de 2 a 256
rule-table-neighbourhood = neighborhood tem de ser vonNeumann, Moore, hexagonal ou oneDimensional
rule-table-unknown-key = { $key } não é n_states, neighborhood nem symmetries
rule-table-variable = uma variável precisa de um nome e de estados, como em var a={ "{0,1}" }
rule-table-too-many-variables = o limite é de 50.000 variáveis
rule-table-entries = uma transição precisa de { $needed } itens, e esta tem { $count }
rule-table-too-many-transitions = o limite é de 250.000 transições
rule-table-unbound-result = o resultado { $name } é uma variável que não está entre as entradas
rule-table-no-state = não existe o estado { $state }, pois o último é { $last }
rule-table-unknown-word = { $word } não é um estado nem uma variável anterior
rule-table-too-large = a tabela tem transições demais para os seus estados e simetrias: passaria do limite de 64 MiB
rule-tree-setting = a árvore tem de começar com { $name }
rule-tree-states = num_states tem de ser de 2 a 256
rule-tree-neighbours = num_neighbors tem de ser 4 ou 8
rule-tree-nodes = num_nodes tem de ser um número inteiro maior que 0
rule-tree-node = um nó precisa da sua profundidade e de mais { $states } números
rule-tree-no-state = não existe o estado { $state }
rule-tree-child = o nó { $node } não é um nó anterior, um nível abaixo
rule-tree-node-count = a árvore tem { $count } dos seus { $declared } nós
rule-tree-root = o último nó tem de ter profundidade { $depth }
state-dead = morta
state-alive = viva
state-once-alive = outrora viva
state-marked-and-alive = marcada e viva
state-marked = marcada
state-alive-from-the-start = viva desde o início
state-wall = parede
state-trail-stopper-alive = corta-rastro, viva
state-trail-stopper = corta-rastro
state-alive-with-second-trail = viva com segundo rastro
state-second-trail = segundo rastro
state-alive-with-third-trail = viva com terceiro rastro
state-third-trail = terceiro rastro
state-alive-in-colour-1 = viva na cor 1
state-fading-label = etiqueta passageira
state-alive-in-colour-2 = viva na cor 2
state-label-that-fades-when-touched = etiqueta que se apaga ao toque
state-alive-in-colour-3 = viva na cor 3
state-changing-label-1 = etiqueta variável 1
state-alive-in-colour-4 = viva na cor 4
state-changing-label-2 = etiqueta variável 2
state-alive-in-colour-5 = viva na cor 5
state-changing-label-3 = etiqueta variável 3
state-alive-in-colour-6 = viva na cor 6
state-label-that-shows-when-touched = etiqueta que aparece ao toque
state-alive-in-colour-7 = viva na cor 7
state-deadly-alive = letal, viva
state-deadly-dead = letal, morta
state-always-alive = sempre viva
state-always-dead = sempre morta
state-deadly-and-blinking-alive = letal e piscante, viva
state-deadly-and-blinking-dead = letal e piscante, morta
state-fertile-alive = fértil, viva
state-fertile-dead = fértil, morta
state-blinking-alive = piscante, viva
state-blinking-dead = piscante, morta
state-fertile-and-blinking-alive = fértil e piscante, viva
state-fertile-and-blinking-dead = fértil e piscante, morta
state-deadly-and-fertile = letal e fértil
state-birth-helper = parteira
state-deadly-birth-helper = parteira letal
state-counted-for-births = contada para nascimentos
state-counted-for-survival = contada para sobrevivência
state-blinking-counted-for-births = piscante, contada para nascimentos
state-blinking-counted-for-survival = piscante, contada para sobrevivência
state-confluent = confluente
state-confluent-charged = confluente, carregada
state-confluent-firing = confluente, disparando
state-confluent-charged-and-firing = confluente, carregada e disparando
state-crossing-firing-sideways = cruzamento, disparando na horizontal
state-crossing-firing-up-or-down = cruzamento, disparando na vertical
state-crossing-firing-both-ways = cruzamento, disparando nas duas direções
state-empty = vazia
state-numbered = estado { $state }
state-dying = morrendo { $stage }
state-wire = { $kind ->
    [special] fio especial
   *[ordinary] fio comum
} { $direction ->
    [east] para leste
    [north] para norte
    [west] para oeste
   *[south] para sul
}
state-excited-wire = { state-wire }, ativo
state-construction = construção { $code }
why-will-survive = Vai sobreviver
why-will-be-born = Vai nascer
why-will-die = Vai morrer
why-will-start-dying = Vai começar a morrer
why-will-stay = Vai continuar { $state }
why-will-become = Vai passar a { $state }
why-count = { $count ->
    [0] Não tem vizinhas vivas
    [one] Tem { $count } vizinha viva
   *[other] Tem { $count } vizinhas vivas
}
why-count-alone = { why-count }.
why-count-in-range = { $count ->
    [one] Tem { $count } célula viva no alcance { $range }
   *[other] Tem { $count } células vivas no alcance { $range }
}
why-weights = Os pesos das células no alcance { $range } somam { $sum }
why-counting-itself = { $sum }, contando com ela mesma
why-sum-and-verdict = { $sum }, { $verdict }.
why-verdict-never = { $cell ->
    [alive] e nesta regra nenhuma célula viva sobrevive
   *[dead] e nesta regra nenhuma célula morta nasce
}
why-verdict-among-many = { $cell ->
    [alive] que é um dos números com que uma célula viva sobrevive
   *[dead] que é um dos números com que uma célula morta nasce
}
why-verdict-not-among-many = { $cell ->
    [alive] que não é um dos números com que uma célula viva sobrevive
   *[dead] que não é um dos números com que uma célula morta nasce
}
why-verdict-among = { $cell ->
    [alive] e uma célula viva sobrevive com { $counts }
   *[dead] e uma célula morta nasce com { $counts }
}
why-verdict-not-among = { $cell ->
    [alive] mas uma célula viva só sobrevive com { $counts }
   *[dead] mas uma célula morta só nasce com { $counts }
}
why-span = { $first } a { $last }
why-arrangement-included = { $count ->
    [one] Tem { $count } vizinha viva na disposição { $count }{ $letter }, que { $part } inclui.
   *[other] Tem { $count } vizinhas vivas na disposição { $count }{ $letter }, que { $part } inclui.
}
why-arrangement-left-out = { $count ->
    [one] Tem { $count } vizinha viva na disposição { $count }{ $letter }, que { $part } exclui.
   *[other] Tem { $count } vizinhas vivas na disposição { $count }{ $letter }, que { $part } exclui.
}
why-map-allows = { why-count }, { $cell ->
    [alive] e o MAP da regra diz que uma célula viva sobrevive com esta disposição.
   *[dead] e o MAP da regra diz que uma célula morta nasce com esta disposição.
}
why-map-forbids = { why-count }, { $cell ->
    [alive] e o MAP da regra diz que uma célula viva não sobrevive com esta disposição.
   *[dead] e o MAP da regra diz que uma célula morta não nasce com esta disposição.
}
why-next-inverted = Por causa de B0, a próxima geração aparece invertida.
why-inverted = { $generations ->
    [this] Por causa de B0, esta geração aparece invertida,
   *[every] Por causa de B0, todas as gerações aparecem invertidas,
} { $cell ->
    [alive] e a regra considera esta célula viva, e as vazias, vivas.
   *[dead] e a regra considera esta célula morta, e as vazias, vivas.
}
why-decay = Uma célula que está morrendo envelhece com quaisquer vizinhas. { $count ->
    [one] Esta estará morta em { $count } geração.
   *[other] Esta estará morta em { $count } gerações.
}
why-wolfram-stays = Em { $rule }, cada linha desenha a de baixo, e uma célula viva fica sempre.
why-wolfram-reads = As três células acima dela formam { $cells }, e para isso { $rule } dá { $next }.
why-table-no-line = Nenhuma linha da tabela da regra corresponde a ela e às vizinhas, por isso fica como está.
why-table-line = A linha { $line } de { $rule }.rule é a primeira que corresponde: { $quote }.
why-tree = Está no estado { $own } e, a partir de cima, no sentido horário, as vizinhas estão nos estados { $neighbours }. Para isso, a árvore da regra dá o estado { $next }.
why-touched = É tocada por uma célula que a transforma em { $state }.
why-wall-stays = Uma parede nunca muda.
why-wall-kills = Está ao lado de uma parede, que mata qualquer célula viva.
why-wall-clears = Está ao lado de uma parede, que a limpa.
why-leaves-trail = Deixa um rastro, para mostrar que viveu.
why-keeps-mark = Mantém a sua marca.
why-leaves-mark = Está viva desde o início, por isso deixa uma marca.
why-label-fades = Uma etiqueta passageira dura uma geração.
why-first-colour = Os seus pais não têm todos outra cor em comum, por isso fica com a cor 1.
why-parents-colour = Fica com a cor dos pais.
why-fertile = Está ao lado de uma célula fértil, que faz nascer qualquer célula morta.
why-birth-helper = Ao lado de uma parteira, uma célula só nasce se tiver também uma vizinha viva comum.
why-deadly = Está ao lado de uma célula letal, que mata qualquer célula viva.
why-never-changes = Uma célula neste estado nunca muda.
why-blinking = Uma célula piscante muda em cada geração, com quaisquer vizinhas.
why-side-east = leste
why-side-north = norte
why-side-west = oeste
why-side-south = sul
why-ahead = { $direction ->
    [east] a leste
    [north] a norte
    [west] a oeste
   *[south] a sul
}
why-special-destroyed = Chega um sinal comum de { $sides }, que destrói um fio especial.
why-ordinary-destroyed = Chega um sinal especial de { $sides }, que destrói um fio comum ou uma célula confluente.
why-carried = Chega um sinal de { $sides }, e o fio o leva adiante.
why-not-carried = Nenhum sinal chega a este fio por trás nem pelos lados.
why-signal-lost = O seu sinal vai para o vazio, e nenhum fio especial traz outro por trás nem pelos lados.
why-crossed = É um cruzamento, e passa em frente o sinal de { $sides }.
why-not-crossed = É um cruzamento, e não chega nenhum sinal comum.
why-held = Nenhum fio sai dela e nada a carrega, por isso mantém o estado.
why-retracted = É a ponta de um braço, que recua quando a célula { why-ahead } fica pronta.
why-feeds-zero = Alimenta a construção { why-ahead }. Não chega sinal, por isso agora é especial, para enviar um 0.
why-feeds-one = Alimenta a construção { why-ahead }. Chega um sinal, por isso volta a ser comum, para enviar um 1.
why-restored = Enviou o último 0 à construção { why-ahead }, por isso volta a ser comum.
why-nothing-built = Nenhum fio ativo aponta para ela, por isso nada se constrói aqui.
why-built-at-once = Chega um sinal especial de { $sides }, que constrói logo um fio.
why-building-starts = Chega um sinal de { $sides }, que começa a construir uma célula nova.
why-not-fed = Nenhum fio ativo alimenta esta construção, por isso ela não tem direção a seguir.
why-adds-zero = Não chega sinal, o que junta um 0 ao seu código.
why-special-adds-zero = Chega um sinal especial de { $sides }, que junta um 0 ao seu código.
why-adds-one = Chega um sinal de { $sides }, que junta um 1 ao seu código.
why-not-charged = Não chega nenhum sinal comum que a carregue.
why-charged = Todos os fios comuns que entram nela, de { $sides }, estão ativos, o que a carrega.
why-partly-charged = Só carrega se todos os fios comuns que entram nela estiverem ativos, mas não vem sinal de { $sides }.
why-fires = A carga que já tem a faz disparar.
why-code-finished = O código completo { $code } constrói { $state }.
read-at = linha { $line }, coluna { $column }: { $cause }
read-empty = o arquivo está vazio
read-no-pattern = nenhum padrão encontrado: este não é um arquivo de padrão
read-not-text = este não é um arquivo de padrão, ou está em UTF-16 sem marca de ordem de bytes e tem de ser salvo em UTF-8
read-not-utf8 = este texto não é UTF-8: salve o arquivo em UTF-8
read-file-too-large = o arquivo é grande demais: o limite é de 256 MiB
read-too-wide = o padrão é grande demais: o limite é de 2^31 células de lado
read-too-many-cells = o padrão é grande demais: o limite é de 2^30 células vivas
read-broken-gzip = os dados gzip estão danificados ou incompletos
read-out-of-memory = o padrão passa do limite de memória
read-missing-state = uma célula tem o estado { $state }, que a regra { $rule } não tem
read-outside-grid = há células vivas fora da grade ({ $shape })
read-outside-strip = há células vivas fora do tabuleiro ({ $shape })
rle-other-format = { $format ->
    [macrocell] este é um arquivo macrocell, que não pode ser lido como RLE
    [life] este é um arquivo Life 1.05 ou 1.06, que não pode ser lido como RLE
    [mcell] este é um arquivo MCell, que não pode ser lido como RLE
   *[plaintext] esta é uma figura em texto simples (.cells), que não pode ser lida como RLE
}
read-only-rule-file = este é um arquivo de regra, sem nenhum padrão antes
read-another-pattern = há outro padrão a seguir, que fica de fora
read-more-patterns = há mais { $count } padrões a seguir, que ficam de fora
read-notes-not-utf8 = algumas letras das notas não são UTF-8, e não podem ser mostradas
read-negative-generation = a geração é negativa, por isso começa em 0
read-marks-left-out = { $marked } é lida como { $rule }: as marcas e o histórico ficam de fora
read-edges-left-out = { $cause }, por isso as bordas ficam de fora
read-grid-enlarged = a grade aumenta para { $side } células de lado, o dobro do alcance da regra, como no Golly
rle-no-end = não tem ! no fim, por isso verifique se não falta nada
rle-wrong-size = o cabeçalho diz { $declared }, mas as células precisam de { $needed }; todas são mantidas
rle-symbol = símbolo inesperado { $symbol }: as células são b (morta) e o (viva), $ termina uma linha e ! termina o padrão
rle-state-symbol = símbolo inesperado { $symbol }: os estados são . e de A a X, ou de pA a yO, $ termina uma linha e ! termina o padrão
rle-states-need-rule = as células têm mais de dois estados, mas nenhuma regra é indicada: comece com um cabeçalho como "x = 0, y = 0, rule = LifeHistory"
rle-zero-run = uma sequência de 0 células
rle-unfinished-run = o arquivo acaba no meio de uma sequência, e pode estar incompleto
rle-missing-rows = o arquivo acaba sem ! após { $count } das suas { $rows } linhas, e pode estar incompleto
rle-include = #I coloca células de outro padrão, o que não é suportado: salve-as como um só padrão no Xlife
rle-header = o cabeçalho deve ser como "x = 3, y = 3, rule = B3/S23", mas { $cause }
rle-header-missing-side = falta x ou y
rle-header-rule-key = a regra tem outra chave
rle-header-negative-size = um tamanho é negativo
rle-header-not-a-number = um tamanho não é um número
rle-position = #CXRLE tem um Pos que não são dois números inteiros até 2^62
rle-generation = #CXRLE tem um Gen que não é um número inteiro menor que 2^127
read-spreadsheet-error = #{ $error } é um erro de planilha, e não uma célula
strict-outside-size = a leitura estrita não permite células fora do tamanho declarado
strict-other-key = a leitura estrita só permite as chaves x, y e rule no cabeçalho
strict-large-size = a leitura estrita não permite tamanho acima de 512x512
strict-other-rule = a leitura estrita não permite outra regra além de B3/S23, nem uma grade limitada
strict-large-file = a leitura estrita não permite arquivo com mais de 1 MiB
strict-no-header = a leitura estrita não permite arquivo sem cabeçalho com x e y
strict-macrocell = a leitura estrita não permite arquivo macrocell
strict-other-format = a leitura estrita só permite o formato RLE
apgcode-growth = um apgcode de crescimento não contém células
apgcode-more-after = há mais texto após o apgcode
apgcode-wrong-count = este apgcode devia ter { $declared } células, mas tem { $count }
apgcode-many-states = só é possível abrir apgcodes de regras com dois estados
apgcode-symbol = um apgcode só tem dígitos e letras minúsculas, e não pode acabar em y
cell-list-or-picture = isto pode ser uma lista de células ou uma figura: ponha #Life 1.06 acima de uma lista, ou ! acima de uma figura
cell-list-position = uma posição são dois números inteiros até 2^62
cell-list-symbol = símbolo inesperado { $symbol }: as células são . (morta) e * (viva)
cell-list-second-pattern = #B começa um segundo padrão com nome, e só um pode ser lido
plaintext-mistyped-row = isto parece uma linha da figura, mas tem outros símbolos: corrija-a, ou ponha ! antes se for um título
plaintext-gap = um espaço numa linha da figura, que pode valer qualquer número de células mortas
plaintext-block = #P coloca um bloco, por isso este arquivo precisa de #Life 1.05 no topo
plaintext-symbol = símbolo inesperado { $symbol }: numa figura, as células são { $dead } (morta) e { $alive } (viva)
mcell-symbol = símbolo inesperado { $symbol }: os estados são . e de A a X, ou de aA a jO
macrocell-generation = #G não é um número inteiro menor que 2^127
macrocell-leaf-overflows = uma folha tem uma célula fora do seu quadrado de 8x8
macrocell-symbol = símbolo inesperado { $symbol }: uma folha só tem . * e $
macrocell-late-rule = uma regra com muitos estados tem de vir antes das células
macrocell-node = um nó deve ter cinco números inteiros: o nível e os quatro quadrantes
macrocell-too-far = um nó de nível { $level } passa do limite de 2^{ $power } células da origem
macrocell-wrong-level = o nó { $node } tem nível { $level }, mas devia ter { $expected }
macrocell-undefined-node = o nó { $node } é usado antes de ser definido
macrocell-cut-short = o último nó não é o maior, e o arquivo pode estar incompleto
macrocell-timeline-damaged = esta linha da cronologia está danificada
macrocell-timeline-cut-short = tem { $seen } dos seus { $declared } quadros, e pode estar incompleto
macrocell-timeline = é uma cronologia de { $count } quadros, e só o atual é aberto
zip-several-patterns = o zip tem vários padrões: { $names }
zip-and-more = { $names } e outros
zip-no-pattern = o zip não tem nenhum arquivo de padrão
zip-unknown-name = o zip não tem um padrão com esse nome, só { $names }
zip-compression = o zip usa uma compressão incomum: extraia-o primeiro
zip-damaged = o zip está danificado, incompleto ou protegido por senha
project-other-json = este JSON não é um projeto do Vivarium
project-newer = este projeto foi salvo por um Vivarium mais recente: o formato é da versão { $version }, e este lê até a { $latest }
project-topology = a topologia do projeto não corresponde às suas bordas e tamanho
project-initial-later = o tabuleiro inicial do projeto é de uma geração posterior à do tabuleiro
project-damaged = o projeto está danificado: { $cause }
project-in-board = { $field ->
    [initial] o tabuleiro inicial do projeto: { $cause }
   *[board] o tabuleiro do projeto: { $cause }
}
project-generation = uma geração tem de ser menor que 2^127
project-outside-size = tem células fora do seu tamanho
project-too-far = está longe demais da origem
project-bits = os bits não correspondem ao tamanho
project-bounded-macrocell = um tabuleiro limitado não pode ser guardado como macrocell
project-out-of-memory = as células passam do limite de memória
project-too-large = as células, descompactadas, passam do limite de 256 MiB
project-cells-damaged = as células estão danificadas ou incompletas
format-side = este formato é limitado a 2^31 células de lado
format-position = este formato é limitado a posições até 2^62
format-population = este formato é limitado a 2^30 células vivas
format-parity = este formato não indica que a geração é ímpar, o que importa numa regra com B0
format-states = este formato só guarda dois estados, e a regra tem { $states }
format-short-side = neste formato, uma grade com esta regra precisa de pelo menos { $side } células de lado
format-link = é grande demais para um link, onde cabem { $count } caracteres
format-length = { $format ->
    [rle] como RLE, passaria do limite de 256 MiB
    [macrocell] como arquivo macrocell, passaria do limite de 256 MiB
    [plaintext] como texto simples, passaria do limite de 256 MiB
    [cell-list] como lista de células, passaria do limite de 256 MiB
    [project] como projeto, passaria do limite de 256 MiB
    [gif] como GIF, passaria do limite de 256 MiB
   *[other] como { $format }, passaria do limite de 256 MiB
}
format-long-rows = as linhas são longas demais para este formato
format-side-with-states = com muitos estados, este formato é limitado a 2^30 células de lado
caveat-far = outros programas podem pôr estas células no lugar errado, pois as posições passam de 32 bits
caveat-rule-file = este padrão só abre onde houver { $rule }.rule
caveat-no-edges = este padrão vai abrir sem bordas, e não na sua grade
caveat-rule-and-edges = outros programas podem executar este padrão como B3/S23 sem bordas, e não como { $rule } na sua grade
caveat-rule = outros programas podem executar este padrão como B3/S23, e não como { $rule }
caveat-edges = outros programas podem executar este padrão sem bordas, e não na sua grade
