### Opening, saving, sharing and editing boards, in Spanish.

files-title = Archivos
files-tab-open = Abrir
files-tab-boards = Mis tableros
files-tab-save = Guardar/enviar
files-part-boards = Tableros
files-part-bin = Papelera
files-part-backup = Respaldo

files-back-to = Volver: { $name }
files-from-file = Desde un archivo
files-from-file-note = Un patrón en cualquier formato habitual, un archivo de regla, o un zip o una carpeta de patrones. También puedes soltarlo sobre el juego.
files-choose-file = Elegir archivo
files-type-path = O escribe su ruta
files-open-path = Abrir ruta
files-from-text = Desde texto
files-from-text-note = Un patrón de un foro o una wiki, un apgcode como xq4_153 o un enlace de Vivarium.
files-open-clipboard = Abrir portapapeles
files-open-text = Abrir texto
files-paste-box = Pegar RLE
files-paste-hint = Pega o escribe aquí
files-not-chosen = No se pudo elegir un archivo: { $error }.
files-rules-nearby = entre los archivos que lo acompañan
files-rules-kept = entre tus archivos de regla
files-source-link = el enlace
files-source-text = el texto pegado
files-stamp-rule = El sello es para { $own }, y la regla de este tablero es { $board }.
files-opened = Se abrió { $source ->
    [link] el enlace
    [text] el texto pegado
   *[file] { $name }
}
files-opened-but = { files-opened }, pero { $warnings }.
files-two-warnings = { $first }; y { $second }
files-rule-kept = Se guardó la regla { $rule }.

files-reading-folder = Leyendo { $name }
files-patterns-in = { $count ->
    [one] { $count } patrón
   *[other] { $count } patrones
} en { $name }
files-choose-pattern = Elige un patrón
files-search = Buscar por nombre
files-no-patterns = No hay ningún archivo de patrón que mostrar.
files-previous-page = Página anterior
files-next-page = Página siguiente
files-page = Página { $page } de { $pages }
files-needs-rule = Le falta su regla
files-cannot-be-shown = No se puede mostrar
files-cells = { $count ->
    [one] { $count } célula
   *[other] { $count } células
}
files-preview-button = Ver { $name }
files-pattern-number = Patrón { $number }

files-reading = Leyendo { $source ->
    [link] el enlace
    [text] el texto pegado
   *[file] { $name }
}
files-preview-of = Vista previa: { $name }
files-grid-would-be = { $place ->
    [larger] En una cuadrícula mayor
   *[grid] En una cuadrícula
}, el tablero sería de { $size } células, con bordes { $edges ->
    [wrapped] unidos
   *[finite] finitos
}.
files-cannot-open-there = No se puede abrir { $place ->
    [plane] en el plano
    [larger] en una cuadrícula mayor
    [cropped] en su propia cuadrícula
    [stamp] como sello
   *[grid] en una cuadrícula
}: { $cause }.
files-on-plane = En el plano
files-on-grid = En cuadrícula
files-as-stamp = Como sello
files-on-larger-grid = En cuadrícula mayor
files-crop = Recortar a la suya
files-on-plane-tip = Sustituir el tablero por el plano infinito, que no tiene bordes
files-on-grid-tip = Sustituir el tablero por una cuadrícula de { $size } células, con bordes { $edges ->
    [wrapped] unidos
   *[finite] finitos
}
files-crop-tip = Sustituir el tablero por la cuadrícula del patrón y descartar el resto
files-as-stamp-tip = Conservar el tablero y poner esto encima
files-new-tab = Abrir en otra pestaña
files-fact-by = Autor:
files-fact-size = Tamaño:
files-fact-population = Población:
files-fact-rule = Regla:
files-fact-edges = Bordes:
files-fact-generation = Generación:
files-edges-none = ninguno, en el plano infinito
files-edges-of-grid = { $edges ->
    [wrapped] unidos
   *[finite] finitos
}
files-more-lines = Y { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
} más.
files-not-opened = No se pudo abrir { $source ->
    [link] el enlace
    [text] el texto pegado
   *[file] { $name }
}
files-board-unchanged = El tablero sigue como estaba.
files-choose-rule-file = Elegir su archivo de regla
files-ok = Aceptar
files-open-as-life = Abrir como B3/S23
files-open-as-life-tip = Conservar las células y usar la regla de la Vida, aunque no se hicieron para ella
files-open-partial = Abrir lo que hay
files-open-partial-tip = Usar las filas que tiene el archivo, aunque el patrón quizá no funcione sin el resto
files-strict = Estricto: solo RLE clásico

