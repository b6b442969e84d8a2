### The words of the web page itself, in Spanish. Plain text with no braces.

page-description = El Juego de la Vida de Conway: aprende las reglas, construye mundos y míralos vivir.
page-no-script = Vivarium necesita JavaScript, que está desactivado en este navegador.
page-progress = Cargando
page-loading = Cargando el Juego de la Vida…
page-open-in-full = Abrir en Vivarium
page-starting = Iniciando…

page-too-old = Este navegador es demasiado antiguo para Vivarium, que necesita WebAssembly con SIMD. Actualízalo o prueba otro.
page-no-webgl = Vivarium necesita WebGL 2, y este navegador no lo ofrece. Activa la aceleración por hardware en sus ajustes o prueba otro navegador.
page-no-download = No se pudo descargar el juego. Revisa tu conexión y recarga la página.
page-stopped = El juego se detuvo. Recarga para seguir con los tableros, el progreso, los diseños y los ajustes guardados.
page-reload = Recargar

page-done = Listo
page-cancel = Cancelar

page-copy-by-hand = Este navegador no dejó copiar al juego. Copia el texto desde aquí.
page-copy = Copiar
page-close = Cerrar

page-storage-full = el almacenamiento de este navegador está lleno
page-storage-blocked = el almacenamiento de este navegador está bloqueado
page-unnamed-folder = la carpeta
