
## Master the Rules

level-one-cell = One cell
level-small-shapes = Small shapes
level-bigger-shapes = Bigger shapes
level-wrapped-edges = Wrapped edges
level-crowds = Crowds

# A change that the player did not mark, or a mark where nothing changes.
quiz-missed-death = Missed death
quiz-missed-birth = Missed birth
quiz-wrong-death = Wrong death
quiz-wrong-birth = Wrong birth
quiz-hint-changes = Look for { $births ->
        [one] { $births } birth
       *[other] { $births } births
    } and { $deaths ->
        [one] { $deaths } death
       *[other] { $deaths } deaths
    }.
quiz-hint-counts = The small numbers are each cell's live neighbours.
quiz-hint-ready = Your marks look ready to check.

## Why a rule cannot be practised. Each follows a colon.

quiz-rule-births-from-one = one neighbour is enough for a birth, so even a lone cell changes too much
quiz-rule-no-single-changes = a small shape hardly ever changes by just one cell, which the first level needs
quiz-rule-wrap-unneeded = wrapped edges hardly ever change the answer, which the level "{ $level }" needs
quiz-rule-no-changes = the boards of the level "{ $level }" hardly ever change

## The names of the parts of a rule

skill-loneliness = Loneliness
skill-survival = Survival
skill-overcrowding = Overcrowding
skill-no-survival = No survival
# Dying with a number of neighbours that lies between two with which a cell survives.
skill-in-between = In between
skill-birth = Birth
skill-no-birth = No birth
skill-wrapped-edges = Wrapped edges

## What each part of a rule says
## Write each as it would follow a colon. It is given a capital where it stands alone.
## For the neighbour counts 2, 3 and 6, $choices is 3, $others is "2, 3" and $last is 6. For just one, $others is empty.

skill-says-wrapping = across a dashed edge, the cells on the far side are neighbours.
skill-says-never-lonely = no cell dies just from having too few neighbours.
skill-says-lonely = { $fewest ->
    [1] a live cell with no live neighbours dies.
   *[other] a live cell with fewer than { $fewest } live neighbours dies.
}
skill-says-never-crowded = no cell dies just from having too many neighbours.
skill-says-crowded = { $most ->
    [0] a live cell with any live neighbours dies.
    [one] a live cell with more than { $most } live neighbour dies.
   *[other] a live cell with more than { $most } live neighbours dies.
}
skill-says-never-survives = no live cell ever lives on.
skill-says-always-survives = a live cell always lives on.
skill-says-survives = { $choices ->
    [1] { $last ->
        [0] a live cell with no live neighbours lives on.
        [one] a live cell with exactly { $last } live neighbour lives on.
       *[other] a live cell with exactly { $last } live neighbours lives on.
    }
   *[other] a live cell with { $others } or { $last } live neighbours lives on.
}
skill-says-no-gap = no cell dies except from too few neighbours or too many.
skill-says-always-dies = a live cell always dies, whatever its neighbours.
skill-says-dies = { $choices ->
    [1] { $last ->
        [one] a live cell with exactly { $last } live neighbour dies.
       *[other] a live cell with exactly { $last } live neighbours dies.
    }
   *[other] a live cell with { $others } or { $last } live neighbours dies.
}
skill-says-never-born = no dead cell is ever born.
skill-says-born = { $choices ->
    [1] { $last ->
        [one] a dead cell with exactly { $last } live neighbour is born.
       *[other] a dead cell with exactly { $last } live neighbours is born.
    }
   *[other] a dead cell with { $others } or { $last } live neighbours is born.
}
skill-says-always-stays-dead = a dead cell always stays dead.
skill-says-stays-dead = { $choices ->
    [1] { $last ->
        [one] a dead cell without exactly { $last } live neighbour stays dead.
       *[other] a dead cell without exactly { $last } live neighbours stays dead.
    }
   *[other] a dead cell without { $others } or { $last } live neighbours stays dead.
}

