### Help, the glossary, dialogs and fields, in Portuguese.

help-title = Como a Vida funciona
help-tab-rules = Regras
help-tab-words = Palavras
help-tab-controls = Controles
help-tab-language = Idioma
help-rules-introduction = Cada célula está viva ou morta, e tem oito vizinhas: dos lados, acima, abaixo e nas diagonais. Em cada geração, todas as células contam as vizinhas vivas e mudam ao mesmo tempo.
help-keep-rule-card = Manter as regras junto ao tabuleiro
help-rules-conclusion = É só isso. Desenhe algumas células e veja o que fazem, ou vá a { command-challenges } para aprender passo a passo.
help-other-rule = Estas são as regras de Conway, B3/S23. O seu tabuleiro usa outra regra.
help-other-counts = Estas são as regras de Conway, B3/S23. O seu tabuleiro usa { $rule }: os dígitos após B são os números de vizinhas que fazem nascer, e os após S, os que deixam sobreviver.
help-picture-caption = { $fate ->
    [born] Vizinhas vivas: { $count }
        por isso nasce
    [survives] Vizinhas vivas: { $count }
        por isso sobrevive
   *[dies] Vizinhas vivas: { $count }
        por isso morre
}
help-words-board = O tabuleiro
help-word-generation = Geração
help-word-generation-meaning = Quantos passos foram dados desde que as células foram mudadas à mão pela última vez.
help-word-population = População
help-word-population-meaning = Quantas células estão vivas.
help-word-grid = Grade
help-word-grid-meaning = Um tabuleiro com bordas. O tamanho é o número de colunas pelo de linhas.
help-word-edges = Bordas
help-word-edges-meaning = Contínuas: o que sai por um lado entra pelo outro. Finitas: tudo lá fora está morto. Sem bordas: o tabuleiro não tem fim.
help-word-plane = Plano
help-word-plane-meaning = Um tabuleiro sem bordas.
help-word-rule = Regra
help-word-rule-meaning = Os números de vizinhas vivas com que uma célula nasce (B) e sobrevive (S). A Vida é B3/S23.
help-word-state = Estado
help-word-state-meaning = O que uma célula pode ser. Na Vida, está viva ou morta, mas outras regras têm mais estados.
help-word-envelope = Pegada
help-word-envelope-meaning = Todas as células que estiveram vivas em algum momento de uma execução.
help-word-speed = Velocidade
help-word-speed-meaning = Quantas gerações passam por segundo (ger/s), ou em cada quadro desenhado.
help-word-world = Mundo
help-word-world-meaning = Um tabuleiro pronto para executar, como os de Mundos, em Jogar.
help-word-stamp = Carimbo
help-word-stamp-meaning = Um padrão que você pode colocar em qualquer lugar do tabuleiro.
help-word-seed = Semente
help-word-seed-meaning = Qualquer número que sorteia um preenchimento aleatório ou uma série de problemas. A mesma semente dá sempre o mesmo.
help-words-patterns = Padrões
help-word-still-life = Natureza-morta
help-word-still-life-meaning = Um padrão que nunca muda.
help-word-oscillator = Oscilador
help-word-oscillator-meaning = Um padrão que volta a ser como era, sem parar.
help-word-period = Período
help-word-period-meaning = Quantas gerações um padrão leva para se repetir. p3 quer dizer período 3.
help-word-spaceship = Nave
help-word-spaceship-meaning = Um padrão que reaparece em outro lugar, e assim voa. A menor é o planador.
help-word-ship-speed = c/2
help-word-ship-speed-meaning = A velocidade de uma nave: uma célula a cada 2 gerações. O limite é c, uma célula por geração.
help-word-phase = Fase
help-word-phase-meaning = Uma das formas por que passa um oscilador ou uma nave.
help-word-lane = Faixa
help-word-lane-meaning = A linha por onde uma nave voa. As faixas de um planador ficam a meio passo diagonal umas das outras.
help-word-gun = Canhão
help-word-gun-meaning = Um padrão que fica no lugar e lança naves.
help-word-puffer = Locomotiva, ancinho
help-word-puffer-meaning = Um padrão que voa e deixa um rastro. O rastro de um ancinho é feito de naves.
help-word-eater = Comedor, refletor
help-word-eater-meaning = Um padrão que engole um planador, ou o desvia, e fica intacto.
help-word-settled = Estável
help-word-settled-meaning = Tudo o que sobra está parado, se repete ou voa para longe.
help-word-census = Censo
help-word-census-meaning = Uma contagem de cada tipo de objeto no tabuleiro.
help-words-files = Arquivos
help-word-rle = RLE
help-word-rle-meaning = Um padrão escrito em poucas linhas de texto. É assim que quase todos são compartilhados.
help-word-apgcode = apgcode
help-word-apgcode-meaning = O código oficial de um objeto, como xq4_153 para o planador.
help-word-golly = Golly
help-word-golly-meaning = Outro programa para a Vida. Lê os arquivos RLE e macrocell que o Vivarium escreve.
ui-close = Fechar
ui-number-out-of-range = { $field }: use um número inteiro de { $least } a { $most }.
ui-number-too-far = { $field }: use um número inteiro entre -2^{ $power } e 2^{ $power }.
ui-slider-refused = Digite um número de { $least } a { $most }. Continua em { $now }.
ui-too-long-to-edit = Isto é longo demais para editar aqui: { $start }
ui-qr-too-long = Este link é longo demais para um código QR.
ui-qr-code = Código QR do link
ui-run-stopped = Parou: { $cause }.
ui-keypad-typed = Digitado: { $text }
ui-keypad-shift = Shift
ui-keypad-space = Espaço
ui-keypad-delete = Apagar
ui-keypad-cancel = Cancelar
ui-keypad-done = Pronto
ui-theme-dark = Escuro
ui-theme-light = Claro
ui-theme-high-contrast = Alto contraste
