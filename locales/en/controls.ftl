### A command's name is on its button, so keep it short. Its tip is its tooltip, and describes it in Help and the search.
### No two commands may have the same name.

## Commands: time

# A heading in Help.
command-group-time = Time
# A verb: set the generations going.
command-run = Run
command-run-tip = Run or pause
# Keep the arrow, here and in the next command.
command-step = Step >
command-step-tip = Go forward one generation
command-step-back = < Step
command-step-back-tip = Go back one generation
command-faster = Faster
command-faster-tip = Speed up
command-slower = Slower
command-slower-tip = Slow down
command-recall = Recall Initial
command-recall-tip = Go back to how this world began
command-pin = Pin the start
command-pin-tip = Keep this start for { command-recall }, whatever you edit later
command-bookmark = Bookmark
command-bookmark-tip = Bookmark this generation, or remove its bookmark
command-tweak = Tweak the start
command-tweak-tip = Edit the start while this generation follows

## Commands: the orange cursor

command-group-cursor = The orange cursor
command-left = Left
command-left-tip = Move left
command-right = Right
command-right-tip = Move right
command-up = Up
command-up-tip = Move up
command-down = Down
command-down-tip = Move down
command-confirm = Confirm
command-confirm-tip = Apply the tool, or with no cursor run or check
command-apply = Apply tool at cursor
command-apply-tip = Apply the tool at the cursor
command-hide-cursor = Hide cursor
command-hide-cursor-tip = Put the cursor away
command-back = Back
command-back-tip = Put away the message, the cursor or the scene

## Commands: drawing

command-group-drawing = Drawing
# The names of tools go under an icon, with room for about 10 letters.
command-toggle = Toggle
command-toggle-tip = Toggle: flip cells
command-paint = Paint
command-paint-tip = Paint: bring cells to life
command-erase = Erase
command-erase-tip = Erase: clear cells
# A tool, and the pattern that it puts down.
command-stamp = Stamp
command-stamp-tip = Stamp: place a pattern
# A tool that drags the view about.
command-pan = Pan
command-pan-tip = Pan: move the view
command-select = Select
command-select-tip = Select: drag out a box, or move what is in it
command-line = Line
command-line-tip = Line: draw from one cell to another
command-rectangle = Rectangle
command-rectangle-tip = Rectangle: draw from corner to corner
command-fill = Fill
command-fill-tip = Fill: flood an enclosed area
command-pick = Eyedropper
command-pick-tip = Eyedropper: take a state from the board
# A tool (a verb).
command-mark = Mark
command-mark-tip = Mark: mark cells without changing what lives
# A tool that writes on the board.
command-label = Label
command-label-tip = Label: put words on the board
command-next-state = Next state
command-next-state-tip = Draw with the next state
command-previous-state = Previous state
command-previous-state-tip = Draw with the previous state
command-next-tool = Next tool
command-next-tool-tip = Take the next tool
command-rotate = Rotate stamp
command-rotate-tip = Turn the stamp or the selection clockwise
command-flip-x = Flip left to right
command-flip-x-tip = Flip the stamp or the selection left to right
command-flip-y = Flip top to bottom
command-flip-y-tip = Flip the stamp or the selection top to bottom
command-next-phase = Next phase
command-next-phase-tip = Take the stamp a generation on
command-previous-phase = Previous phase
command-previous-phase-tip = Take the stamp a generation back
# Its tip lists the modes, which are named after logical operations.
command-paste-mode = Next paste mode
command-paste-mode-tip = Stamp in the next mode: or, copy, xor, and
command-clear = Clear World
command-clear-tip = Empty the board; the key empties only a selection
# Fills the board at random.
command-random = Random
command-random-tip = Fill the board at random, and run it
command-undo = Undo
command-undo-tip = Undo the last change
command-redo = Redo
command-redo-tip = Redo what was undone

## Commands: selection

