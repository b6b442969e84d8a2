### Verdicts, faults in packs, the daily puzzle and the editor, in Spanish.

answer-fate-dies = Se extingue
answer-fate-settles = Se queda quieto
answer-fate-oscillates = Oscila
answer-fate-travels = Viaja sin fin

verdict-dies = Se extingue en la generación { $end }
verdict-stays = { $from ->
    [0] Se queda igual
   *[other] Al principio cambia. Desde la generación { $from } se queda igual
}
verdict-repeats = { $from ->
    [0] Se repite cada
   *[other] Al principio cambia. Desde la generación { $from } se repite cada
} { $period ->
    [one] { $period } generación
   *[other] { $period } generaciones
}
verdict-never-repeats = No se repite en { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
}

verdict-ending = { $ending }.
verdict-no-answer = { $ending }, así que la pregunta no tiene respuesta.
verdict-too-small = { $ending }, pero tiene { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
} y necesita al menos { $least }.
verdict-too-late = { $ending }, pero debería hacerlo { $by ->
    [0] desde el principio
   *[other] a más tardar en la generación { $by }
}.
verdict-wrong-period = { $ending }, pero debería { $wanted ->
    [1] quedarse igual
   *[other] repetirse cada { $wanted } generaciones
}.

verdict-needs-rule = Este se responde con una regla.
verdict-needs-number = Este se responde con un número.
verdict-needs-fate = Este se responde eligiendo un destino.
verdict-needs-cells = Este se responde con células.
verdict-neighbours = Tiene { $count ->
    [one] { $count } vecina viva
   *[other] { $count } vecinas vivas
}.
verdict-lifespan = Desaparece en la generación { $end }.
verdict-growth = La población cambia en { $gain } tras { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
}.
verdict-too-few = Con { $answer } no llegas.
verdict-too-many = Con { $answer } te pasas.
verdict-travels = { $from ->
    [0] Conserva su forma y sigue viajando.
   *[other] Al principio cambia. Desde la generación { $from } conserva su forma y sigue viajando.
}
verdict-landed = Justo en tus marcas.
verdict-predicted = Esa es la siguiente generación.
verdict-marks-missing = { $missing ->
    [one] Falta { $missing } célula por marcar.
   *[other] Faltan { $missing } células por marcar.
}
verdict-marks-spare = { $wrong ->
    [one] Sobra { $wrong } marca.
   *[other] Sobran { $wrong } marcas.
}
verdict-marks-mixed = { $wrong ->
    [one] { $wrong } marca incorrecta
   *[other] { $wrong } marcas incorrectas
} y { $missing ->
    [one] { $missing } célula
   *[other] { $missing } células
} sin marcar.

verdict-guess-from-nothing = Aquí un tablero vacío sigue vacío, así que ninguna célula nace con 0 vecinas.
verdict-guess-not-a-rule = Eso no es una regla de nacimientos y supervivencias, como B3/S23.
verdict-guess-right = La encontraste: la regla es { $rule }.
verdict-guess-right-named = La encontraste: la regla es { $rule }. Se llama { $name }.
verdict-guess-notation = Las cifras tras la B son las vecinas para nacer, y las que siguen a la S, las vecinas para sobrevivir.
verdict-guess-births = Las supervivencias están bien, pero los nacimientos no. { $experiment }
verdict-guess-survivals = Los nacimientos están bien, pero las supervivencias no. { $experiment }
verdict-guess-both = Fallan los nacimientos y las supervivencias. { $experiment }
verdict-guess-experiment = Dale a { $cell ->
    [live] una célula viva
   *[dead] una célula muerta
} { $least }, { $middle } o { $most } vecinas, y mira qué hace.

