### Why something could not be done with a board, and a few names.
###
### A message with no capital and no full stop is a main clause, and so is a $cause. Where English puts "since" before
### one, a language that would change its word order should use a colon.

## Limits

session-last-generation = the game's limit is generation 2^60
session-left-reach = the game's limit is 2^61 cells from the origin
session-out-of-reach = it passes the game's limit of 2^61 cells from the origin
session-grid-too-large = a grid's limit here is { $side } cells a side
# "It" is a pattern that is being opened.
session-no-own-edges = it cannot have its own edges, since { $cause }

## Stamps, filling and selections

# "It" is a stamp, here and below.
session-empty-stamp = it has no live cells
session-stamp-too-large = a stamp's limit is { $count } live cells, and { $side } a side
session-stamp-off-board = it would hang over the edge
session-stamp-dies = nothing would be left of it
session-not-enclosed = the area is not enclosed. Close it, or select the part to fill
session-area-too-large = the area is too large to fill. Select a part of it
session-empty-board = the board has no live cells
session-empty-selection = the selection has no live cells
session-selection-too-full = the selection has too many live cells
session-selection-too-large = the selection is too large to fill
session-selection-off-grid = the selection would not fit on the grid

## Saved data. "It" is a file

session-newer = it was saved by a newer Vivarium (format version { $version })
session-damaged = it is damaged
session-damaged-text = it is damaged ({ $details })
session-damaged-cells = its cells are damaged or cut short
session-cut-short = it is cut short
session-not-backup = it is not a Vivarium backup
# "It" is a backup.
session-unreadable-record = { $record ->
    [collection] its collection cannot be read
    [designs] its designs cannot be read
    [hunts] its hunts cannot be read
    [packs] its packs cannot be read
    [progress] its progress cannot be read
    [rules] its rules cannot be read
    [settings] its settings cannot be read
   *[other] its { $record } cannot be read
}, since { $cause }
session-damaged-design = the design "{ $name }" is not a small rectangle of . and O

## Work in the background

session-worker-stopped = the work stopped unexpectedly
session-not-found = there is no such file or folder
session-not-allowed = you do not have permission to use that file or folder
session-worker-not-started = the browser's worker did not start
session-browser-out-of-memory = the browser ran out of memory
session-message-damaged = a message for the worker could not be packed or unpacked: { $details }
session-message-incomplete = a message for the worker names cells that were never sent

## Names and captions

session-untitled-board = Untitled board
session-designs-category = Your designs
session-design-description = { $count ->
    [one] { $count } cell in a box of { $size }.
   *[other] { $count } cells in a box of { $size }.
}
session-size-in-bytes = { $unit ->
    [gib] { $size } GiB
    [mib] { $size } MiB
   *[kib] { $size } KiB
}
