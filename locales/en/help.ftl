## Help

help-title = How Life works
# Four tabs with room for about 10 letters each. "Words" is the glossary.
help-tab-rules = Rules
help-tab-words = Words
help-tab-controls = Controls
help-tab-language = Language

## Help's page of rules

help-rules-introduction = Every cell is alive or dead, and has eight neighbours: beside it, above, below and on the diagonals. In each generation, all cells count their live neighbours and change at the same moment.
help-keep-rule-card = Keep the rules beside the board
help-rules-conclusion = That is all there is. Draw a few cells and watch them run, or go to { command-challenges } to learn step by step.
help-other-rule = These are Conway's rules, B3/S23. Your board is on another rule.
help-other-counts = These are Conway's rules, B3/S23. Your board is on { $rule }: the digits after B are the counts that give birth, and those after S the counts that let a cell survive.
# Two lines of about 18 letters, beside a picture of a cell that has $count live neighbours.
help-picture-caption = { $fate ->
    [born] { $count } alive nearby,
        so it is born
    [survives] { $count } alive nearby,
        so it lives on
   *[dies] { $count } alive nearby,
        so it dies
}

## The glossary: the board

help-words-board = The board
# Generation, Population, Grid, Edges, Rule and Speed must be worded exactly as in the status line, which shows their
# meanings as tooltips.
help-word-generation = Generation
help-word-generation-meaning = How many steps have been taken since the cells were last changed by hand.
help-word-population = Population
help-word-population-meaning = How many cells are alive.
help-word-grid = Grid
help-word-grid-meaning = A board with edges. Its size is its columns by its rows.
help-word-edges = Edges
help-word-edges-meaning = Wrapped: what leaves one side comes in at the other. Finite: all outside is dead. Unbounded: there are none.
help-word-plane = Plane
help-word-plane-meaning = An unbounded board.
help-word-rule = Rule
help-word-rule-meaning = The counts of live neighbours at which a cell is Born and Survives. Life is B3/S23.
help-word-state = State
help-word-state-meaning = What a cell can be. In Life it is alive or dead, but other rules have more states.
help-word-envelope = Envelope
help-word-envelope-meaning = Every cell that has been alive at some time in a run.
help-word-speed = Speed
help-word-speed-meaning = How many generations go by in a second (gen/s), or in each frame that is drawn.
help-word-world = World
help-word-world-meaning = A board that is ready to run, such as those under Worlds in Play.
help-word-stamp = Stamp
help-word-stamp-meaning = A pattern that you can put down anywhere on the board.
help-word-seed = Seed
help-word-seed-meaning = Any number that picks a random fill or a set of problems. The same seed picks the same again.

## The glossary: patterns

help-words-patterns = Patterns
help-word-still-life = Still life
help-word-still-life-meaning = A pattern that never changes.
help-word-oscillator = Oscillator
help-word-oscillator-meaning = A pattern that comes back to how it began, again and again.
help-word-period = Period
help-word-period-meaning = How many generations a pattern takes to repeat. p3 is short for period 3.
help-word-spaceship = Spaceship
help-word-spaceship-meaning = A pattern that comes back in a new place, and so flies. The smallest is the glider.
help-word-ship-speed = c/2
help-word-ship-speed-meaning = A spaceship's speed: one cell for every 2 generations. c, one cell a generation, is the limit.
help-word-phase = Phase
help-word-phase-meaning = One of the shapes that an oscillator or a spaceship goes through.
help-word-lane = Lane
help-word-lane-meaning = The line that a spaceship flies along. A glider's lanes are half a diagonal step apart.
help-word-gun = Gun
help-word-gun-meaning = A pattern that stays where it is and sends out spaceships.
help-word-puffer = Puffer, rake
help-word-puffer-meaning = A pattern that flies and leaves a trail. A rake's trail is of spaceships.
help-word-eater = Eater, reflector
help-word-eater-meaning = A pattern that swallows a glider, or turns it, and is left unharmed.
help-word-settled = Settled
help-word-settled-meaning = All that is left is still, repeats or flies away.
help-word-census = Census
help-word-census-meaning = A count of each kind of object on the board.

## The glossary: files

help-words-files = Files
help-word-rle = RLE
help-word-rle-meaning = A pattern written as a few lines of text, which is how most are shared.
help-word-apgcode = apgcode
help-word-apgcode-meaning = An object's standard code, such as xq4_153 for the glider.
help-word-golly = Golly
help-word-golly-meaning = Another program for Life. It reads the RLE and macrocell files that Vivarium writes.

## Dialogs and fields

ui-close = Close
# $field is a field's label, such as "Columns", of any gender or number.
ui-number-out-of-range = { $field } must be a whole number from { $least } to { $most }.
ui-number-too-far = { $field } must be a whole number within 2^{ $power } of zero.
ui-slider-refused = Type a number from { $least } to { $most }. It is still { $now }.
ui-too-long-to-edit = This is too long to edit here: { $start }
ui-qr-too-long = This link is too long for a QR code.
ui-qr-code = QR code of the link
# The board has stopped running.
ui-run-stopped = Stopped: { $cause }.

## The on-screen keypad

ui-keypad-typed = Typed: { $text }
# Keys with room for about 8 letters each.
ui-keypad-shift = Shift
ui-keypad-space = Space
ui-keypad-delete = Delete
ui-keypad-cancel = Cancel
ui-keypad-done = Done

## Colour themes

ui-theme-dark = Dark
ui-theme-light = Light
ui-theme-high-contrast = High contrast