## Why one cell changes
## "It" is the cell. $name is the name of a part of the rule, and $statement is what that part says.

explain-survives = It will live on
explain-dies = It will die
explain-born = It will be born
explain-stays-dead = It will stay dead
explain-cell = { $state ->
        [alive] It is alive
       *[dead] It is dead
    }, with { $count ->
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }. { $name }: { $statement }
explain-cell-across-edge = { $state ->
        [alive] It is alive
       *[dead] It is dead
    }, with { $count ->
        [one] { $count } live neighbour
       *[other] { $count } live neighbours
    }, counting across the edge. { $name }: { $statement }

## Misconceptions, as a teacher's table names what a pupil does

misconception-follows-life = Follows Conway's rule
misconception-forgets-wrap = Forgets that edges wrap
misconception-forgets-births = Forgets births
misconception-forgets-crowding = Forgets overcrowding
misconception-counts-itself = Counts the cell itself
misconception-ignores-diagonals = Ignores diagonals
misconception-one-at-a-time = Changes cells one at a time

## Misconceptions, as they are explained to the pupil

# $birth and $survival are whole sentences.
advice-follows-life = Your answer would be right under Conway's rule. This rule is different. { $birth } { $survival }
advice-forgets-wrap = Your answer would be right if the edges were walls. Here they wrap: cells on opposite edges are neighbours.
# The arguments are those of skill-says-born.
advice-forgets-births = Your answer would be right if nothing were ever born. { $choices ->
    [0] No dead cell is ever born.
    [1] { $last ->
        [one] Check the dead cells too: one with exactly { $last } live neighbour comes to life.
       *[other] Check the dead cells too: one with exactly { $last } live neighbours comes to life.
    }
   *[other] Check the dead cells too: one with { $others } or { $last } live neighbours comes to life.
}
advice-forgets-crowding = Your answer would be right if cells never died of overcrowding. { $statement }
advice-counts-itself = Your answer would be right if a cell counted itself. Count only the eight cells around it.
advice-ignores-diagonals = Your answer would be right if diagonals did not count. A cell has eight neighbours, corners included.
advice-one-at-a-time = Your answer would be right if cells changed one at a time. They all change at once, so count on the board as it is now and ignore your own marks.

## Problem sets

# The choices for a set's edges.
pitch-edges-by-level = As the level has them
pitch-never-wrap = Never wrap
pitch-always-wrap = Always wrap

# A noun: the problem set whose code is $set.
set-title = Set { $set }
set-under-rule = { $set }, under { $rule }
set-scoring = A problem scores if it is right at the first check, with at most two hints.
# A range of problems' numbers.
set-span = { $first } to { $last }
set-not-answered = Not answered: { $numbers }
set-report =
    Name: { $name }
    Set: { $set }
    Score: { $score } of { $count }
    Hints: { $hints }
    Mistakes by rule: { $mistakes }

set-error-count = a set has from 1 to { $most } problems
set-error-unreadable = that is not a set code: they look like A4821-10D
set-error-mistyped = that code has a slip in it: check each character
set-error-newer = codes that start with { $letter } need a newer Vivarium
set-error-levels-reversed = the easiest level is harder than the hardest
set-error-level-must-wrap = the level "{ level-wrapped-edges }" needs edges that wrap
set-error-no-skill = choose at least one rule to practise that can come up under { $rule }
set-error-skills-unused = the chosen rules hardly ever come up at the level "{ $level }": choose other levels, edges or rules
set-error-edges-unsuited = under this rule, the level "{ $level }" has hardly any problems with those edges
set-error-no-problem = the set { $set } has no problem { $number }

## A pupil's result

result-right = Right first time
result-right-later = Right later
result-wrong = Wrong
result-unanswered = Not answered
result-progress = { $solved ->
        [one] { $solved } challenge solved
       *[other] { $solved } challenges solved
    } and { $sets ->
        [one] { $sets } set begun
       *[other] { $sets } sets begun
    }
