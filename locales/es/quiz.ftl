### Master the Rules, problem sets, worksheets and teaching notes, in Spanish.

level-one-cell = Una célula
level-small-shapes = Figuras pequeñas
level-bigger-shapes = Figuras grandes
level-wrapped-edges = Bordes unidos
level-crowds = Multitudes

quiz-missed-death = Muerte omitida
quiz-missed-birth = Nacimiento omitido
quiz-wrong-death = Muerte falsa
quiz-wrong-birth = Nacimiento falso
quiz-hint-changes = Busca { $births ->
    [one] { $births } nacimiento
   *[other] { $births } nacimientos
} y { $deaths ->
    [one] { $deaths } muerte
   *[other] { $deaths } muertes
}.
quiz-hint-counts = Los números pequeños son las vecinas vivas de cada célula.
quiz-hint-ready = Tus marcas parecen listas para comprobar.

quiz-rule-births-from-one = basta una vecina para nacer, así que hasta una célula sola cambia demasiado
quiz-rule-no-single-changes = una figura pequeña casi nunca cambia en una sola célula, y el primer nivel lo necesita
quiz-rule-wrap-unneeded = los bordes unidos casi nunca cambian la respuesta, y el nivel «{ $level }» lo necesita
quiz-rule-no-changes = los tableros del nivel «{ $level }» casi nunca cambian

skill-loneliness = Soledad
skill-survival = Supervivencia
skill-overcrowding = Sobrepoblación
skill-no-survival = No sobrevive
skill-in-between = Intermedio
skill-birth = Nacimiento
skill-no-birth = No nace
skill-wrapped-edges = Bordes unidos

skill-says-wrapping = en un borde discontinuo, las células del lado opuesto son vecinas.
skill-says-never-lonely = ninguna célula muere solo por tener pocas vecinas.
skill-says-lonely = { $fewest ->
    [1] una célula viva sin vecinas vivas muere.
   *[other] una célula viva con menos de { $fewest } vecinas vivas muere.
}
skill-says-never-crowded = ninguna célula muere solo por tener demasiadas vecinas.
skill-says-crowded = una célula viva con { $most ->
    [0] alguna vecina viva
    [one] más de { $most } vecina viva
   *[other] más de { $most } vecinas vivas
} muere.
skill-says-never-survives = ninguna célula viva sobrevive.
skill-says-always-survives = una célula viva siempre sobrevive.
skill-says-survives = una célula viva { $choices ->
    [1] { $last ->
        [0] sin vecinas vivas
        [one] con exactamente { $last } vecina viva
       *[other] con exactamente { $last } vecinas vivas
    }
   *[other] con { $others } o { $last } vecinas vivas
} sobrevive.
skill-says-no-gap = las células solo mueren por tener pocas vecinas o demasiadas.
skill-says-always-dies = una célula viva siempre muere, tenga las vecinas que tenga.
skill-says-dies = una célula viva con { $choices ->
    [1] exactamente { $last ->
        [one] { $last } vecina viva
       *[other] { $last } vecinas vivas
    }
   *[other] { $others } o { $last } vecinas vivas
} muere.
skill-says-never-born = ninguna célula muerta nace.
skill-says-born = una célula muerta con { $choices ->
    [1] exactamente { $last ->
        [one] { $last } vecina viva
       *[other] { $last } vecinas vivas
    }
   *[other] { $others } o { $last } vecinas vivas
} nace.
skill-says-always-stays-dead = una célula muerta siempre sigue muerta.
skill-says-stays-dead = una célula muerta que no tenga { $choices ->
    [1] exactamente { $last ->
        [one] { $last } vecina viva
       *[other] { $last } vecinas vivas
    }
   *[other] { $others } o { $last } vecinas vivas
} sigue muerta.

explain-survives = Sobrevivirá
explain-dies = Morirá
explain-born = Nacerá
explain-stays-dead = Seguirá muerta
explain-cell = { $state ->
    [alive] Está viva
   *[dead] Está muerta
} y tiene { $count ->
    [one] { $count } vecina viva
   *[other] { $count } vecinas vivas
}. { $name }: { $statement }
explain-cell-across-edge = { $state ->
    [alive] Está viva
   *[dead] Está muerta
} y tiene { $count ->
    [one] { $count } vecina viva
   *[other] { $count } vecinas vivas
}, contando al otro lado del borde. { $name }: { $statement }

