## The top bar

# A button with room for about 16 letters.
part-play-puzzle = Play a puzzle
# The name of the menu of the game's main parts.
part-scenes = Scenes
# $count is a number of kinds of object.
part-collection = Collection: { $count } found

## The tools and the buttons that run the board

# A button with room for about 8 letters.
part-more = More
part-more-tools = More tools
part-mirror-across = Mirror left to right
part-mirror-down = Mirror top to bottom
# This and the next are verbs, on a button with room for about 8 letters.
part-run = Run
part-pause = Pause
part-all-states = All states
part-state = State { $state }: { $name }

## The status bar

# The kinds of a board's edges, on buttons with room for about 12 letters.
part-wrapped = Wrapped
part-finite = Finite
part-unbounded = Unbounded
# Generations a second. Speeds have room for about 13 letters.
part-speed-rate = { $rate } gen/s
# Generations in each frame that is drawn.
part-speed-doubled = 2^{ $power } a frame
part-speed-max = Max
# $speed was asked for, and $rate is what the device manages.
part-reaching = { $speed } (reaching { $rate })
part-reaching-rate = { $speed } (reaching { $rate } gen/s)

## The board, and what floats over it

# The board's name for a screen reader.
part-board = Life board
# $state is the name of a state, such as "dead".
part-cell = Cell { $column }, { $row }: { $state }
part-cell-marked = Cell { $column }, { $row }: { $state }, marked
part-dismiss = Dismiss
# The space is that for saving on this device.
part-see-space = See what takes the space
part-cancel = Cancel
part-going-to = Going to generation { $generation }

## Forms

# This and the next label fields with room for about 9 letters.
part-column = Column
part-row = Row
part-size = Size
part-width = Width
part-height = Height
# This and the next are buttons with room for about 20 letters.
part-resize = Resize
part-resize-and-clear = Resize and clear
part-site = Address of a Vivarium site, for links
part-site-note = Without one, a link opens only by being pasted into Vivarium.
part-language = Language
# The choice of the device's own language.
part-system-language = As the system has it
part-scale = Size of text and buttons
part-smaller = Smaller text
part-larger = Larger text
part-scale-percent = { $scale }%

## A grid that is too small. A size is written as 64x48

part-too-small = Some cells do not fit
# $span and $grid are sizes, and $lost is a number.
part-too-small-lost = The pattern is { $span }. The { $grid } grid, framed in the picture, would leave out { $lost } of its live cells.
part-too-small-unchanged = Nothing has changed yet.
part-too-small-fit = { $change ->
    [stay] Stay at { $size }
   *[grow] Make it { $size }
}
part-remove-edges = Remove the edges
part-stay-unbounded = Stay unbounded
part-crop = Crop to { $size }
part-keep-all = Keep every cell

## Instructions. $purpose is a clause such as "to mark it". $key is a key, such as "Enter", or a button, such as "the top button"

part-click-cell = Click a cell { $purpose }.
part-tap-cell = Tap a cell { $purpose }.
part-press-on-cell = Move to a cell and press { $key } { $purpose }.
# $label is the label of a button on the screen.
part-click-button = Click { $label } { $purpose }.
part-tap-button = Tap { $label } { $purpose }.
part-press-key = Press { $key } { $purpose }.
# A $purpose for the three messages above.
part-when-ready = when you are ready
part-fire-mouse = Point to aim. Click to fire.
part-fire-touch = Touch to aim. Lift to fire.
part-fire-keys = Move to aim. Press { $key } to fire.
part-draw-mouse = Drag to draw
part-draw-touch = Draw with a finger
part-draw-keys = Hold { $key } and move to draw
# In this and the next, $purpose brings any full stop with it.
part-span-drag = Drag { $purpose }
part-span-keys = Press { $key } at each end { $purpose }

## What a gamepad's buttons do. Each has room for about 10 letters