result-progress-by = { $solved ->
        [one] { $solved } challenge solved
       *[other] { $solved } challenges solved
    } and { $sets ->
        [one] { $sets } set begun
       *[other] { $sets } sets begun
    }, by { $name }

# $start is the code's first few characters, and $cause is one of the four messages that follow these two.
result-code-damaged = The code { $start }… cannot be read: { $cause }.
result-code-damaged-from = The code { $start }… from { $name } cannot be read: { $cause }.
result-code-mistyped = a character is wrong or missing
result-code-cut-short = part of it is missing
result-code-no-prefix = its start is wrong or missing
result-code-newer = it needs a newer Vivarium

## A class's results

class-heading = Class results
class-page-title = Class results: { $title }
class-unknown-pack = A pack that is not on this device
class-unknown-set = An unknown set
class-no-name = No name
class-problem = Problem { $number }
class-challenge = Challenge { $number }
class-tries = { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
}
class-with-hints = With hints
class-summary-finished = { $pupils ->
    [one] { $finished } of { $pupils } pupil finished.
   *[other] { $finished } of { $pupils } pupils finished.
}
class-summary-average = The average score is { $average } of { $count }.
# $numbers lists problems or challenges, such as "3, 7".
class-summary-hard = { $count ->
    [one] Number { $numbers } was hard.
   *[other] Numbers { $numbers } were hard.
}
class-summary-misconception = Commonest misconception: { $name } ({ $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }).
class-hard-legend = Hard: fewer than half of the answers were right first time
class-hard-problems = The hard problems, with their answers
class-challenges = Challenges

# The headings of the table's columns.
class-name = Name
class-score = Score
# The highest possible score.
class-out-of = Out of
class-finished = Finished
class-hints = Hints
class-misconceptions = Misconceptions
class-code = Result code
# Whether a pupil finished.
class-yes = Yes
class-no = No

## Worksheets
## These go into HTML, where <b> and </b> surround bold words.

paper-worksheet-title = Game of Life worksheet { $set }
paper-name = Name
paper-answer-key = Answer key
paper-worksheet-cells = Shaded cells are alive, and every cell has eight neighbours.
# "They" are the cells on the far side of an edge.
paper-far-side = They are drawn again, faintly, round the board.
paper-rule-here = The rule here is { $rule }.
paper-no-still-life = Under { $rule }, there is no small still life to build.

paper-mark = Mark the changes
paper-mark-instructions = All cells change at the same moment. Draw a <b>circle</b> in each cell that will be born, and an <b>X</b> on each that will die.
paper-mark-key = The marks, and the generation that follows.
paper-count = Count neighbours
paper-count-instructions = In each cell with a <b>heavy frame</b>, write how many of its neighbours are alive.
paper-count-key = The number of live neighbours of each framed cell.
paper-draw = Draw generations
paper-draw-instructions = All cells change at the same moment. <b>Shade</b> the cells that are alive in each of the next three generations. A board can end up empty.
paper-draw-key = The start, and the next three generations.
paper-build = Build a still life
paper-build-instructions = A still life never changes: no cell dies, and none is born. <b>Shade</b> more cells to turn each shape into one.
paper-build-key = The circles show one way. Any other that makes a still life is right too.

# Short notes beside a problem's number.
paper-wrapped = wrapped edges
paper-add-one = add 1 cell
paper-add-two = add 1 or 2 cells

paper-example = Worked example
paper-example-cell = Column { $column }, row { $row }.
paper-example-count = { $count ->
        [one] It has { $count } live neighbour.
       *[other] It has { $count } live neighbours.
    }{ $state ->
        [alive] { " " }It does not count itself.
       *[dead] { "" }
    }
paper-example-unsettled = { $reason } So this is not yet a still life.
paper-example-shade = Shade this cell. Now no cell dies, and none is born.

## A printed result

