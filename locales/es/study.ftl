### The Study tab, the hunt and the Rules dialog, in Spanish.

study-pause-at-fate = Pausar si muere, se para o se repite
study-elsewhere = ¿Qué más hay por ahí?
study-hunt = Cazar objetos raros
study-collection = Ver tu colección
study-why = ¿Por qué pasa?
study-point = Señalar una célula
study-marks-key = Un círculo marca un nacimiento y una X, una muerte.
study-where = ¿Adónde va?
study-paths = Rutas de las naves
study-paths-note = Mientras sostienes un sello, los contornos también muestran qué pasaría al ponerlo ahí.
study-stop = Dejar de buscar

study-identity = ¿Qué es?
study-identify-selection = Identificar la selección
study-identify-board = Identificar el tablero
study-no-answer = No hay respuesta: { $cause }.
study-identified-at = { $subject ->
    [selection] La selección, sola,
   *[board] El tablero
} tal como estaba en la generación { $generation }.
study-apgcode-tip = El código estándar de este objeto, con el que aparece en Catagolue y LifeWiki
study-apgcode-copied = Se copió el apgcode
study-apgcode-copy = Copiar apgcode
study-show-periods = Ver el período de cada célula
study-more-figures = Más datos

study-meaning-population = El número de células vivas
study-meaning-bounding-box = El rectángulo más pequeño que lo contiene
study-meaning-symmetry = C indica giros y D, reflejos. La cifra dice de cuántas formas coincide consigo mismo
study-meaning-mod = Las generaciones que tarda en volver, si vale girado o volteado
study-meaning-heat = La media de células que cambian en una generación
study-meaning-volatility = La proporción de sus células que cambian alguna vez
study-meaning-strict-volatility = La proporción de sus células que tardan todo el período en repetirse
study-meaning-rotor = El número de células que cambian
study-meaning-stator = El número de células vivas que nunca cambian
study-meaning-least = Funciona con cualquier regla que tenga todos estos nacimientos y supervivencias, y ninguno fuera de la máxima
study-meaning-greatest = Funciona con cualquier regla que solo tenga estos nacimientos y supervivencias, y todos los de la mínima

study-census = ¿Qué contiene?
study-census-close = Cerrar el censo
study-census-failed = No se contó nada: { $cause }.
study-census-at = En la generación { $generation }.
study-census-rows-at = En la generación { $generation }. Elige una fila para encontrarlos.
study-census-rarer = { $count ->
    [one] { $count } tipo más raro
   *[other] { $count } tipos más raros
}
study-rare-find = { $kind ->
    [spaceship] nave rara
    [oscillator] oscilador raro
   *[still-life] vida estática rara
}

study-graph = Población en el tiempo
study-graph-timeline = Línea de tiempo
study-graph-save = Guardar CSV
study-graph-save-tip = En Archivos también puedes guardarlo escribiendo una ruta
study-graph-download-tip = Descargar los datos
study-graph-note = Arrastra por la gráfica para avanzar y retroceder.
study-graph-uncounted = Aún sin contar
study-graph-peak = { $cells } en la generación { $generation }
study-graph-highest-sample = Muestra más alta: { $peak }
study-graph-most = Máximo: { $peak }
study-graph-most-within = Máximo: { $peak }, entre las generaciones { $first } y { $to }
study-graph-sampled = Tras la generación { $to }, la gráfica es de muestras.
study-graph-sampled-higher = Tras la generación { $to }, la gráfica es de muestras. La más alta es { $peak }.

hunt-title = Caza
hunt-finds = Hallazgos
hunt-soups = Sopas
hunt-options = Opciones
hunt-start = Empezar a cazar
hunt-stop = Dejar de cazar
hunt-see-finds = Ver hallazgos
hunt-strip-stop = Parar la caza
hunt-strip-stop-short = Parar
hunt-tally = { $kinds ->
    [one] { $kinds } tipo
   *[other] { $kinds } tipos
} de objeto en { $soups ->
    [one] { $soups } sopa
   *[other] { $soups } sopas
} con { $rule }
hunt-stopped = La caza se detuvo: { $cause }.
hunt-invitation = ¿Qué puede salir de la nada?
hunt-explanation = Una sopa es un pequeño grupo de células al azar. Una caza hace avanzar miles de sopas hasta que se estabilizan, y guarda un objeto de cada tipo que dejan. Algunos solo salen en una sopa de cada millón.
hunt-goes-on = Sigue mientras juegas, y lo que encuentra se queda en este dispositivo.

