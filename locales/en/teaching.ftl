## The teacher's desk

# A tab with room for about 14 letters.
desk-tab-set = Make a set
# A tab with room for about 14 letters.
desk-tab-results = Results
# A tab with room for about 14 letters.
desk-tab-notes = Lessons
# $set is a set's code.
desk-closed = This page shows answers, so it is closed while you are doing set { $set }.
desk-how-to-open = To open it, choose { practice-leave-set } in Master the Rules, under { practice-tab-class }.

## Making a set

desk-seed-advice = Any number will do as the seed, which picks the problems. Everyone with the set's code or link gets the same ones, on screen or on paper.
# The label of the field for the seed of a set.
desk-seed = Set seed
# The label of the field for how many there are.
desk-count = Problems
desk-code = Code: { $set }
desk-copied-code = Copied the code
# A button with room for about 20 letters.
desk-copy-code = Copy code
desk-copied-link = Copied the link
# A button with room for about 18 letters.
desk-copy-link = Copy link
# A button with room for about 18 letters.
desk-projector = Projector
# A button with room for about 20 letters.
desk-easier = Easier variant
# A button with room for about 20 letters.
desk-harder = Harder variant
desk-on-paper = On paper
desk-print-worksheet = Print worksheet
desk-preview = Every problem
desk-show-answers = Show the answers
# A small caption. The board's edges wrap.
desk-caption-wrapped = Problem { $number }, wrapped
desk-caption = Problem { $number }
desk-levels = Levels
desk-easiest = Easiest level
desk-hardest = Hardest level
desk-edges = Edges
desk-skills = Rules to practise

## Results

desk-no-code = There is no result code in that. A code starts with VIV1.
desk-added = { $count ->
    [one] Added { $count } result.
   *[other] Added { $count } results.
}
desk-too-much = That is too much text. Paste at most 1 MiB at a time.
desk-paste-advice = Paste your pupils' codes or links, as many as you like. Other text among them does no harm.
desk-codes = Result codes
# A button with room for about 10 letters.
desk-add = Add
desk-paste = Paste results
desk-subject = Set or pack
desk-save-csv = Save as CSV
desk-print-table = Print the table
desk-bin = Move to the bin
desk-table-advice = A ! marks a hard problem. Choose a number to see everyone's answer to it.
# A range of problems.
desk-columns = { $first } to { $last }
desk-column-hard = Problem { $number }, hard: { $right } of { $answered } right
desk-column = Problem { $number }: { $right } of { $answered } right
desk-finished = { $score } of { $count }, finished
desk-unfinished = { $score } of { $count }, not finished
# $name is a pupil.
desk-remove = Remove { $name }
# A pupil, a problem and how it went, for a screen reader.
desk-mark = { $name }, { $number }: { $mark }
desk-solution = The solution
desk-board = The board
desk-remarks = { $name }: { $remarks }

## Notes for teaching

# Challenges is the name of a tab.
desk-notes-advice = Each chapter of Challenges makes one lesson of about 45 minutes.
desk-print-notes = Print these notes
desk-outline = The lesson
desk-mistakes = Usual mistakes

## The projector

desk-joining = How to join
desk-previous = Previous problem
desk-next = Next problem
desk-go-to-problem = Go to a problem
desk-show-answer = Show the answer
desk-no-site = Type an address here to show a QR code.
# Master the Rules is the name of a tab.
desk-where-to-type = Type the code in Master the Rules, under { practice-tab-class }.
desk-place = Problem { $number } of { $count }
desk-question = Which cells are born, and which die?
desk-picture = The problem's board

## The challenge editor

# A tab with room for about 8 letters.
editor-tab-board = Board
# A tab with room for about 8 letters.
editor-tab-task = Task
# A tab with room for about 8 letters.
editor-tab-words = Words
# A tab with room for about 8 letters.
editor-tab-pack = Pack
editor-layer = Layer: { $name }
editor-layers = Choose the layer
editor-ready = Ready to share, from the { editor-tab-pack } tab.
editor-unsolved = Solve it yourself, to show that it can be done.
# A button with room for about 15 letters.
editor-solve = Solve it
# A button with room for about 17 letters.
editor-clear = Clear the layer
editor-would-not-fit = Some cells would not fit. Move or erase them first.
editor-pack-refused = The pack could not be opened: { $cause }
# Files and Play are names on screen.
editor-pack-binned = The pack is in the bin, under Files in Play.
editor-challenge-binned = The challenge is in the bin, under Files in Play.

## The editor's board

editor-advice = Draw the board, choose a task, and solve it yourself. It is saved as you go.
# Lets the player change every cell.
editor-open-all = Open every cell
editor-edges = Edges
editor-rule = Rule
editor-rule-field = Name or notation
# A button with room for about 10 letters.
editor-set-rule = Set rule
editor-draws = The state that the player draws

## The editor's task

editor-choose-task = Choose the task
editor-limits = Help and limits
editor-experiment = The player may run the board first
editor-show-solution = Show the solution as a picture to copy
editor-rule-card = Show the rule card
editor-out-of-range = Type a whole number from { $least } to { $most }.
editor-budget = Most cells to change (empty for any)
editor-avoid-edges = Touching the edge fails
editor-fire = Aim and fire the one stamp
editor-stamps = Stamps to offer
editor-stamps-count = Stamps to offer: { $count }
editor-offer-part = Offer the part: { $name }
# The label of the field for a name.
editor-part = The solution becomes a stamp called
editor-inputs = Inputs
editor-first-input = First input
editor-second-input = Second input
editor-third-input = Third input
editor-outputs = Outputs
editor-first-output = First output
editor-second-output = Second output
editor-third-output = Third output
# $name is an output. A list of the next two messages follows.
editor-wanted = { $name } should be on with
editor-none-on = No input on
editor-inputs-on = On: { $names }

## The editor's words

editor-words-advice = You can leave any of these empty. The title and the goal then come from the task.
editor-title = Title
editor-lesson = The idea that it teaches
editor-goal = What to do
editor-hints = Hints, one on each line

## The editor's pack

editor-pack-title = Title of the pack
editor-add = Add a challenge
editor-share = Share the pack
editor-solve-first = Solve every challenge first.
# A button with room for about 18 letters.
editor-save = Save as a file
# A button with room for about 18 letters.
editor-print = Print
# A button with room for about 18 letters.
editor-play = Play it
editor-chapter = Chapter
editor-chapter-title = Title of the chapter
editor-chapter-summary = What it is about
editor-starts-chapter = This challenge starts a chapter
# $title is a challenge.
editor-row-ready = { $title }, ready
editor-row-broken = { $title }, unfinished
editor-row-unsolved = { $title }, not solved
editor-move-up = Move up
editor-move-down = Move down
editor-copy = Copy this challenge
editor-remove = Remove this challenge
editor-others = Other packs
editor-open-other = Open another pack
editor-copy-built-in = A copy of the built-in pack
# A button with room for about 18 letters.
editor-new-pack = New pack
# A button with room for about 18 letters.
editor-delete-pack = Delete this pack