misconception-follows-life = Sigue la regla de Conway
misconception-forgets-wrap = Olvida los bordes unidos
misconception-forgets-births = Olvida los nacimientos
misconception-forgets-crowding = Olvida la sobrepoblación
misconception-counts-itself = Cuenta la propia célula
misconception-ignores-diagonals = Ignora las diagonales
misconception-one-at-a-time = Cambia las células una a una

advice-follows-life = Tu respuesta sería correcta con la regla de Conway. Esta regla es distinta. { $birth } { $survival }
advice-forgets-wrap = Tu respuesta sería correcta si los bordes fueran paredes. Aquí están unidos: las células de bordes opuestos son vecinas.
advice-forgets-births = Tu respuesta sería correcta si nunca naciera nada. { $choices ->
    [0] Ninguna célula muerta nace.
    [1] Revisa también las células muertas: con exactamente { $last ->
        [one] { $last } vecina viva
       *[other] { $last } vecinas vivas
    }, cobran vida.
   *[other] Revisa también las células muertas: con { $others } o { $last } vecinas vivas, cobran vida.
}
advice-forgets-crowding = Tu respuesta sería correcta si las células nunca murieran por sobrepoblación. { $statement }
advice-counts-itself = Tu respuesta sería correcta si una célula se contara a sí misma. Cuenta solo las ocho que la rodean.
advice-ignores-diagonals = Tu respuesta sería correcta si las diagonales no contaran. Una célula tiene ocho vecinas, esquinas incluidas.
advice-one-at-a-time = Tu respuesta sería correcta si las células cambiaran una a una. Cambian todas a la vez, así que cuenta en el tablero tal como está ahora, sin mirar tus marcas.

pitch-edges-by-level = Según el nivel
pitch-never-wrap = Nunca unidos
pitch-always-wrap = Siempre unidos

set-title = Serie { $set }
set-under-rule = { $set }, con { $rule }
set-scoring = Un problema puntúa si está bien en la primera comprobación, con dos pistas como máximo.
set-span = { $first } a { $last }
set-not-answered = Sin responder: { $numbers }
set-report =
    Nombre: { $name }
    Serie: { $set }
    Puntos: { $score } de { $count }
    Pistas: { $hints }
    Errores por regla: { $mistakes }

set-error-count = una serie tiene de 1 a { $most } problemas
set-error-unreadable = eso no es un código de serie: son como A4821-10D
set-error-mistyped = ese código tiene un error: revisa cada carácter
set-error-newer = los códigos que empiezan por { $letter } necesitan un Vivarium más nuevo
set-error-levels-reversed = el nivel más fácil es más difícil que el más difícil
set-error-level-must-wrap = el nivel «{ level-wrapped-edges }» necesita bordes unidos
set-error-no-skill = elige al menos una regla para practicar que pueda darse con { $rule }
set-error-skills-unused = las reglas elegidas casi nunca se dan en el nivel «{ $level }»: elige otros niveles, bordes o reglas
set-error-edges-unsuited = con esta regla, el nivel «{ $level }» casi no tiene problemas con esos bordes
set-error-no-problem = la serie { $set } no tiene problema { $number }

result-right = Bien a la primera
result-right-later = Bien después
result-wrong = Mal
result-unanswered = Sin responder
result-progress = { $solved ->
    [one] { $solved } reto resuelto
   *[other] { $solved } retos resueltos
} y { $sets ->
    [one] { $sets } serie empezada
   *[other] { $sets } series empezadas
}
result-progress-by = { $solved ->
    [one] { $solved } reto resuelto
   *[other] { $solved } retos resueltos
} y { $sets ->
    [one] { $sets } serie empezada
   *[other] { $sets } series empezadas
}, de { $name }

result-code-damaged = No se puede leer el código { $start }…: { $cause }.
result-code-damaged-from = No se puede leer el código { $start }… de { $name }: { $cause }.
result-code-mistyped = falta un carácter o hay uno incorrecto
result-code-cut-short = le falta una parte
result-code-no-prefix = su comienzo falta o es incorrecto
result-code-newer = necesita un Vivarium más nuevo

