### The text of rules, grids and pattern files, in Spanish.

number-group-separator = { "\u00A0" }
number-decimal-separator = ,
number-fewest-grouped-digits = 5

text-list-and = { $others } y { $last }
text-list-or = { $others } o { $last }

size-empty = una cuadrícula debe tener al menos 1 célula de ancho y 1 de alto
size-too-large = una cuadrícula de { $size } es demasiado grande: el límite es de 32 768 células por lado
size-unreadable = «{ $text }» no es un tamaño: escribe ancho y alto, como 640x480
topology-unbounded = sin bordes
topology-strip = franja
topology-tube = tubo
topology-finite = finitos
topology-wrapped = unidos
topology-shifted-torus = toro desplazado
topology-klein-bottle = botella de Klein
topology-cross-surface = plano proyectivo
topology-sphere = esfera
topology-of-height = { $kind } de alto { $height }
topology-of-width = { $kind } de ancho { $width }
topology-of-size = { $kind } { $size }
topology-invalid = no se puede usar la cuadrícula :{ $grid }: { $cause }
topology-unknown-letter = debe empezar por T (toro), P (plano), K (botella de Klein), C (plano proyectivo) o S (esfera)
topology-needs-size = escribe un ancho y un alto, como :T64,48
topology-infinite = solo :T y :P pueden ser infinitas en una dirección
topology-two-twists = una botella de Klein tiene una torsión; :C tiene dos
topology-bottle-shift = una botella de Klein solo se puede desplazar en sus lados con torsión
topology-stray-twist = solo una botella de Klein lleva un * para su torsión
topology-tube-shift = un tubo no se puede desplazar
topology-two-shifts = un toro solo se puede desplazar en una dirección
topology-stray-shift = solo se puede desplazar un toro o una botella de Klein
topology-sphere-square = una esfera debe ser cuadrada

universe-out-of-memory = el patrón supera el límite de memoria; la última generación válida es la { $generation }
universe-too-far = el patrón pasaría el límite de 2^120 casillas desde el origen; la última generación válida es la { $generation }
universe-too-far-for-states = el patrón pasaría el límite de 2^118 casillas desde el origen; la última generación válida es la { $generation }
universe-too-wide = el patrón pasaría el límite de 2^30 células por lado, a no más de 2^61 del origen; la última generación válida es la { $generation }
universe-fills-empty-space = esta regla llena el espacio vacío, así que solo funciona en una cuadrícula con bordes
universe-too-late = demasiadas generaciones: el límite es 2^127 - 1
universe-foreign-snapshot = la instantánea es de otro universo
universe-cancelled = se canceló

