### The words of the web page itself. The page does not run Fluent, so each message here is plain text with no braces.

## Loading

page-description = Conway's Game of Life: learn the rules, build worlds and watch them live.
page-no-script = Vivarium needs JavaScript, which is turned off in this browser.
# What a screen reader calls the progress bar.
page-progress = Loading
page-loading = Loading the Game of Life…
# The link in the corner of a pattern that is embedded in another page.
page-open-in-full = Open in Vivarium
page-starting = Starting…

## Failures

page-too-old = This browser is too old for Vivarium, which needs WebAssembly with SIMD. Update it, or try another.
page-no-webgl = Vivarium needs WebGL 2, which this browser does not offer. Turn on hardware acceleration in its settings, or try another browser.
page-no-download = The game could not be downloaded. Check your connection, then reload.
page-stopped = The game has stopped. Reload to go on with the boards, progress, designs and settings that were saved.
page-reload = Reload

## The dialog that brings up a phone's keyboard

page-done = Done
page-cancel = Cancel

## The box for copying by hand

page-copy-by-hand = This browser did not let the game copy. Copy the text from here.
page-copy = Copy
page-close = Close

## Parts of the game's own sentences

# These two are causes, which follow a colon.
page-storage-full = this browser's storage is full
page-storage-blocked = this browser's storage is blocked
# It stands for the name of a folder that has no files.
page-unnamed-folder = the folder
