### Master the Rules, problem sets, results, worksheets and teaching notes, in Portuguese.

level-one-cell = Uma célula
level-small-shapes = Formas pequenas
level-bigger-shapes = Formas maiores
level-wrapped-edges = Bordas contínuas
level-crowds = Multidões
quiz-missed-death = Morte esquecida
quiz-missed-birth = Faltou nascer
quiz-wrong-death = Morte errada
quiz-wrong-birth = Nascimento errado
quiz-hint-changes = Procure { $births ->
    [one] { $births } nascimento
   *[other] { $births } nascimentos
} e { $deaths ->
    [one] { $deaths } morte
   *[other] { $deaths } mortes
}.
quiz-hint-counts = Os números pequenos são as vizinhas vivas de cada célula.
quiz-hint-ready = As suas marcas parecem prontas para conferir.
quiz-rule-births-from-one = uma vizinha basta para um nascimento, e até uma célula sozinha muda demais
quiz-rule-no-single-changes = uma forma pequena quase nunca muda só numa célula, como o primeiro nível exige
quiz-rule-wrap-unneeded = as bordas contínuas quase nunca mudam a resposta, como o nível "{ $level }" exige
quiz-rule-no-changes = os tabuleiros do nível "{ $level }" quase nunca mudam
skill-loneliness = Solidão
skill-survival = Sobrevivência
skill-overcrowding = Superpopulação
skill-no-survival = Não sobrevive
skill-in-between = Meio-termo
skill-birth = Nascimento
skill-no-birth = Não nasce
skill-wrapped-edges = Bordas contínuas
skill-says-wrapping = numa borda tracejada, as células do lado oposto são vizinhas.
skill-says-never-lonely = nenhuma célula morre só por ter poucas vizinhas.
skill-says-lonely = { $fewest ->
    [1] uma célula viva sem vizinhas vivas morre.
   *[other] uma célula viva com menos de { $fewest } vizinhas vivas morre.
}
skill-says-never-crowded = nenhuma célula morre só por ter vizinhas demais.
skill-says-crowded = { $most ->
    [0] uma célula viva com alguma vizinha viva morre.
    [one] uma célula viva com mais de { $most } vizinha viva morre.
   *[other] uma célula viva com mais de { $most } vizinhas vivas morre.
}
skill-says-never-survives = nenhuma célula viva sobrevive.
skill-says-always-survives = uma célula viva sempre sobrevive.
skill-says-survives = { $choices ->
    [1] { $last ->
        [0] uma célula viva sem vizinhas vivas sobrevive.
        [one] uma célula viva com exatamente { $last } vizinha viva sobrevive.
       *[other] uma célula viva com exatamente { $last } vizinhas vivas sobrevive.
    }
   *[other] uma célula viva com { $others } ou { $last } vizinhas vivas sobrevive.
}
skill-says-no-gap = uma célula só morre por ter vizinhas a menos ou a mais.
skill-says-always-dies = uma célula viva sempre morre, com quaisquer vizinhas.
skill-says-dies = { $choices ->
    [1] uma célula viva com exatamente { $last ->
    [one] { $last } vizinha viva
   *[other] { $last } vizinhas vivas
} morre.
   *[other] uma célula viva com { $others } ou { $last } vizinhas vivas morre.
}
skill-says-never-born = nenhuma célula morta nasce.
skill-says-born = { $choices ->
    [1] uma célula morta com exatamente { $last ->
    [one] { $last } vizinha viva
   *[other] { $last } vizinhas vivas
} nasce.
   *[other] uma célula morta com { $others } ou { $last } vizinhas vivas nasce.
}
skill-says-always-stays-dead = uma célula morta sempre continua morta.
skill-says-stays-dead = { $choices ->
    [1] uma célula morta que não tenha exatamente { $last ->
    [one] { $last } vizinha viva
   *[other] { $last } vizinhas vivas
} continua morta.
   *[other] uma célula morta que não tenha { $others } ou { $last } vizinhas vivas continua morta.
}
explain-survives = Vai sobreviver
explain-dies = Vai morrer
explain-born = Vai nascer
explain-stays-dead = Vai continuar morta
explain-cell = { $state ->
    [alive] Está viva
   *[dead] Está morta
}, com { $count ->
    [one] { $count } vizinha viva
   *[other] { $count } vizinhas vivas
}. { $name }: { $statement }
explain-cell-across-edge = { $state ->
    [alive] Está viva
   *[dead] Está morta
}, com { $count ->
    [one] { $count } vizinha viva
   *[other] { $count } vizinhas vivas
}, contando além da borda. { $name }: { $statement }
misconception-follows-life = Segue a regra de Conway
misconception-forgets-wrap = Esquece as bordas contínuas
misconception-forgets-births = Esquece os nascimentos
misconception-forgets-crowding = Esquece a superpopulação
misconception-counts-itself = Conta a própria célula
misconception-ignores-diagonals = Ignora as diagonais
misconception-one-at-a-time = Muda uma célula de cada vez
advice-follows-life = A sua resposta estaria certa na regra de Conway. Esta regra é diferente. { $birth } { $survival }
advice-forgets-wrap = A sua resposta estaria certa se as bordas fossem paredes. Aqui são contínuas: células de bordas opostas são vizinhas.
advice-forgets-births = A sua resposta estaria certa se nada nascesse. { $choices ->
    [0] Nenhuma célula morta nasce.
    [1] Veja também as células mortas: uma com exatamente { $last ->
    [one] { $last } vizinha viva
   *[other] { $last } vizinhas vivas
} ganha vida.
   *[other] Veja também as células mortas: uma com { $others } ou { $last } vizinhas vivas ganha vida.
}
advice-forgets-crowding = A sua resposta estaria certa se as células nunca morressem de superpopulação. { $statement }
advice-counts-itself = A sua resposta estaria certa se uma célula contasse a si mesma. Conte só as oito em volta.
advice-ignores-diagonals = A sua resposta estaria certa se as diagonais não contassem. Uma célula tem oito vizinhas, incluindo os cantos.
advice-one-at-a-time = A sua resposta estaria certa se as células mudassem uma de cada vez. Todas mudam juntas, por isso conte no tabuleiro como está agora e ignore as suas marcas.
pitch-edges-by-level = Conforme o nível
pitch-never-wrap = Só finitas
pitch-always-wrap = Só contínuas
set-title = Série { $set }
set-under-rule = { $set }, na regra { $rule }
set-scoring = Um problema pontua se estiver certo na primeira tentativa, com no máximo duas dicas.
set-span = { $first } a { $last }
set-not-answered = Sem resposta: { $numbers }
set-report =
    Nome: { $name }
    Série: { $set }
    Pontos: { $score } de { $count }
    Dicas: { $hints }
    Erros por regra: { $mistakes }