paper-result-title = Game of Life result { $set }
paper-result-heading = Master the Rules
paper-result-name = Name: { $name }
paper-result-score = Score: { $score } of { $count }
paper-result-hints = Hints used: { $hints }.
paper-result-rule = Rule
paper-result-wrong-cells = Wrong cells
paper-result-code = Result code: { $code }

## Printed challenges
## $blank is a line to write on.

paper-challenge-cells = Shaded cells are alive. Every cell has eight neighbours, and all cells change at the same moment.
paper-usual-rule = Unless a challenge names another rule, it follows these.
paper-how-number = Answer: { $blank }
paper-how-fate = Circle one: { $fates }.
paper-how-rule = Each picture shows what the middle cell becomes. A dead cell is born with { $blank } live neighbours, and a live cell lives on with { $blank }.
paper-how-predict = Draw a circle in each cell that will be born, and an X on each that will die.
paper-how-marks = Draw a circle in each cell of your answer.
paper-how-fire = Copy the spaceship, the same way up, inside the dotted outline.
paper-how-build = Inside the dotted outline, draw a circle to add a cell, or an X to take one away.
paper-how-build-at-most = { paper-how-build } { $most ->
    [one] Change at most { $most } cell.
   *[other] Change at most { $most } cells.
}
paper-how-target = The target has a heavy frame.
paper-how-circuit = Each column of the table is one test. An input's frame starts with its on or off picture, and an output is on if a signal reaches its frame.
paper-rule-is = The rule is { $rule }.
# These two are joined by commas into one sentence. $label names a state of a cell.
paper-legend-plain = Plain shading is { $label }
paper-legend-number = { $state } is { $label }
paper-wireworld = In each generation a head becomes a tail, and a tail becomes wire. Wire becomes a head if it touches exactly 1 or 2 heads. Empty cells stay empty.
# The state of a circuit's input or output, whose name is $name.
paper-on = on
paper-off = off
paper-input-on = { $name } on
paper-input-off = { $name } off
paper-target = Target
paper-shape = The shape

# The first three are given a full stop.
paper-key-circled = The circled cells
paper-key-marks = These marks
paper-key-changes = { $count ->
    [one] One answer, with { $count } change
   *[other] One answer, with { $count } changes
}
paper-key-hint = Hint: { $hint }

## Teaching notes
## A title in quotation marks is that of a challenge, and must be the same as in the chapter.

teach-heading = Teaching with Vivarium
teach-life = Conway's Game of Life is played on a grid of cells, each alive or dead. A cell's neighbours are the eight cells that touch it, corners included. Time moves in steps called generations, and in each one every cell changes at the same moment, by these four rules.
teach-advice = Each chapter of Challenges makes one lesson, and builds on those before it. Play it yourself first: every challenge has hints. The ages and times are suggestions, and have not been tried in a classroom.
teach-outline = A lesson of 45 minutes
teach-mistakes = Usual mistakes
teach-ages-6 = Ages 6 and up
teach-ages-8 = Ages 8 and up
teach-ages-9 = Ages 9 and up
teach-ages-10 = Ages 10 and up
teach-ages-11 = Ages 11 and up
teach-ages-12 = Ages 12 and up
teach-ages-13 = Ages 13 and up

teach-shots-aim = Pupils discover that patterns move and collide by themselves, and want to know why.
teach-shots-step-1 = 10 minutes: Show “Bullseye”. Ask for guesses before you fire. Explain no rules yet.
teach-shots-step-2 = 20 minutes: Pairs play all four challenges, taking turns to aim and to predict.
teach-shots-step-3 = 15 minutes: Replay “Chain reaction”, and then fire the same shot again. Is anyone steering? Collect guesses about what makes a square fill or empty.
teach-shots-mistake-1 = Pupils aim straight at the target in “Trick shot”. Ask what else they could hit.
teach-shots-mistake-2 = They think that the blasts are random. Repeat a shot: the same start always ends the same way.

