### Why something could not be done with a board, and a few names, in Spanish.

session-last-generation = el límite del juego es la generación 2^60
session-left-reach = el límite del juego es de 2^61 casillas desde el origen
session-out-of-reach = pasa el límite del juego de 2^61 casillas desde el origen
session-grid-too-large = aquí el límite de una cuadrícula es de { $side } células por lado
session-no-own-edges = no puede tener sus propios bordes, porque { $cause }

session-empty-stamp = no tiene células vivas
session-stamp-too-large = el límite de un sello es de { $count } células vivas, y { $side } por lado
session-stamp-off-board = se saldría por el borde
session-stamp-dies = no quedaría nada de él
session-not-enclosed = el área no está cerrada. Ciérrala, o selecciona la parte que quieres rellenar
session-area-too-large = el área es demasiado grande para rellenarla. Selecciona una parte
session-empty-board = el tablero no tiene células vivas
session-empty-selection = la selección no tiene células vivas
session-selection-too-full = la selección tiene demasiadas células vivas
session-selection-too-large = la selección es demasiado grande para rellenarla
session-selection-off-grid = la selección no cabría en la cuadrícula

session-newer = se guardó con un Vivarium más nuevo (versión de formato { $version })
session-damaged = está dañado
session-damaged-text = está dañado ({ $details })
session-damaged-cells = sus células están dañadas o incompletas
session-cut-short = está incompleto
session-not-backup = no es un respaldo de Vivarium
session-unreadable-record = { $record ->
    [collection] no se puede leer su colección
    [designs] no se pueden leer sus diseños
    [hunts] no se pueden leer sus cazas
    [packs] no se pueden leer sus paquetes
    [progress] no se puede leer su progreso
    [rules] no se pueden leer sus reglas
    [settings] no se pueden leer sus ajustes
   *[other] no se puede leer su { $record }
}, porque { $cause }
session-damaged-design = el diseño «{ $name }» no es un rectángulo pequeño de . y O

session-worker-stopped = la tarea se detuvo de forma inesperada
session-not-found = no existe ese archivo o carpeta
session-not-allowed = no tienes permiso para usar ese archivo o carpeta
session-worker-not-started = el proceso auxiliar del navegador no se inició
session-browser-out-of-memory = el navegador se quedó sin memoria
session-message-damaged = no se pudo codificar o decodificar un mensaje para el proceso auxiliar: { $details }
session-message-incomplete = un mensaje para el proceso auxiliar menciona células que nunca se enviaron

session-untitled-board = Tablero sin título
session-designs-category = Tus diseños
session-design-description = { $count ->
    [one] { $count } célula
   *[other] { $count } células
} en un recuadro de { $size }.
session-size-in-bytes = { $unit ->
    [gib] { $size } GiB
    [mib] { $size } MiB
   *[kib] { $size } KiB
}
