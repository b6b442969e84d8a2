### The parts that scenes share, in Portuguese.

part-play-puzzle = Jogar um enigma
part-scenes = Cenas
part-collection = Coleção: { $count } no total
part-more = Mais
part-more-tools = Mais ferramentas
part-mirror-across = Simetria horizontal
part-mirror-down = Simetria vertical
part-run = Rodar
part-pause = Pausar
part-all-states = Todos os estados
part-state = Estado { $state }: { $name }
part-wrapped = Contínuas
part-finite = Finitas
part-unbounded = Sem bordas
part-speed-rate = { $rate } ger/s
part-speed-doubled = 2^{ $power }/quadro
part-speed-max = Máx.
part-reaching = { $speed } (chega a { $rate })
part-reaching-rate = { $speed } (chega a { $rate } ger/s)
part-board = Tabuleiro da Vida
part-cell = Célula { $column }, { $row }: { $state }
part-cell-marked = Célula { $column }, { $row }: { $state }, marcada
part-dismiss = Dispensar
part-see-space = Ver o que ocupa espaço
part-cancel = Cancelar
part-going-to = Indo para a geração { $generation }
part-column = Coluna
part-row = Linha
part-size = Tamanho
part-width = Largura
part-height = Altura
part-resize = Mudar tamanho
part-resize-and-clear = Mudar e limpar
part-site = Endereço de um site do Vivarium, para links
part-site-note = Sem ele, um link só abre se for colado no Vivarium.
part-language = Idioma
part-system-language = Como no sistema
part-scale = Tamanho do texto e dos botões
part-smaller = Texto menor
part-larger = Texto maior
part-scale-percent = { $scale }%
part-too-small = Algumas células não cabem
part-too-small-lost = O padrão mede { $span }. A grade de { $grid }, com moldura na figura, deixaria de fora { $lost } das suas células vivas.
part-too-small-unchanged = Ainda nada mudou.
part-too-small-fit = { $change ->
    [stay] Manter { $size }
   *[grow] Mudar para { $size }
}
part-remove-edges = Tirar as bordas
part-stay-unbounded = Manter sem bordas
part-crop = Cortar para { $size }
part-keep-all = Manter as células
part-click-cell = Clique numa célula { $purpose }.
part-tap-cell = Toque numa célula { $purpose }.
part-press-on-cell = Vá até uma célula e aperte { $key } { $purpose }.
part-click-button = Clique em { $label } { $purpose }.
part-tap-button = Toque em { $label } { $purpose }.
part-press-key = Aperte { $key } { $purpose }.
part-when-ready = quando terminar
part-fire-mouse = Aponte para mirar. Clique para disparar.
part-fire-touch = Toque para mirar. Solte para disparar.
part-fire-keys = Mova para mirar. Aperte { $key } para disparar.
part-draw-mouse = Arraste para desenhar
part-draw-touch = Desenhe com o dedo
part-draw-keys = Segure { $key } e mova para desenhar
part-span-drag = Arraste { $purpose }
part-span-keys = Aperte { $key } em cada ponta { $purpose }
part-pad-type = Digitar
part-pad-delete = Apagar
part-pad-done = Pronto
part-pad-press = Apertar
part-pad-close = Fechar
part-pad-move = Mover
part-pad-scroll = Rolar
part-pad-puzzle = Enigma
part-pad-board = Tabuleiro
part-pad-draw = Desenhar
part-pad-cursor = Cursor
part-pad-mark = Marcar
part-pad-check-go-on = Conferir
part-pad-hint = Dica
part-pad-tool = Ferramenta
part-pad-rotate = Girar
part-pad-state = Estado
part-pad-panel = Painel
part-pad-step = Passo
part-pad-zoom-in = Ampliar
part-pad-zoom-out = Afastar
part-pad-undo = Desfazer
part-pad-back = Voltar
part-pad-menus = Menus
part-pad-fire = Disparar
part-place = coluna { $column }, linha { $row }
part-mistakes = Ainda não: { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
part-mistake-at = { $mistake } na { $place }
part-mended = Esses estão corrigidos. Confira de novo.
part-next-mistake = Explicar o próximo erro
part-mistakes-key = Uma moldura tracejada com ? é uma mudança que você esqueceu. Uma moldura cheia com ! é uma marca errada.
part-hand-in = Dê ao seu professor este código, ou o link. Ele contém o seu nome e as suas respostas.
part-copy-code = Copiar meu código
part-copied-code = Código copiado
part-copy-link = Copiar meu link
part-copied-link = Link copiado
part-choose-rule = Escolher a regra
part-own-rule = Criar a minha
part-switches = { $kind ->
    [birth] Uma célula morta nasce com
   *[survival] Uma célula viva sobrevive com
}
part-switch = { $kind ->
    [birth] Nasce com { $count }
   *[survival] Sobrevive com { $count }
}
part-card = As regras
part-card-hide = Ocultar o cartão de regras
part-card-secret = Esta regra é secreta. Cabe a você descobri-la.
part-card-too-many = Esta regra tem casos demais para um cartão. Em Jogar, a ferramenta “Por quê?” explica qualquer célula.
part-card-with = Com { $counts }
part-card-counts = { $first } a { $last }
part-card-dies = morre
part-card-lives = sobrevive
part-card-born = nasce
part-card-wire-by-few = Fio e 1 ou 2 cabeças
part-card-becomes-head = vira cabeça
part-card-wire-by-many = Fio e 3 ou mais
part-card-stays-wire = continua fio
part-card-head = Uma cabeça
part-card-becomes-tail = vira cauda
part-card-tail = Uma cauda
part-card-becomes-wire = vira fio

part-menu = Menu
part-more-controls = Mais controles
part-raise-panel = Aumentar o painel
part-lower-panel = Diminuir o painel
part-hide-panel = Ocultar o painel
part-tile-back = Voltar
part-tile-step = Passo
part-tile-recall = Início
part-tile-clear = Limpar
part-tile-speed = Ritmo
part-tile-next = Próximo
part-tile-result = Nota
part-tile-draw = Desenhar
part-choose-stamp = Escolher um carimbo
