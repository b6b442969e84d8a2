### What the game finds out about patterns, in Spanish.

kind-spaceship = nave
kind-oscillator = oscilador
kind-still-life = vida estática
noun-of-period = de período { $figure }
noun-of-cells = de { $figure ->
    [one] { $figure } célula
   *[other] { $figure } células
}
noun-unnamed = { $kind ->
    [spaceship] nave { noun-of-period }
    [oscillator] oscilador { noun-of-period }
   *[still-life] vida estática { noun-of-cells }
}
noun-unnamed-indefinite = { $kind ->
    [spaceship] una nave { noun-of-period }
    [oscillator] un oscilador { noun-of-period }
   *[still-life] una vida estática { noun-of-cells }
}
noun-unnamed-plural = { $kind ->
    [spaceship] naves { noun-of-period }
    [oscillator] osciladores { noun-of-period }
   *[still-life] vidas estáticas { noun-of-cells }
}
noun-unnamed-counted = { $count ->
    [one] { $count } { noun-unnamed }
   *[other] { $count } { noun-unnamed-plural }
}
noun-known-counted = { $count ->
    [one] { $count } { $name }
   *[other] { $count } { $plural }
}
noun-still-lifes = { $count ->
    [1] una vida estática
   *[other] { $count } vidas estáticas
}
noun-other-objects = { $count ->
    [one] { $count } objeto más
   *[other] { $count } objetos más
}

census-unlisted = { $count ->
    [one] { $count } célula que se repite sin apgcode
   *[other] { $count } células que se repiten sin apgcode
}
census-changing = { $count ->
    [one] { $count } célula que aún cambia
   *[other] { $count } células que aún cambian
}
census-stopped = No se contó nada: { $cause }
census-empty = No hay células vivas

motion-speed = { $slope ->
    [orthogonal] { $speed } ortogonal
    [diagonal] { $speed } diagonal
   *[oblique] { $speed } oblicua
}
motion-flight = { $direction ->
    [north] Vuela al norte
    [north-north-east] Vuela al nornoreste
    [north-east] Vuela al noreste
    [east-north-east] Vuela al estenoreste
    [east] Vuela al este
    [east-south-east] Vuela al estesureste
    [south-east] Vuela al sureste
    [south-south-east] Vuela al sursureste
    [south] Vuela al sur
    [south-south-west] Vuela al sursuroeste
    [south-west] Vuela al suroeste
    [west-south-west] Vuela al oestesuroeste
    [west] Vuela al oeste
    [west-north-west] Vuela al oestenoroeste
    [north-west] Vuela al noroeste
    [north-north-west] Vuela al nornoroeste
   *[none] Se queda en su sitio
}

identity-still-life = Vida estática
identity-oscillator = Oscilador, período { $period }
identity-spaceship = Nave, { $speed }, período { $period }
identity-empty = Vacío
identity-dies = Muere tras { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}
identity-settled = Ya es estable
identity-settles = Se estabiliza tras { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}
identity-unknown = Desconocido
growth-other = Sigue creciendo
growth-type = { $kind ->
    [gun] Cañón
    [puffer] Locomotora
    [rake] Rastrillo
    [breeder] Criadero
   *[replicator] Replicador
}
growth-in-place = { growth-type }, período { $period }
growth-moving = { growth-type }, { $speed }, período { $period }