rule-birth-from-nothing = no se admite la regla { $rule }: con B0, todo el espacio vacío cobra vida
rule-nine-neighbours = la regla { $rule } cuenta 9 vecinas, pero una célula solo tiene 8
rule-other-family = no se admite la regla { $rule }: { $family ->
    [hexagonal] es para una cuadrícula hexagonal
    [von-neumann] es para la vecindad de von Neumann
    [non-totalistic] es no totalista
    [generations] es una regla Generations
   *[other] es { $family }
}
rule-unknown = «{ $text }» no es una regla admitida: escribe nacimientos y supervivencias, como B3/S23
rule-invalid = no se puede usar la regla { $rule }: { $cause }
rule-missing = la regla { $rule } no viene incluida, y no hay ningún { $rule }.rule que la defina
rule-missing-from = la regla { $rule } no viene incluida, y no hay ningún { $rule }.rule { $places }
rule-place-in-pattern = dentro del archivo del patrón
rule-place-in-zip = en el zip
rule-file-unreadable = no se puede leer su archivo { $place }: { $cause }
rule-file-misnamed = su archivo { $place } define { $name } en su lugar
rule-too-long = supera el límite de 4000 caracteres
rule-part-twice = tiene { $letter } dos veces
rule-too-many-parts = tiene más partes que supervivencias, nacimientos y estados
rule-generations-b0 = una regla Generations no puede tener B0
rule-state-count = el número de estados debe ser de 2 a 256, y no «{ $text }»
rule-wolfram-number = el número de Wolfram debe ser par, de 0 a 254
rule-marks-states = { $suffix } necesita una regla de dos estados
rule-marks-b0 = { $suffix } solo permite B0 si una célula también sobrevive con todas sus vecinas vivas
rule-stray-letter = { $letter } debe ir después de un número de vecinas
rule-too-many-neighbours = cuenta { $count } vecinas, pero una célula solo tiene { $most }
rule-letters-need-eight = tiene { $count }{ $letters }, pero las letras son solo para ocho vecinas
rule-no-letters = no existe { $count }{ $letter }, porque { $count } no lleva letras
rule-unknown-letter = no existe { $count }{ $letter }, porque las letras de { $count } son { $letters }
rule-map-length = MAP necesita 6, 22 u 86 caracteres detrás, y aquí hay { $length }
rule-map-character = el carácter { $position } después de MAP no es base64
rule-not-a-count = «{ $field }» no es un número ni un intervalo
rule-one-number = { $key } solo lleva un número
rule-middle = M debe ser 0 o 1
rule-unknown-key = { $key } no es R, C, M, S, B ni N
rule-one-range = con M, necesita un intervalo tras S y otro tras B, como S2..3
rule-too-many-states = el número de estados C debe ser como máximo 256
rule-range-backwards = el intervalo { $range } está al revés
rule-count-too-high = { $key } cuenta hasta { $last }, pero una célula puede contar como máximo { $most }
rule-b0-states = no se permite B0 con más de dos estados
rule-range = el alcance R debe ser de 1 a { $most }
rule-after-neighbourhood = hay algo más después de N{ $kind }
rule-unknown-neighbourhood = N{ $kind } no es una vecindad
rule-custom-digits = con alcance { $range }, N@ necesita { $count } dígitos hexadecimales
rule-weight-digits = con alcance { $range }, NW necesita { $fewer } o { $count } dígitos hexadecimales
rule-state-weights = necesita un peso para cada uno de sus { $states } estados
rule-not-hexadecimal = { $symbol } no es un dígito hexadecimal

rule-file-mistake = la regla { $rule } tiene un error en la línea { $line } de su archivo: { $cause }
rule-file-no-rule = su archivo no tiene @TABLE ni @TREE
rule-file-first-line = su primera línea debe ser @RULE y el nombre de la regla
rule-file-name = el nombre tras @RULE solo puede tener letras, dígitos, - y _
rule-file-too-large = su archivo supera el límite de 16 MiB
rule-file-invalid = no se puede usar el archivo de regla: { $cause }
rule-table-symmetry = esta vecindad no tiene ninguna simetría llamada { $symmetry }
rule-table-order = { $key } debe ir antes de las variables y las transiciones
rule-table-states = n_states debe ser de 2 a 256
rule-table-neighbourhood = neighborhood debe ser vonNeumann, Moore, hexagonal u oneDimensional
rule-table-unknown-key = { $key } no es n_states, neighborhood ni symmetries
rule-table-variable = una variable necesita un nombre y algunos estados, como en var a={ "{0,1}" }
rule-table-too-many-variables = el límite es de 50 000 variables
rule-table-entries = una transición necesita { $needed } valores, y esta tiene { $count }
rule-table-too-many-transitions = el límite es de 250 000 transiciones
rule-table-unbound-result = el resultado { $name } es una variable que no está entre las entradas
rule-table-no-state = no existe el estado { $state }, porque el último es el { $last }
rule-table-unknown-word = { $word } no es un estado ni una variable anterior
rule-table-too-large = la tabla tiene demasiadas transiciones para sus estados y simetrías: pasaría el límite de 64 MiB
rule-tree-setting = el árbol debe empezar por { $name }
rule-tree-states = num_states debe ser de 2 a 256
rule-tree-neighbours = num_neighbors debe ser 4 u 8
rule-tree-nodes = num_nodes debe ser un número entero mayor que 0
rule-tree-node = un nodo necesita su profundidad y { $states } números más
rule-tree-no-state = no existe el estado { $state }
rule-tree-child = el nodo { $node } no es un nodo anterior de un nivel más abajo
rule-tree-node-count = el árbol tiene { $count } de sus { $declared } nodos
rule-tree-root = el último nodo debe tener profundidad { $depth }

