## Links

scene-link-damaged = Could not follow the link: its pattern is damaged or cut short.
scene-link-refused = Could not follow the link: { $cause }.
course-link-lacks-pack = The link is to the pack "{ $pack_id }". Open that pack's file first.
course-link-lacks-challenge = Could not follow the link: there is no challenge called "{ $id }".

## Opening packs of challenges

course-saved-pack-refused = The saved pack "{ $id }" could not be opened: { $cause }
course-file-refused = Could not open { $file }: { $cause }
course-linked-pack-refused = Could not open the link's pack: { $cause }
course-pack-refused = Could not open the pack: { $cause }

## A challenge's buttons

# A button with room for about 8 letters.
course-skip = Skip
# A button with room for about 22 letters.
course-jump-to-end = Jump to the end
# A button that fires a spaceship.
course-fire = Fire
# A button with room for about 22 letters.
course-try-again = Try again
# A button with room for about 19 letters.
course-check = Check Answer
# A button with room for about 22 letters.
course-type-answer = Type an answer
# A button with room for about 22 letters.
course-choose-answer = Choose an answer
# A button with room for about 10 letters.
course-edit = Edit
# A button with room for about 7 letters, which opens the chapter map.
course-map = Map
# A button with room for about 19 letters.
course-back-to-editor = Back to the editor
# A button with room for about 19 letters.
course-next = Next challenge
course-start-over = Start over
course-show-my-solution = Show my solution

## A challenge's lesson

course-place = { $chapter }, { $number } of { $count }
# A heading, while an author solves their own challenge.
course-trial = Trying it out
course-shape = The shape to make
course-watch = Watch what it does...
course-last-hint = The diamonds on the board show one answer.
# Ends an instruction such as "Click a cell ..." or "Press Enter ...".
course-to-stamp = to put the stamp there
# Ends an instruction such as "Click a cell ..." or "Press Enter ...". "It" is the cell.
course-to-change = to change it
# Ends an instruction such as "Click a cell ..." or "Press Enter ...". "It" is the cell.
course-to-mark = to mark it
# Ends an instruction such as "Click a cell ..." or "Press Enter ...".
course-to-see = to see what happens
course-counts-now = The numbers are each cell's live neighbours.
course-counts-before = The numbers are the neighbours before this step. A ring is a birth, and a dashed frame a death.
course-your-guess = Your guess
course-your-answer = Your answer
course-not-a-number = The answer is one whole number, such as 12.
course-changed = Cells changed: { $used }
course-changed-of = Cells changed: { $used } of { $budget } allowed
# $name is a stamp, such as "AND gate". Its gender is unknown, so you may write "Earn: ...".
course-earn-part = Earn the { $name }
course-draw-cells = Draw cells

## Circuits

course-lamps = A filled lamp is on. Choose a row and run the board to try it.
# A small tag. $name is an input or an output, such as "A" or "Sum".
course-port-on = { $name } on
course-port-off = { $name } off
# Such as "A on, B off: Sum on, right".
course-case = { $result ->
    [right] { $inputs }: { $outputs }, right
    [wrong] { $inputs }: { $outputs }, wrong
   *[untried] { $inputs }: { $outputs }
}

## Verdicts

course-solved = Solved!
course-aim-hint = Aim from the diamonds.
course-but-why = But why did that happen?
course-good-shot = Good shot.
course-missed-shot = Not quite. Try another line.
course-not-yet = Not yet
course-star-to-earn = { $fewest ->
    [one] For a star, do it by changing only { $fewest } cell.
   *[other] For a star, do it by changing only { $fewest } cells.
}
course-star-fewest = { $fewest ->
    [one] Nobody can do it with fewer than { $fewest } cell.
   *[other] Nobody can do it with fewer than { $fewest } cells.
}
course-star-matched = { $fewest ->
    [one] You matched the best known: { $fewest } cell.
   *[other] You matched the best known: { $fewest } cells.
}
course-star-beaten = { $fewest ->
    [one] You beat the best known: { $fewest } cell.
   *[other] You beat the best known: { $fewest } cells.
}
course-new-stamp = New stamp: { $name }
course-new-stamp-use = What you built is yours to use in the challenges ahead.
course-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
course-streak-next = There is a new puzzle every day.
course-next-chapter = Next comes "{ $title }".
# Play is the name of a tab.
course-last-chapter = That was the last chapter. Take what you know to Play.
course-chapter-finished = Chapter finished: { $title }!