identity-never-changes = Nunca cambia.
identity-repeats = Vuelve a estar igual cada { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}.
identity-leg = { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
} { $way ->
    [left] a la izquierda
    [right] a la derecha
    [up] hacia arriba
   *[down] hacia abajo
}
identity-flies = { motion-flight }: { $legs } { $count ->
    [1] en cada generación
   *[other] cada { $count } generaciones
}.
identity-no-cells = No hay células vivas.
identity-none-left = No queda ninguna célula.
identity-consists-of = Consta de { $objects }.
identity-leaves = Deja { $objects }.
identity-only-repeats = A partir de ahí solo se repite.
identity-no-answer = No hay respuesta: { $cause }.
identity-no-answer-within = No hay respuesta en { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}: { $cause }.
growth-copies = Se convierte en { $copies } copias de sí mismo tras { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}.
growth-builds = { motion-flight } y construye { $built ->
    [gun] cañones, que lanzan
    [puffer] locomotoras, que dejan
   *[rake] rastrillos, que lanzan
} { $objects }. Por eso gana células cada vez más rápido.
growth-trail = { motion-flight } y deja un rastro de una sola pieza.
growth-sends = { motion-flight }. { $count ->
    [1] En cada generación
   *[other] Cada { $count } generaciones
} lanza { $ships }.
growth-leaves = { motion-flight }. { $count ->
    [1] En cada generación
   *[other] Cada { $count } generaciones
} deja { $objects }.
growth-sends-and-leaves = { motion-flight }. { $count ->
    [1] En cada generación
   *[other] Cada { $count } generaciones
} lanza { $ships }, y deja { $objects }.
growth-ever-faster = Gana células cada vez más rápido, en un ciclo de { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}.
growth-steady = Gana células a ritmo constante, en un ciclo de { $count ->
    [one] { $count } generación
   *[other] { $count } generaciones
}.
growth-checked = Sigue siendo así en la generación { $generation }.

limit-generations = se indicó no mirar más allá
limit-work = seguir tardaría demasiado
limit-memory = el patrón es demasiado grande
limit-distance = sus células están a más de 2^60 de distancia
limit-fills-empty-space = esta regla llena el espacio vacío, así que solo funciona en una cuadrícula con bordes
limit-cancelled = se detuvo

statistics-population = Población
statistics-population-range = { $least } a { $most }, media { $mean }
statistics-bounding-box = Dimensiones
statistics-symmetry = Simetría
statistics-mod = Mod
statistics-heat = Calor
statistics-volatility = Volatilidad
statistics-strict-volatility = Volatilidad estricta
statistics-rotor = Rotor
statistics-stator = Estátor
statistics-least-rule = Regla mínima
statistics-greatest-rule = Regla máxima
statistics-least-isotropic = Mínima con letras
statistics-greatest-isotropic = Máxima con letras

fate-dead = Se extinguió en la generación { $generation }
fate-still = Quieto desde la generación { $generation }
fate-repeats = Se repite desde la generación { $generation }, con período { $period }
fate-travels = Viaja desde la generación { $generation }, con período { $period }
fate-settled = Estable desde la generación { $generation }, con naves que se alejan

outcome-nothing-left = No queda nada desde la generación { $generation }
outcome-settled = { $objects }, desde la generación { $generation }
outcome-unlisted = Un patrón que se repite
outcome-growing = Aún crece en la generación { $generation }
outcome-changing = Aún cambia en la generación { $generation }
outcome-no-answer = No hay respuesta: { $cause }

claim-still-life = Vida estática
claim-period = Período { $period }
claim-moves = { $speed }, período { $period }
claim-emits = Emite cada { $period }
claim-dies = Muere en la { $generation }
claim-settles = Estable en la { $generation }
claim-gains = Gana { $cells } células cada { $period }
claim-quadratic = Crecimiento cuadrático
claim-eats = Come y se repara en la { $generation }
claim-reflects = Gira un planeador { $degrees }°
claim-replicates = { $copies } copias en la { $generation }
claim-reproduces = Una copia en la { $generation }
claim-draws = Dibuja fila a fila
claim-visits = Visita { $cells } casillas
claim-marches = Marcha desde la { $generation }
claim-builds = Termina en la { $generation }
claim-under-rule = { $rule }: { $behaviour }

library-period-word = período

soup-many-states = una búsqueda necesita una regla de dos estados, y { $rule } tiene { $states }
soup-unsettled = las sopas no se estabilizan con { $rule }: demasiadas de las probadas siguieron creciendo o cambiando
soup-too-many = las sopas se numeran por debajo de 2^53
soup-not-a-report = no es el informe de una búsqueda: { $cause }
soup-counted-twice = cuenta algunas sopas dos veces
soup-wrong-total = sus "ranges" no suman sus "soups"
soup-incomplete-object = al objeto { $apgcode } le falta un apgcode, un recuento o una muestra