verdict-locked = Se cambió una célula bloqueada.
verdict-over-budget = Eso cambia { $used ->
    [one] { $used } célula
   *[other] { $used } células
}, pero el máximo es { $budget }.
verdict-empty = El tablero está vacío. Primero da vida a algunas células.
verdict-at-edge = Algo se escapa y choca con el borde del tablero. Nada debe tocar el borde.
verdict-nothing-to-build = Aquí no hay nada que construir.
verdict-vanished = No queda nada en la generación { $end }.
verdict-vanished-early = Desaparece demasiado pronto, en la generación { $end }.
verdict-still-alive = Aún hay células vivas en la generación { $by }.
verdict-parent = Llena exactamente los marcos.
verdict-frames-missed = { $missed ->
    [one] Falta { $missed } célula enmarcada.
   *[other] Faltan { $missed } células enmarcadas.
}
verdict-outside-frames = { $spare ->
    [one] Hay { $spare } célula viva fuera de los marcos.
   *[other] Hay { $spare } células vivas fuera de los marcos.
}
verdict-made = El tablero es igual al dibujo en la generación { $generation }.
verdict-not-made = Para la generación { $by }, el tablero debe ser igual al dibujo, sin más células.
verdict-hit = En el blanco, en la generación { $generation }.
verdict-missed = Nada llega al objetivo a tiempo.
verdict-is-object = Es { $object }.
verdict-is-called = Se llama { $name }.
verdict-are-objects = Has creado { $objects }.
verdict-flies = Vuela.
verdict-wrong-speed = Vuela en la dirección correcta, pero a otra velocidad.
verdict-wrong-way = Vuela, pero en otra dirección.
verdict-does-not-fly = Tras { $period ->
    [one] { $period } generación
   *[other] { $period } generaciones
} no es la misma figura en otro lugar.
verdict-eater-not-still = Un devorador debe ser una vida estática por sí solo.
verdict-eats-all = El devorador se come todos los planeadores y se repara cada vez.
verdict-eats = El devorador se lo come y queda como nuevo.
verdict-eater-leaves-some = El devorador sobrevive, pero también queda algo más.
verdict-eater-misplaced = Tu devorador está en el carril equivocado. Prueba más { $way ->
    [left] a la izquierda
    [right] a la derecha
    [up] arriba
   *[down] abajo
}.
verdict-does-not-eat = Tiene que comerse todo lo que llegue y volver a estar entero para la generación { $by }.

verdict-all-cases = { $count ->
    [2] Supera las dos pruebas.
   *[other] Supera las { $count } pruebas.
}
verdict-case-of-one = Con { $input }, { $fault }
verdict-case-of-several = Con { $others } y { $last }, { $fault }
verdict-input-on = { $name } activa
verdict-input-off = { $name } inactiva
verdict-output-lit = { $output } no debería encenderse, pero le llegó una señal.
verdict-output-early = { $output } debería encenderse, pero la señal llegó demasiado pronto.
verdict-output-dark = { $output } debería encenderse, pero no le llegó nada.
verdict-output-late = { $output } debería encenderse, pero no le llegó nada a tiempo.
verdict-output-gap = { $output } debería seguir encendiéndose, pero hubo un hueco en sus señales.
verdict-case-at-edge = algo se escapa y choca con el borde del tablero. Nada debe tocar el borde.