## The chapter map

course-map-title = Chapter map
course-tally = { $solved } of { $count } solved
course-tally-stars = { $most ->
    [one] { $solved } of { $count } solved, { $stars } of { $most } star
   *[other] { $solved } of { $count } solved, { $stars } of { $most } stars
}
course-suggest-star = Earn a star: { $title }
course-suggest-next = Next: { $title }
# $name is the label of the daily puzzle's button.
course-daily-solved = { $days ->
    [one] { $name }: solved, { $days } day in a row
   *[other] { $name }: solved, { $days } days in a row
}
course-daily-waiting = { $days ->
    [one] { $name }: { $days } day in a row so far
   *[other] { $name }: { $days } days in a row so far
}
# $title is a challenge. "Best known" is its solution.
course-stop = { $state ->
    [best] { $title }, best known
    [solved] { $title }, solved
   *[unsolved] { $title }, not solved
}
# A button's label and a pack's title, for a screen reader.
course-button-for-pack = { $button }: { $title }
course-hand-in = Hand in
course-for-teachers = For teachers
course-shows-solutions = These can show a pack's solutions. If you are a pupil, ask your teacher first.
course-projector = Projector
course-print = Print
course-remove-pack = Remove this pack
course-remove-pack-tip = Its file and your progress in it are kept
course-your-name = Your name
course-teachers-pack = A teacher's pack
course-how-to-open = Paste its link, drop its .ron file on the game, or choose the file.
course-choose-file = Choose a file
course-path = Or type its path
# A button with room for about 12 letters.
course-open-pack = Open pack

## Master the Rules

# A tab with room for about 16 letters.
practice-tab-problem = Problem
# A tab with room for about 16 letters.
practice-tab-class = For a class
# A button with room for about 16 letters.
practice-see-result = See result
# A button with room for about 9 letters.
practice-close = Close
practice-place = Problem { $number } of { $count }
practice-level = Level { $number }: { $name }
practice-retry = This is a second go. Your score stays as it is.
practice-look-at = Look at column { $column }, row { $row }, in the middle of the lit cells. { $explanation }
practice-rule = Rule
practice-task = Predict the next generation. Mark each birth with a circle, and each death with an X.
# Ends an instruction such as "Click a cell ..." or "Press Enter ...". "It" is the cell.
practice-to-mark = to mark it, or to take its mark away
practice-rule-is = The rule is { $rule }.
practice-one-change = Exactly one cell changes.
practice-wrapped = The edges wrap: the faint cells outside are copies from the far side.
practice-right = Right! This is the next generation.
practice-new-level = You have reached a new level: { $name }.
# Ends an instruction such as "Click a cell ..." or "Press Enter ...".
practice-to-result = to see how you did
# Ends an instruction such as "Click a cell ..." or "Press Enter ...".
practice-to-go-on = to go on
# Ends an instruction such as "Click a cell ..." or "Press Enter ...".
practice-to-predict = to predict on from here
# Ends an instruction such as "Click a cell ..." or "Press Enter ...".
practice-to-new-problem = for a new problem
practice-nothing-left = Nothing is left.
practice-still-life = This is a still life: it will never change.
practice-mastery = Mastery
practice-to-rise = Get { $needed } right at the first try to go up a level. So far: { $clean }.
practice-easier = Easier
practice-harder = Harder
practice-skill-score = { $skill }: { $right } of { $most }
# Said of a rule. There is room for about 10 letters.
practice-mastered = Mastered

## Problem sets

