### Free play: the side panel, the selection and the stamp, in Spanish.

play-tab-worlds = Mundos
play-tab-board = Tablero
play-tab-study = Estudio
play-tab-view = Vista
play-tab-cursor = Cursor

play-search = Buscar
play-kind-of-world = Tipo de mundo
play-all-kinds = Todos los tipos
play-best-to-watch = Los más vistosos
play-no-worlds = No hay resultados. Prueba un nombre, un descubridor, un período como p3 o una velocidad como c/2.
play-open-world = Abrir { $name }
play-stamp-world = Sello: { $name }
play-stamp-world-tip = Usar como sello en este tablero
play-found-by = { $description } Descubierto por { $who }.

play-rule = Regla
play-rule-field = Nombre o notación
play-set-rule = Aplicar
play-plane-size-note = Es el tamaño de un relleno al azar, y el de la cuadrícula si vuelves a poner bordes.
play-random = Al azar
play-percent-alive = Porcentaje inicial de vivas
play-seed = Semilla
play-fill-from-seed = Llenar con semilla
play-random-fill = Llenar al azar
play-random-fill-tip = Llenar el tablero con una semilla nueva
play-memory = Memoria
play-memory-limit = Límite en MiB
play-set-limit = Fijar límite
play-memory-note = Con más, los saltos largos van más rápido. Un patrón que necesite más se detiene.
play-about-board = Sobre este tablero
play-board-title = Título
play-board-author = Autor
play-board-notes = Notas

play-edges = Bordes
play-other-shapes = Otras formas
play-other-shapes-short = Otras
play-edges-plane = El plano: un patrón puede crecer y viajar sin fin.
play-edges-finite = Fuera de la cuadrícula todo está muerto.
play-edges-strip = Sigue sin fin en una dirección, entre dos paredes.
play-edges-wrapped = Lo que sale por un lado entra por el otro.
play-edges-tube = Sigue sin fin en una dirección, y en la otra sus bordes se unen.
play-edges-joined = Los lados con las mismas flechas se unen, de modo que las flechas coincidan.

play-time = Tiempo
play-go-to-generation = Ir a la generación
play-go = Ir
play-generation-unreadable = Escribe un número entero o una potencia, como 1103 o 2^40. El límite es 2^60.
play-pin-start = Fijar inicio
play-tweak-start = Retocar
play-tweak-done = Listo
play-board-begins = Este tablero empieza en la generación { $generation }.
play-go-to-bookmark = Ir al marcador { $generation }
play-tweaking = Estás editando el inicio. Se ve el contorno de la generación { $generation }: { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}.
play-tweaking-waiting = Estás editando el inicio. Se ve el contorno de la generación { $generation }: calculando.

play-zoom = Zoom
play-cell-size = Tamaño de célula
play-fit-board = Encuadrar tablero
play-cells = Células
play-grid-lines = Líneas
play-colour-by-age = Color por edad
play-ages-note = Las células recién nacidas son verde lima y las viejas, azules. Al morir dejan un rastro que se apaga.
play-envelope-note = Muestra todas las células que han vivido y te deja marcar células.
play-rule-card = Ficha de reglas
play-theme = Tema
play-reduced-motion = Menos movimiento
play-reduced-motion-note = Sin animaciones, y un tablero en marcha se redibuja como mucho tres veces por segundo.
play-sound = Sonido
play-volume = Volumen
play-mute = Silenciar

play-placed-here = Si lo pones aquí: { $outcome }
play-zoom-for-marks = Acerca la vista para ver las marcas de las células
play-zoom-to-choose = Acerca la vista para elegir una célula.
play-purpose-why = para ver qué hará y por qué
play-purpose-ruler = para medir entre dos células o dos naves.
play-new-in-collection = Novedad en tu colección: { $names }
play-new-find = Novedad: { $name }
play-period-key = { $period ->
    [1] Sin cambios
   *[other] Período { $period }
}: { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}

play-offset = Distancia: { $columns } { $across ->
    [left] a la izquierda
   *[right] a la derecha
}, { $rows } { $down ->
    [up] hacia arriba
   *[down] hacia abajo
}
play-ship-spacing = La segunda nave va { $lanes ->
    [0] por el mismo carril
    [one] { $lanes } carril a un lado
   *[other] { $lanes } carriles a un lado
} y { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
} { $order ->
    [ahead] por delante
   *[behind] por detrás
}.
play-glider-spacing = Para un planeador con ese rumbo, equivale a { $lanes ->
    [one] { $lanes } carril
   *[other] { $lanes } carriles
} a un lado y { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
}.

play-add-label = Añadir un texto
play-change-label = Cambiar el texto
play-label-words = Qué dice
play-keep-label = Poner en el tablero
play-remove-label = Quitar

play-selected = Selección de { $size }. Arrástrala para moverla.
play-selected-with-cells = Selección de { $size }, con { $cells ->
    [one] { $cells } célula viva
   *[other] { $cells } células vivas
}. Arrástrala para moverla.
play-purpose-select = para seleccionar un recuadro
play-rotate-selection = Girar selección
play-fill-selection = Llenar dentro al azar
play-more-for-selection = Más para la selección

play-tile-select-all =
    Elegir
    todo
play-tile-paste = Pegar
play-tile-cut = Cortar
play-tile-copy = Copiar
play-tile-rotate = Girar
play-tile-flip-left-to-right =
    Voltear
    horiz.
play-tile-flip-top-to-bottom =
    Voltear
    vertical
play-tile-clear-inside =
    Vaciar
    dentro
play-tile-clear-outside =
    Vaciar
    fuera
play-tile-random-fill =
    Llenar
    al azar
play-tile-identify = ¿Qué es?
play-tile-deselect = Soltar
play-tile-more = Más

play-phase = Fase
play-aim = Mira
play-paste-mode = Modo de pegado: { $name }
play-paste-mode-tip = Cómo se combina el sello con el tablero
play-mode-or = Or
play-mode-or-effect = { play-mode-or }: añadir al tablero
play-mode-copy = Copia
play-mode-copy-effect = { play-mode-copy }: sustituir el recuadro
play-mode-xor = Xor
play-mode-xor-effect = { play-mode-xor }: invertir las células
play-mode-and = And
play-mode-and-effect = { play-mode-and }: dejar lo común

play-tabs = Pestañas
play-numbered-tab = Pestaña { $number }: { $name }