state-dead = muerta
state-alive = viva
state-once-alive = antes viva
state-marked-and-alive = marcada y viva
state-marked = marcada
state-alive-from-the-start = viva desde el inicio
state-wall = pared
state-trail-stopper-alive = freno de rastro, viva
state-trail-stopper = freno de rastro
state-alive-with-second-trail = viva con segundo rastro
state-second-trail = segundo rastro
state-alive-with-third-trail = viva con tercer rastro
state-third-trail = tercer rastro
state-alive-in-colour-1 = viva de color 1
state-fading-label = etiqueta fugaz
state-alive-in-colour-2 = viva de color 2
state-label-that-fades-when-touched = etiqueta que se borra al tocarla
state-alive-in-colour-3 = viva de color 3
state-changing-label-1 = etiqueta cambiante 1
state-alive-in-colour-4 = viva de color 4
state-changing-label-2 = etiqueta cambiante 2
state-alive-in-colour-5 = viva de color 5
state-changing-label-3 = etiqueta cambiante 3
state-alive-in-colour-6 = viva de color 6
state-label-that-shows-when-touched = etiqueta que aparece al tocarla
state-alive-in-colour-7 = viva de color 7
state-deadly-alive = letal, viva
state-deadly-dead = letal, muerta
state-always-alive = siempre viva
state-always-dead = siempre muerta
state-deadly-and-blinking-alive = letal y parpadeante, viva
state-deadly-and-blinking-dead = letal y parpadeante, muerta
state-fertile-alive = fértil, viva
state-fertile-dead = fértil, muerta
state-blinking-alive = parpadeante, viva
state-blinking-dead = parpadeante, muerta
state-fertile-and-blinking-alive = fértil y parpadeante, viva
state-fertile-and-blinking-dead = fértil y parpadeante, muerta
state-deadly-and-fertile = letal y fértil
state-birth-helper = partera
state-deadly-birth-helper = partera letal
state-counted-for-births = contada para nacer
state-counted-for-survival = contada para sobrevivir
state-blinking-counted-for-births = parpadeante, contada para nacer
state-blinking-counted-for-survival = parpadeante, contada para sobrevivir
state-confluent = confluente
state-confluent-charged = confluente, cargada
state-confluent-firing = confluente, disparando
state-confluent-charged-and-firing = confluente, cargada y disparando
state-crossing-firing-sideways = cruce, disparando de lado
state-crossing-firing-up-or-down = cruce, disparando en vertical
state-crossing-firing-both-ways = cruce, disparando en ambas direcciones
state-empty = vacía
state-numbered = estado { $state }
state-dying = moribunda { $stage }
state-wire = { $kind ->
    [special] cable especial
   *[ordinary] cable normal
} { $direction ->
    [east] al este
    [north] al norte
    [west] al oeste
   *[south] al sur
}
state-excited-wire = { state-wire }, excitado
state-construction = construcción { $code }

