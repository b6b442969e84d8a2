### Challenges, Master the Rules, Create Your World and the collection, in Spanish.

scene-link-damaged = No se pudo abrir el enlace: su patrón está dañado o incompleto.
scene-link-refused = No se pudo abrir el enlace: { $cause }.
course-link-lacks-pack = El enlace lleva al paquete «{ $pack_id }». Abre primero el archivo de ese paquete.
course-link-lacks-challenge = No se pudo abrir el enlace: no hay ningún reto llamado «{ $id }».

course-saved-pack-refused = No se pudo abrir el paquete guardado «{ $id }»: { $cause }
course-file-refused = No se pudo abrir { $file }: { $cause }
course-linked-pack-refused = No se pudo abrir el paquete del enlace: { $cause }
course-pack-refused = No se pudo abrir el paquete: { $cause }

course-skip = Saltar
course-jump-to-end = Saltar al final
course-fire = Disparar
course-try-again = Otra vez
course-check = Comprobar
course-type-answer = Escribir respuesta
course-choose-answer = Elegir respuesta
course-edit = Editar
course-map = Mapa
course-back-to-editor = Volver al editor
course-next = Siguiente reto
course-start-over = Reiniciar
course-show-my-solution = Ver mi solución

course-place = { $chapter }, { $number } de { $count }
course-trial = En pruebas
course-shape = La figura que debes hacer
course-watch = Mira lo que hace...
course-last-hint = Los rombos del tablero muestran una solución.
course-to-stamp = para poner ahí el sello
course-to-change = para cambiarla
course-to-mark = para marcarla
course-to-see = para ver qué pasa
course-counts-now = Los números son las vecinas vivas de cada célula.
course-counts-before = Los números son las vecinas antes de este paso. Un aro es un nacimiento y un marco discontinuo, una muerte.
course-your-guess = Tu predicción
course-your-answer = Tu respuesta
course-not-a-number = La respuesta es un número entero, como 12.
course-changed = Células cambiadas: { $used }
course-changed-of = Células cambiadas: { $used } de { $budget } como máximo
course-earn-part = Premio: { $name }
course-draw-cells = Dibujar

course-lamps = Una lámpara llena está encendida. Elige una fila e inicia el tablero para probarla.
course-port-on = { $name } sí
course-port-off = { $name } no
course-case = { $result ->
    [right] { $inputs }: { $outputs }, bien
    [wrong] { $inputs }: { $outputs }, mal
   *[untried] { $inputs }: { $outputs }
}