practice-teachers = Teachers
practice-teachers-advice = Make a set for your class, show it on a projector, and collect the results.
practice-next-pupil = Next pupil
practice-profiles-advice = With a profile each, pupils who share this device keep their own progress and boards.
practice-reset-advice = A reset puts mastery, solved challenges and sets in the bin for 30 days. Designs and boards stay.
# A button with room for about 18 letters.
practice-reset = Reset progress
# A button with room for about 18 letters.
practice-undo-reset = Undo reset
practice-pupils = Pupils
# $set is a set's code, here and below.
practice-doing-set = You are doing set { $set }.
practice-leave-set = Leave the set
# The label of the field for the code of a set.
practice-set-code = Set code
# A button with room for about 18 letters.
practice-start-set = Start set
practice-copied-result = Copied the result
# A button with room for about 18 letters.
practice-copy-result = Copy result
# A button with room for about 18 letters.
practice-print-result = Print result
# A button with room for about 18 letters.
practice-back = Back to practice
# A button with room for about 18 letters.
practice-restart = Do it again
practice-restart-tip = Start the set afresh. This result is kept under { practice-tab-class }
practice-go-to-problem = Go to a problem
practice-problem-button = { $state ->
    [scored] Problem { $number }, scored
    [missed] Problem { $number }, did not score
   *[unanswered] Problem { $number }, not answered
}
practice-score = Score: { $score } of { $count }
# $scoring is a sentence on how a set is scored.
practice-summary = Set { $set }. { $scoring } Hints used: { $hints }.
# $gaps is such as "Not answered: 2, 7 to 10".
practice-gaps = { $gaps }. You can still go back.
practice-mistakes = Mistakes by rule
practice-mistake-count = { $skill }: { $count }
practice-your-sets = Your sets
practice-back-to-set = Back to set { $set }
practice-standing = { $score } of { $count }
practice-standing-unfinished = { $score } of { $count }, { $left } still to answer
# A pupil's name, and one of the two messages above.
practice-standing-of = { $name }: { $standing }
practice-review = Go over your answers
practice-retry-missed = Try the missed ones again
practice-review-right = Problem { $number }: right
practice-review-missed = Problem { $number }: missed
practice-first-answer = Your first answer
practice-solution = The solution

## Create Your World

# $name is a design. Worlds and Play are the names of tabs.
builder-kept = Kept { $name }. It is among the Worlds in Play.
builder-kept-as-shown = Kept { $name } at generation { $generation }. It is among the Worlds in Play.
builder-kept-as-drawn = Kept { $name } as you drew it. It is among the Worlds in Play.
# A button with room for about 19 letters.
builder-load = Load this World
builder-load-tip = Put what is shown on the Play board
builder-load-empty-tip = Draw some cells first
# A tab with room for about 11 letters.
builder-tab-design = Design
# A tab with room for about 11 letters.
builder-tab-keep = Keep
# A tab with room for about 11 letters.
builder-tab-random = Random
builder-advice = Draw on the grid, and step to try it out. Then load it on the Play board.
builder-cursor = Cursor
builder-stamps = Stamps
# The button that chooses a stamp, for a screen reader.
builder-stamp = Stamp { $name }
builder-random = A random world
builder-random-advice = Fills the whole Play board. The same seed and percentage give the same world again, on any computer.
builder-percent = Percent Initially Alive
builder-seed = Seed
# A button with room for about 18 letters.
builder-new-seed = New seed
builder-load-random = Load Random World
builder-keep-title = Keep this design
# A button with room for about 13 letters.
builder-replace = Replace
# A button with room for about 13 letters.
builder-keep = Keep design
builder-name = Name
# A button with room for about 18 letters.
builder-as-drawn = As I drew it
# A button with room for about 18 letters.
builder-as-shown = As it is now
builder-empty = Draw some cells first.
# $name is a design. One that was never named is stored as "Drawing".
builder-bring-back = { $name ->
    [Drawing] Bring back the old Drawing
   *[other] Bring back the old { $name }
}
builder-open-bin = Open the bin
builder-designs = Your designs
builder-new-name = New name
# A button with room for about 13 letters.
builder-rename = Rename
builder-name-taken = Another design has that name.
builder-edit-tip = Put it on this grid
builder-rename-named = Rename { $name }
builder-delete = Delete
builder-delete-named = Delete { $name }

## The collection

collection-title = Your collection
collection-tally = Found { $found } of the { $count } commonest objects
collection-advice = What grows from your own drawings, random fills and hunts is kept here. The grey ones are still to find.
collection-rare = Rare finds: { $count }
collection-more = More rare finds
collection-found = Found: { $name }
collection-to-find = Still to find: { $name }
