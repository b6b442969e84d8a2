### The parts that every scene shares, in Spanish.

part-play-puzzle = Jugar un reto
part-scenes = Secciones
part-collection = Colección: tienes { $count }

part-more = Más
part-more-tools = Más herramientas
part-mirror-across = Espejo horizontal
part-mirror-down = Espejo vertical
part-run = Iniciar
part-pause = Pausar
part-all-states = Todos los estados
part-state = Estado { $state }: { $name }

part-wrapped = Unidos
part-finite = Finitos
part-unbounded = Sin bordes
part-speed-rate = { $rate } gen/s
part-speed-doubled = 2^{ $power }/cuadro
part-speed-max = Máx.
part-reaching = { $speed } (llega a { $rate })
part-reaching-rate = { $speed } (llega a { $rate } gen/s)

part-board = Tablero de la Vida
part-cell = Célula { $column }, { $row }: { $state }
part-cell-marked = Célula { $column }, { $row }: { $state }, marcada
part-dismiss = Descartar
part-see-space = Ver qué ocupa el espacio
part-cancel = Cancelar
part-going-to = Yendo a la generación { $generation }

part-column = Columna
part-row = Fila
part-size = Tamaño
part-width = Ancho
part-height = Alto
part-resize = Cambiar tamaño
part-resize-and-clear = Cambiar y vaciar
part-site = Dirección de un sitio de Vivarium, para enlaces
part-site-note = Sin ella, un enlace solo se abre pegándolo en Vivarium.
part-language = Idioma
part-system-language = El del sistema
part-scale = Tamaño del texto y los botones
part-smaller = Texto menor
part-larger = Texto mayor
part-scale-percent = { $scale }%

part-too-small = Algunas células no caben
part-too-small-lost = El patrón mide { $span }. La cuadrícula de { $grid }, enmarcada en la imagen, dejaría fuera { $lost } de sus células vivas.
part-too-small-unchanged = Aún no ha cambiado nada.
part-too-small-fit = { $change ->
    [stay] Dejar en { $size }
   *[grow] Ampliar a { $size }
}
part-remove-edges = Quitar los bordes
part-stay-unbounded = Seguir sin bordes
part-crop = Recortar a { $size }
part-keep-all = Conservar todas

part-click-cell = Haz clic en una célula { $purpose }.
part-tap-cell = Toca una célula { $purpose }.
part-press-on-cell = Ve a una célula y pulsa { $key } { $purpose }.
part-click-button = Haz clic en { $label } { $purpose }.
part-tap-button = Toca { $label } { $purpose }.
part-press-key = Pulsa { $key } { $purpose }.
part-when-ready = cuando termines
part-fire-mouse = Apunta y haz clic para disparar.
part-fire-touch = Toca para apuntar. Suelta para disparar.
part-fire-keys = Muévete para apuntar. Pulsa { $key } para disparar.
part-draw-mouse = Arrastra para dibujar
part-draw-touch = Dibuja con un dedo
part-draw-keys = Mantén { $key } y muévete para dibujar
part-span-drag = Arrastra { $purpose }
part-span-keys = Pulsa { $key } en cada extremo { $purpose }

part-pad-type = Escribir
part-pad-delete = Borrar
part-pad-done = Listo
part-pad-press = Pulsar
part-pad-close = Cerrar
part-pad-move = Mover
part-pad-scroll = Desplazar
part-pad-puzzle = Reto
part-pad-board = Tablero
part-pad-draw = Dibujar
part-pad-cursor = Cursor
part-pad-mark = Marcar
part-pad-check-go-on = Comprobar
part-pad-hint = Pista
part-pad-tool = Herram.
part-pad-rotate = Girar
part-pad-state = Estado
part-pad-panel = Panel
part-pad-step = Paso
part-pad-zoom-in = Acercar
part-pad-zoom-out = Alejar
part-pad-undo = Deshacer
part-pad-back = Atrás
part-pad-menus = Menús
part-pad-fire = Disparar

part-place = columna { $column }, fila { $row }
part-mistakes = Aún no: { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
part-mistake-at = { $mistake } en { $place }
part-mended = Ya están corregidos. Comprueba otra vez.
part-next-mistake = Explicar el siguiente error
part-mistakes-key = Un marco discontinuo con ? es un cambio que no marcaste. Un marco continuo con ! es una marca incorrecta.

part-hand-in = Dale a tu docente este código o el enlace. Lleva tu nombre y tus respuestas.
part-copy-code = Copiar mi código
part-copied-code = Se copió el código
part-copy-link = Copiar mi enlace
part-copied-link = Se copió el enlace

part-choose-rule = Elige la regla
part-own-rule = Crear la mía
part-switches = { $kind ->
    [birth] Una célula muerta nace con
   *[survival] Una célula viva sobrevive con
}
part-switch = { $kind ->
    [birth] Nace
   *[survival] Sobrevive
} con { $count }

part-card = Las reglas
part-card-hide = Ocultar la ficha de reglas
part-card-secret = Esta regla es secreta. Te toca descubrirla.
part-card-too-many = Esta regla tiene demasiados casos para una ficha. En Jugar, la herramienta «¿Por qué?» explica cualquier célula.
part-card-with = Con { $counts }
part-card-counts = { $first } a { $last }
part-card-dies = muere
part-card-lives = sobrevive
part-card-born = nace
part-card-wire-by-few = Cable y 1 o 2 cabezas
part-card-becomes-head = pasa a cabeza
part-card-wire-by-many = Cable y 3 o más
part-card-stays-wire = sigue de cable
part-card-head = Una cabeza
part-card-becomes-tail = pasa a cola
part-card-tail = Una cola
part-card-becomes-wire = pasa a cable

part-menu = Menú
part-more-controls = Más controles
part-raise-panel = Ampliar el panel
part-lower-panel = Reducir el panel
part-hide-panel = Ocultar el panel
part-tile-back = Atrás
part-tile-step = Paso
part-tile-recall = Inicio
part-tile-clear = Vaciar
part-tile-speed = Ritmo
part-tile-next = Otro
part-tile-result = Nota
part-tile-draw = Dibujar
part-choose-stamp = Elegir un sello