set-error-count = uma série tem de 1 a { $most } problemas
set-error-unreadable = isso não é um código de série: eles são como A4821-10D
set-error-mistyped = esse código tem um erro: confira cada caractere
set-error-newer = códigos que começam com { $letter } precisam de um Vivarium mais recente
set-error-levels-reversed = o nível mais fácil está acima do mais difícil
set-error-level-must-wrap = o nível "{ level-wrapped-edges }" precisa de bordas contínuas
set-error-no-skill = escolha para praticar pelo menos uma regra que possa surgir em { $rule }
set-error-skills-unused = as regras escolhidas quase nunca surgem no nível "{ $level }": escolha outros níveis, bordas ou regras
set-error-edges-unsuited = nesta regra, o nível "{ $level }" quase não tem problemas com essas bordas
set-error-no-problem = a série { $set } não tem o problema { $number }
result-right = Certo de primeira
result-right-later = Certo depois
result-wrong = Errado
result-unanswered = Sem resposta
result-progress = { $solved ->
    [one] { $solved } desafio resolvido
   *[other] { $solved } desafios resolvidos
} e { $sets ->
    [one] { $sets } série iniciada
   *[other] { $sets } séries iniciadas
}
result-progress-by = { $solved ->
    [one] { $solved } desafio resolvido
   *[other] { $solved } desafios resolvidos
} e { $sets ->
    [one] { $sets } série iniciada
   *[other] { $sets } séries iniciadas
}, por { $name }
result-code-damaged = O código { $start }… não pode ser lido: { $cause }.
result-code-damaged-from = O código { $start }… de { $name } não pode ser lido: { $cause }.
result-code-mistyped = um caractere está errado ou faltando
result-code-cut-short = falta uma parte
result-code-no-prefix = o início está errado ou faltando
result-code-newer = precisa de um Vivarium mais recente
class-heading = Resultados da turma
class-page-title = Resultados da turma: { $title }
class-unknown-pack = Um pacote que não está neste aparelho
class-unknown-set = Uma série desconhecida
class-no-name = Sem nome
class-problem = Problema { $number }
class-challenge = Desafio { $number }
class-tries = { $tries ->
    [one] { $tries } tentativa
   *[other] { $tries } tentativas
}
class-with-hints = Com dicas
class-summary-finished = Concluído por { $finished } de { $pupils ->
    [one] { $pupils } aluno
   *[other] { $pupils } alunos
}.
class-summary-average = A média de pontos é { $average } de { $count }.
class-summary-hard = { $count ->
    [one] O número { $numbers } foi difícil.
   *[other] Os números { $numbers } foram difíceis.
}
class-summary-misconception = Equívoco mais comum: { $name } ({ $pupils ->
    [one] { $pupils } aluno
   *[other] { $pupils } alunos
}).
class-hard-legend = Difícil: menos de metade das respostas estava certa de primeira
class-hard-problems = Os problemas difíceis, com as respostas
class-challenges = Desafios
class-name = Nome
class-score = Pontos
class-out-of = Máximo
class-finished = Concluiu
class-hints = Dicas
class-misconceptions = Equívocos
class-code = Código de resultado
class-yes = Sim
class-no = Não
paper-worksheet-title = Ficha do Jogo da Vida { $set }
paper-name = Nome
paper-answer-key = Soluções
paper-worksheet-cells = As células pintadas estão vivas, e cada célula tem oito vizinhas.
paper-far-side = Elas aparecem de novo, mais claras, em volta do tabuleiro.
paper-rule-here = A regra aqui é { $rule }.
paper-no-still-life = Em { $rule }, não há nenhuma natureza-morta pequena para construir.
paper-mark = Marque as mudanças
paper-mark-instructions = Todas as células mudam ao mesmo tempo. Desenhe um <b>círculo</b> em cada célula que vai nascer, e um <b>X</b> em cada uma que vai morrer.
paper-mark-key = As marcas, e a geração seguinte.
paper-count = Conte as vizinhas
paper-count-instructions = Em cada célula com <b>moldura grossa</b>, escreva quantas vizinhas estão vivas.
paper-count-key = O número de vizinhas vivas de cada célula com moldura.
paper-draw = Desenhe gerações
paper-draw-instructions = Todas as células mudam ao mesmo tempo. <b>Pinte</b> as células vivas em cada uma das três gerações seguintes. Um tabuleiro pode acabar vazio.
paper-draw-key = O início, e as três gerações seguintes.
paper-build = Faça uma natureza-morta
paper-build-instructions = Uma natureza-morta nunca muda: nenhuma célula morre, e nenhuma nasce. <b>Pinte</b> mais células para que cada forma vire uma.
paper-build-key = Os círculos mostram uma maneira. Qualquer outra que dê uma natureza-morta também está certa.
paper-wrapped = bordas contínuas
paper-add-one = ponha 1 célula
paper-add-two = ponha 1 ou 2 células
paper-example = Exemplo resolvido
paper-example-cell = Coluna { $column }, linha { $row }.
paper-example-count = Tem { $count ->
    [one] { $count } vizinha viva
   *[other] { $count } vizinhas vivas
}.{ $state ->
    [alive] { " " }Não conta a si mesma.
   *[dead] { "" }
}
paper-example-unsettled = { $reason } Por isso, ainda não é uma natureza-morta.
paper-example-shade = Pinte esta célula. Agora nenhuma célula morre, e nenhuma nasce.
paper-result-title = Resultado do Jogo da Vida { $set }
paper-result-heading = Domine as Regras
paper-result-name = Nome: { $name }
paper-result-score = Pontos: { $score } de { $count }
paper-result-hints = Dicas usadas: { $hints }.
paper-result-rule = Regra
paper-result-wrong-cells = Células erradas
paper-result-code = Código de resultado: { $code }
paper-challenge-cells = As células pintadas estão vivas. Cada célula tem oito vizinhas, e todas mudam ao mesmo tempo.
paper-usual-rule = Se um desafio não indicar outra regra, segue estas.
paper-how-number = Resposta: { $blank }
paper-how-fate = Circule uma opção: { $fates }.
paper-how-rule = Cada figura mostra o que acontece à célula do meio. Uma célula morta nasce com { $blank } vizinhas vivas, e uma viva sobrevive com { $blank }.
paper-how-predict = Desenhe um círculo em cada célula que vai nascer, e um X em cada uma que vai morrer.
paper-how-marks = Desenhe um círculo em cada célula da sua resposta.
paper-how-fire = Copie a nave, sem a virar, para dentro do contorno pontilhado.
paper-how-build = Dentro do contorno pontilhado, desenhe um círculo para pôr uma célula, ou um X para tirar uma.
paper-how-build-at-most = { paper-how-build } Mude no máximo { $most ->
    [one] { $most } célula
   *[other] { $most } células
}.
paper-how-target = O alvo tem moldura grossa.
paper-how-circuit = Cada coluna da tabela é um teste. A moldura de uma entrada começa com a sua figura de ligado ou desligado, e uma saída liga se um sinal chegar à sua moldura.
paper-rule-is = A regra é { $rule }.
paper-legend-plain = Pintado sem número é { $label }
paper-legend-number = { $state } é { $label }
paper-wireworld = Em cada geração, uma cabeça vira cauda, e uma cauda vira fio. O fio vira cabeça se tocar exatamente 1 ou 2 cabeças. As células vazias continuam vazias.
paper-on = ligado
paper-off = desligado
paper-input-on = { $name } ligado
paper-input-off = { $name } desligado
paper-target = Alvo
paper-shape = A forma
paper-key-circled = As células com círculo
paper-key-marks = Estas marcas
paper-key-changes = Uma resposta, com { $count ->
    [one] { $count } mudança
   *[other] { $count } mudanças
}
paper-key-hint = Dica: { $hint }
teach-heading = Ensinar com o Vivarium
teach-life = O Jogo da Vida de Conway se passa numa grade de células, cada uma viva ou morta. As vizinhas de uma célula são as oito que a tocam, incluindo os cantos. O tempo anda em passos chamados gerações, e em cada uma todas as células mudam ao mesmo tempo, segundo estas quatro regras.
teach-advice = Cada capítulo de Desafios dá uma aula, e se apoia nos anteriores. Jogue-o você primeiro: todos os desafios têm dicas. As idades e os tempos são sugestões, e não foram testados em sala de aula.
teach-outline = Uma aula de 45 minutos
teach-mistakes = Erros comuns
teach-ages-6 = A partir de 6 anos
teach-ages-8 = A partir de 8 anos
teach-ages-9 = A partir de 9 anos
teach-ages-10 = A partir de 10 anos
teach-ages-11 = A partir de 11 anos
teach-ages-12 = A partir de 12 anos
teach-ages-13 = A partir de 13 anos
teach-shots-aim = Os alunos descobrem que os padrões se movem e colidem sozinhos, e querem saber por quê.
teach-shots-step-1 = 10 minutos: Mostre “Em cheio”. Peça palpites antes de disparar. Não explique ainda as regras.
teach-shots-step-2 = 20 minutos: Em duplas, jogam os quatro desafios, revezando-se para mirar e prever.
teach-shots-step-3 = 15 minutos: Repita “Reação em cadeia” e dê o mesmo tiro outra vez. Há alguém no comando? Recolha palpites sobre o que enche ou esvazia um quadrado.
teach-shots-mistake-1 = Os alunos miram direto no alvo em “Tiro de mestre”. Pergunte em que mais poderiam acertar.
teach-shots-mistake-2 = Acham que as explosões são aleatórias. Repita um tiro: o mesmo começo acaba sempre igual.
teach-rules-aim = Os alunos contam as vizinhas de uma célula, e usam as quatro regras para prever a próxima geração.
teach-rules-step-1 = 10 minutos: Nove alunos formam um quadrado. Alguns ficam de pé, como células vivas. O do meio conta os vizinhos de pé.
teach-rules-step-2 = 15 minutos: Os alunos avançam até “Sobrevivência”.
teach-rules-step-3 = 15 minutos: Continuam até “Todas de uma vez”, dizendo cada contagem em voz alta.
teach-rules-step-4 = 5 minutos: Todos resolvem “Faça um planador” e o veem voar.
teach-rules-mistake-1 = Os alunos esquecem os cantos, ou contam a própria célula. Peça que apontem as oito vizinhas.
teach-rules-mistake-2 = Esquecem os nascimentos. Peça que vejam também as células vazias.
teach-rules-mistake-3 = Mudam uma célula de cada vez. Peça que anotem todas as contagens antes de marcar.
teach-still-aim = Os alunos constroem padrões que nunca mudam, e explicam por que nada morre e nada nasce.
teach-still-step-1 = 10 minutos: Resolvam juntos “O bloco”. Escreva a contagem em cada célula, incluindo as vazias em volta.
teach-still-step-2 = 20 minutos: As duplas vão de “Conserte a colmeia” a “Hora de descansar”.
teach-still-step-3 = 15 minutos: Tentem “Anéis maiores”. Desenhe no quadro as naturezas-mortas da turma, e decidam quais são a mesma forma girada.
teach-still-mistake-1 = Os alunos só verificam as células vivas. Pergunte se alguma célula vazia toca exatamente três.
teach-still-mistake-2 = Preenchem uma forma para torná-la mais forte. Contem juntos as vizinhas de uma célula do meio: há superpopulação.
teach-oscillators-aim = Os alunos constroem padrões que se repetem, e medem o período: o número de gerações de uma repetição.
teach-oscillators-step-1 = 10 minutos: Desenhe três células em linha, e calculem juntos duas gerações.
teach-oscillators-step-2 = 15 minutos: Os alunos constroem “O pisca-pisca”, “O sapo” e “O farol”.
teach-oscillators-step-3 = 10 minutos: Fazem “Medir um período”, e usam a simetria em “Conserte o pulsar”.
teach-oscillators-step-4 = 10 minutos: Em “O pentadecatlo”, dê a cada dupla um comprimento de linha diferente, e junte os resultados.
teach-oscillators-mistake-1 = Os alunos contam o início como geração 1, e o período fica com um a mais. Conte os passos, e não as figuras.
teach-oscillators-mistake-2 = Param quando uma parte se repete. O padrão todo tem de voltar ao que era.
teach-fates-aim = Os alunos preveem se um padrão desaparece, fica parado, oscila ou viaja, e testam a previsão.
teach-fates-step-1 = 10 minutos: Apresente os quatro destinos. Votem em “Uma linha fina”, e depois execute.
teach-fates-step-2 = 20 minutos: As duplas avançam até “Seque o lago”, anotando antes cada palpite.
teach-fates-step-3 = 15 minutos: Adivinhem quanto dura “Duro de matar”, e execute: 130 gerações. Discutam como regras fixas ainda nos surpreendem.
teach-fates-mistake-1 = Os alunos esperam que formas parecidas acabem igual. Compare “Quatro em L” com “Quatro em T”.
teach-fates-mistake-2 = Indicam a última geração com células. Avance mais um passo: a resposta é a primeira vazia.
teach-ships-aim = Os alunos veem que uma nave, um padrão que viaja, se move por nascimentos e mortes. Usam a velocidade dela para prever onde chega.
teach-ships-step-1 = 10 minutos: Façam juntos “Pronto para voar”. Avance quatro passos, e vejam a mesma forma uma célula adiante na diagonal.
teach-ships-step-2 = 20 minutos: Os alunos avançam até “Faça pontaria”, com uma tabela de gerações e distâncias.
teach-ships-step-3 = 15 minutos: Tentam “Duas vezes mais rápida” e “Uma nave maior”. Que nave está mais longe após 100 gerações?
teach-ships-mistake-1 = Os alunos movem o planador uma célula por geração. Peça que dividam por 4 primeiro.
teach-ships-mistake-2 = Acham que as células deslizam. Observem uma célula: ela só acende e apaga.
teach-edges-aim = Os alunos comparam um tabuleiro com paredes e um contínuo, cujas bordas opostas estão unidas.
teach-edges-step-1 = 10 minutos: Enrole papel quadriculado num tubo, para mostrar duas bordas que se encontram. Compare “Paredes” com “Sem paredes”.
teach-edges-step-2 = 20 minutos: Os alunos vão de “Quatro cantos” a “Pouso forçado”.
teach-edges-step-3 = 15 minutos: Calculem “Volta ao mundo” antes de executar: 10 células, a 4 gerações cada. Terminem com “Pelo outro lado”.
teach-edges-mistake-1 = Os alunos esquecem as vizinhas além de uma borda tracejada. Aponte as cópias pálidas fora do tabuleiro.
teach-edges-mistake-2 = Não notam que os cantos opostos se tocam. Disponha quatro cópias do tabuleiro em quadrado.
teach-edges-mistake-3 = Esperam que o planador bata na parede e volte. Mostre o choque passo a passo.
teach-backward-aim = Os alunos raciocinam para trás até um pai, o padrão de uma geração antes. Descobrem que um padrão tem um só futuro, mas pode ter muitos passados.
teach-backward-step-1 = 10 minutos: Todos resolvem “Filha única”. Mostre várias respostas diferentes.
teach-backward-step-2 = 20 minutos: As duplas avançam até “Antes do planador”, perguntando de cada célula com moldura: sobrevive ou nasce?
teach-backward-step-3 = 15 minutos: Tentem “Dois passos atrás”. Discutam por que recuar exige uma busca, e avançar não.
teach-backward-mistake-1 = Os alunos copiam o alvo. Avance um passo, para mostrar que ele muda.
teach-backward-mistake-2 = Acertam as células com moldura, mas deixam outras vivas. Conte em volta de cada célula a mais, e mova uma das vizinhas.
teach-craft-aim = Os alunos usam colisões para destruir, construir e capturar, e aprendem a procurar mudando uma coisa de cada vez.
teach-craft-step-1 = 10 minutos: Em “Demolição”, dispare por diagonais vizinhas, chamadas faixas, e compare os resultados.
teach-craft-step-2 = 20 minutos: As duplas fazem “Dois por nada” e “Construir com planadores”, anotando cada lugar tentado e o que sobrou.
teach-craft-step-3 = 15 minutos: Colocam “O comedor” e observam “O canhão”. As duplas mais rápidas seguem para “Domar o canhão”.
teach-craft-mistake-1 = Os alunos tentam lugares ao acaso, e se repetem. Peça que movam uma célula de cada vez.
teach-craft-mistake-2 = O planador voa para o lado errado. Avance quatro passos para ver o rumo, e depois gire-o ou espelhe-o.
teach-worlds-aim = Os alunos leem outras regras, e descobrem regras ocultas com experiências controladas.
teach-worlds-step-1 = 10 minutos: Explique que a Vida é B3/S23: nasce com 3 vizinhas, sobrevive com 2 ou 3. Façam juntos “Nada dura”, com B2/S.
teach-worlds-step-2 = 20 minutos: As duplas avançam até “Osso duro de roer”, com uma tabela de contagens de 0 a 8 para células mortas e vivas.
teach-worlds-step-3 = 15 minutos: Continuam até “Um estranho mundo novo”, e defendem a sua regra com provas.
teach-worlds-mistake-1 = Os alunos ainda seguem a regra da Vida. Peça que leiam a nova em voz alta.
teach-worlds-mistake-2 = Rabiscam e executam, o que mostra coisas demais de uma vez. Peça uma célula, uma contagem e um passo.
teach-wires-aim = Os alunos constroem portas lógicas, que transformam sinais de entrada num sinal de saída, e as unem numa máquina que soma.
teach-wires-step-1 = 10 minutos: Mostre “Acenda a luz”. A cabeça de uma faísca vira cauda, e depois fio. O fio ao lado de uma ou duas cabeças vira cabeça.
teach-wires-step-2 = 20 minutos: As duplas avançam até “Uma, mas não as duas”, lendo antes cada tabela de testes.
teach-wires-step-3 = 15 minutos: Somem 1 e 1 em binário, e continuem até “Um mais um”. Deixe “A máquina de somar” para outra aula.
teach-wires-mistake-1 = Os fios se tocam num canto, e as faíscas escapam. Deixe uma célula vazia entre eles.
teach-wires-mistake-2 = Os alunos consertam um teste e estragam outro. Peça que vejam todos os testes após cada mudança.
teach-computes-aim = Os alunos fazem portas NÃO, E e OU com fluxos de planadores, e veem por que a Vida pode fazer tudo o que um computador faz.
teach-computes-step-1 = 10 minutos: Façam juntos “Ligar a máquina”. Com fluxo é ligado, e sem fluxo é desligado.
teach-computes-step-2 = 15 minutos: As duplas fazem “A, mas não B” e “Sempre acesa”, seguindo cada fluxo até o fim.
teach-computes-step-3 = 20 minutos: Escrevem a tabela de “NÃO” e constroem a porta. Voltam a usá-la em “E” e, se houver tempo, em “OU”.
teach-computes-mistake-1 = Um canhão está uma célula fora do lugar, e o choque faz confusão. Mova-o uma célula e teste de novo.
teach-computes-mistake-2 = Os alunos esperam que desligado dê desligado. Mostre que é o canhão da própria porta NÃO que acende a luz.