hunt-longest = Las vidas más largas
hunt-growing = Sopas que siguen creciendo
hunt-unresolved = Sopas sin final conocido
hunt-settles = Se estabiliza tras { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}
hunt-end-unknown = No se conoce su final
hunt-soup = Sopa { $id }: { $description }
hunt-more-soups = El informe, en { hunt-options }, incluye las { $count }.
hunt-rule = Regla
hunt-rule-note = Una caza usa la regla que tenga el tablero al empezar, o la Vida si esa tiene más de dos estados.
hunt-symmetry = Simetría
hunt-symmetry-note = C1 no tiene. Las demás reflejan o giran cada sopa, y así encuentran osciladores más grandes. Cada una guarda sus propios hallazgos.
hunt-report = Informe
hunt-report-note = Incluye cada objeto con sopas que lo dejan, en el formato que lee la línea de comandos.
hunt-report-copy = Copiar el informe
hunt-report-copied = Se copió el informe

hunt-rarest-first = Raros primero
hunt-commonest-first = Comunes primero
hunt-choose = Elige un objeto para abrir una sopa que lo dejó.
hunt-show-more = Ver más
hunt-common = Común
hunt-uncommon = Poco común
hunt-rare = Raro
hunt-very-rare = Muy raro
hunt-legendary = Legendario
hunt-find = Hallazgo: { $name }
hunt-find-tip = { $name }. { $rarity }: { $count } en total.
hunt-one-in = 1 de cada { $count } sopas
hunt-in-each = { $count } en cada sopa
hunt-running-soup = Avanzando la sopa
hunt-not-opened = No se abrió la sopa: { $cause }.
hunt-outlined = El objeto está resaltado. Pulsa { $button } para ver la sopa que lo formó.
hunt-outlined-named = Objeto resaltado: { $name }. Pulsa { $button } para ver la sopa que lo formó.

rules-title = Reglas
rules-gallery = Galería
rules-editor = Editor
rules-looking = Buscando una regla
rules-none-found = No se encontró ninguna regla: { $cause }.

rules-search = Buscar reglas
rules-all = Todas
rules-no-match = Ninguna regla de la galería coincide.
rules-range-of = Alcance { $range }
rules-card = Regla: { $name }
rules-files = Tus archivos de regla
rules-files-note = Suelta un archivo .rule sobre el juego, pega su texto o elígelo aquí. Se guardará en este dispositivo.
rules-file = Archivo de regla: { $name }
rules-choose-file = Elegir archivo de regla
rules-patterns = Patrones para probar
rules-try-world = Probar { $name }
rules-own-file = Uno de tus archivos de regla.
rules-unnamed = Una regla sin nombre
rules-unnamed-note = En una prueba, un relleno al azar con esta regla ni se extinguió ni fue un caos.
rules-state-count = { $count } estados:
rules-try-fill = Probar al azar
rules-start-empty = Empezar vacío
rules-use-on-board = Usar en mi tablero
rules-remove-file = Quitar el archivo
rules-edit = Editar esta regla

rules-not-editable = { $rule } no tiene interruptores que cambiar, así que se parte de la Vida.
rules-half = { $kind ->
    [birth] Una célula muerta nace con
   *[survival] Una célula viva sobrevive con
}
rules-switch = { $kind ->
    [birth] Nace
   *[survival] Sobrevive
} con { $count }
rules-switch-partly = { $kind ->
    [birth] Nace
   *[survival] Sobrevive
} con { $count }, en algunas disposiciones
rules-at-least = { $kind ->
    [birth] Nace
   *[survival] Sobrevive
} con al menos
rules-at-most = { $kind ->
    [birth] Nace
   *[survival] Sobrevive
} con hasta
rules-use = Usar esta regla
rules-start-from = Ambas parten de
rules-from-fill = Relleno al azar
rules-from-board = Mi tablero
rules-neighbourhood = Vecinas y estados
rules-square = Cuadrado
rules-diamond = Rombo
rules-circle = Círculo
rules-hexagons = Hexágonos
rules-triangles = Triángulos
rules-range = Alcance
rules-states = Estados
rules-states-note = Con más de dos estados, una célula que muere pasa antes por los demás.
rules-arrangements = Disposiciones de las vecinas
rules-arrangements-note = Elige un número y luego las formas que pueden tener esas vecinas.
rules-arrangements-of = Disposiciones de { $count }
rules-before = Antes
rules-after = Después
rules-generation = Generación { $generation }.
rules-generation-differing = Generación { $generation }. Son distintas desde la generación { $first }.