class-heading = Resultados de la clase
class-page-title = Resultados de la clase: { $title }
class-unknown-pack = Un paquete que no está en este dispositivo
class-unknown-set = Una serie desconocida
class-no-name = Sin nombre
class-problem = Problema { $number }
class-challenge = Reto { $number }
class-tries = { $tries ->
    [one] { $tries } intento
   *[other] { $tries } intentos
}
class-with-hints = Con pistas
class-summary-finished = Completado por { $finished } de { $pupils ->
    [one] { $pupils } estudiante
   *[other] { $pupils } estudiantes
}.
class-summary-average = La puntuación media es { $average } de { $count }.
class-summary-hard = { $count ->
    [one] El número { $numbers } fue difícil.
   *[other] Los números { $numbers } fueron difíciles.
}
class-summary-misconception = Confusión más común: { $name } ({ $pupils ->
    [one] { $pupils } estudiante
   *[other] { $pupils } estudiantes
}).
class-hard-legend = Difícil: menos de la mitad de las respuestas fueron correctas a la primera
class-hard-problems = Los problemas difíciles, con sus respuestas
class-challenges = Retos

class-name = Nombre
class-score = Puntos
class-out-of = Máximo
class-finished = Terminó
class-hints = Pistas
class-misconceptions = Confusiones
class-code = Código de resultado
class-yes = Sí
class-no = No

paper-worksheet-title = Ejercicios del Juego de la Vida { $set }
paper-name = Nombre
paper-answer-key = Soluciones
paper-worksheet-cells = Las células sombreadas están vivas, y cada célula tiene ocho vecinas.
paper-far-side = Aparecen repetidas, más tenues, alrededor del tablero.
paper-rule-here = Aquí la regla es { $rule }.
paper-no-still-life = Con { $rule } no hay ninguna vida estática pequeña que construir.

paper-mark = Marca los cambios
paper-mark-instructions = Todas las células cambian a la vez. Dibuja un <b>círculo</b> en cada célula que nacerá y una <b>X</b> en cada una que morirá.
paper-mark-key = Las marcas y la generación siguiente.
paper-count = Cuenta vecinas
paper-count-instructions = En cada célula con <b>marco grueso</b>, escribe cuántas de sus vecinas están vivas.
paper-count-key = El número de vecinas vivas de cada célula enmarcada.
paper-draw = Dibuja generaciones
paper-draw-instructions = Todas las células cambian a la vez. <b>Sombrea</b> las que están vivas en cada una de las tres generaciones siguientes. Un tablero puede quedar vacío.
paper-draw-key = El inicio y las tres generaciones siguientes.
paper-build = Haz una vida estática
paper-build-instructions = Una vida estática nunca cambia: ninguna célula muere y ninguna nace. <b>Sombrea</b> más células para convertir cada figura en una.
paper-build-key = Los círculos muestran una solución. También vale cualquier otra que forme una vida estática.

paper-wrapped = bordes unidos
paper-add-one = añade 1 célula
paper-add-two = añade 1 o 2 células

paper-example = Ejemplo resuelto
paper-example-cell = Columna { $column }, fila { $row }.
paper-example-count = Tiene { $count ->
    [one] { $count } vecina viva
   *[other] { $count } vecinas vivas
}.{ $state ->
    [alive] { " " }No se cuenta a sí misma.
   *[dead] { "" }
}
paper-example-unsettled = { $reason } Así que aún no es una vida estática.
paper-example-shade = Sombrea esta célula. Ahora ninguna muere y ninguna nace.

paper-result-title = Resultado del Juego de la Vida { $set }
paper-result-heading = Domina las reglas
paper-result-name = Nombre: { $name }
paper-result-score = Puntos: { $score } de { $count }
paper-result-hints = Pistas usadas: { $hints }.
paper-result-rule = Regla
paper-result-wrong-cells = Células erróneas
paper-result-code = Código de resultado: { $code }