why-will-survive = Sobrevivirá
why-will-be-born = Nacerá
why-will-die = Morirá
why-will-start-dying = Empezará a morir
why-will-stay = Seguirá igual: { $state }
why-will-become = Cambiará a: { $state }
why-count = { $count ->
    [0] No tiene vecinas vivas
    [one] Tiene { $count } vecina viva
   *[other] Tiene { $count } vecinas vivas
}
why-count-alone = { why-count }.
why-count-in-range = { $count ->
    [one] Tiene { $count } célula viva en un alcance de { $range }
   *[other] Tiene { $count } células vivas en un alcance de { $range }
}
why-weights = Los pesos de las células en un alcance de { $range } suman { $sum }
why-counting-itself = { $sum }, contándose a sí misma
why-sum-and-verdict = { $sum }, { $verdict }.
why-verdict-never = { $cell ->
    [alive] y con esta regla no sobrevive ninguna célula viva
   *[dead] y con esta regla no nace ninguna célula muerta
}
why-verdict-among-many = { $cell ->
    [alive] que es uno de los números con los que sobrevive una célula viva
   *[dead] que es uno de los números con los que nace una célula muerta
}
why-verdict-not-among-many = { $cell ->
    [alive] que no es ninguno de los números con los que sobrevive una célula viva
   *[dead] que no es ninguno de los números con los que nace una célula muerta
}
why-verdict-among = { $cell ->
    [alive] y una célula viva sobrevive con { $counts }
   *[dead] y una célula muerta nace con { $counts }
}
why-verdict-not-among = { $cell ->
    [alive] pero una célula viva solo sobrevive con { $counts }
   *[dead] pero una célula muerta solo nace con { $counts }
}
why-span = { $first } a { $last }
why-arrangement-included = { $count ->
    [one] Tiene { $count } vecina viva en la disposición { $count }{ $letter }, que { $part } incluye.
   *[other] Sus { $count } vecinas vivas están en la disposición { $count }{ $letter }, que { $part } incluye.
}
why-arrangement-left-out = { $count ->
    [one] Tiene { $count } vecina viva en la disposición { $count }{ $letter }, que { $part } excluye.
   *[other] Sus { $count } vecinas vivas están en la disposición { $count }{ $letter }, que { $part } excluye.
}
why-map-allows = { why-count }, { $cell ->
    [alive] y el MAP de la regla dice que una célula viva sobrevive con esta disposición exacta.
   *[dead] y el MAP de la regla dice que una célula muerta nace con esta disposición exacta.
}
why-map-forbids = { why-count }, { $cell ->
    [alive] y el MAP de la regla dice que una célula viva no sobrevive con esta disposición exacta.
   *[dead] y el MAP de la regla dice que una célula muerta no nace con esta disposición exacta.
}
why-next-inverted = Por B0, la siguiente generación se muestra invertida.
why-inverted = { $generations ->
    [this] Por B0, esta generación se muestra invertida,
   *[every] Por B0, todas las generaciones se muestran invertidas,
} { $cell ->
    [alive] así que la regla toma esta célula como viva y las vacías como vivas.
   *[dead] así que la regla toma esta célula como muerta y las vacías como vivas.
}
why-decay = Una célula moribunda envejece sean cuales sean sus vecinas. Esta estará muerta en { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}.
why-wolfram-stays = Con { $rule }, cada fila dibuja la de abajo, y una célula viva siempre se queda.
why-wolfram-reads = Las tres células de encima son { $cells }, y para eso { $rule } da { $next }.
why-table-no-line = Ninguna línea de la tabla de la regla coincide con ella y sus vecinas, así que se queda igual.
why-table-line = La línea { $line } de { $rule }.rule es la primera que coincide: { $quote }.
why-tree = Está en el estado { $own } y, desde arriba y en sentido horario, sus vecinas están en los estados { $neighbours }. Para ellos, el árbol de la regla da el estado { $next }.
why-touched = La toca una célula que la convierte en { $state }.
why-wall-stays = Una pared nunca cambia.
why-wall-kills = Está junto a una pared, que mata a cualquier célula viva.
why-wall-clears = Está junto a una pared, que la borra.
why-leaves-trail = Deja un rastro para mostrar que vivió.
why-keeps-mark = Conserva su marca.
why-leaves-mark = Ha estado viva desde el inicio, así que deja una marca.
why-label-fades = Una etiqueta fugaz dura una generación.
why-first-colour = Sus padres no comparten ningún otro color, así que toma el color 1.
why-parents-colour = Toma el color de sus padres.
why-fertile = Está junto a una célula fértil, que hace nacer a cualquier célula muerta.
why-birth-helper = Junto a una partera, una célula solo nace si también tiene una vecina viva normal.
why-deadly = Está junto a una célula letal, que mata a cualquier célula viva.
why-never-changes = Una célula en este estado nunca cambia.
why-blinking = Una célula parpadeante cambia en cada generación, sean cuales sean sus vecinas.