packfile-on-line = línea { $line }: { $cause }
packfile-in-challenge = reto «{ $id }»: { $cause }
packfile-too-large = un paquete puede ocupar como máximo 1 MiB
packfile-not-text = un paquete es un archivo de texto RON
packfile-newer = es un paquete de la versión { $version }, y este Vivarium lee de la 1 a la { $latest }
packfile-needs-version-2 = { $field ->
    [lesson] omitir `lesson`
    [task] esta tarea
   *[other] `{ $field }`
} requiere `version: 2` al principio del paquete
packfile-challenge-count = un paquete tiene de 1 a 200 retos
packfile-empty-chapter = un capítulo necesita al menos un reto
packfile-reserved-id = el id «{ $id }» es del paquete incluido, así que dale otro a este
packfile-repeated-id = uno anterior tiene el mismo id
packfile-parts-unknown = `parts` tiene «{ $id }», que no es el id de un reto anterior
packfile-parts-no-part = `parts` tiene «{ $id }», que no tiene `part`
packfile-parts-other-rule = `parts` tiene «{ $id }», cuyo `rule` o `draws` es distinto
packfile-solution-fails = su solución falla. { $verdict }
packfile-solved-by-nothing = se resuelve sin hacer nada
packfile-not-a-shot = su solución no es un disparo que el jugador pueda hacer. Uno que sirve es { $shot }
packfile-no-shot-passes = su solución no es un disparo que el jugador pueda hacer. Ningún disparo sirve
packfile-solution-cells = su solución tiene una célula repetida, o una fuera del tablero
packfile-draws = `draws` debe ser un estado vivo de su regla, y el último es el { $last }
packfile-margin-too-wide = con su margen, el tablero pasa de 100 células por lado
packfile-rule-not-plain = su regla debe ser de células cuadradas, con alcance 1
packfile-rule-fills = su regla debe dejar vacío un tablero vacío
packfile-unknown-stamp = no hay ningún mundo llamado «{ $name }» para usar como sello
packfile-misspelt-stamp = no hay ningún mundo llamado «{ $name }» para usar como sello. ¿Querías decir «{ $suggestion }»?
packfile-task-off-board = su tarea apunta fuera del tablero
packfile-task-needs-simple-rule = esta tarea necesita una regla de nacimientos y supervivencias, como B36/S23
packfile-short-period = el período de un oscilador es al menos 2
packfile-empty-shape = la figura no tiene células vivas
packfile-target-size = el objetivo no tiene el tamaño del tablero
packfile-parent-generations = un padre está 1 o 2 generaciones atrás
packfile-from-after-by = `from` no puede ser posterior a `by`
packfile-every = `every` debe ser al menos 1 y caber entre `from` y `by`
packfile-too-far-ahead = una tarea puede mirar como máximo 2000 generaciones adelante
packfile-all-locked = todas las células están bloqueadas: escribe _ u o donde el jugador pueda construir
packfile-rule-card-tells = `rule_card` mostraría la regla que el jugador debe descubrir
packfile-needs-building = `fire`, `part` y `parts` necesitan una tarea de construir un patrón
packfile-part-needs-name = su `part` necesita un nombre
packfile-fire-alone = `fire` no se puede usar con `parts` ni en un circuito
packfile-fire-one-stamp = `fire` necesita exactamente un sello: la nave que se dispara
packfile-fire-no-room = el sello «{ $name }» no cabe en las células libres
packfile-fire-no-spaceship = `fire` necesita una nave, y «{ $name }» no lo es con { $rule }
packfile-port-count = un circuito tiene de 1 a 3 entradas y de 1 a 3 salidas
packfile-input-sizes = las imágenes `on` y `off` de «{ $name }» no tienen el mismo tamaño
packfile-output-size = «{ $name }» necesita un ancho y un alto de al menos 1
packfile-wanted = `wanted` de «{ $name }» necesita { $cases } dígitos, un 0 o un 1 por caso
packfile-port-needs-name = cada entrada y salida necesita un nombre
packfile-port-twice = el nombre «{ $name }» se usa dos veces
packfile-port-off-board = «{ $name }» está fuera del tablero
packfile-port-unlocked = «{ $name }» debe estar en células bloqueadas

packfile-bad-letter = la fila { $row } de { $picture ->
    [shape] la figura
    [target] la imagen objetivo
    [on] la imagen `on` de «{ $name }»
    [off] la imagen `off` de «{ $name }»
   *[board] la imagen del tablero
} tiene { $letter }, y solo se permiten las letras { $letters }
packfile-zero-for-o = { $cause }. Escribe la letra O, no un cero
packfile-joined-dots = { $cause }. Quizá un procesador de textos unió tres puntos en un solo signo
packfile-ragged-row = la fila { $row } de { $picture ->
    [shape] la figura
    [target] la imagen objetivo
    [on] la imagen `on` de «{ $name }»
    [off] la imagen `off` de «{ $name }»
   *[board] la imagen del tablero
} tiene { $count ->
    [one] { $count } célula
   *[other] { $count } células
}, pero la fila 1 tiene { $first }
packfile-empty-picture = { $picture ->
    [shape] la figura
    [target] la imagen objetivo
    [on] la imagen `on` de «{ $name }»
    [off] la imagen `off` de «{ $name }»
   *[board] la imagen del tablero
} está vacía
packfile-large-picture = { $picture ->
    [shape] la figura
    [target] la imagen objetivo
    [on] la imagen `on` de «{ $name }»
    [off] la imagen `off` de «{ $name }»
   *[board] la imagen del tablero
} pasa de 100 células por lado

