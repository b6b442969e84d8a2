### The Play scene, in Portuguese.

play-tab-worlds = Mundos
play-tab-board = Tabuleiro
play-tab-study = Estudo
play-tab-view = Vista
play-tab-cursor = Cursor
play-search = Buscar
play-kind-of-world = Tipo de mundo
play-all-kinds = Todos os tipos
play-best-to-watch = Os mais bonitos
play-no-worlds = Nada encontrado. Tente um nome, um descobridor, um período como p3, ou uma velocidade como c/2.
play-open-world = Abrir { $name }
play-stamp-world = Carimbar { $name }
play-stamp-world-tip = Usar como carimbo neste tabuleiro
play-found-by = { $description } Descoberta: { $who }.
play-rule = Regra
play-rule-field = Nome ou notação
play-set-rule = Aplicar
play-plane-size-note = Este é o tamanho de um preenchimento aleatório, e da grade se voltar a escolher bordas.
play-random = Ao acaso
play-percent-alive = Vivas no início (%)
play-seed = Semente
play-fill-from-seed = Usar a semente
play-random-fill = Encher ao acaso
play-random-fill-tip = Preencher o tabuleiro com uma nova semente
play-memory = Memória
play-memory-limit = Limite em MiB
play-set-limit = Definir limite
play-memory-note = Com mais memória, os saltos longos são mais rápidos. Um padrão que passe do limite é parado.
play-about-board = Sobre este tabuleiro
play-board-title = Título
play-board-author = Autor
play-board-notes = Notas
play-edges = Bordas
play-other-shapes = Outras formas
play-other-shapes-short = Outras
play-edges-plane = O plano: um padrão pode crescer e viajar para sempre.
play-edges-finite = Tudo o que fica fora da grade está morto.
play-edges-strip = Segue sem fim numa direção, entre duas paredes.
play-edges-wrapped = O que sai por um lado entra pelo outro.
play-edges-tube = Segue sem fim numa direção, e dá a volta na outra.
play-edges-joined = Os lados com setas iguais estão unidos, de modo que as setas coincidam.
play-time = Tempo
play-go-to-generation = Ir para a geração
play-go = Ir
play-generation-unreadable = Escreva um número inteiro ou uma potência, como 1103 ou 2^40. O limite é 2^60.
play-pin-start = Fixar início
play-tweak-start = Retocar
play-tweak-done = Pronto
play-board-begins = Este tabuleiro começa na geração { $generation }.
play-go-to-bookmark = Ir para o marcador { $generation }
play-tweaking = Você está editando o início. A geração { $generation } aparece em contorno: { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}.
play-tweaking-waiting = Você está editando o início. A geração { $generation } aparece em contorno: a caminho.
play-zoom = Zoom
play-cell-size = Tamanho da célula
play-fit-board = Enquadrar tudo
play-cells = Células
play-grid-lines = Quadriculado
play-colour-by-age = Cor por idade
play-ages-note = As células recém-nascidas são verde-amareladas, e as velhas, azuis. Uma célula que morre deixa um rastro que se apaga.
play-envelope-note = Mostra todas as células que já viveram, e permite marcar células.
play-rule-card = Cartão de regras
play-theme = Tema
play-reduced-motion = Menos movimento
play-reduced-motion-note = Sem animações, e um tabuleiro em execução é redesenhado no máximo três vezes por segundo.
play-sound = Som
play-volume = Volume
play-mute = Desligar os sons
play-placed-here = Se colocar aqui: { $outcome }
play-zoom-for-marks = Amplie para ver as marcas nas células
play-zoom-to-choose = Amplie para escolher uma célula.
play-purpose-why = para ver o que ela fará a seguir, e por quê
play-purpose-ruler = para medir entre duas células ou duas naves.
play-new-in-collection = Novidade na sua coleção: { $names }
play-new-find = Novidade: { $name }
play-period-key = { $period ->
    [1] Sem mudar
   *[other] Período { $period }
}: { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}
play-offset = Distância: { $across ->
    [left] { $columns } à esquerda
   *[right] { $columns } à direita
}, { $down ->
    [up] { $rows } acima
   *[down] { $rows } abaixo
}
play-ship-spacing = A segunda nave está { $lanes ->
    [0] na mesma faixa
    [one] { $lanes } faixa ao lado
   *[other] { $lanes } faixas ao lado
}, e { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
} { $order ->
    [ahead] à frente
   *[behind] atrás
}.
play-glider-spacing = Para um planador nessa direção, isso dá { $lanes ->
    [one] { $lanes } faixa
   *[other] { $lanes } faixas
} para o lado e { $generations ->
    [one] { $generations } geração
   *[other] { $generations } gerações
}.
play-add-label = Pôr um texto
play-change-label = Mudar o texto
play-label-words = Palavras
play-keep-label = Pôr no tabuleiro
play-remove-label = Remover
play-selected = Seleção de { $size }. Arraste para mover.
play-selected-with-cells = Seleção de { $size }, com { $cells ->
    [one] { $cells } célula viva
   *[other] { $cells } células vivas
}. Arraste para mover.
play-purpose-select = para selecionar uma caixa
play-rotate-selection = Girar seleção
play-fill-selection = Encher dentro ao acaso
play-more-for-selection = Mais opções da seleção
play-tile-select-all =
    Selec.
    tudo
play-tile-paste = Colar
play-tile-cut = Cortar
play-tile-copy = Copiar
play-tile-rotate = Girar
play-tile-flip-left-to-right =
    Espelhar
    horiz.
play-tile-flip-top-to-bottom =
    Espelhar
    vertical
play-tile-clear-inside =
    Limpar
    dentro
play-tile-clear-outside =
    Limpar
    fora
play-tile-random-fill =
    Encher
    ao acaso
play-tile-identify =
    O que
    é isto?
play-tile-deselect = Desmarcar
play-tile-more = Mais
play-phase = Fase
play-aim = Mira
play-paste-mode = Modo de colar: { $name }
play-paste-mode-tip = Como o carimbo se combina com o tabuleiro
play-mode-or = Ou
play-mode-or-effect = { play-mode-or }: juntar ao tabuleiro
play-mode-copy = Cópia
play-mode-copy-effect = { play-mode-copy }: substituir a caixa
play-mode-xor = Xor
play-mode-xor-effect = { play-mode-xor }: inverter as células
play-mode-and = E
play-mode-and-effect = { play-mode-and }: manter o que coincide
play-tabs = Abas
play-numbered-tab = Aba { $number }: { $name }
