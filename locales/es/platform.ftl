### Saving, files, languages and profiles, in Spanish.

saved-changes = Los cambios en { $topic ->
    [class] los resultados de tu clase
    [collection] tu colección
    [designs] tus diseños
    [drafts] los paquetes que estás creando
    [hunts] tus cazas
    [packs] tus paquetes
    [profiles] la lista de jugadores
    [progress] tu progreso
    [rules] tus reglas
    [tabs] tus pestañas
   *[settings] tus ajustes
}
saved-not-saving = { $topic ->
    [board] Este tablero no se está guardando
   *[record] { saved-changes } no se están guardando
}: { $cause }. La última copia válida sigue intacta.
saved-not-saved = { $topic ->
    [board] Tu tablero no se pudo guardar
   *[record] { saved-changes } no se pudieron guardar
}: { $cause }.
saved-set-aside = No se pudo abrir el archivo { $file }: { $cause }. Se conserva como { $place }

saved-disk-full = el disco está lleno
saved-unreadable = no se puede leer lo guardado ({ $cause })
saved-immovable = { $damage }, y no se puede mover ({ $cause })
platform-gone = ya no está ahí
platform-not-a-file = es demasiado grande, o no es un archivo
platform-no-home = no hay carpeta personal; define VIVARIUM_DATA
platform-locked = otra copia abierta del juego todavía está guardando
platform-no-dialog = este sistema no tiene selector de archivos, que necesita un portal de escritorio o zenity. Escribe una ruta

platform-open-title = Abrir en Vivarium
platform-browse-title = Explorar en Vivarium
platform-saved-as = Guardado como { $path }
platform-downloaded = Se descargó { $name }
platform-print-file = Imprímelo desde tu navegador. Está guardado como { $path }
platform-print-dialog = Imprímelo o guárdalo como PDF desde la ventana de impresión de tu navegador.
platform-in-browser-storage = { $place } en el almacenamiento de este navegador
platform-in-folder = en { $folder }
platform-beside-pattern = junto al patrón

language-not-downloaded = No se pudo descargar el idioma { $language }. Revisa tu conexión y vuelve a elegirlo.
font-not-downloaded = Algunas letras no se ven porque no se pudo descargar su fuente. Revisa tu conexión y recarga la página.

profile-title = ¿Quién juega?
profile-explanation = Cada jugador tiene su propio progreso y sus tableros en este dispositivo.
profile-unnamed = Jugador 1
profile-play-as = Jugar como { $name }
profile-more = Más opciones de { $name }
profile-more-tip = Renombrar o eliminar
profile-newcomer = Nuevo jugador
profile-add = Añadir
profile-name = Nombre del jugador
profile-rename = Renombrar
profile-name-taken = Otro jugador ya tiene ese nombre.
profile-delete = Eliminar
profile-in-use = Para eliminar este jugador, primero juega como otro.
profile-deleted = Jugadores eliminados
profile-days-left = Su trabajo se conservará { $days ->
    [one] { $days } día
   *[other] { $days } días
} más.
profile-bring-back = Recuperar
profile-bring-back-named = Recuperar: { $name }