files-no-boards = Aún no hay nada. Cada tablero en el que trabajes se guarda en este dispositivo y aparece aquí.
files-no-board-found = Ningún tablero tiene eso en su nombre.
files-your-work = Tu trabajo
files-your-work-note = Se quedan hasta que los elimines.
files-looked-at = Solo vistos
files-looked-at-note = Se conservan los últimos { $count }. Ponle nombre a uno o cámbialo para guardarlo para siempre.
files-board-card = Tablero { $number }: { $name }
files-more-for-board = Más opciones del tablero { $number }
files-more-tip = Renombrar, duplicar o eliminar
files-new-name = Nuevo nombre
files-rename = Renombrar
files-duplicate = Duplicar
files-delete = Eliminar
files-delete-tip = Mover a la papelera
files-board-figures = Generación { $generation }, población { $population }
files-just-now = ahora mismo
files-minutes-ago = hace { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
files-hours-ago = hace { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
files-days-ago = hace { $count ->
    [one] { $count } día
   *[other] { $count } días
}
files-nothing-changed = No se cambió nada: { $cause }
files-opening-board = Abriendo tu tablero
files-board-unreadable = No se pudo abrir un tablero guardado: { $cause }.
files-going-back = { files-board-unreadable } Se usará la versión anterior.

files-untitled = Sin título
files-too-many-tabs = Puede haber { $count } pestañas. Cierra una primero: su tablero queda en { files-tab-boards }.
files-only-tab = Esta es la única pestaña.

files-bin-note = Lo que eliminas, sustituyes o restableces espera aquí { $days } días.
files-bin-empty = La papelera está vacía. { files-bin-note }
files-bin-row = { $kind }. { $days ->
    [one] Queda { $days } día.
   *[other] Quedan { $days } días.
}
files-bring-back = Recuperar
files-bring-back-named = { files-bring-back }: { $name }
files-more-for = Más opciones de { $name }
files-erase = Eliminar del todo
files-erase-named = { files-erase }: { $name }
files-erase-note = Esto no se puede deshacer.
files-bin-board = Un tablero
files-bin-board-with = Un tablero con { $cells ->
    [one] { $cells } célula viva
   *[other] { $cells } células vivas
}
files-bin-design = Un diseño con { $cells ->
    [one] { $cells } célula viva
   *[other] { $cells } células vivas
}
files-bin-pack = Un paquete de retos
files-bin-progress = Progreso
files-bin-controls = Controles
files-bin-controls-kind = Tus teclas y botones
files-bin-rule = Un archivo de regla
files-bin-draft = Retos creados por ti
files-bin-results = Resultados
files-bin-result-codes = { $count ->
    [one] { $count } código
   *[other] { $count } códigos
} de resultado

files-back-up = Respaldo
files-back-up-note = Un solo archivo guarda tus tableros, diseños, paquetes, progreso y ajustes. Al restaurarlo, aquí o en otro dispositivo, se añade a lo que ya hay.
files-may-be-cleared = Este navegador no garantiza conservar lo que guarda, así que lo seguro es hacer un respaldo.
files-back-up-everything = Respaldar todo
files-choose-where = Elegir dónde
files-restore = Restaurar respaldo
files-space = Qué ocupa el espacio
files-nothing-stored = Aún no hay tableros guardados.
files-no-room = No queda espacio. Elimina del todo un tablero, u otros archivos de este dispositivo.
files-largest = Los tableros más grandes
files-delete-numbered = { files-delete } { $number }: { $name }
files-space-looked-at = Tableros solo vistos
files-space-bin = Tableros en la papelera
files-space-earlier = Versiones anteriores, por si hay daños
files-restoring = Restaurando el respaldo
files-restored = Se restauró { $name }. Añadió { $added ->
    [one] { $added } tablero
   *[other] { $added } tableros
} a { files-tab-boards }, y se conserva todo lo que había.
files-not-restored = No se pudo restaurar { $name }: { $error }. No se cambió nada.
files-partly-restored = No se pudo restaurar { $name } por completo: { $error }. Añadió { $added ->
    [one] { $added } tablero
   *[other] { $added } tableros
}.

files-board-name = Nombre del tablero
files-format = Formato
files-project = Proyecto
files-plain-rle = RLE simple
files-graph-csv = Gráfica CSV
files-project-note = Todo, con el tablero inicial, para que puedas seguir retrocediendo. Para Vivarium.
files-rle-note = Lo que usan Golly y los foros, con los bordes y la generación.
files-plain-rle-note = Sin bordes, posición ni generación, para los programas más simples.
files-macrocell-note = El formato de Golly para patrones enormes.
files-plaintext-note = Puntos y letras O, en un archivo .cells.
files-life-106-note = Una lista de las células vivas.
files-png-note = Una imagen de esta generación, con los colores de este tema.
files-gif-note = Una animación desde esta generación, con los colores de este tema.
files-graph-csv-note = Los datos de la gráfica de población, para una hoja de cálculo.
files-use-instead = Mejor usar { $format }
files-as-rle = Como RLE, { $caveat }.
files-pixels-a-cell = Píxeles/célula
files-longest-side = Lado mayor
files-generations = Generaciones
files-download = Descargar
files-save-to = Guardar en
files-replace-file = Sustituir
files-save-file = Guardar
files-saving = Guardando
files-not-saved = No se pudo guardar: { $error }
files-page-not-saved = No se pudo guardar la página: { $error }

files-share = Compartir
files-share-start = El inicio
files-share-now = Ahora
files-copy-rle = Copiar como RLE
files-copy-link = Copiar enlace
files-copy-embed = Copiar para una web
files-copy-post = Copiar para un foro
files-nothing-to-paste = No hay nada que pegar, o no se puede leer el portapapeles
files-copying = Copiando
files-making-link = Creando un enlace
files-writing-post = Escribiendo un mensaje
files-copied = Se copió { $what ->
    [selection] la selección
    [start] el inicio
   *[board] el tablero
} como RLE
files-not-copied = No se pudo copiar: { $error }.
files-no-post = No hay mensaje: { $error }
files-no-link = No hay enlace: { $error }. Mejor guarda un archivo
files-copied-embed = Se copió el HTML. Pégalo en tu página.
files-embed-needs-site = Una página web necesita la dirección de un sitio de Vivarium. Escribe una primero.
files-copied-post = Se copió un mensaje para un foro
files-copied-post-without-link = Se copió un mensaje para un foro. El tablero es demasiado grande para un enlace.
files-copied-link = Se copió un enlace de { $count } caracteres
files-copied-link-without-site = Se copió un enlace. Se puede pegar en Vivarium; para que lo abra un navegador, indica la dirección del sitio en { files-title }.
files-clipboard-refused = No se copió nada, porque no se puede escribir en el portapapeles.

files-link-newer = se creó con un Vivarium más nuevo (versión de enlace { $version })
files-link-no-scene = no hay ninguna sección llamada «{ $name }»
files-link-empty = no indica ninguna sección, reto, serie de problemas ni patrón

closing-saving = Guardando tu trabajo
closing-saving-note = El juego se cerrará en cuanto termine.
closing-unsaved = Hay trabajo sin guardar
closing-keep-playing = Seguir jugando
closing-back-up = Respaldarlo en otro lugar
closing-anyway = Cerrar y perderlo

editing-filling = Rellenando
editing-measuring = Midiendo
editing-resizing = Cambiando el tamaño
editing-running-stamp = Avanzando el sello
editing-placing-stamp = Colocando el sello
editing-filling-board = Llenando el tablero
editing-changing-selection = Cambiando la selección
editing-changing-rule = Cambiando la regla

editing-nothing-changed = No se cambió nada: { $error }.
editing-zoom-to-draw = Acerca la vista para dibujar.
editing-marks-are-off = Para marcar células, activa primero Huella y marcas, en la pestaña Vista.
editing-cell-locked = Esa célula está bloqueada. Construye dentro de la zona punteada, donde no hay candado.
editing-cells-do-not-fit = Las células no caben en una cuadrícula de { $size }, y { $error }.
editing-stamp-does-not-fit = { $name } no cabe: { $why }.
editing-stamp-too-large = mide { $stamp } y la cuadrícula, { $grid }
editing-stamp-outside = debe quedar por completo dentro de la zona punteada
editing-random-world = Mundo al azar: { $percent }% de vivas, semilla { $seed }
editing-stopped = Detenido: { $cause }.
editing-not-pinned = No se fijó el inicio: { $error }.
editing-too-many-bookmarks = Un tablero puede tener { $count } marcadores. Quita uno primero.
editing-select-first = Primero selecciona algunas células.
editing-no-envelope = { $rule } no tiene huella. Hace falta una regla de dos estados y alcance 1.

model-key-ctrl = Ctrl
model-key-shift = Mayús
model-key-esc = Esc
model-key-full-stop = Punto
model-key-comma = Coma
model-key-space = Espacio
model-key-enter = Intro
model-key-tab = Tab
model-key-backspace = Retroceso
model-key-delete = Supr
model-key-insert = Insert
model-key-home = Inicio
model-key-end = Fin
model-key-page-up = RePág
model-key-page-down = AvPág
model-key-left = Izq.
model-key-right = Der.
model-key-up = Arriba
model-key-down = Abajo