command-group-selection = Selection
command-select-all = Select all
command-select-all-tip = Select everything
command-deselect = Deselect
command-deselect-tip = Select nothing
command-cut = Cut
command-cut-tip = Copy the selection as RLE, and clear it
command-copy = Copy
command-copy-tip = Copy the selection, or else the board, as RLE
command-paste = Paste
command-paste-tip = Paste a pattern or a link
command-clear-inside = Clear inside
command-clear-inside-tip = Clear what is selected
command-clear-outside = Clear outside
command-clear-outside-tip = Clear all but what is selected
command-nudge-left = Nudge left
command-nudge-left-tip = Move the selection left
command-nudge-right = Nudge right
command-nudge-right-tip = Move the selection right
command-nudge-up = Nudge up
command-nudge-up-tip = Move the selection up
command-nudge-down = Nudge down
command-nudge-down-tip = Move the selection down
command-advance = Advance selection
command-advance-tip = Run only the selection for a generation
command-shrink = Shrink selection
command-shrink-tip = Shrink the selection to its cells
command-invert = Invert selection
command-invert-tip = Swap the selection's live and dead cells

## Commands: rules

command-group-rules = Rules
command-gallery = Rule gallery
command-gallery-tip = Browse other rules
command-rule-editor = Rule editor
command-rule-editor-tip = Change the rule, and watch what that does
command-surprise = Surprise me
command-surprise-tip = Find a rule that neither dies nor boils
# The envelope is every cell that has been alive.
command-envelope = Envelope and marks
command-envelope-tip = Show every cell that has lived, as LifeHistory does

## Commands: study

command-group-study = Study
command-why = Why?
command-why-tip = Why: point at a cell to see what it does next
command-changes = Coming changes
command-changes-tip = Mark the next births and deaths
command-counts = Neighbour counts
command-counts-tip = Show each cell's count of live neighbours
command-names = Names on the board
command-names-tip = Name the objects on the board
# An overlay that helps to aim a spaceship.
command-paths = Aim
command-paths-tip = Draw the paths of spaceships, and what a stamp leads to
# A tool for measuring.
command-ruler = Ruler
command-ruler-tip = Ruler: measure offset, lane and timing
command-identify = Identify
command-identify-tip = Find out what the selection, or else the board, does
command-census = Take a census
command-census-tip = Count the objects on the board
command-collection = Collection
command-collection-tip = See the objects that you have found
# A noun. A soup is a random starting pattern.
command-hunt = Hunt
command-hunt-tip = Hunt for rare objects in random soups

## Commands: files

command-group-files = Files
command-open = Files
command-open-tip = Open a pattern or a recent board, or save this one
command-save = Save or share
command-save-tip = Save the board as a file, or share it
command-folder = Choose a folder
command-folder-tip = Browse a folder of patterns
command-new-tab = New tab
command-new-tab-tip = Open an empty board beside this one
command-next-tab = Next tab
command-next-tab-tip = Go to the next tab
command-previous-tab = Previous tab
command-previous-tab-tip = Go to the previous tab
command-close-tab = Close tab
command-close-tab-tip = Close this tab. Its board stays in My boards

## Commands: learning

command-group-learning = Learning
command-check = Check Answer
command-check-tip = Check the answer
command-proceed = Check or go on
command-proceed-tip = Check the answer, or go on once it is right
command-hint = Hint
command-hint-tip = Get a hint
command-next = Next Problem
command-next-tip = Go on to the next one
command-map = Chapter map
command-map-tip = See every chapter, and what comes next
command-daily = Daily puzzle
command-daily-tip = Play today's puzzle
command-desk = Teacher's desk
command-desk-tip = Make a set for a class, and see its results
command-profiles = Profiles
command-profiles-tip = Choose who is playing on this device
command-rule-card = Rule card
command-rule-card-tip = Show or hide the rules beside the board

## Commands: scenes

command-group-scenes = Scenes
# The names of scenes are tabs in the top bar. This one is free play.
command-play = Play
command-play-tip = Play freely
command-builder = Create Your World
command-builder-tip = Design a world
command-editor = Make a challenge
command-editor-tip = Write challenges, and share them as a pack
command-quiz = Master the Rules
command-quiz-tip = Practise the rules
command-challenges = Challenges
command-challenges-tip = Learn step by step

## Commands: view