# To enter a letter.
part-pad-type = Type
part-pad-delete = Delete
part-pad-done = Done
part-pad-press = Press
part-pad-close = Close
part-pad-move = Move
part-pad-scroll = Scroll
part-pad-puzzle = Puzzle
# Goes back to the board.
part-pad-board = Board
part-pad-draw = Draw
# Shows the cursor.
part-pad-cursor = Cursor
# A verb.
part-pad-mark = Mark
part-pad-check-go-on = Check, go on
part-pad-hint = Hint
part-pad-tool = Tool
part-pad-rotate = Rotate
# Chooses the next state to draw with.
part-pad-state = State
part-pad-panel = Panel
# Goes on by one generation.
part-pad-step = Step
part-pad-zoom-in = Zoom in
part-pad-zoom-out = Zoom out
part-pad-undo = Undo
part-pad-back = Back
part-pad-menus = Menus
# Fires a glider.
part-pad-fire = Fire

## Mistakes in a prediction

# A cell's place, in the middle of a sentence.
part-place = column { $column }, row { $row }
part-mistakes = { $count ->
    [one] Not yet: { $count } mistake
   *[other] Not yet: { $count } mistakes
}
# $mistake is a kind of mistake, such as a missed birth, and $place is part-place.
part-mistake-at = { $mistake } at { $place }
# "Those" are the mistakes.
part-mended = Those are mended. Check again.
part-next-mistake = Explain the next mistake
part-mistakes-key = A dashed frame with ? is a change that you missed. A solid frame with ! is a mark that is wrong.

## Handing in a result

part-hand-in = Give your teacher this code, or the link. It holds your name and your answers.
part-copy-code = Copy my code
part-copied-code = Copied the code
part-copy-link = Copy my link
part-copied-link = Copied the link

## Choosing a rule. Its counts are of live neighbours

part-choose-rule = Choose the rule
part-own-rule = Make my own
# A heading over a row of counts.
part-switches = { $kind ->
    [birth] A dead cell is born with
   *[survival] A live cell lives on with
}
part-switch = { $kind ->
    [birth] Born with { $count }
   *[survival] Lives on with { $count }
}

## The rule card

# A title with room for about 12 letters.
part-card = The rules
part-card-hide = Hide the rule card
part-card-secret = This rule is a secret. It is yours to work out.
# "Play" and "Why" are the names of a scene and a tool.
part-card-too-many = This rule has too many cases for a card. In Play, the Why tool explains any cell.
# The first line of a caption. $counts is of live neighbours, such as "2 or 3".
part-card-with = With { $counts }
part-card-counts = { $first } to { $last }
# The second line of a caption: what the cell does. Each line has room for about 14 letters.
part-card-dies = dies
part-card-lives = lives on
part-card-born = is born
# WireWorld's captions, in pairs of lines. "By" means next to, and heads and tails are those of electrons.
part-card-wire-by-few = Wire by 1 or 2 heads
part-card-becomes-head = becomes a head
part-card-wire-by-many = Wire by 3 or more
part-card-stays-wire = stays wire
part-card-head = A head
part-card-becomes-tail = becomes a tail
part-card-tail = A tail
part-card-becomes-wire = becomes wire

## A phone's bars

# The name of a phone's menu, and its caption, with room for about 8 letters.
part-menu = Menu
# The name of a menu that has the speed, and ways to start again.
part-more-controls = More controls
part-raise-panel = Make the panel larger
part-lower-panel = Make the panel smaller
part-hide-panel = Hide the panel
# Captions under icons, each with room for about 7 letters. This one goes back by one generation.
part-tile-back = Back
part-tile-step = Step
# Goes back to the first generation.
part-tile-recall = Restart
part-tile-clear = Clear
part-tile-speed = Speed
# Goes to the next problem.
part-tile-next = Next
part-tile-result = Result
# A verb.
part-tile-draw = Draw
part-choose-stamp = Choose a stamp