why-side-east = este
why-side-north = norte
why-side-west = oeste
why-side-south = sur
why-ahead = { $direction ->
    [east] del este
    [north] del norte
    [west] del oeste
   *[south] del sur
}
why-special-destroyed = Llega una señal normal del { $sides }, que destruye un cable especial.
why-ordinary-destroyed = Llega una señal especial del { $sides }, que destruye un cable normal o una célula confluente.
why-carried = Llega una señal del { $sides }, y el cable la transmite.
why-not-carried = A este cable no le llega ninguna señal por detrás ni por los lados.
why-signal-lost = Su señal se pierde en el vacío, y ningún cable especial trae otra por detrás ni por los lados.
why-crossed = Es un cruce, y deja pasar en línea recta la señal del { $sides }.
why-not-crossed = Es un cruce, y no llega ninguna señal normal.
why-held = No sale de ella ningún cable y nada la carga, así que conserva su estado.
why-retracted = Es el extremo de un brazo, que se retrae cuando la célula { why-ahead } queda construida.
why-feeds-zero = Alimenta la construcción { why-ahead }. No llega ninguna señal, así que por ahora es especial, para enviar un 0.
why-feeds-one = Alimenta la construcción { why-ahead }. Llega una señal, así que vuelve a ser normal, para enviar un 1.
why-restored = Ya envió el último 0 a la construcción { why-ahead }, así que vuelve a ser normal.
why-nothing-built = Ningún cable excitado apunta a ella, así que aquí no se construye nada.
why-built-at-once = Llega una señal especial del { $sides }, que construye un cable al instante.
why-building-starts = Llega una señal del { $sides }, que empieza a construir una célula nueva.
why-not-fed = Ningún cable excitado alimenta esta construcción, así que no tiene dirección que seguir.
why-adds-zero = No llega ninguna señal, lo que añade un 0 a su código.
why-special-adds-zero = Llega una señal especial del { $sides }, que añade un 0 a su código.
why-adds-one = Llega una señal del { $sides }, que añade un 1 a su código.
why-not-charged = No llega ninguna señal normal que la cargue.
why-charged = Todos los cables normales que le llegan, del { $sides }, están excitados, y eso la carga.
why-partly-charged = Solo se carga si todos los cables normales que le llegan están excitados, pero no viene señal del { $sides }.
why-fires = La carga que ya tiene la hace disparar.
why-code-finished = El código completo { $code } construye: { $state }.

read-at = línea { $line }, columna { $column }: { $cause }
read-empty = el archivo está vacío
read-no-pattern = no se encontró ningún patrón: no es un archivo de patrón
read-not-text = no es un archivo de patrón, o es UTF-16 sin marca de orden de bytes y hay que guardarlo como UTF-8
read-not-utf8 = este texto no es UTF-8: guarda el archivo como UTF-8
read-file-too-large = el archivo es demasiado grande: el límite es de 256 MiB
read-too-wide = el patrón es demasiado grande: el límite es de 2^31 células por lado
read-too-many-cells = el patrón es demasiado grande: el límite es de 2^30 células vivas
read-broken-gzip = los datos gzip están dañados o incompletos
read-out-of-memory = el patrón supera el límite de memoria
read-missing-state = una célula tiene el estado { $state }, que no existe en la regla { $rule }
read-outside-grid = hay células vivas fuera de la cuadrícula ({ $shape })
read-outside-strip = hay células vivas fuera de los bordes ({ $shape })
rle-other-format = { $format ->
    [macrocell] es un archivo macrocell, que no se puede leer como RLE
    [life] es un archivo Life 1.05 o 1.06, que no se puede leer como RLE
    [mcell] es un archivo MCell, que no se puede leer como RLE
   *[plaintext] es un dibujo en texto plano (.cells), que no se puede leer como RLE
}
read-only-rule-file = es un archivo de regla, sin ningún patrón delante