command-group-view = View
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-look-left = Pan left
command-look-right = Pan right
command-look-up = Pan up
command-look-down = Pan down
# Zoom so that all of the board shows.
command-fit = Fit
command-fit-tip = Fit the whole board
command-fit-cells = Fit live cells
command-fit-cells-tip = Fit the live cells
command-keep-fitted = Keep fitted
command-keep-fitted-tip = Keep an unbounded pattern fitted
command-follow = Follow
command-follow-tip = Follow an unbounded pattern as it moves
command-grid-lines = Grid lines
command-grid-lines-tip = Show or hide grid lines
command-ages = Colour by age
command-ages-tip = Colour cells by age, with trails
command-mute = Mute
command-mute-tip = Turn the sounds off or on
command-panel = Panel
command-panel-tip = Show or hide the panel
command-commands = Search commands
command-commands-tip = Search the commands, worlds and rules
command-help = Help
command-help-tip = The rules, the words and the controls

## The command search

# A noun.
command-search-title = Search
command-search-field = Command, world or rule
command-search-nothing = Nothing matches.
# The kinds of result.
command-search-command = Command
command-search-rule = Rule
command-search-world = World
command-search-result = { $kind }: { $name }

## Help's page of controls

control-how-to-change = Choose any key or pad button below to change it.
# Three buttons with room for about 14 letters each. Golly is another program.
control-usual-keys = Usual keys
control-golly-keys = Golly's keys
control-reset = Reset
control-reset-tip = Put your own changes in the bin, under { command-open }
# Two keys that do the same. The double spaces set them apart.
control-either = { $first }  or  { $second }
# A button here is a gamepad's. There is room for about 14 letters.
control-unbound = { $kind ->
    [key] No key
   *[button] No button
}
control-binding = { $kind ->
    [key] Key for { $command }: { $keys }
   *[button] Button for { $command }: { $keys }
}

## Controls that cannot be changed: a device, then what is done and how. Each pair shares one short line

control-mouse = Mouse
control-use-the-tool = Use the tool
control-click-or-drag = Click or drag
control-erase = Erase
control-ctrl-drag = Ctrl+drag
control-cmd-drag = Cmd+drag
control-pan = Pan
control-right-or-middle-drag = Right or middle drag
control-zoom-at-the-pointer = Zoom at the pointer
control-wheel = Wheel
control-touch = Touch
control-one-finger = One finger
control-pan-and-zoom = Pan and zoom
control-two-fingers = Two fingers
control-keyboard = Keyboard
control-go-through-the-panels = Go through the panels
control-tab-or-arrows = Tab or arrows
control-scroll-a-panel = Scroll a panel
control-page-up-or-down = Page Up or Down
control-back-to-the-board = Back to the board
control-esc = Esc
control-gamepad = Gamepad
control-between-the-board-and-the-menus = Between the board and the menus
control-move = Move
control-pan-or-scroll = Pan or scroll

## A gamepad's buttons

# As it is printed on the pad.
key-pad-select = Select
key-left-stick = Left stick
key-right-stick = Right stick
# The four face buttons, by their places.
key-pad-north = North
key-pad-east = East
key-pad-south = South
key-pad-west = West
key-d-pad = D-pad
key-d-pad-left = D-pad left
key-d-pad-right = D-pad right
key-d-pad-up = D-pad up
key-d-pad-down = D-pad down
# The same four, as the object of "Press".
key-top-button = the top button
key-right-button = the right button
key-bottom-button = the bottom button
key-left-button = the left button
# A button and what it does, for a screen reader.
key-hint = { $button }: { $meaning }

## Changing a key or button

control-press-key = Press the new key
control-key-way-out = Esc cancels, and Tab goes to the buttons.
control-use-no-key = Use no key
control-press-button = Press the new pad button
control-button-way-out = { key-pad-select } goes to the buttons below.
control-use-no-button = Use no button
control-cancel = Cancel
control-take-over = Use it here instead
# $uses is made with the next two messages, from commands' tips.
control-clash = { $key } is already in use for { $uses }.
control-clash-use = "{ $command }"
control-clash-both = { $first } and { $second }
