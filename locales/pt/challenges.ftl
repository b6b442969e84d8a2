### Verdicts, faults in packs, the daily puzzle and the challenge editor, in Portuguese.

answer-fate-dies = Desaparece
answer-fate-settles = Fica parado
answer-fate-oscillates = Oscila
answer-fate-travels = Viaja sem fim
verdict-dies = Desaparece na geração { $end }
verdict-stays = { $from ->
    [0] Fica igual
   *[other] Muda no início. A partir da geração { $from }, fica igual
}
verdict-repeats = { $from ->
    [0] Repete-se a cada
   *[other] Muda no início. A partir da geração { $from }, repete-se a cada
} { $period ->
    [one] { $period } geração
   *[other] { $period } gerações
}
verdict-never-repeats = Não se repete em { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
}
verdict-ending = { $ending }.
verdict-no-answer = { $ending }, por isso a pergunta não tem resposta.
verdict-too-small = { $ending }, mas tem { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
} e precisa de pelo menos { $least }.
verdict-too-late = { $ending }, mas o objetivo é que faça isso { $by ->
    [0] desde o início
   *[other] até a geração { $by }
}.
verdict-wrong-period = { $ending }, mas o objetivo é que { $wanted ->
    [1] fique igual
   *[other] se repita a cada { $wanted } gerações
}.
verdict-needs-rule = Aqui a resposta é uma regra.
verdict-needs-number = Aqui a resposta é um número.
verdict-needs-fate = Aqui a resposta é escolher um destino.
verdict-needs-cells = Aqui se responde com células.
verdict-neighbours = Tem { $count ->
    [one] { $count } vizinha viva
   *[other] { $count } vizinhas vivas
}.
verdict-lifespan = Desaparece na geração { $end }.
verdict-growth = A população varia { $gain } em { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
}.
verdict-too-few = { $answer } é pouco.
verdict-too-many = { $answer } é demais.
verdict-travels = { $from ->
    [0] Mantém a forma e segue viagem.
   *[other] Muda no início. A partir da geração { $from }, mantém a forma e segue viagem.
}
verdict-landed = Bem em cima das suas marcas.
verdict-predicted = Essa é a próxima geração.
verdict-marks-missing = Falta marcar { $missing ->
    [one] { $missing } célula
   *[other] { $missing } células
}.
verdict-marks-spare = { $wrong ->
    [one] { $wrong } marca
   *[other] { $wrong } marcas
} a mais.
verdict-marks-mixed = { $wrong ->
    [one] { $wrong } marca errada
   *[other] { $wrong } marcas erradas
} e { $missing ->
    [one] { $missing } célula esquecida
   *[other] { $missing } células esquecidas
}.
verdict-guess-from-nothing = Aqui um tabuleiro vazio continua vazio, por isso nenhuma célula nasce com 0 vizinhas.
verdict-guess-not-a-rule = Essa não é uma regra de nascimentos e sobrevivências, como B3/S23.
verdict-guess-right = Você descobriu: a regra é { $rule }.
verdict-guess-right-named = Você descobriu: a regra é { $rule }. O nome dela é { $name }.
verdict-guess-notation = Os algarismos depois do B são as vizinhas para nascer, e os depois do S, as vizinhas para sobreviver.
verdict-guess-births = As sobrevivências estão certas, mas os nascimentos não. { $experiment }
verdict-guess-survivals = Os nascimentos estão certos, mas as sobrevivências não. { $experiment }
verdict-guess-both = Os nascimentos e as sobrevivências estão errados. { $experiment }
verdict-guess-experiment = Dê a { $cell ->
    [live] uma célula viva
   *[dead] uma célula morta
} { $least }, { $middle } ou { $most } vizinhas, e veja o que ela faz.
verdict-locked = Uma célula bloqueada foi alterada.
verdict-over-budget = Isso muda { $used ->
    [one] { $used } célula
   *[other] { $used } células
}, mas o máximo é { $budget }.
verdict-empty = O tabuleiro está vazio. Primeiro dê vida a algumas células.
verdict-at-edge = Algo escapa e bate na borda do tabuleiro. Nada pode tocar a borda.
verdict-nothing-to-build = Aqui não há nada para construir.
verdict-vanished = Não sobra nada na geração { $end }.
verdict-vanished-early = Desaparece cedo demais, na geração { $end }.
verdict-still-alive = Ainda há células vivas na geração { $by }.
verdict-parent = Preenche exatamente as molduras.
verdict-frames-missed = { $missed ->
    [one] Falta { $missed } célula com moldura.
   *[other] Faltam { $missed } células com moldura.
}
verdict-outside-frames = { $spare ->
    [one] Há { $spare } célula viva fora das molduras.
   *[other] Há { $spare } células vivas fora das molduras.
}
verdict-made = O tabuleiro fica igual à figura na geração { $generation }.
verdict-not-made = Até a geração { $by }, o tabuleiro tem de ficar igual à figura, sem outras células.
verdict-hit = Acertou, na geração { $generation }.
verdict-missed = Nada chega ao alvo a tempo.
verdict-is-object = Isto é { $object }.
verdict-is-called = O nome deste padrão é { $name }.
verdict-are-objects = Você fez { $objects }.
verdict-flies = Voa!
verdict-wrong-speed = Voa na direção certa, mas com a velocidade errada.
verdict-wrong-way = Voa, mas na direção errada.
verdict-does-not-fly = Após { $period ->
    [one] { $period } geração
   *[other] { $period } gerações
}, não é a mesma forma em outro lugar.
verdict-eater-not-still = Sozinho, um comedor tem de ser uma natureza-morta.
verdict-eats-all = Todos os planadores são comidos, e o comedor sempre se conserta.
verdict-eats = Foi comido, e o comedor está como novo.
verdict-eater-leaves-some = O comedor sobrevive, mas sobra mais alguma coisa.
verdict-eater-misplaced = O seu comedor está na faixa errada. Tente mais { $way ->
    [left] à esquerda
    [right] à direita
    [up] acima
   *[down] abaixo
}.
verdict-does-not-eat = Tem de comer tudo o que chega, e estar inteiro de novo até a geração { $by }.
verdict-all-cases = { $count ->
    [2] Passa nos dois testes.
   *[other] Passa em todos os { $count } testes.
}
verdict-case-of-one = Com { $input }, { $fault }
verdict-case-of-several = Com { $others } e { $last }, { $fault }
verdict-input-on = { $name } ligado
verdict-input-off = { $name } desligado
verdict-output-lit = { $output } não devia acender, mas recebeu um sinal.
verdict-output-early = { $output } devia acender, mas o sinal chegou cedo demais.
verdict-output-dark = { $output } devia acender, mas não recebeu nada.
verdict-output-late = { $output } devia acender, mas não recebeu nada a tempo.
verdict-output-gap = { $output } devia continuar a acender, mas houve uma falha nos sinais.
verdict-case-at-edge = algo escapa e bate na borda do tabuleiro. Nada pode tocar a borda.
packfile-on-line = linha { $line }: { $cause }
packfile-in-challenge = desafio "{ $id }": { $cause }
packfile-too-large = um pacote pode ter no máximo 1 MiB
packfile-not-text = um pacote é um arquivo de texto RON
packfile-newer = este pacote é da versão { $version }, e este Vivarium lê as versões 1 a { $latest }
packfile-needs-version-2 = { $field ->
    [lesson] omitir `lesson`
    [task] esta tarefa
   *[other] `{ $field }`
} exige `version: 2` no topo do pacote
packfile-challenge-count = um pacote tem de 1 a 200 desafios
packfile-empty-chapter = um capítulo precisa de pelo menos um desafio
packfile-reserved-id = o id "{ $id }" pertence ao pacote do jogo, por isso escolha outro
packfile-repeated-id = um anterior tem o mesmo id
packfile-parts-unknown = `parts` tem "{ $id }", que não é o id de um desafio anterior
packfile-parts-no-part = `parts` tem "{ $id }", que não tem `part`
packfile-parts-other-rule = `parts` tem "{ $id }", cujo `rule` ou `draws` é diferente
packfile-solution-fails = a solução falha. { $verdict }
packfile-solved-by-nothing = resolve-se sem fazer nada
packfile-not-a-shot = a solução não é um tiro que o jogador possa dar. Um que passa é { $shot }
packfile-no-shot-passes = a solução não é um tiro que o jogador possa dar. Nenhum tiro passa
packfile-solution-cells = a solução tem uma célula repetida, ou fora do tabuleiro
packfile-draws = `draws` tem de ser um estado vivo da regra, e o último é { $last }
packfile-margin-too-wide = com a margem, o tabuleiro passa de 100 células de lado
packfile-rule-not-plain = a regra tem de ser para células quadradas, com alcance 1
packfile-rule-fills = a regra tem de deixar vazio um tabuleiro vazio
packfile-unknown-stamp = não há um mundo chamado "{ $name }" para usar como carimbo
packfile-misspelt-stamp = não há um mundo chamado "{ $name }" para usar como carimbo. Quis dizer "{ $suggestion }"?
packfile-task-off-board = a tarefa aponta para fora do tabuleiro
packfile-task-needs-simple-rule = esta tarefa precisa de uma regra de nascimentos e sobrevivências, como B36/S23
packfile-short-period = o período de um oscilador é pelo menos 2
packfile-empty-shape = a forma não tem células vivas
packfile-target-size = o alvo não tem o tamanho do tabuleiro
packfile-parent-generations = um pai fica 1 ou 2 gerações atrás
packfile-from-after-by = `from` não pode vir depois de `by`
packfile-every = `every` tem de ser pelo menos 1, e caber entre `from` e `by`
packfile-too-far-ahead = uma tarefa pode olhar no máximo 2.000 gerações à frente
packfile-all-locked = todas as células estão bloqueadas: escreva _ ou o onde o jogador pode construir
packfile-rule-card-tells = `rule_card` mostraria a regra que o jogador tem de descobrir
packfile-needs-building = `fire`, `part` e `parts` precisam de uma tarefa que construa um padrão
packfile-part-needs-name = `part` precisa de um nome
packfile-fire-alone = `fire` não pode ser usado com `parts`, nem num circuito
packfile-fire-one-stamp = `fire` precisa de exatamente um carimbo, que é a nave a disparar
packfile-fire-no-room = o carimbo "{ $name }" não cabe nas células livres
packfile-fire-no-spaceship = `fire` precisa de uma nave, e "{ $name }" não é uma em { $rule }
packfile-port-count = um circuito tem de 1 a 3 entradas, e de 1 a 3 saídas
packfile-input-sizes = as figuras `on` e `off` de "{ $name }" não têm o mesmo tamanho
packfile-output-size = "{ $name }" precisa de largura e altura de pelo menos 1
packfile-wanted = `wanted` de "{ $name }" precisa de { $cases } dígitos, um 0 ou um 1 para cada caso
packfile-port-needs-name = cada entrada e saída precisa de um nome
packfile-port-twice = o nome "{ $name }" é usado duas vezes
packfile-port-off-board = "{ $name }" está fora do tabuleiro
packfile-port-unlocked = "{ $name }" tem de ficar em células bloqueadas
packfile-bad-letter = a linha { $row } { $picture ->
    [shape] da forma
    [target] do alvo
    [on] da figura `on` de "{ $name }"
    [off] da figura `off` de "{ $name }"
   *[board] do tabuleiro
} tem { $letter }, e só são permitidas as letras { $letters }
packfile-zero-for-o = { $cause }. Escreva a letra O, e não um zero
packfile-joined-dots = { $cause }. Um editor de texto pode ter juntado três pontos num só sinal
packfile-ragged-row = a linha { $row } { $picture ->
    [shape] da forma
    [target] do alvo
    [on] da figura `on` de "{ $name }"
    [off] da figura `off` de "{ $name }"
   *[board] do tabuleiro
} tem { $count ->
    [one] { $count } célula
   *[other] { $count } células
}, mas a linha 1 tem { $first }
packfile-empty-picture = { $picture ->
    [shape] a forma está vazia
    [target] o alvo está vazio
    [on] a figura `on` de "{ $name }" está vazia
    [off] a figura `off` de "{ $name }" está vazia
   *[board] o tabuleiro está vazio
}
packfile-large-picture = { $picture ->
    [shape] a forma
    [target] o alvo
    [on] a figura `on` de "{ $name }"
    [off] a figura `off` de "{ $name }"
   *[board] o tabuleiro
} passa de 100 células de lado
packfile-curly-quote = há aqui aspas curvas, como as de um editor de texto. Use aspas retas: "
packfile-single-quotes = o texto vai entre aspas duplas, e não simples
packfile-no-closing-quote = falta fechar as aspas. Para aspas dentro do texto, escreva \"
packfile-unclosed = falta fechar com { $close } nesta linha ou numa anterior, ou há um { $open } a mais
packfile-unopened = falta abrir com { $open } nesta linha ou numa anterior, ou há um { $close } a mais
packfile-no-comma = falta uma vírgula
packfile-no-colon = faltam dois-pontos após o nome do campo
packfile-missing-field = { $kind ->
    [pack] o pacote
    [chapter] o capítulo
    [challenge] o desafio
   *[other] o item { $kind }
} que acaba aqui precisa do campo `{ $field }`
packfile-field-twice = o campo `{ $field }` aparece duas vezes
packfile-misspelt-word = não existe { $kind ->
    [field] campo
    [task] tarefa
    [answer] resposta
    [fate] destino
   *[other] { $kind }
} com o nome `{ $found }`. Quis dizer `{ $word }`?
packfile-unknown-word = aqui não existe { $kind ->
    [field] campo
    [task] tarefa
    [answer] resposta
    [fate] destino
   *[other] { $kind }
} com o nome `{ $found }`. As opções são { $choices }
packfile-needs-text = aqui é preciso texto, entre aspas duplas, como "Farol"
packfile-needs-list = aqui é preciso uma lista, entre colchetes, como ["um", "dois"]
packfile-needs-name = aqui é preciso o nome de um campo, tarefa ou resposta, sem aspas
packfile-needs-boolean = escreva aqui true ou false, em minúsculas e sem aspas
packfile-needs-number = aqui é preciso um número inteiro, sem aspas
packfile-number-range = este número é grande demais, ou não pode ser negativo
packfile-list-end = falta uma vírgula ou fechar com ]
packfile-fields-end = falta uma vírgula ou fechar com )
packfile-fields-start = aqui é preciso abrir com (
packfile-backslash = entre aspas, uma barra invertida tem de ser escrita duas vezes
packfile-trailing-text = há mais texto após o parêntese que termina o pacote
packfile-ends-early = o pacote acaba cedo demais
packfile-wrong-value = { $found } não serve aqui, onde é preciso { $expected }
packfile-link-too-long = este pacote é grande demais para um link, por isso envie-o como arquivo
packfile-link-cut-short = o link está incompleto: copie-o todo, ou peça-o de novo
packfile-link-damaged = o link está danificado ou incompleto: peça-o de novo
packfile-link-newer = o link é de um Vivarium mais recente
puzzle-pack = Enigma do dia
puzzle-lesson = Aqui estão { $others } e { $last }. { $idea }
puzzle-object = { $object ->
    [block] um bloco
    [beehive] uma colmeia
    [boat] um barco
    [tub] uma bacia
    [loaf] um pão
    [pond] um lago
    [ship] um navio
    [snake] uma cobra
    [barge] uma barcaça
    [long-boat] um barco longo
    [blinker] um pisca-pisca
    [toad] um sapo
    [beacon] um farol
    [clock] um relógio
   *[glider] um planador
}
puzzle-vanish-title = Limpeza geral
puzzle-vanish-idea = Vizinhas a mais matam uma célula, tal como vizinhas a menos: pôr pode funcionar tão bem como tirar.
puzzle-vanish-goal = Mude o mínimo de células para que tudo morra em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
puzzle-still-title = Estátua!
puzzle-still-idea = Uma natureza-morta nunca muda: nenhuma célula morre, e nenhuma nasce.
puzzle-still-goal = Mude o mínimo de células para que o tabuleiro fique parado, mas não vazio, em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
puzzle-blink-title = Hora de acordar
puzzle-blink-idea = Nada se mexe. Para piscar, um tabuleiro tem de alternar entre duas figuras para sempre, como três células em linha.
puzzle-blink-goal = Mude o mínimo de células para que o tabuleiro comece a piscar em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
puzzle-target-title = Metamorfose
puzzle-target-idea = As células com moldura são o alvo. Você podia desenhar todas, mas as regras fazem quase todo o trabalho.
puzzle-target-goal = Mude o mínimo de células para que o tabuleiro fique igual ao alvo após { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
puzzle-make-title = { $object ->
    [beehive] Colmeia escondida
    [boat] Barco escondido
    [tub] Bacia escondida
    [loaf] Pão escondido
    [pond] Lago escondido
   *[glider] Planador escondido
}
puzzle-make-idea = { $object ->
    [beehive] Uma colmeia é um anel de seis células com duas pontas.
    [boat] Um barco são quatro células em losango, com uma quinta num canto.
    [tub] Uma bacia são quatro células em losango.
    [loaf] Um pão é um anel torto de sete células.
    [pond] Um lago é um anel redondo de oito células.
   *[glider] Um planador é a forma de cinco células que voa pelo tabuleiro.
} Pode ficar em qualquer lugar e posição.
puzzle-make-goal = Mude o mínimo de células para que sobre só { $object ->
    [beehive] uma colmeia
    [boat] um barco
    [tub] uma bacia
    [loaf] um pão
    [pond] um lago
   *[glider] um planador
} em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
puzzle-hint-best = A melhor resposta muda { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}. { $how }
puzzle-hint-add = Você pode pôr { $added } e não tirar nenhuma.
puzzle-hint-take = Você pode tirar { $removed } e não pôr nenhuma.
puzzle-hint-add-and-take = Você pode pôr { $added } e tirar { $removed }.
puzzle-hint-take-from = Tire uma célula { $object ->
    [block] do bloco
    [beehive] da colmeia
    [boat] do barco
    [tub] da bacia
    [loaf] do pão
    [pond] do lago
    [ship] do navio
    [snake] da cobra
    [barge] da barcaça
    [long-boat] do barco longo
    [blinker] do pisca-pisca
    [toad] do sapo
    [beacon] do farol
    [clock] do relógio
   *[glider] do planador
}.
puzzle-hint-add-beside = Ponha uma célula que toque { $object ->
    [block] o bloco
    [beehive] a colmeia
    [boat] o barco
    [tub] a bacia
    [loaf] o pão
    [pond] o lago
    [ship] o navio
    [snake] a cobra
    [barge] a barcaça
    [long-boat] o barco longo
    [blinker] o pisca-pisca
    [toad] o sapo
    [beacon] o farol
    [clock] o relógio
   *[glider] o planador
}, num lado ou num canto.
puzzle-hint-add-apart = Ponha uma célula que não toque nenhuma das formas.
puzzle-hint-place = Dentro do contorno pontilhado, essa célula fica na coluna { $column } a contar da esquerda e na linha { $row } a contar de cima.
puzzle-date-unreadable = "{ $text }" não é uma data: escreva ano, mês e dia, como 2026-12-31
puzzle-date-year = o ano { $year } não está entre 2000 e 9999
puzzle-date-month = não existe o mês { $month }: eles vão de 1 a 12
puzzle-date-day = não existe o dia { $day } nesse mês: ele tem { $days } dias
draft-vanish-name = Faça desaparecer
draft-vanish-description = O jogador muda algumas células para que tudo morra.
draft-vanish-goal = Faça tudo desaparecer em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
draft-vanish-goal-exactly = Faça tudo desaparecer na geração { $by }, e não antes.
draft-vanish-goal-between = Faça tudo desaparecer, nem antes da geração { $from } nem depois da geração { $by }.
draft-still-life-name = Faça uma natureza-morta
draft-still-life-description = O jogador constrói uma forma que nunca muda.
draft-still-life-goal = { $cells ->
    [0] Faça uma natureza-morta: uma forma que nunca muda.
    [one] Faça uma natureza-morta com pelo menos { $cells } célula.
   *[other] Faça uma natureza-morta com pelo menos { $cells } células.
}
draft-oscillator-name = Faça um oscilador
draft-oscillator-description = O jogador constrói uma forma que sempre volta ao que era.
draft-oscillator-goal = Faça um oscilador que se repita a cada { $period ->
    [one] { $period } geração
   *[other] { $period } gerações
}.
draft-goal-settling = { $goal } Pode levar até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
} para se estabilizar.
draft-spaceship-name = Faça uma nave
draft-spaceship-description = O jogador constrói uma forma que voa na direção que você escolher.
draft-spaceship-goal = Faça uma nave que volte à sua forma após { $period ->
    [one] { $period } geração
   *[other] { $period } gerações
}. { $travel }
draft-spaceship-across = De cada vez, tem de andar { $columns ->
    [one] { $columns } célula
   *[other] { $columns } células
} para a { $side ->
    [left] esquerda
   *[right] direita
}.
draft-spaceship-upright = De cada vez, tem de andar { $rows ->
    [one] { $rows } célula
   *[other] { $rows } células
} para { $way ->
    [up] cima
   *[down] baixo
}.
draft-spaceship-slanting = De cada vez, tem de andar { $columns ->
    [one] { $columns } célula
   *[other] { $columns } células
} para a { $side ->
    [left] esquerda
   *[right] direita
} e { $rows ->
    [one] { $rows } célula
   *[other] { $rows } células
} para { $way ->
    [up] cima
   *[down] baixo
}.
draft-hit-name = Acerte no alvo
draft-hit-description = O jogador leva uma célula viva até uma área que você marca.
draft-hit-goal = Acerte no alvo em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
draft-make-name = Deixe uma forma
draft-make-description = O jogador faz o tabuleiro virar a sua forma, em qualquer lugar e posição.
draft-make-goal = Deixe só esta forma no tabuleiro, onde quiser, em até { $by ->
    [one] { $by } geração
   *[other] { $by } gerações
}.
draft-parent-name = Encontre um pai
draft-parent-description = O jogador constrói um padrão que vira exatamente a sua figura.
draft-parent-goal = Faça um padrão que vire o alvo após { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
}.
draft-eater-name = Faça um comedor
draft-eater-description = O jogador põe uma natureza-morta que come o que voar contra ela.
draft-eater-goal = Faça uma natureza-morta que coma tudo o que chega, e esteja inteira de novo até a geração { $by }.
draft-circuit-name = Faça um circuito
draft-circuit-description = O jogador une as suas entradas às saídas, para que acendam as certas.
draft-circuit-goal = Construa um circuito que dê as saídas certas para cada combinação de entradas.
draft-count-name = Conte as vizinhas
draft-count-description = O jogador conta as vizinhas vivas de uma célula que você marca.
draft-count-goal = Quantas vizinhas vivas tem a célula marcada?
draft-predict-name = O que vem a seguir?
draft-predict-description = O jogador marca as células que mudam na próxima geração.
draft-predict-goal = Marque todas as células que mudam na próxima geração.
draft-land-name = Onde vai estar?
draft-land-description = O jogador marca as células que estão vivas algumas gerações depois.
draft-land-goal = Marque todas as células que estão vivas após { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
}.
draft-fate-name = Como acaba?
draft-fate-description = O jogador diz se o padrão desaparece, fica parado, oscila ou viaja.
draft-fate-goal = O que acontece a este padrão no fim?
draft-period-name = Descubra o período
draft-period-description = O jogador diz quantas gerações o padrão leva para se repetir.
draft-period-goal = Quantas gerações leva para se repetir?
draft-lifespan-name = Quanto dura?
draft-lifespan-description = O jogador diz em que geração o padrão desaparece.
draft-lifespan-goal = Qual é a primeira geração sem células vivas?
draft-growth-name = Quanto cresce?
draft-growth-description = O jogador diz quantas células o padrão ganha ou perde.
draft-growth-goal = Em quantas células a população varia em { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
}?
draft-rule-name = Adivinhe a regra
draft-rule-description = O jogador faz experiências para descobrir a sua regra, que fica oculta.
draft-rule-goal = Faça experiências para descobrir a regra oculta.
draft-setting-vanish-from = Geração mínima
draft-setting-vanish-by = Geração máxima
draft-setting-settle = Gerações até estabilizar
draft-setting-least-cells = Mín. de células vivas
draft-setting-period = Período
draft-setting-right = Células à direita
draft-setting-down = Células abaixo
draft-setting-allowed = Gerações permitidas
draft-setting-generations = Gerações
draft-setting-gun-period = Período do canhão (0: nenhum)
draft-setting-watch-from = Observar desde a geração
draft-setting-watch-until = Observar até a geração
draft-setting-every = Um sinal a cada (0: só uma vez)
draft-layer-board = Tabuleiro
draft-layer-open = Células livres
draft-layer-counted = Célula marcada
draft-layer-shape = Forma
draft-layer-target = Alvo
draft-layer-input = Entrada { $name }
draft-layer-output = Saída { $name }
draft-advice-board = Desenhe o tabuleiro como o jogador vai vê-lo no início.
draft-advice-open = Marque as células que o jogador pode mudar. As outras ficam bloqueadas.
draft-advice-launch = Marque as células de onde a nave pode partir.
draft-advice-counted = Marque a célula cujas vizinhas o jogador tem de contar.
draft-advice-shape = Desenhe, onde quiser, a forma que tem de sobrar.
draft-advice-child = Desenhe, no lugar exato, cada célula que tem de estar viva no fim.
draft-advice-patch = Marque a área a atingir, que é o retângulo em volta de todas as suas marcas.
draft-advice-input = Deixe o tabuleiro como ele começa com { $name } ligado.
draft-advice-output = Marque onde um sinal tem de chegar para acender { $name }.
draft-pack-title = Meus desafios
draft-chapter-title = Capítulo { $number }
draft-unsolved = Resolva você este desafio, para mostrar que é possível.
draft-gone = Este desafio já não está no pacote.
draft-part-broken = Este usa a peça de "{ $title }", que precisa de conserto primeiro. { $cause }
draft-rule-not-plain = Um desafio precisa de uma regra de células quadradas, que só olhem para as células ao lado.
draft-rule-fills = Um desafio precisa de uma regra em que um tabuleiro vazio continue vazio.
draft-rule-needs-file = Um desafio não pode usar uma regra que vem de um arquivo.
draft-needs-simple-rule = Esta tarefa precisa de uma regra de nascimentos e sobrevivências, como B3/S23. Escolha outra regra ou outra tarefa.
draft-solves-itself = O tabuleiro faz isto sozinho. Mude o tabuleiro ou a tarefa, para que o jogador tenha o que fazer.
draft-nothing-changes = Nada muda neste tabuleiro, por isso não há o que marcar. Desenhe algo que mude.
draft-nothing-lands = Nessa geração nada está vivo, por isso não há o que marcar. Desenhe algo que dure mais.
draft-never-dies = Este tabuleiro não fica vazio em 2.000 gerações. Desenhe um que fique.
draft-never-repeats = Este tabuleiro não se repete em 2.000 gerações. Desenhe um mais simples, ou diminua o tabuleiro.
draft-all-locked = Todas as células estão bloqueadas. Escolha "{ draft-layer-open }" e marque algumas que o jogador possa mudar.
draft-no-budget = Deixe o jogador mudar pelo menos uma célula.
draft-empty-layer = Escolha "{ $layer }" e marque pelo menos uma célula.
draft-high-state = "{ $layer }" tem uma célula num estado acima de 14, que um desafio não aceita. Apague-a.
draft-unknown-stamp = Não há um padrão chamado "{ $name }". Escolha outro carimbo.
draft-too-far-ahead = Os dois números somam mais de 2.000 gerações. Diminua um deles.
draft-vanish-order = A geração mínima vem depois da máxima. Diminua-a.
draft-no-travel = Uma nave tem de se mover. Diga quantas células anda para a direita, ou para baixo.
draft-watch-order = A observação acaba antes de começar. Observe desde uma geração anterior.
draft-every-too-long = O tempo entre os sinais é maior que o tempo observado. Diminua-o, ou observe por mais tempo.
draft-port-needs-name = Dê um nome a cada entrada e saída.
draft-port-twice = O nome "{ $name }" é usado duas vezes. Dê um nome diferente a cada entrada e saída.
draft-empty-input = Ligar { $name } ainda não faz nada. Escolha "{ draft-layer-input }" e mude pelo menos uma célula.
draft-inputs-overlap = As entradas { $other } e { $name } se sobrepõem. Afaste-as.
draft-fire-one-stamp = Para mirar e disparar, escolha só um carimbo: a nave a disparar.
draft-fire-no-room = "{ $name }" não cabe nas células livres. Deixe livre uma área maior e vazia.
draft-fire-no-spaceship = "{ $name }" não voa com esta regra. Escolha uma nave que voe.