teach-rules-aim = Pupils count a cell's neighbours, and use the four rules to predict the next generation.
teach-rules-step-1 = 10 minutes: Nine pupils form a square. Some stand, as live cells. The middle one counts the standing neighbours.
teach-rules-step-2 = 15 minutes: Pupils work as far as “Survival”.
teach-rules-step-3 = 15 minutes: They carry on to “All at once”, saying each count aloud.
teach-rules-step-4 = 5 minutes: Everyone builds “Make a glider” and watches it fly.
teach-rules-mistake-1 = Pupils skip the corners, or count the cell itself. Have them point round all eight neighbours.
teach-rules-mistake-2 = They forget births. Ask them to check the empty cells too.
teach-rules-mistake-3 = They change cells one at a time. Have them write down every count before marking anything.

teach-still-aim = Pupils build patterns that never change, and explain why nothing dies and nothing is born.
teach-still-step-1 = 10 minutes: Solve “The block” together. Write its count on every cell, including the empty ones around it.
teach-still-step-2 = 20 minutes: Pairs work from “Mend the beehive” to “Finding rest”.
teach-still-step-3 = 15 minutes: Try “Bigger rings”. Draw the class's still lifes on the board, and decide which are the same shape turned round.
teach-still-mistake-1 = Pupils check only the live cells. Ask whether any empty cell touches exactly three.
teach-still-mistake-2 = They fill a shape in to make it stronger. Count a middle cell's neighbours together: it is overcrowded.

teach-oscillators-aim = Pupils build patterns that repeat, and measure the period: the number of generations in one repeat.
teach-oscillators-step-1 = 10 minutes: Draw three cells in a row, and work out two generations together.
teach-oscillators-step-2 = 15 minutes: Pupils build “The blinker”, “The toad” and “The beacon”.
teach-oscillators-step-3 = 10 minutes: They do “Measuring a period”, and use symmetry in “Mend the pulsar”.
teach-oscillators-step-4 = 10 minutes: For “The pentadecathlon”, give each pair a different length of row, and pool the results.
teach-oscillators-mistake-1 = Pupils count the start as generation 1, so the period is one too many. Count the steps, not the pictures.
teach-oscillators-mistake-2 = They stop when one part repeats. The whole pattern must be back as it was.

teach-fates-aim = Pupils predict whether a pattern dies out, becomes still, oscillates or travels, and test the prediction.
teach-fates-step-1 = 10 minutes: Name the four fates. Vote on “A thin line”, and then run it.
teach-fates-step-2 = 20 minutes: Pairs work as far as “Drain the pond”, writing down each guess first.
teach-fates-step-3 = 15 minutes: Guess how long “Diehard” lasts, and run it: 130 generations. Discuss how fixed rules can still surprise us.
teach-fates-mistake-1 = Pupils expect similar shapes to end alike. Compare “Four in an L” with “Four in a T”.
teach-fates-mistake-2 = They give the last generation that has cells. Step once more: the answer is the first empty one.

teach-ships-aim = Pupils see that a spaceship, a pattern that travels, moves by births and deaths. They use its speed to predict where it lands.
teach-ships-step-1 = 10 minutes: Do “Ready for take-off” together. Step four times, and see the same shape one cell along the diagonal.
teach-ships-step-2 = 20 minutes: Pupils work as far as “Take aim”, with a table of generations and distances.
teach-ships-step-3 = 15 minutes: They try “Twice as fast” and “A bigger ship”. Which ship is further on after 100 generations?
teach-ships-mistake-1 = Pupils move a glider one cell in every generation. Have them divide by 4 first.
teach-ships-mistake-2 = They think that the cells slide. Watch one cell: it only switches on and off.

teach-edges-aim = Pupils compare a board that has walls with a wrapped one, whose opposite edges are joined.
teach-edges-step-1 = 10 minutes: Roll squared paper into a tube, to show two edges meeting. Compare “Walls” with “No walls”.
teach-edges-step-2 = 20 minutes: Pupils work from “Four corners” to “Crash landing”.
teach-edges-step-3 = 15 minutes: Calculate “Round the world” before running it: 10 cells at 4 generations each. Finish with “Round the back”.
teach-edges-mistake-1 = Pupils forget the neighbours across a dashed edge. Point to the faint copies outside the board.
teach-edges-mistake-2 = They miss that opposite corners touch. Lay four copies of the board in a square.
teach-edges-mistake-3 = They expect a glider to bounce off a wall. Step slowly through the crash.