paper-challenge-cells = Las células sombreadas están vivas. Cada célula tiene ocho vecinas, y todas cambian a la vez.
paper-usual-rule = Si un reto no indica otra regla, sigue estas.
paper-how-number = Respuesta: { $blank }
paper-how-fate = Rodea una opción: { $fates }.
paper-how-rule = Cada dibujo muestra en qué se convierte la célula central. Una célula muerta nace con { $blank } vecinas vivas, y una viva sobrevive con { $blank }.
paper-how-predict = Dibuja un círculo en cada célula que nacerá y una X en cada una que morirá.
paper-how-marks = Dibuja un círculo en cada célula de tu respuesta.
paper-how-fire = Copia la nave, con la misma orientación, dentro de la zona punteada.
paper-how-build = Dentro de la zona punteada, dibuja un círculo para añadir una célula o una X para quitarla.
paper-how-build-at-most = { paper-how-build } Cambia como máximo { $most ->
    [one] { $most } célula
   *[other] { $most } células
}.
paper-how-target = El objetivo tiene un marco grueso.
paper-how-circuit = Cada columna de la tabla es una prueba. El marco de una entrada empieza con su dibujo de activa o inactiva, y una salida está activa si llega una señal a su marco.
paper-rule-is = La regla es { $rule }.
paper-legend-plain = El sombreado liso es { $label }
paper-legend-number = { $state } es { $label }
paper-wireworld = En cada generación, una cabeza se vuelve cola y una cola se vuelve cable. El cable se vuelve cabeza si toca exactamente 1 o 2 cabezas. Las células vacías siguen vacías.
paper-on = activa
paper-off = inactiva
paper-input-on = { $name } activa
paper-input-off = { $name } inactiva
paper-target = Objetivo
paper-shape = La figura

paper-key-circled = Las células con círculo
paper-key-marks = Estas marcas
paper-key-changes = Una solución, con { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
}
paper-key-hint = Pista: { $hint }

teach-heading = Enseñar con Vivarium
teach-life = El Juego de la Vida de Conway se juega en una cuadrícula de células, vivas o muertas. Las vecinas de una célula son las ocho que la tocan, esquinas incluidas. El tiempo avanza a pasos llamados generaciones, y en cada una todas las células cambian a la vez, según estas cuatro reglas.
teach-advice = Cada capítulo de Retos da para una clase y se apoya en los anteriores. Juégalo tú primero: todos los retos tienen pistas. Las edades y los tiempos son orientativos, y no se han probado en un aula.
teach-outline = Una clase de 45 minutos
teach-mistakes = Errores habituales
teach-ages-6 = Desde 6 años
teach-ages-8 = Desde 8 años
teach-ages-9 = Desde 9 años
teach-ages-10 = Desde 10 años
teach-ages-11 = Desde 11 años
teach-ages-12 = Desde 12 años
teach-ages-13 = Desde 13 años

teach-shots-aim = Los estudiantes descubren que los patrones se mueven y chocan solos, y quieren saber por qué.
teach-shots-step-1 = 10 minutos: Muestra «En el blanco». Pide predicciones antes de disparar. No expliques aún ninguna regla.
teach-shots-step-2 = 20 minutos: Por parejas, juegan los cuatro retos, turnándose para apuntar y predecir.
teach-shots-step-3 = 15 minutos: Vuelve a jugar «Reacción en cadena» y repite el mismo disparo. ¿Alguien lo dirige? Reúne ideas sobre qué hace que una casilla se llene o se vacíe.
teach-shots-mistake-1 = Apuntan directo al objetivo en «Carambola». Pregunta a qué otra cosa podrían darle.
teach-shots-mistake-2 = Creen que las explosiones son al azar. Repite un disparo: el mismo inicio siempre acaba igual.

teach-rules-aim = Los estudiantes cuentan las vecinas de una célula y usan las cuatro reglas para predecir la siguiente generación.
teach-rules-step-1 = 10 minutos: Nueve estudiantes forman un cuadrado. Algunos se ponen de pie, como células vivas. El del centro cuenta los vecinos que están de pie.
teach-rules-step-2 = 15 minutos: Avanzan hasta «Supervivencia».
teach-rules-step-3 = 15 minutos: Siguen hasta «Todas a la vez», contando en voz alta.
teach-rules-step-4 = 5 minutos: Todos resuelven «Haz un planeador» y lo ven volar.
teach-rules-mistake-1 = Se saltan las esquinas o cuentan la propia célula. Pídeles que señalen las ocho vecinas.
teach-rules-mistake-2 = Olvidan los nacimientos. Pídeles que revisen también las células vacías.
teach-rules-mistake-3 = Cambian las células una a una. Pídeles que anoten todos los recuentos antes de marcar nada.