read-another-pattern = después hay otro patrón, que se omite
read-more-patterns = después hay { $count } patrones más, que se omiten
read-notes-not-utf8 = algunas letras de sus notas no son UTF-8 y no se pueden mostrar
read-negative-generation = su generación es negativa, así que empieza en 0
read-marks-left-out = { $marked } se lee como { $rule }: se omiten sus marcas y su historial
read-edges-left-out = { $cause }, así que se omiten sus bordes
read-grid-enlarged = su cuadrícula se amplía a { $side } células por lado, el doble del alcance de la regla, como hace Golly
rle-no-end = no termina en !, así que comprueba que no falte nada
rle-wrong-size = el encabezado dice { $declared }, pero las células necesitan { $needed }; se conservan todas

rle-symbol = símbolo inesperado { $symbol }: las células son b (muerta) y o (viva), $ termina una fila y ! termina el patrón
rle-state-symbol = símbolo inesperado { $symbol }: los estados son . y de A a X, o de pA a yO, $ termina una fila y ! termina el patrón
rle-states-need-rule = las células tienen más de dos estados, pero no se indica ninguna regla: empieza con un encabezado como «x = 0, y = 0, rule = LifeHistory»
rle-zero-run = un tramo de 0 células
rle-unfinished-run = el archivo termina en mitad de un tramo, así que quizá esté incompleto
rle-missing-rows = el archivo termina sin ! tras { $count } de sus { $rows } filas, así que quizá esté incompleto
rle-include = #I coloca células de otro patrón, y eso no se admite: guárdalas como un solo patrón en Xlife
rle-header = el encabezado debería ser como «x = 3, y = 3, rule = B3/S23», pero { $cause }
rle-header-missing-side = falta x o y
rle-header-rule-key = su regla tiene otra clave
rle-header-negative-size = un tamaño es negativo
rle-header-not-a-number = un tamaño no es un número
rle-position = #CXRLE tiene un Pos que no son dos números enteros dentro de 2^62
rle-generation = #CXRLE tiene un Gen que no es un número entero menor que 2^127
read-spreadsheet-error = #{ $error } es un error de hoja de cálculo, no una célula

strict-outside-size = la lectura estricta no permite células fuera del tamaño declarado
strict-other-key = la lectura estricta solo permite las claves x, y y rule en el encabezado
strict-large-size = la lectura estricta no permite un tamaño mayor que 512x512
strict-other-rule = la lectura estricta no permite otra regla que B3/S23, ni una cuadrícula con bordes
strict-large-file = la lectura estricta no permite archivos de más de 1 MiB
strict-no-header = la lectura estricta no permite archivos sin un encabezado con x e y
strict-macrocell = la lectura estricta no permite archivos macrocell
strict-other-format = la lectura estricta solo permite el formato RLE

apgcode-growth = un apgcode de crecimiento no contiene células
apgcode-more-after = hay algo más después del apgcode
apgcode-wrong-count = este apgcode debería tener { $declared } células, pero tiene { $count }
apgcode-many-states = solo se pueden abrir los apgcodes de reglas de dos estados
apgcode-symbol = un apgcode solo tiene dígitos y minúsculas, y no puede terminar en y

cell-list-or-picture = podría ser una lista de células o un dibujo: pon #Life 1.06 encima de una lista, o ! encima de un dibujo
cell-list-position = una posición son dos números enteros dentro de 2^62
cell-list-symbol = símbolo inesperado { $symbol }: las células son . (muerta) y * (viva)
cell-list-second-pattern = #B inicia un segundo patrón con nombre, y solo se puede leer uno
plaintext-mistyped-row = parece una fila del dibujo, pero tiene otros símbolos: corrígela, o pon ! delante si es un título
plaintext-gap = hay un hueco en una fila del dibujo, que podría ser cualquier número de células muertas
plaintext-block = #P coloca un bloque, así que este archivo necesita #Life 1.05 encima
plaintext-symbol = símbolo inesperado { $symbol }: en un dibujo, las células son { $dead } (muerta) y { $alive } (viva)
mcell-symbol = símbolo inesperado { $symbol }: los estados son . y de A a X, o de aA a jO