teach-backward-aim = Pupils reason backward to a parent, the pattern one generation earlier. They find that a pattern has one future, but can have many pasts.
teach-backward-step-1 = 10 minutes: Everyone solves “An only child”. Show several different answers.
teach-backward-step-2 = 20 minutes: Pairs work as far as “Before the glider”, asking of each framed cell: does it survive, or is it born?
teach-backward-step-3 = 15 minutes: Try “Two steps back”. Discuss why going backward takes a search, when going forward does not.
teach-backward-mistake-1 = Pupils copy the target. Step once, to show that it changes.
teach-backward-mistake-2 = They get the framed cells right, but leave extra ones alive. Count around each extra cell, and move one of its neighbours.

teach-craft-aim = Pupils use collisions to destroy, build and catch, and learn to search by changing one thing at a time.
teach-craft-step-1 = 10 minutes: In “Demolition”, fire along neighbouring diagonals, called lanes, and compare the results.
teach-craft-step-2 = 20 minutes: Pairs do “Two for nothing” and “Building with gliders”, listing each place tried and what it left.
teach-craft-step-3 = 15 minutes: They place “The eater”, and watch “The gun”. Quick pairs go on to “Taming the gun”.
teach-craft-mistake-1 = Pupils try places at random, and repeat themselves. Have them move one cell each time.
teach-craft-mistake-2 = Their glider flies the wrong way. Step four times to see its heading, and then turn or flip it.

teach-worlds-aim = Pupils read other rules, and find hidden ones by fair experiments.
teach-worlds-step-1 = 10 minutes: Explain that Life is B3/S23: born with 3 neighbours, survives with 2 or 3. Do “Nothing lasts” together, under B2/S.
teach-worlds-step-2 = 20 minutes: Pairs work as far as “Hard to kill”, with a table of counts from 0 to 8 for dead and live cells.
teach-worlds-step-3 = 15 minutes: They carry on to “A strange new world”, and defend their rule with evidence.
teach-worlds-mistake-1 = Pupils still follow Life's rule. Have them read the new one aloud.
teach-worlds-mistake-2 = They scribble and run, which shows too much at once. Ask for one cell, one count and one step.

teach-wires-aim = Pupils build logic gates, which turn signals in into a signal out, and join them into a machine that adds.
teach-wires-step-1 = 10 minutes: Show “Light the lamp”. A spark's head becomes a tail, and then wire. Wire beside one or two heads becomes a head.
teach-wires-step-2 = 20 minutes: Pairs work as far as “One but not both”, reading each table of tests first.
teach-wires-step-3 = 15 minutes: Add 1 and 1 in binary, and carry on to “One plus one”. Keep “The adding machine” for another lesson.
teach-wires-mistake-1 = Wires touch at a corner, and sparks leak across. Leave an empty cell between them.
teach-wires-mistake-2 = Pupils mend one test and break another. Have them watch every test after each change.

teach-computes-aim = Pupils make NOT, AND and OR gates from streams of gliders, and see why Life can do whatever a computer can.
teach-computes-step-1 = 10 minutes: Do “Power on” together. A stream means on, and no stream means off.
teach-computes-step-2 = 15 minutes: Pairs do “A but not B” and “Keep it lit”, tracing where each stream ends.
teach-computes-step-3 = 20 minutes: They write the table for “NOT”, and build it. They reuse it in “AND” and, if there is time, “OR”.
teach-computes-mistake-1 = A gun is one cell out, and the crash makes a mess. Move it one cell, and test again.
teach-computes-mistake-2 = Pupils expect off to give off. Show that the NOT gate's own gun lights the lamp.