packfile-curly-quote = aquí hay una comilla curva, como las de un procesador de textos. Usa una recta: "
packfile-single-quotes = el texto va entre comillas dobles, no simples
packfile-no-closing-quote = falta una comilla de cierre. Para poner una comilla dentro del texto, escribe \"
packfile-unclosed = falta un { $close } de cierre en esta línea o en una anterior, o sobra un { $open }
packfile-unopened = falta un { $open } de apertura en esta línea o en una anterior, o sobra un { $close }
packfile-no-comma = falta una coma
packfile-no-colon = faltan los dos puntos tras el nombre del campo
packfile-missing-field = { $kind ->
    [pack] el paquete
    [chapter] el capítulo
    [challenge] el reto
   *[other] el { $kind }
} que termina aquí necesita el campo `{ $field }`
packfile-field-twice = el campo `{ $field }` aparece dos veces
packfile-misspelt-word = no existe { $kind ->
    [field] el campo
    [task] la tarea
    [answer] la respuesta
    [fate] el destino
   *[other] { $kind }
} `{ $found }`. ¿Querías decir `{ $word }`?
packfile-unknown-word = aquí no existe { $kind ->
    [field] el campo
    [task] la tarea
    [answer] la respuesta
    [fate] el destino
   *[other] { $kind }
} `{ $found }`. Las opciones son { $choices }
packfile-needs-text = aquí hace falta un texto entre comillas dobles, como "Intermitente"
packfile-needs-list = aquí hace falta una lista entre corchetes, como ["uno", "dos"]
packfile-needs-name = aquí hace falta el nombre de un campo, una tarea o una respuesta, sin comillas
packfile-needs-boolean = escribe aquí true o false, en minúsculas y sin comillas
packfile-needs-number = aquí hace falta un número entero, sin comillas
packfile-number-range = este número es demasiado grande, o no puede ser negativo
packfile-list-end = falta una coma o un ] de cierre
packfile-fields-end = falta una coma o un ) de cierre
packfile-fields-start = aquí hace falta un ( de apertura
packfile-backslash = una barra invertida entre comillas debe escribirse dos veces
packfile-trailing-text = hay más texto tras el paréntesis que cierra el paquete
packfile-ends-early = el paquete termina antes de tiempo
packfile-wrong-value = { $found } no sirve aquí, donde hace falta { $expected }

packfile-link-too-long = este paquete es demasiado grande para un enlace, así que compártelo como archivo
packfile-link-cut-short = el enlace está incompleto, así que cópialo entero o vuelve a pedirlo
packfile-link-damaged = el enlace está dañado o incompleto, así que vuelve a pedirlo
packfile-link-newer = el enlace es de un Vivarium más nuevo

puzzle-pack = Acertijo del día
puzzle-lesson = Aquí hay { $others } y { $last }. { $idea }
puzzle-object = { $object ->
    [block] un bloque
    [beehive] una colmena
    [boat] un bote
    [tub] una tina
    [loaf] un pan
    [pond] un estanque
    [ship] un barco
    [snake] una serpiente
    [barge] una barcaza
    [long-boat] un bote largo
    [blinker] un intermitente
    [toad] un sapo
    [beacon] un faro
    [clock] un reloj
   *[glider] un planeador
}
puzzle-vanish-title = Limpieza total
puzzle-vanish-idea = Una célula muere tanto por exceso de vecinas como por falta de ellas, así que añadir puede servir igual que quitar.
puzzle-vanish-goal = Cambia las menos células posibles para que todo muera en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
puzzle-still-title = Todos quietos
puzzle-still-idea = Una vida estática nunca cambia: ninguna célula muere y ninguna nace.
puzzle-still-goal = Cambia las menos células posibles para que el tablero quede quieto, pero no vacío, en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
puzzle-blink-title = ¡A despertar!
puzzle-blink-idea = Nada se mueve. Para parpadear, un tablero debe alternar sin fin entre dos dibujos, como tres células en línea.
puzzle-blink-goal = Cambia las menos células posibles para que el tablero parpadee en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
puzzle-target-title = Metamorfosis
puzzle-target-idea = Las células enmarcadas son el objetivo. Podrías dibujarlas todas, pero las reglas harán casi todo el trabajo por ti.
puzzle-target-goal = Cambia las menos células posibles para que el tablero sea igual al objetivo tras { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
}.
puzzle-make-title = { $object ->
    [beehive] Colmena oculta
    [boat] Bote oculto
    [tub] Tina oculta
    [loaf] Pan oculto
    [pond] Estanque oculto
   *[glider] Planeador oculto
}
puzzle-make-idea = { $object ->
    [beehive] Una colmena es un anillo de seis células con dos puntas.
    [boat] Un bote son cuatro células en rombo, con una quinta en una esquina.
    [tub] Una tina son cuatro células en rombo.
    [loaf] Un pan es un anillo desigual de siete células.
    [pond] Un estanque es un anillo redondo de ocho células.
   *[glider] Un planeador es la figura de cinco células que vuela por el tablero.
} Puede estar en cualquier lugar y mirar a cualquier lado.
puzzle-make-goal = Cambia las menos células posibles para que solo quede { $object ->
    [beehive] una colmena
    [boat] un bote
    [tub] una tina
    [loaf] un pan
    [pond] un estanque
   *[glider] un planeador
} en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
puzzle-hint-best = La mejor respuesta cambia { $cells ->
    [one] { $cells } célula
   *[other] { $cells } células
}. { $how }
puzzle-hint-add = Puedes añadir { $added } y no quitar ninguna.
puzzle-hint-take = Puedes quitar { $removed } y no añadir ninguna.
puzzle-hint-add-and-take = Puedes añadir { $added } y quitar { $removed }.
puzzle-hint-take-from = Quita una de las células que forman { $object ->
    [block] el bloque
    [beehive] la colmena
    [boat] el bote
    [tub] la tina
    [loaf] el pan
    [pond] el estanque
    [ship] el barco
    [snake] la serpiente
    [barge] la barcaza
    [long-boat] el bote largo
    [blinker] el intermitente
    [toad] el sapo
    [beacon] el faro
    [clock] el reloj
   *[glider] el planeador
}.
puzzle-hint-add-beside = Añade una célula que toque { $object ->
    [block] el bloque
    [beehive] la colmena
    [boat] el bote
    [tub] la tina
    [loaf] el pan
    [pond] el estanque
    [ship] el barco
    [snake] la serpiente
    [barge] la barcaza
    [long-boat] el bote largo
    [blinker] el intermitente
    [toad] el sapo
    [beacon] el faro
    [clock] el reloj
   *[glider] el planeador
} por un lado o una esquina.
puzzle-hint-add-apart = Añade una célula que no toque ninguna figura.
puzzle-hint-place = Dentro de la zona punteada, esa célula está en la columna { $column } desde la izquierda y en la fila { $row } desde arriba.

puzzle-date-unreadable = «{ $text }» no es una fecha: escribe año, mes y día, como en 2026-12-31
puzzle-date-year = el año { $year } no está entre 2000 y 9999
puzzle-date-month = no existe el mes { $month }: van del 1 al 12
puzzle-date-day = ese mes no tiene día { $day }: tiene { $days } días

draft-vanish-name = Hazlo desaparecer
draft-vanish-description = El jugador cambia algunas células para que todo muera.
draft-vanish-goal = Haz que todo desaparezca en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
draft-vanish-goal-exactly = Haz que todo desaparezca en la generación { $by }, y no antes.
draft-vanish-goal-between = Haz que todo desaparezca, no antes de la generación { $from } ni después de la { $by }.
draft-still-life-name = Haz una vida estática
draft-still-life-description = El jugador construye una figura que nunca cambia.
draft-still-life-goal = { $cells ->
    [0] Haz una vida estática: una figura que nunca cambia.
    [one] Haz una vida estática de al menos { $cells } célula.
   *[other] Haz una vida estática de al menos { $cells } células.
}
draft-oscillator-name = Haz un oscilador
draft-oscillator-description = El jugador construye una figura que siempre vuelve a estar como al principio.
draft-oscillator-goal = Haz un oscilador que se repita cada { $period ->
    [one] { $period } generación
   *[other] { $period } generaciones
}.
draft-goal-settling = { $goal } Puede tardar hasta { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} en estabilizarse.
draft-spaceship-name = Haz una nave
draft-spaceship-description = El jugador construye una figura que vuela hacia donde tú elijas.
draft-spaceship-goal = Haz una nave que recupere su forma tras { $period ->
    [one] { $period } generación
   *[other] { $period } generaciones
}. { $travel }
draft-spaceship-across = Cada vez debe moverse { $columns ->
    [one] { $columns } casilla
   *[other] { $columns } casillas
} a la { $side ->
    [left] izquierda
   *[right] derecha
}.
draft-spaceship-upright = Cada vez debe moverse { $rows ->
    [one] { $rows } casilla
   *[other] { $rows } casillas
} hacia { $way ->
    [up] arriba
   *[down] abajo
}.
draft-spaceship-slanting = Cada vez debe moverse { $columns ->
    [one] { $columns } casilla
   *[other] { $columns } casillas
} a la { $side ->
    [left] izquierda
   *[right] derecha
} y { $rows ->
    [one] { $rows } casilla
   *[other] { $rows } casillas
} hacia { $way ->
    [up] arriba
   *[down] abajo
}.
draft-hit-name = Dale al objetivo
draft-hit-description = El jugador lleva una célula viva hasta una zona que tú marcas.
draft-hit-goal = Dale al objetivo en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
draft-make-name = Deja una figura
draft-make-description = El jugador hace que el tablero se convierta en tu figura, en cualquier lugar y orientación.
draft-make-goal = Deja solo esta figura en el tablero, donde quieras, en { $by ->
    [one] { $by } generación
   *[other] { $by } generaciones
} o menos.
draft-parent-name = Busca un padre
draft-parent-description = El jugador construye un patrón que se convierte exactamente en tu dibujo.
draft-parent-goal = Haz un patrón que se convierta en el objetivo tras { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
}.
draft-eater-name = Haz un devorador
draft-eater-description = El jugador añade una vida estática que se come todo lo que choca con ella.
draft-eater-goal = Haz una vida estática que se coma todo lo que llegue y vuelva a estar entera para la generación { $by }.
draft-circuit-name = Haz un circuito
draft-circuit-description = El jugador une tus entradas con tus salidas para que se enciendan las correctas.
draft-circuit-goal = Construye un circuito que dé las salidas correctas con cada combinación de entradas.
draft-count-name = Cuenta las vecinas
draft-count-description = El jugador cuenta las vecinas vivas de una célula que tú marcas.
draft-count-goal = ¿Cuántas vecinas vivas tiene la célula marcada?
draft-predict-name = ¿Qué viene ahora?
draft-predict-description = El jugador marca las células que cambian en la siguiente generación.
draft-predict-goal = Marca todas las células que cambian en la siguiente generación.
draft-land-name = ¿Dónde estará?
draft-land-description = El jugador marca las células que están vivas unas generaciones después.
draft-land-goal = Marca todas las células que están vivas tras { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
}.
draft-fate-name = ¿Cómo acaba?
draft-fate-description = El jugador dice si el patrón se extingue, se queda quieto, oscila o viaja.
draft-fate-goal = ¿Qué le pasa a este patrón al final?
draft-period-name = Halla el período
draft-period-description = El jugador dice cuántas generaciones tarda el patrón en repetirse.
draft-period-goal = ¿Cuántas generaciones tarda en repetirse?
draft-lifespan-name = ¿Cuánto dura?
draft-lifespan-description = El jugador dice en qué generación desaparece el patrón.
draft-lifespan-goal = ¿Cuál es la primera generación sin células vivas?
draft-growth-name = ¿Cuánto crece?
draft-growth-description = El jugador dice cuántas células gana o pierde el patrón.
draft-growth-goal = ¿En cuántas células cambia la población tras { $generations ->
    [one] { $generations } generación
   *[other] { $generations } generaciones
}?
draft-rule-name = Adivina la regla
draft-rule-description = El jugador experimenta para descubrir tu regla, que está oculta.
draft-rule-goal = Experimenta para descubrir la regla oculta.

draft-setting-vanish-from = Generación mínima
draft-setting-vanish-by = Generación máxima
draft-setting-settle = Generaciones para asentarse
draft-setting-least-cells = Mínimo de células vivas
draft-setting-period = Período
draft-setting-right = Casillas a la derecha
draft-setting-down = Casillas abajo
draft-setting-allowed = Generaciones permitidas
draft-setting-generations = Generaciones
draft-setting-gun-period = Período del cañón (0 si no hay)
draft-setting-watch-from = Mirar desde la generación
draft-setting-watch-until = Mirar hasta la generación
draft-setting-every = Una señal cada (0: solo una vez)

draft-layer-board = Tablero
draft-layer-open = Células libres
draft-layer-counted = Célula marcada
draft-layer-shape = Figura
draft-layer-target = Objetivo
draft-layer-input = Entrada { $name }
draft-layer-output = Salida { $name }
draft-advice-board = Dibuja el tablero tal como lo verá el jugador al empezar.
draft-advice-open = Marca las células que el jugador puede cambiar. Las demás quedan bloqueadas.
draft-advice-launch = Marca las células desde las que puede salir la nave.
draft-advice-counted = Marca la célula cuyas vecinas debe contar el jugador.
draft-advice-shape = Dibuja la figura que debe quedar, donde quieras.
draft-advice-child = Dibuja todas las células que deben estar vivas al final, en su lugar exacto.
draft-advice-patch = Marca la zona que hay que alcanzar: es el rectángulo que rodea todas tus marcas.
draft-advice-input = Cambia el tablero para que quede como empieza cuando { $name } está activa.
draft-advice-output = Marca adónde debe llegar una señal para encender { $name }.

draft-pack-title = Mis retos
draft-chapter-title = Capítulo { $number }

draft-unsolved = Resuelve tú este reto para demostrar que se puede.
draft-gone = Este reto ya no está en el paquete.
draft-part-broken = Este usa la pieza de «{ $title }», que hay que arreglar primero. { $cause }
draft-rule-not-plain = Un reto necesita una regla de células cuadradas que solo miren a las de al lado.
draft-rule-fills = Un reto necesita una regla en la que un tablero vacío siga vacío.
draft-rule-needs-file = Un reto no puede usar una regla que venga de un archivo.
draft-needs-simple-rule = Esta tarea necesita una regla de nacimientos y supervivencias, como B3/S23. Elige otra regla u otra tarea.
draft-solves-itself = El tablero lo hace por sí solo. Cambia el tablero o la tarea para que el jugador tenga algo que hacer.
draft-nothing-changes = En este tablero no cambia nada, así que no hay nada que marcar. Dibuja algo que cambie.
draft-nothing-lands = Para entonces no hay nada vivo, así que no hay nada que marcar. Dibuja algo que dure más.
draft-never-dies = Este tablero no se extingue en 2000 generaciones. Dibuja uno que sí lo haga.
draft-never-repeats = Este tablero no se repite en 2000 generaciones. Dibuja uno más sencillo o hazlo más pequeño.
draft-all-locked = Todas las células están bloqueadas. Elige «{ draft-layer-open }» y marca algunas que el jugador pueda cambiar.
draft-no-budget = Deja que el jugador cambie al menos una célula.
draft-empty-layer = Elige «{ $layer }» y marca al menos una célula.
draft-high-state = «{ $layer }» tiene una célula en un estado mayor que 14, y un reto no lo admite. Bórrala.
draft-unknown-stamp = No hay ningún patrón llamado «{ $name }». Elige otro sello.
draft-too-far-ahead = Los dos números suman más de 2000 generaciones. Reduce uno de ellos.
draft-vanish-order = La generación mínima es posterior a la máxima. Redúcela.
draft-no-travel = Una nave tiene que moverse. Indica cuántas casillas va a la derecha o hacia abajo.
draft-watch-order = La observación termina antes de empezar. Mira desde una generación anterior.
draft-every-too-long = El tiempo entre señales es mayor que el que se observa. Acórtalo o mira durante más tiempo.
draft-port-needs-name = Ponle nombre a cada entrada y salida.
draft-port-twice = El nombre «{ $name }» se usa dos veces. Ponle uno distinto a cada entrada y salida.
draft-empty-input = Activar { $name } aún no hace nada. Elige «{ draft-layer-input }» y cambia al menos una célula.
draft-inputs-overlap = Las entradas { $other } y { $name } se superponen. Sepáralas.
draft-fire-one-stamp = Para apuntar y disparar, elige un solo sello: la nave que se dispara.
draft-fire-no-room = «{ $name }» no cabe en las células libres. Libera una zona vacía más grande.
draft-fire-no-spaceship = «{ $name }» no vuela con esta regla. Elige una nave que sí vuele.
