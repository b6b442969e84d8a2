## The side panel

# Five tabs in a row, with room for about 8 letters each.
play-tab-worlds = Worlds
play-tab-board = Board
play-tab-study = Study
play-tab-view = View
play-tab-cursor = Cursor

## The Worlds tab

# The label of a field.
play-search = Search
play-kind-of-world = Kind of world
# A button with room for about 18 letters.
play-all-kinds = All kinds
play-best-to-watch = Best to watch
play-no-worlds = Nothing matches. Try a name, a discoverer, a period such as p3, or a speed such as c/2.
play-open-world = Open { $name }
# A button that takes up a world as a stamp.
play-stamp-world = Stamp { $name }
play-stamp-world-tip = Use as a stamp on this board
# $who is such as "Bill Gosper, 1970".
play-found-by = { $description } Found by { $who }.

## The Board tab

play-rule = Rule
play-rule-field = Name or notation
# A button with room for about 11 letters.
play-set-rule = Set rule
play-plane-size-note = This is the size of a random fill, and of the grid if you choose edges again.
# A heading.
play-random = Random
play-percent-alive = Percent Initially Alive
# The number that a random fill is made from.
play-seed = Seed
# A button with room for about 18 letters.
play-fill-from-seed = Fill from seed
play-random-fill = Random fill
play-random-fill-tip = Fill the board from a new seed
play-memory = Memory
play-memory-limit = Limit in MiB
# A button with room for about 18 letters.
play-set-limit = Set limit
play-memory-note = More makes long jumps faster. A pattern that needs more than this is stopped.
play-about-board = About this board
play-board-title = Title
play-board-author = Author
play-board-notes = Notes

## Edges

play-edges = Edges
play-other-shapes = Other shapes
# The short form of "Other shapes".
play-other-shapes-short = Other
play-edges-plane = The plane: a pattern can grow and travel for ever.
play-edges-finite = Everything outside the grid is dead.
# "It" is the board.
play-edges-strip = It goes on for ever one way, between two walls.
play-edges-wrapped = What leaves one side comes in at the other.
play-edges-tube = It goes on for ever one way, and wraps the other.
play-edges-joined = Sides with the same arrows are joined, so that their arrows meet.

## Time

play-time = Time
play-go-to-generation = Go to generation
# The button beside that field.
play-go = Go
play-generation-unreadable = Write a whole number or a power, such as 1103 or 2^40. The limit is 2^60.
# Two of three buttons in a row, with room for about 12 letters each. "Start" is the board as it began.
play-pin-start = Pin start
play-tweak-start = Tweak start
# A button with room for about 8 letters.
play-tweak-done = Done
play-board-begins = This board begins at generation { $generation }.
play-go-to-bookmark = Go to bookmark { $generation }
play-tweaking = You are editing the start. Generation { $generation } is outlined: { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}.
# That generation is still being worked out.
play-tweaking-waiting = You are editing the start. Generation { $generation } is outlined: on its way.

## The View tab

play-zoom = Zoom
play-cell-size = Cell size
# Zooms so that all of the board is in sight. A button with room for about 18 letters.
play-fit-board = Fit the board
play-cells = Cells
play-grid-lines = Grid lines
play-colour-by-age = Colour by age
play-ages-note = Newborn cells are yellow-green and old ones blue. A cell that dies leaves a fading trail.
play-envelope-note = Shows every cell that has lived, and lets you mark cells.
play-rule-card = Rule card
play-theme = Theme
play-reduced-motion = Reduced motion
play-reduced-motion-note = No animation, and a running board is redrawn at most three times a second.
play-sound = Sound
play-volume = Volume
play-mute = Mute the sounds

## Cards and marks on the board

# $outcome says what would come of placing the stamp.
play-placed-here = Placed here: { $outcome }
play-zoom-for-marks = Zoom in to see the marks on the cells
play-zoom-to-choose = Zoom in to choose a cell.
# The purpose that ends a sentence such as "Click a cell …".
play-purpose-why = to see what it will do next, and why
# The purpose that ends "Drag …" or "Press Enter at each end …".
play-purpose-ruler = to measure between two cells or two spaceships.
play-new-in-collection = New in your collection: { $names }
play-new-find = New: { $name }
play-period-key = { $period ->
    [1] Never changing
   *[other] Period { $period }
}: { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}

## The ruler

play-offset = Offset: { $across ->
    [left] { $columns } left
   *[right] { $columns } right
}, { $down ->
    [up] { $rows } up
   *[down] { $rows } down
}
play-ship-spacing = The second spaceship is { $lanes ->
    [0] in the same lane
    [one] { $lanes } lane to the side
   *[other] { $lanes } lanes to the side
}, and { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
} { $order ->
    [ahead] ahead
   *[behind] behind
}.
play-glider-spacing = For a glider heading that way, that is { $lanes ->
    [one] { $lanes } lane
   *[other] { $lanes } lanes
} to the side and { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
}.

## Labels on the board

play-add-label = Add a label
play-change-label = Change the label
# The field for a label's text.
play-label-words = Its words
play-keep-label = Put it on the board
play-remove-label = Remove

## The selection

# $size is such as "40x30".
play-selected = { $size } selected. Drag it to move it.
play-selected-with-cells = { $cells ->
    [one] { $size } selected, with { $cells } live cell.
   *[other] { $size } selected, with { $cells } live cells.
} Drag it to move it.
# The purpose that ends "Drag …" or "Press Enter at each end …".
play-purpose-select = to select a box
play-rotate-selection = Rotate selection
play-fill-selection = Random fill inside
play-more-for-selection = More for the selection

## The captions of the selection's tiles, with room for two lines of about 9 letters

play-tile-select-all =
    Select
    all
play-tile-paste = Paste
play-tile-cut = Cut
play-tile-copy = Copy
play-tile-rotate = Rotate
play-tile-flip-left-to-right =
    Flip left
    to right
play-tile-flip-top-to-bottom =
    Flip top
    to bottom
play-tile-clear-inside =
    Clear
    inside
play-tile-clear-outside =
    Clear
    outside
play-tile-random-fill =
    Random
    fill
play-tile-identify = Identify
play-tile-deselect = Deselect
play-tile-more = More

## The stamp

# Followed by a number, with room for about 6 letters.
play-phase = Phase
# A short button that shows where spaceships will fly.
play-aim = Aim
play-paste-mode = Paste mode: { $name }
play-paste-mode-tip = How the stamp combines with the board
# The paste modes, with room for about 7 letters. Or, Xor and And are the logical operations.
play-mode-or = Or
play-mode-or-effect = { play-mode-or }: add to the board
play-mode-copy = Copy
play-mode-copy-effect = { play-mode-copy }: replace the box
play-mode-xor = Xor
play-mode-xor-effect = { play-mode-xor }: flip the cells
play-mode-and = And
play-mode-and-effect = { play-mode-and }: keep the overlap

## Tabs of boards

play-tabs = Tabs
play-numbered-tab = Tab { $number }: { $name }