macrocell-generation = #G no es un número entero menor que 2^127
macrocell-leaf-overflows = una hoja tiene una célula fuera de su cuadrado de 8x8
macrocell-symbol = símbolo inesperado { $symbol }: una hoja solo tiene . * y $
macrocell-late-rule = una regla de muchos estados debe ir antes de las células
macrocell-node = un nodo debe tener cinco números enteros: su nivel y sus cuatro cuartos
macrocell-too-far = un nodo de nivel { $level } pasa el límite de 2^{ $power } casillas desde el origen
macrocell-wrong-level = el nodo { $node } tiene nivel { $level }, pero debería tener { $expected }
macrocell-undefined-node = el nodo { $node } se usa antes de definirse
macrocell-cut-short = el último nodo no es el más grande, así que quizá el archivo esté incompleto
macrocell-timeline-damaged = esta línea de la secuencia está dañada
macrocell-timeline-cut-short = tiene { $seen } de sus { $declared } fotogramas, así que quizá esté incompleto
macrocell-timeline = es una secuencia de { $count } fotogramas, y solo se abre el actual

zip-several-patterns = el zip tiene varios patrones: { $names }
zip-and-more = { $names } y más
zip-no-pattern = el zip no contiene ningún archivo de patrón
zip-unknown-name = el zip no tiene ningún patrón con ese nombre, solo { $names }
zip-compression = el zip está comprimido de forma poco común: descomprímelo primero
zip-damaged = el zip está dañado, incompleto o protegido con contraseña

project-other-json = este JSON no es un proyecto de Vivarium
project-newer = este proyecto se guardó con un Vivarium más nuevo: su formato es la versión { $version }, y este lee hasta la { $latest }
project-topology = la topología del proyecto no coincide con sus bordes y su tamaño
project-initial-later = el tablero inicial del proyecto es de una generación posterior a la de su tablero
project-damaged = el proyecto está dañado: { $cause }
project-in-board = { $field ->
    [initial] el tablero inicial del proyecto: { $cause }
   *[board] el tablero del proyecto: { $cause }
}
project-generation = una generación debe ser menor que 2^127
project-outside-size = tiene células fuera de su tamaño
project-too-far = está demasiado lejos del origen
project-bits = sus bits no coinciden con su tamaño
project-bounded-macrocell = un tablero con bordes no se puede guardar como macrocell
project-out-of-memory = sus células superan el límite de memoria
project-too-large = sus células, descomprimidas, superan el límite de 256 MiB
project-cells-damaged = sus células están dañadas o incompletas

format-side = este formato está limitado a 2^31 células por lado
format-position = este formato está limitado a posiciones dentro de 2^62
format-population = este formato está limitado a 2^30 células vivas
format-parity = este formato no puede indicar que la generación es impar, y eso importa en una regla con B0
format-states = este formato solo guarda dos estados, y la regla tiene { $states }
format-short-side = en este formato, una cuadrícula con esta regla debe tener al menos { $side } células por lado
format-link = es demasiado grande para un enlace, que admite { $count } caracteres
format-length = { $format ->
    [rle] como RLE
    [macrocell] como archivo macrocell
    [plaintext] como texto plano
    [cell-list] como lista de células
    [project] como proyecto
    [gif] como GIF
   *[other] como { $format }
} pasaría el límite de 256 MiB
format-long-rows = sus filas son demasiado largas para este formato
format-side-with-states = con muchos estados, este formato está limitado a 2^30 células por lado

caveat-far = otros programas podrían colocar mal estas células, porque sus posiciones pasan de 32 bits
caveat-rule-file = este patrón solo se abrirá donde se encuentre { $rule }.rule
caveat-no-edges = este patrón se abrirá sin bordes, y no en su cuadrícula
caveat-rule-and-edges = otros programas podrían ejecutar este patrón como B3/S23 sin bordes, y no como { $rule } en su cuadrícula
caveat-rule = otros programas podrían ejecutar este patrón como B3/S23, y no como { $rule }
caveat-edges = otros programas podrían ejecutar este patrón sin bordes, y no en su cuadrícula