teach-still-aim = Los estudiantes construyen patrones que nunca cambian y explican por qué nada muere y nada nace.
teach-still-step-1 = 10 minutos: Resuelve «El bloque» con la clase. Escribe en cada célula su número de vecinas, también en las vacías de alrededor.
teach-still-step-2 = 20 minutos: Por parejas, van de «Repara la colmena» a «Por fin en calma».
teach-still-step-3 = 15 minutos: Prueban «Anillos más grandes». Dibuja sus vidas estáticas en la pizarra, y que decidan cuáles son la misma figura girada.
teach-still-mistake-1 = Solo revisan las células vivas. Pregunta si alguna vacía toca exactamente tres.
teach-still-mistake-2 = Rellenan una figura para hacerla más fuerte. Cuenta con ellos las vecinas de una célula central: hay sobrepoblación.

teach-oscillators-aim = Los estudiantes construyen patrones que se repiten y miden el período: el número de generaciones de una repetición.
teach-oscillators-step-1 = 10 minutos: Dibuja tres células en línea y calcula dos generaciones con la clase.
teach-oscillators-step-2 = 15 minutos: Construyen «El intermitente», «El sapo» y «El faro».
teach-oscillators-step-3 = 10 minutos: Hacen «Mide el período» y usan la simetría en «Repara el púlsar».
teach-oscillators-step-4 = 10 minutos: En «El pentadecatlón», da a cada pareja una longitud de fila distinta y reúne los resultados.
teach-oscillators-mistake-1 = Cuentan el inicio como generación 1, y al período le sobra uno. Hay que contar los pasos, no los dibujos.
teach-oscillators-mistake-2 = Se detienen cuando se repite una parte. Todo el patrón debe volver a estar como antes.

teach-fates-aim = Los estudiantes predicen si un patrón se extingue, se queda quieto, oscila o viaja, y lo comprueban.
teach-fates-step-1 = 10 minutos: Nombra los cuatro destinos. Haz una votación sobre «Una línea fina» y ponlo en marcha.
teach-fates-step-2 = 20 minutos: Por parejas, avanzan hasta «Seca el estanque», anotando antes cada predicción.
teach-fates-step-3 = 15 minutos: Que adivinen cuánto dura «Diehard», y ponlo en marcha: 130 generaciones. Comenta cómo unas reglas fijas pueden sorprendernos.
teach-fates-mistake-1 = Esperan que figuras parecidas acaben igual. Compara «Cuatro en L» con «Cuatro en T».
teach-fates-mistake-2 = Dan la última generación que tiene células. Avanza un paso más: la respuesta es la primera vacía.

teach-ships-aim = Los estudiantes ven que una nave, un patrón que viaja, se mueve por nacimientos y muertes. Usan su velocidad para predecir dónde aterriza.
teach-ships-step-1 = 10 minutos: Haz «Listo para despegar» con la clase. Avanza cuatro pasos y verán la misma figura una casilla más allá en diagonal.
teach-ships-step-2 = 20 minutos: Avanzan hasta «Apunta bien», con una tabla de generaciones y distancias.
teach-ships-step-3 = 15 minutos: Prueban «El doble de rápido» y «Una nave más grande». ¿Qué nave llega más lejos en 100 generaciones?
teach-ships-mistake-1 = Mueven el planeador una casilla en cada generación. Pídeles que primero dividan entre 4.
teach-ships-mistake-2 = Creen que las células se deslizan. Que observen una: solo se enciende y se apaga.

teach-edges-aim = Los estudiantes comparan un tablero con paredes y otro con los bordes opuestos unidos.
teach-edges-step-1 = 10 minutos: Enrolla papel cuadriculado en un tubo para mostrar cómo se unen dos bordes. Compara «Paredes» con «Sin paredes».
teach-edges-step-2 = 20 minutos: Van de «Cuatro esquinas» a «Aterrizaje forzoso».
teach-edges-step-3 = 15 minutos: Calculan «La vuelta al mundo» antes de ponerlo en marcha: 10 casillas a 4 generaciones cada una. Terminan con «Por detrás».
teach-edges-mistake-1 = Olvidan las vecinas del otro lado de un borde discontinuo. Señala las copias tenues fuera del tablero.
teach-edges-mistake-2 = No ven que las esquinas opuestas se tocan. Coloca cuatro copias del tablero en cuadrado.
teach-edges-mistake-3 = Esperan que el planeador rebote en la pared. Muestra el choque paso a paso.

