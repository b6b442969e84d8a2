### The teacher's desk and the challenge editor, in Spanish.

desk-tab-set = Crear serie
desk-tab-results = Resultados
desk-tab-notes = Lecciones
desk-closed = Esta página muestra respuestas, así que está cerrada mientras haces la serie { $set }.

desk-seed-advice = Cualquier número sirve como semilla, que es la que elige los problemas. Todos los que tengan el código o el enlace de la serie reciben los mismos, en pantalla o en papel.
desk-seed = Semilla
desk-count = Problemas
desk-code = Código: { $set }
desk-copied-code = Se copió el código
desk-copy-code = Copiar código
desk-copied-link = Se copió el enlace
desk-copy-link = Copiar enlace
desk-projector = Proyector
desk-easier = Versión más fácil
desk-harder = Versión más difícil
desk-on-paper = En papel
desk-print-worksheet = Imprimir ejercicios
desk-preview = Los problemas
desk-show-answers = Mostrar respuestas
desk-caption-wrapped = Problema { $number }, unidos
desk-caption = Problema { $number }
desk-levels = Niveles
desk-easiest = Nivel más fácil
desk-hardest = Nivel más difícil
desk-edges = Bordes
desk-skills = Reglas para practicar

desk-no-code = Ahí no hay ningún código de resultado. Los códigos empiezan por VIV1.
desk-added = { $count ->
    [one] Se añadió { $count } resultado.
   *[other] Se añadieron { $count } resultados.
}
desk-too-much = Es demasiado texto. Pega como máximo 1 MiB cada vez.
desk-paste-advice = Pega los códigos o enlaces de tus estudiantes, tantos como quieras. No importa si hay otro texto entre ellos.
desk-codes = Códigos de resultado
desk-add = Añadir
desk-paste = Pegar resultados
desk-subject = Serie o paquete
desk-save-csv = Guardar CSV
desk-print-table = Imprimir la tabla
desk-bin = Mover a la papelera
desk-table-advice = Un ! marca un problema difícil. Elige un número para ver las respuestas de todos.
desk-columns = { $first } a { $last }
desk-column-hard = Problema { $number }, difícil: { $right } de { $answered } bien
desk-column = Problema { $number }: { $right } de { $answered } bien
desk-finished = { $score } de { $count }, terminó
desk-unfinished = { $score } de { $count }, sin terminar
desk-remove = Quitar a { $name }
desk-mark = { $name }, { $number }: { $mark }
desk-solution = La solución
desk-board = El tablero
desk-remarks = { $name }: { $remarks }

desk-notes-advice = Cada capítulo de Retos da para una clase de unos 45 minutos.
desk-print-notes = Imprimir estas notas
desk-outline = La clase
desk-mistakes = Errores habituales

desk-joining = Cómo unirse
desk-previous = Problema anterior
desk-next = Problema siguiente
desk-go-to-problem = Ir a un problema
desk-show-answer = Mostrar respuesta
desk-no-site = Para tener un código QR, indica la dirección de un sitio de Vivarium donde se copian los enlaces.
desk-where-to-type = Escribe el código en Domina las reglas, en la pestaña { practice-tab-class }.
desk-place = Problema { $number } de { $count }
desk-question = ¿Qué células nacen y cuáles mueren?
desk-picture = El tablero del problema

editor-tab-board = Tablero
editor-tab-task = Tarea
editor-tab-words = Textos
editor-tab-pack = Paquete
editor-layer = Capa: { $name }
editor-layers = Elegir la capa
editor-ready = Listo para compartir desde la pestaña { editor-tab-pack }.
editor-unsolved = Resuélvelo tú para demostrar que se puede.
editor-solve = Resolverlo
editor-clear = Vaciar la capa
editor-would-not-fit = Algunas células no cabrían. Muévelas o bórralas primero.
editor-pack-refused = No se pudo abrir el paquete: { $cause }
editor-pack-binned = El paquete está en la papelera: en Jugar, abre Archivos.
editor-challenge-binned = El reto está en la papelera: en Jugar, abre Archivos.

editor-advice = Dibuja el tablero, elige una tarea y resuélvela tú. Se guarda sobre la marcha.
editor-open-all = Liberar todas
editor-edges = Bordes
editor-rule = Regla
editor-rule-field = Nombre o notación
editor-set-rule = Aplicar
editor-draws = El estado que dibuja el jugador

editor-choose-task = Elige la tarea
editor-limits = Ayudas y límites
editor-experiment = El jugador puede probar antes el tablero
editor-rule-card = Mostrar la ficha de reglas
editor-out-of-range = Escribe un número entero de { $least } a { $most }.
editor-budget = Máximo de cambios (vacío: sin límite)
editor-avoid-edges = Tocar el borde es fallar
editor-fire = Apuntar y disparar el único sello
editor-stamps = Sellos ofrecidos
editor-stamps-count = Sellos ofrecidos: { $count }
editor-offer-part = Ofrecer la pieza: { $name }
editor-part = La solución será un sello llamado
editor-inputs = Entradas
editor-first-input = Entrada 1
editor-second-input = Entrada 2
editor-third-input = Entrada 3
editor-outputs = Salidas
editor-first-output = Salida 1
editor-second-output = Salida 2
editor-third-output = Salida 3
editor-wanted = { $name } debe encenderse con
editor-none-on = Ninguna activa
editor-inputs-on = Activas: { $names }

editor-words-advice = Puedes dejar vacío cualquiera de estos. El título y la meta se tomarán de la tarea.
editor-title = Título
editor-lesson = La idea que enseña
editor-goal = Qué hay que hacer
editor-hints = Pistas, una por línea

editor-pack-title = Título del paquete
editor-add = Añadir un reto
editor-share = Compartir paquete
editor-solve-first = Primero resuelve todos los retos.
editor-save = Guardar archivo
editor-print = Imprimir
editor-play = Jugarlo
editor-chapter = Capítulo
editor-chapter-title = Título del capítulo
editor-chapter-summary = De qué trata
editor-starts-chapter = Este reto empieza un capítulo
editor-row-ready = { $title }, listo
editor-row-broken = { $title }, sin terminar
editor-row-unsolved = { $title }, sin resolver
editor-move-up = Subir
editor-move-down = Bajar
editor-copy = Copiar este reto
editor-remove = Quitar este reto
editor-others = Otros paquetes
editor-open-other = Abrir otro paquete
editor-copy-built-in = Una copia del paquete incluido
editor-new-pack = Nuevo paquete
editor-delete-pack = Eliminar paquete