course-solved = ¡Resuelto!
course-aim-hint = Apunta desde los rombos.
course-but-why = Pero ¿por qué pasó eso?
course-good-shot = Buen disparo.
course-missed-shot = Casi. Prueba otra línea.
course-not-yet = Aún no
course-star-to-earn = Para ganar una estrella, hazlo cambiando solo { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-star-fewest = Nadie puede hacerlo con menos de { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-star-matched = Igualaste el récord: { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-star-beaten = Superaste el récord de { $fewest ->
    [one] { $fewest } célula
   *[other] { $fewest } células
}.
course-new-stamp = Nuevo sello: { $name }
course-new-stamp-use = Puedes usar lo que construiste en los próximos retos.
course-streak = Racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}
course-streak-next = Cada día hay un acertijo nuevo.
course-next-chapter = Ahora viene «{ $title }».
course-last-chapter = Ese era el último capítulo. Usa lo que sabes en Jugar.
course-chapter-finished = ¡Capítulo terminado: { $title }!

course-map-title = Mapa de capítulos
course-tally = { $solved } de { $count } resueltos
course-tally-stars = { $solved } de { $count } resueltos, { $stars } de { $most ->
    [one] { $most } estrella
   *[other] { $most } estrellas
}
course-suggest-star = Gana una estrella: { $title }
course-suggest-next = Siguiente: { $title }
course-daily-solved = { $name }: resuelto, racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}
course-daily-waiting = { $name }: racha de { $days ->
    [one] { $days } día
   *[other] { $days } días
}
course-stop = { $title }, { $state ->
    [best] récord
    [solved] resuelto
   *[unsolved] sin resolver
}
course-button-for-pack = { $button }: { $title }
course-hand-in = Entregar
course-for-teachers = Para docentes
course-shows-solutions = Estas opciones pueden mostrar las soluciones de un paquete. Si eres estudiante, pregunta antes a tu docente.
course-projector = Proyector
course-print = Imprimir
course-remove-pack = Quitar este paquete
course-remove-pack-tip = Se conservan su archivo y tu progreso
course-your-name = Tu nombre
course-teachers-pack = Paquete de tu docente
course-how-to-open = Pega su enlace, suelta su archivo .ron sobre el juego o elige el archivo.
course-choose-file = Elegir archivo
course-path = O escribe su ruta
course-open-pack = Abrir

practice-tab-problem = Problema
practice-tab-class = En clase
practice-see-result = Ver resultado
practice-close = Cerrar
practice-place = Problema { $number } de { $count }
practice-level = Nivel { $number }: { $name }
practice-retry = Es un segundo intento. Tus puntos no cambian.
practice-look-at = Mira la columna { $column }, fila { $row }, en el centro de las células iluminadas. { $explanation }
practice-rule = Regla
practice-task = Predice la siguiente generación. Marca cada nacimiento con un círculo y cada muerte con una X.
practice-to-mark = para marcarla o quitarle la marca
practice-rule-is = La regla es { $rule }.
practice-one-change = Cambia exactamente una célula.
practice-wrapped = Los bordes están unidos: las células tenues de fuera son copias del lado opuesto.
practice-right = ¡Bien! Esta es la siguiente generación.
practice-new-level = Llegaste a un nuevo nivel: { $name }.
practice-to-result = para ver tu resultado
practice-to-go-on = para seguir
practice-to-predict = para seguir prediciendo desde aquí
practice-to-new-problem = para ver otro problema
practice-nothing-left = No queda nada.
practice-still-life = Es una vida estática: nunca cambiará.
practice-mastery = Dominio
practice-to-rise = Acierta { $needed } a la primera para subir de nivel. Llevas { $clean }.
practice-easier = Más fácil
practice-harder = Más difícil
practice-skill-score = { $skill }: { $right } de { $most }
practice-mastered = Dominada

practice-teachers = Docentes
practice-teachers-advice = Crea una serie para tu clase, muéstrala con un proyector y reúne los resultados.
practice-next-pupil = Otro estudiante
practice-profiles-advice = Con un perfil cada uno, quienes comparten este dispositivo conservan su progreso y sus tableros.
practice-reset-advice = Al borrar el progreso, el dominio, los retos resueltos y las series van a la papelera por 30 días. Los diseños y los tableros se quedan.
practice-reset = Borrar progreso
practice-undo-reset = Deshacer borrado
practice-pupils = Estudiantes
practice-doing-set = Estás haciendo la serie { $set }.
practice-leave-set = Salir de la serie
practice-set-code = Código de serie
practice-start-set = Empezar serie
practice-copied-result = Se copió el resultado
practice-copy-result = Copiar resultado
practice-print-result = Imprimir
practice-back = Seguir practicando
practice-restart = Repetir
practice-restart-tip = Empezar la serie de nuevo. Este resultado se guarda en la pestaña { practice-tab-class }
practice-go-to-problem = Ir a un problema
practice-problem-button = Problema { $number }, { $state ->
    [scored] puntuó
    [missed] no puntuó
   *[unanswered] sin responder
}
practice-score = Puntos: { $score } de { $count }
practice-summary = Serie { $set }. { $scoring } Pistas usadas: { $hints }.
practice-gaps = { $gaps }. Aún puedes volver.
practice-mistakes = Errores por regla
practice-mistake-count = { $skill }: { $count }
practice-your-sets = Tus series
practice-back-to-set = Volver a la serie { $set }
practice-standing = { $score } de { $count }
practice-standing-unfinished = { $score } de { $count }, { $left } por responder
practice-standing-of = { $name }: { $standing }
practice-review = Repasar tus respuestas
practice-retry-missed = Repetir los que fallaste
practice-review-right = Problema { $number }: acierto
practice-review-missed = Problema { $number }: error
practice-first-answer = Tu primera respuesta
practice-solution = La solución

builder-kept = Se guardó { $name }. Está en Mundos, dentro de Jugar.
builder-kept-as-shown = Se guardó { $name } en la generación { $generation }. Está en Mundos, dentro de Jugar.
builder-kept-as-drawn = Se guardó { $name } tal como lo dibujaste. Está en Mundos, dentro de Jugar.
builder-load = Cargar este mundo
builder-load-tip = Poner lo que se ve en el tablero de Jugar
builder-load-empty-tip = Primero dibuja algunas células
builder-tab-design = Diseñar
builder-tab-keep = Guardar
builder-tab-random = Al azar
builder-advice = Dibuja en la cuadrícula y avanza unos pasos para probarlo. Luego cárgalo en el tablero de Jugar.
builder-cursor = Cursor
builder-stamps = Sellos
builder-stamp = Sello: { $name }
builder-random = Un mundo al azar
builder-random-advice = Llena todo el tablero de Jugar. La misma semilla y el mismo porcentaje dan el mismo mundo en cualquier dispositivo.
builder-percent = Porcentaje inicial de vivas
builder-seed = Semilla
builder-new-seed = Nueva semilla
builder-load-random = Cargar mundo al azar
builder-keep-title = Guardar este diseño
builder-replace = Sustituir
builder-keep = Guardar
builder-name = Nombre
builder-as-drawn = Como lo dibujé
builder-as-shown = Como está ahora
builder-empty = Primero dibuja algunas células.
builder-bring-back = { $name ->
    [Drawing] Recuperar el dibujo anterior
   *[other] Recuperar la versión anterior de { $name }
}
builder-open-bin = Abrir la papelera
builder-designs = Tus diseños
builder-new-name = Nuevo nombre
builder-rename = Renombrar
builder-name-taken = Otro diseño ya tiene ese nombre.
builder-edit-tip = Ponerlo en esta cuadrícula
builder-rename-named = Renombrar { $name }
builder-delete = Eliminar
builder-delete-named = Eliminar { $name }

collection-title = Tu colección
collection-tally = Tienes { $found } de los { $count } objetos más comunes
collection-advice = Aquí se guarda lo que sale de tus dibujos, rellenos al azar y cazas. Los grises aún están por encontrar.
collection-rare = Hallazgos raros: { $count }
collection-more = Más hallazgos raros
collection-found = Ya tienes: { $name }
collection-to-find = Por encontrar: { $name }
