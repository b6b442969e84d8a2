### Help, the glossary, dialogs and fields, in Spanish.

help-title = Cómo funciona la Vida
help-tab-rules = Reglas
help-tab-words = Glosario
help-tab-controls = Controles
help-tab-language = Idioma

help-rules-introduction = Cada célula está viva o muerta y tiene ocho vecinas: a los lados, arriba, abajo y en las diagonales. En cada generación, todas cuentan sus vecinas vivas y cambian a la vez.
help-keep-rule-card = Dejar las reglas junto al tablero
help-rules-conclusion = Eso es todo. Dibuja unas células y mira qué hacen, o ve a { command-challenges } para aprender paso a paso.
help-other-rule = Estas son las reglas de Conway, B3/S23. Tu tablero usa otra regla.
help-other-counts = Estas son las reglas de Conway, B3/S23. Tu tablero usa { $rule }: las cifras tras la B dicen con cuántas vecinas nace una célula, y las cifras tras la S, con cuántas sobrevive.
help-picture-caption = Vivas cerca: { $count },
    { $fate ->
    [born] así que nace
    [survives] así que sobrevive
   *[dies] así que muere
}

help-words-board = El tablero
help-word-generation = Generación
help-word-generation-meaning = Cuántos pasos se han dado desde el último cambio de células a mano.
help-word-population = Población
help-word-population-meaning = Cuántas células están vivas.
help-word-grid = Cuadrícula
help-word-grid-meaning = Un tablero con bordes. Su tamaño son sus columnas por sus filas.
help-word-edges = Bordes
help-word-edges-meaning = Unidos: lo que sale por un lado entra por el otro. Finitos: fuera todo está muerto. Sin bordes: no hay ninguno.
help-word-plane = Plano
help-word-plane-meaning = Un tablero sin bordes.
help-word-rule = Regla
help-word-rule-meaning = Con cuántas vecinas vivas nace (B) y sobrevive (S) una célula. La Vida es B3/S23.
help-word-state = Estado
help-word-state-meaning = Lo que puede ser una célula. En la Vida está viva o muerta, pero otras reglas tienen más estados.
help-word-envelope = Huella
help-word-envelope-meaning = Todas las células que han estado vivas en algún momento.
help-word-speed = Velocidad
help-word-speed-meaning = Cuántas generaciones pasan en un segundo (gen/s), o en cada cuadro que se dibuja.
help-word-world = Mundo
help-word-world-meaning = Un tablero listo para ponerse en marcha, como los de Mundos, en Jugar.
help-word-stamp = Sello
help-word-stamp-meaning = Un patrón que puedes poner en cualquier lugar del tablero.
help-word-seed = Semilla
help-word-seed-meaning = Un número cualquiera que elige un relleno al azar o una serie de problemas. La misma semilla vuelve a elegir lo mismo.

help-words-patterns = Patrones
help-word-still-life = Vida estática
help-word-still-life-meaning = Un patrón que nunca cambia.
help-word-oscillator = Oscilador
help-word-oscillator-meaning = Un patrón que vuelve a estar como al principio, una y otra vez.
help-word-period = Período
help-word-period-meaning = Cuántas generaciones tarda un patrón en repetirse. p3 significa período 3.
help-word-spaceship = Nave
help-word-spaceship-meaning = Un patrón que reaparece en otro lugar, y así vuela. La más pequeña es el planeador.
help-word-ship-speed = c/2
help-word-ship-speed-meaning = La velocidad de una nave: una casilla cada 2 generaciones. El límite es c, una casilla por generación.
help-word-phase = Fase
help-word-phase-meaning = Una de las formas por las que pasa un oscilador o una nave.
help-word-lane = Carril
help-word-lane-meaning = La línea por la que vuela una nave. Entre los carriles de un planeador hay medio paso diagonal.
help-word-gun = Cañón
help-word-gun-meaning = Un patrón que se queda en su sitio y lanza naves.
help-word-puffer = Locomotora, rastrillo
help-word-puffer-meaning = Un patrón que vuela y deja un rastro. El de un rastrillo está hecho de naves.
help-word-eater = Devorador, reflector
help-word-eater-meaning = Un patrón que se traga un planeador, o lo desvía, y queda intacto.
help-word-settled = Estable
help-word-settled-meaning = Todo lo que queda está quieto, se repite o se aleja volando.
help-word-census = Censo
help-word-census-meaning = Un recuento de cada tipo de objeto del tablero.

help-words-files = Archivos
help-word-rle = RLE
help-word-rle-meaning = Un patrón escrito en unas líneas de texto. Así se comparten casi todos.
help-word-apgcode = apgcode
help-word-apgcode-meaning = El código estándar de un objeto, como xq4_153 para el planeador.
help-word-golly = Golly
help-word-golly-meaning = Otro programa para la Vida. Lee los archivos RLE y macrocell que escribe Vivarium.

ui-close = Cerrar
ui-number-out-of-range = { $field }: escribe un número entero de { $least } a { $most }.
ui-number-too-far = { $field }: escribe un número entero a no más de 2^{ $power } del cero.
ui-slider-refused = Escribe un número de { $least } a { $most }. Sigue siendo { $now }.
ui-too-long-to-edit = Es demasiado largo para editarlo aquí: { $start }
ui-qr-too-long = Este enlace es demasiado largo para un código QR.
ui-qr-code = Código QR del enlace
ui-run-stopped = Detenido: { $cause }.

ui-keypad-typed = Escrito: { $text }
ui-keypad-shift = Mayús
ui-keypad-space = Espacio
ui-keypad-delete = Borrar
ui-keypad-cancel = Cancelar
ui-keypad-done = Listo

ui-theme-dark = Oscuro
ui-theme-light = Claro
ui-theme-high-contrast = Alto contraste