teach-backward-aim = Los estudiantes razonan hacia atrás hasta un padre, el patrón de una generación antes. Descubren que un patrón tiene un solo futuro, pero puede tener muchos pasados.
teach-backward-step-1 = 10 minutos: Todos resuelven «Hija única». Muestra varias respuestas distintas.
teach-backward-step-2 = 20 minutos: Por parejas, avanzan hasta «Antes del planeador», preguntándose en cada célula enmarcada: ¿sobrevive o nace?
teach-backward-step-3 = 15 minutos: Prueban «Dos pasos atrás». Comenta por qué para retroceder hay que buscar y para avanzar no.
teach-backward-mistake-1 = Copian el objetivo. Avanza un paso para mostrar que cambia.
teach-backward-mistake-2 = Aciertan las células enmarcadas, pero dejan vivas otras. Que cuenten alrededor de cada célula sobrante y muevan una de sus vecinas.

teach-craft-aim = Los estudiantes usan choques para destruir, construir y atrapar, y aprenden a buscar cambiando una sola cosa cada vez.
teach-craft-step-1 = 10 minutos: En «Demolición», dispara por diagonales contiguas, llamadas carriles, y compara los resultados.
teach-craft-step-2 = 20 minutos: Por parejas, hacen «De dos, ninguno» y «Construir con planeadores», anotando cada lugar probado y lo que dejó.
teach-craft-step-3 = 15 minutos: Colocan «El devorador» y observan «El cañón». Las parejas rápidas siguen con «Doma el cañón».
teach-craft-mistake-1 = Prueban lugares al azar y se repiten. Pídeles que se muevan una casilla cada vez.
teach-craft-mistake-2 = Su planeador vuela en otra dirección. Que avancen cuatro pasos para ver su rumbo, y luego lo giren o lo volteen.

teach-worlds-aim = Los estudiantes leen otras reglas y descubren reglas ocultas con experimentos controlados.
teach-worlds-step-1 = 10 minutos: Explica que la Vida es B3/S23: nace con 3 vecinas y sobrevive con 2 o 3. Haz «Nada dura» con la clase, con B2/S.
teach-worlds-step-2 = 20 minutos: Por parejas, avanzan hasta «Duras de pelar», con una tabla de 0 a 8 vecinas para células muertas y vivas.
teach-worlds-step-3 = 15 minutos: Siguen hasta «Un mundo extraño» y defienden su regla con pruebas.
teach-worlds-mistake-1 = Siguen usando la regla de la Vida. Pídeles que lean la nueva en voz alta.
teach-worlds-mistake-2 = Garabatean y lo ponen en marcha, y así se ve demasiado a la vez. Pide una célula, un recuento y un paso.

teach-wires-aim = Los estudiantes construyen puertas lógicas, que convierten señales de entrada en una de salida, y las unen en una máquina que suma.
teach-wires-step-1 = 10 minutos: Muestra «Enciende la lámpara». La cabeza de una chispa se vuelve cola y luego cable. El cable junto a una o dos cabezas se vuelve cabeza.
teach-wires-step-2 = 20 minutos: Por parejas, avanzan hasta «Una, pero no las dos», leyendo antes cada tabla de pruebas.
teach-wires-step-3 = 15 minutos: Suma 1 y 1 en binario, y sigue hasta «Uno más uno». Deja «La máquina de sumar» para otra clase.
teach-wires-mistake-1 = Los cables se tocan por una esquina y las chispas saltan. Hay que dejar una célula vacía entre ellos.
teach-wires-mistake-2 = Arreglan una prueba y estropean otra. Pídeles que miren todas las pruebas tras cada cambio.

teach-computes-aim = Los estudiantes hacen puertas NOT, AND y OR con chorros de planeadores, y ven por qué la Vida puede hacer todo lo que hace una computadora.
teach-computes-step-1 = 10 minutos: Haz «Encendido» con la clase. Con chorro, la señal está activa; sin chorro, inactiva.
teach-computes-step-2 = 15 minutos: Por parejas, hacen «A, pero no B» y «Que no se apague», siguiendo cada chorro hasta su final.
teach-computes-step-3 = 20 minutos: Escriben la tabla de «NOT» y la construyen. La reutilizan en «AND» y, si hay tiempo, en «OR».
teach-computes-mistake-1 = Un cañón está desviado una casilla y el choque deja restos. Que lo muevan una casilla y prueben otra vez.
teach-computes-mistake-2 = Esperan que una entrada inactiva dé una salida inactiva. Muestra que el propio cañón de la puerta NOT enciende la lámpara.
