## The fates that a player chooses from

answer-fate-dies = Dies out
answer-fate-settles = Becomes still
answer-fate-oscillates = Oscillates
answer-fate-travels = Travels for ever

## What becomes of a board. "It" is the pattern. These have no full stop, as they are the $ending of the next group.

verdict-dies = It dies out at generation { $end }
verdict-stays = { $from ->
    [0] It stays the same
   *[other] It changes at first. From generation { $from } it stays the same
}
verdict-repeats = { $from ->
    [0] It repeats every
   *[other] It changes at first. From generation { $from } it repeats every
} { $period ->
    [one] { $period } generation
   *[other] { $period } generations
}
verdict-never-repeats = It does not repeat within { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
}

## Verdicts that start with one of those

verdict-ending = { $ending }.
verdict-no-answer = { $ending }, so the question has no answer.
verdict-too-small = { $ending }, but it has { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
} and needs at least { $least }.
verdict-too-late = { $ending }, but it has to be like that { $by ->
    [0] from the start
   *[other] by generation { $by }
}.
verdict-wrong-period = { $ending }, but the goal is one that { $wanted ->
    [1] stays the same
   *[other] repeats every { $wanted } generations
}.

## Verdicts on a question

verdict-needs-rule = This one is answered with a rule.
verdict-needs-number = This one is answered with a number.
verdict-needs-fate = This one is answered by choosing a fate.
verdict-needs-cells = This one is answered with cells.
# "It" is a cell.
verdict-neighbours = It has { $count ->
    [one] { $count } live neighbour
   *[other] { $count } live neighbours
}.
verdict-lifespan = It is gone at generation { $end }.
verdict-growth = The population changes by { $gain } in { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
}.
verdict-too-few = { $answer } is too few.
verdict-too-many = { $answer } is too many.
verdict-travels = { $from ->
    [0] It keeps its shape and travels on.
   *[other] It changes at first. From generation { $from } it keeps its shape and travels on.
}
# The pattern has landed exactly on the cells that the player marked.
verdict-landed = Right on your marks.
verdict-predicted = That is the next generation.
verdict-marks-missing = { $missing ->
    [one] { $missing } cell still to mark.
   *[other] { $missing } cells still to mark.
}
verdict-marks-spare = { $wrong ->
    [one] { $wrong } mark too many.
   *[other] { $wrong } marks too many.
}
verdict-marks-mixed = { $wrong ->
    [one] { $wrong } mark wrong
   *[other] { $wrong } marks wrong
}, and { $missing ->
    [one] { $missing } cell missed
   *[other] { $missing } cells missed
}.

## Verdicts on a guess at a hidden rule

verdict-guess-from-nothing = An empty board stays empty here, so no cell is born with 0 neighbours.
verdict-guess-not-a-rule = That is not a rule of births and survivals, such as B3/S23.
verdict-guess-right = You found it: the rule is { $rule }.
verdict-guess-right-named = You found it: the rule is { $rule }. Its name is { $name }.
verdict-guess-notation = The digits after B are the counts for a birth, and those after S the counts for survival.
verdict-guess-births = The survivals are right, but the births are not. { $experiment }
verdict-guess-survivals = The births are right, but the survivals are not. { $experiment }
verdict-guess-both = The births and the survivals are both wrong. { $experiment }
verdict-guess-experiment = Give { $cell ->
    [live] a live cell
   *[dead] a dead cell
} { $least }, { $middle } or { $most } neighbours, and see what it does.

## Verdicts on a pattern that the player has built

verdict-locked = A locked cell has been changed.
verdict-over-budget = That changes { $used ->
    [one] { $used } cell
   *[other] { $used } cells
}, but the most allowed is { $budget }.
verdict-empty = The board is empty. Bring some cells to life first.
verdict-at-edge = Something gets away and hits the edge of the board. Everything has to stay clear of the edge.
verdict-nothing-to-build = There is nothing to build here.
verdict-vanished = Nothing is left at generation { $end }.
verdict-vanished-early = It is gone too soon, at generation { $end }.
verdict-still-alive = Cells are still alive at generation { $by }.
verdict-parent = It fills the frames exactly.
verdict-frames-missed = { $missed ->
    [one] It misses { $missed } framed cell.
   *[other] It misses { $missed } framed cells.
}
verdict-outside-frames = { $spare ->
    [one] { $spare } cell is alive outside the frames.
   *[other] { $spare } cells are alive outside the frames.
}
verdict-made = The board matches the picture at generation { $generation }.
verdict-not-made = By generation { $by }, the board must match the picture, with no other cells left.
verdict-hit = A hit, at generation { $generation }.
verdict-missed = Nothing reaches the target in time.
# $object has its article, as in "a beehive".
verdict-is-object = This is { $object }.
verdict-is-called = Its name is { $name }.
# $objects is such as "2 blocks and 1 tub".
verdict-are-objects = You have made { $objects }.
verdict-flies = It flies.
verdict-wrong-speed = It flies the right way, but at the wrong speed.
verdict-wrong-way = It flies, but the wrong way.
verdict-does-not-fly = After { $period ->
    [one] { $period } generation
   *[other] { $period } generations
} it is not the same shape in a new place.
verdict-eater-not-still = An eater must be a still life on its own.
verdict-eats-all = Every glider is eaten, and the eater mends itself each time.
verdict-eats = It is eaten, and the eater is as good as new.
verdict-eater-leaves-some = The eater survives, but something else is left too.
verdict-eater-misplaced = Your eater is in the wrong lane. Try it further { $way ->
    [left] left
    [right] right
    [up] up
   *[down] down
}.
verdict-does-not-eat = It has to eat everything that comes, and be whole again by generation { $by }.

## Verdicts on a circuit, such as "With A on and B off, Lamp should stay dark, but a signal reached it."

# There are always at least two tests.
verdict-all-cases = { $count ->
    [2] It passes both tests.
   *[other] It passes all { $count } tests.
}
verdict-case-of-one = With { $input }, { $fault }
verdict-case-of-several = With { $others } and { $last }, { $fault }
verdict-input-on = { $name } on
verdict-input-off = { $name } off
verdict-output-lit = { $output } should stay dark, but a signal reached it.
verdict-output-early = { $output } should light up, but the signal came too early.
verdict-output-dark = { $output } should light up, but nothing reached it.
verdict-output-late = { $output } should light up, but nothing reached it in time.
verdict-output-gap = { $output } should keep lighting up, but there was a gap in its signals.
verdict-case-at-edge = something gets away and hits the edge of the board. Everything has to stay clear of the edge.

## Faults in a pack. Each is a clause that follows a colon. Words in `backticks` belong to the file, and stay as they are.

packfile-on-line = line { $line }: { $cause }
packfile-in-challenge = challenge "{ $id }": { $cause }
packfile-too-large = a pack can be at most 1 MiB
packfile-not-text = a pack is a RON text file
packfile-newer = this is a version { $version } pack, and this Vivarium reads versions 1 to { $latest }
packfile-needs-version-2 = { $field ->
    [lesson] leaving out `lesson`
    [task] this task
   *[other] `{ $field }`
} needs `version: 2` at the top of the pack
packfile-challenge-count = a pack has from 1 to 200 challenges
packfile-empty-chapter = a chapter needs at least one challenge
packfile-reserved-id = the id "{ $id }" belongs to the built-in pack, so give this one another
packfile-repeated-id = an earlier one has the same id
packfile-parts-unknown = `parts` has "{ $id }", which is not the id of an earlier challenge
packfile-parts-no-part = `parts` has "{ $id }", which has no `part`
packfile-parts-other-rule = `parts` has "{ $id }", whose `rule` or `draws` is different
packfile-solution-fails = its solution fails. { $verdict }
packfile-solved-by-nothing = it is solved by doing nothing
packfile-not-a-shot = its solution is not a shot that the player can fire. One that passes is { $shot }
packfile-no-shot-passes = its solution is not a shot that the player can fire. No shot passes
packfile-solution-cells = its solution has a cell twice, or one off the board
packfile-draws = `draws` must be a live state of its rule, and the last is { $last }
packfile-margin-too-wide = with its margin, the board is over 100 cells a side
packfile-rule-not-plain = its rule must be for square cells, with a range of 1
packfile-rule-fills = its rule must leave an empty board empty
packfile-unknown-stamp = there is no named world "{ $name }" to use as a stamp
packfile-misspelt-stamp = there is no named world "{ $name }" to use as a stamp. Did you mean "{ $suggestion }"?
packfile-task-off-board = its task points off the board
packfile-task-needs-simple-rule = this task needs a rule of births and survivals, such as B36/S23
packfile-short-period = an oscillator's period is at least 2
packfile-empty-shape = the shape has no live cell
packfile-target-size = the target is not the board's size
packfile-parent-generations = a parent is 1 or 2 generations back
packfile-from-after-by = `from` cannot be later than `by`
packfile-every = `every` must be at least 1, and fit between `from` and `by`
packfile-too-far-ahead = a task can look at most 2,000 generations ahead
packfile-all-locked = every cell is locked: write _ or o where the player may build
packfile-rule-card-tells = `rule_card` would show the rule that the player has to find
packfile-needs-building = `fire`, `part` and `parts` need a task that builds a pattern
packfile-part-needs-name = its `part` needs a name
packfile-fire-alone = `fire` cannot be used with `parts`, or in a circuit
packfile-fire-one-stamp = `fire` needs exactly one stamp, which is the spaceship to fire
packfile-fire-no-room = the stamp "{ $name }" does not fit on the open cells
packfile-fire-no-spaceship = `fire` needs a spaceship, and "{ $name }" is not one under { $rule }
packfile-port-count = a circuit has 1 to 3 inputs, and 1 to 3 outputs
packfile-input-sizes = the `on` and `off` pictures of "{ $name }" are not the same size
packfile-output-size = "{ $name }" needs a width and a height of at least 1
# There are 2, 4 or 8 cases.
packfile-wanted = `wanted` for "{ $name }" needs { $cases } digits, a 0 or a 1 for each case
packfile-port-needs-name = each input and output needs a name
packfile-port-twice = the name "{ $name }" is used twice
packfile-port-off-board = "{ $name }" is off the board
packfile-port-unlocked = "{ $name }" must be on locked cells

## Faults in one of a pack's pictures

packfile-bad-letter = row { $row } of { $picture ->
    [shape] the shape
    [target] the target
    [on] the `on` picture of "{ $name }"
    [off] the `off` picture of "{ $name }"
   *[board] the board
} has { $letter }, and only the letters { $letters } are allowed
packfile-zero-for-o = { $cause }. Write the letter O, not a zero
packfile-joined-dots = { $cause }. A word processor may have joined three dots into one sign
packfile-ragged-row = row { $row } of { $picture ->
    [shape] the shape
    [target] the target
    [on] the `on` picture of "{ $name }"
    [off] the `off` picture of "{ $name }"
   *[board] the board
} has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but row 1 has { $first }
packfile-empty-picture = { $picture ->
    [shape] the shape
    [target] the target
    [on] the `on` picture of "{ $name }"
    [off] the `off` picture of "{ $name }"
   *[board] the board
} is empty
packfile-large-picture = { $picture ->
    [shape] the shape
    [target] the target
    [on] the `on` picture of "{ $name }"
    [off] the `off` picture of "{ $name }"
   *[board] the board
} is over 100 cells a side

## Slips in typing a pack

packfile-curly-quote = there is a curly quote here, as a word processor writes them. Use a straight one: "
packfile-single-quotes = text goes in double quotes, not single ones
packfile-no-closing-quote = a closing quote is missing. For a quote inside text, write \"
# $open and $close are a pair of brackets.
packfile-unclosed = a closing { $close } is missing on this line or an earlier one, or there is one { $open } too many
packfile-unopened = an opening { $open } is missing on this line or an earlier one, or there is one { $close } too many
packfile-no-comma = a comma is missing
packfile-no-colon = a colon is missing after the field's name
# Any other $kind is a word from the file, such as the name of a task.
packfile-missing-field = { $kind ->
    [pack] the pack
    [chapter] the chapter
    [challenge] the challenge
   *[other] the { $kind }
} that ends here needs the field `{ $field }`
packfile-field-twice = the field `{ $field }` is given twice
packfile-misspelt-word = there is no { $kind ->
    [field] field
    [task] task
    [answer] answer
    [fate] fate
   *[other] { $kind }
} called `{ $found }`. Did you mean `{ $word }`?
packfile-unknown-word = there is no { $kind ->
    [field] field
    [task] task
    [answer] answer
    [fate] fate
   *[other] { $kind }
} called `{ $found }` here. The choices are { $choices }
packfile-needs-text = text is needed here, in double quotes, such as "Blinker"
packfile-needs-list = a list is needed here, in square brackets, such as ["one", "two"]
packfile-needs-name = the name of a field, a task or an answer is needed here, without quotes
# The words true and false stay in English.
packfile-needs-boolean = write true or false here, in small letters and without quotes
packfile-needs-number = a whole number is needed here, without quotes
packfile-number-range = this number is too large, or cannot be negative
packfile-list-end = a comma or a closing ] is missing
packfile-fields-end = a comma or a closing ) is missing
packfile-fields-start = an opening ( is needed here
packfile-backslash = a backslash inside quotes must be written twice
packfile-trailing-text = there is more text after the bracket that ends the pack
packfile-ends-early = the pack ends too soon
packfile-wrong-value = { $found } does not fit here, which needs { $expected }

## Faults in a pack's link

packfile-link-too-long = this pack is too big for a link, so share it as a file
packfile-link-cut-short = the link is cut short, so copy all of it, or ask for it again
packfile-link-damaged = the link is damaged or cut short, so ask for it again
packfile-link-newer = the link is from a newer Vivarium

## The daily puzzle

puzzle-pack = Daily puzzle
# $others is one or two objects, and $last is another. $idea is one of the ideas below.
puzzle-lesson = Here are { $others } and { $last }. { $idea }
puzzle-object = { $object ->
    [block] a block
    [beehive] a beehive
    [boat] a boat
    [tub] a tub
    [loaf] a loaf
    [pond] a pond
    [ship] a ship
    [snake] a snake
    [barge] a barge
    [long-boat] a long boat
    [blinker] a blinker
    [toad] a toad
    [beacon] a beacon
    [clock] a clock
   *[glider] a glider
}
puzzle-vanish-title = Clean sweep
puzzle-vanish-idea = Too many neighbours kill a cell, just as too few do, so adding can work as well as taking away.
puzzle-vanish-goal = Change as few cells as you can so that everything dies within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
puzzle-still-title = Hold still
puzzle-still-idea = A still life never changes: no cell dies, and none is born.
puzzle-still-goal = Change as few cells as you can so that the board is still, but not empty, within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
puzzle-blink-title = Wake it up
puzzle-blink-idea = Neither moves. To blink, a board must flip between two pictures for ever, like three cells in a row.
puzzle-blink-goal = Change as few cells as you can so that the board is blinking within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
puzzle-target-title = Shape shifter
puzzle-target-idea = The framed cells are the target. You could draw them all, but the rules will do most of the work for you.
puzzle-target-goal = Change as few cells as you can so that the board matches the target after { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
puzzle-make-title = { $object ->
    [beehive] Hidden beehive
    [boat] Hidden boat
    [tub] Hidden tub
    [loaf] Hidden loaf
    [pond] Hidden pond
   *[glider] Hidden glider
}
puzzle-make-idea = { $object ->
    [beehive] A beehive is a ring of six cells with two pointed ends.
    [boat] A boat is four cells in a diamond, with a fifth in one corner.
    [tub] A tub is four cells in a diamond.
    [loaf] A loaf is a lopsided ring of seven cells.
    [pond] A pond is a round ring of eight cells.
   *[glider] A glider is the shape of five cells that flies across the board.
} It can be anywhere, and face any way.
puzzle-make-goal = Change as few cells as you can so that only { $object ->
    [beehive] a beehive
    [boat] a boat
    [tub] a tub
    [loaf] a loaf
    [pond] a pond
   *[glider] a glider
} is left within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
# $how is one of the next three.
puzzle-hint-best = The best answer changes { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}. { $how }
puzzle-hint-add = You can add { $added }, and take none away.
puzzle-hint-take = You can take { $removed } away, and add none.
puzzle-hint-add-and-take = You can add { $added } and take { $removed } away.
puzzle-hint-take-from = Take a cell away from { $object ->
    [block] the block
    [beehive] the beehive
    [boat] the boat
    [tub] the tub
    [loaf] the loaf
    [pond] the pond
    [ship] the ship
    [snake] the snake
    [barge] the barge
    [long-boat] the long boat
    [blinker] the blinker
    [toad] the toad
    [beacon] the beacon
    [clock] the clock
   *[glider] the glider
}.
puzzle-hint-add-beside = Add a cell that touches { $object ->
    [block] the block
    [beehive] the beehive
    [boat] the boat
    [tub] the tub
    [loaf] the loaf
    [pond] the pond
    [ship] the ship
    [snake] the snake
    [barge] the barge
    [long-boat] the long boat
    [blinker] the blinker
    [toad] the toad
    [beacon] the beacon
    [clock] the clock
   *[glider] the glider
}, at a side or a corner.
puzzle-hint-add-apart = Add a cell that touches none of the shapes.
puzzle-hint-place = Inside the dotted outline, that cell is in column { $column } from the left and row { $row } from the top.

## Faults in a daily puzzle's date

puzzle-date-unreadable = "{ $text }" is not a date: write the year, month and day, as in 2026-12-31
puzzle-date-year = the year { $year } is not from 2000 to 9999
puzzle-date-month = there is no month { $month }: they go from 1 to 12
# A month has from 28 to 31 days.
puzzle-date-day = there is no day { $day } in that month: it has { $days } days

## The editor's tasks. A name is also a new challenge's title. A description is for its author, and a goal for its player.

draft-vanish-name = Make it vanish
draft-vanish-description = The player changes some cells so that everything dies.
draft-vanish-goal = Make everything vanish within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
draft-vanish-goal-exactly = Make everything vanish at generation { $by }, and no sooner.
draft-vanish-goal-between = Make everything vanish, no sooner than generation { $from } and no later than generation { $by }.
draft-still-life-name = Make a still life
draft-still-life-description = The player builds a shape that never changes.
draft-still-life-goal = { $cells ->
    [0] Make a still life: a shape that never changes.
    [one] Make a still life with at least { $cells } cell.
   *[other] Make a still life with at least { $cells } cells.
}
draft-oscillator-name = Make an oscillator
draft-oscillator-description = The player builds a shape that keeps coming back to how it started.
draft-oscillator-goal = Make an oscillator that repeats every { $period ->
    [one] { $period } generation
   *[other] { $period } generations
}.
# $goal is that of a still life or an oscillator.
draft-goal-settling = { $goal } It may take up to { $by ->
    [one] { $by } generation
   *[other] { $by } generations
} to settle.
draft-spaceship-name = Make a spaceship
draft-spaceship-description = The player builds a shape that flies the way that you choose.
# $travel is one of the next three.
draft-spaceship-goal = Make a spaceship that gets its shape back after { $period ->
    [one] { $period } generation
   *[other] { $period } generations
}. { $travel }
draft-spaceship-across = Each time, it must move { $columns ->
    [one] { $columns } cell
   *[other] { $columns } cells
} to the { $side ->
    [left] left
   *[right] right
}.
draft-spaceship-upright = Each time, it must move { $rows ->
    [one] { $rows } cell
   *[other] { $rows } cells
} { $way ->
    [up] up
   *[down] down
}.
draft-spaceship-slanting = Each time, it must move { $columns ->
    [one] { $columns } cell
   *[other] { $columns } cells
} to the { $side ->
    [left] left
   *[right] right
} and { $rows ->
    [one] { $rows } cell
   *[other] { $rows } cells
} { $way ->
    [up] up
   *[down] down
}.
draft-hit-name = Hit the target
draft-hit-description = The player gets a live cell into a patch that you mark.
draft-hit-goal = Hit the target within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
draft-make-name = Leave a shape
draft-make-description = The player makes the board turn into your shape, in any place and any way up.
draft-make-goal = Leave only this shape on the board, anywhere you like, within { $by ->
    [one] { $by } generation
   *[other] { $by } generations
}.
draft-parent-name = Find a parent
draft-parent-description = The player builds a pattern that turns into your picture exactly.
draft-parent-goal = Make a pattern that turns into the target after { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
}.
draft-eater-name = Build an eater
draft-eater-description = The player adds a still life that eats whatever flies into it.
draft-eater-goal = Make a still life that eats everything that comes, and is whole again by generation { $by }.
draft-circuit-name = Build a circuit
draft-circuit-description = The player joins your inputs to your outputs, so that the right ones light up.
draft-circuit-goal = Build a circuit that gives the right outputs for every setting of its inputs.
draft-count-name = Count the neighbours
draft-count-description = The player counts the live neighbours of a cell that you mark.
draft-count-goal = How many live neighbours does the marked cell have?
draft-predict-name = What comes next?
draft-predict-description = The player marks the cells that change in the next generation.
draft-predict-goal = Mark every cell that changes in the next generation.
draft-land-name = Where will it be?
draft-land-description = The player marks the cells that are alive some generations later.
draft-land-goal = Mark every cell that is alive after { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
}.
draft-fate-name = How does it end?
draft-fate-description = The player says whether the pattern dies out, becomes still, oscillates or travels.
draft-fate-goal = What happens to this pattern in the end?
draft-period-name = Find the period
draft-period-description = The player says how many generations the pattern takes to repeat.
draft-period-goal = How many generations does it take to repeat?
draft-lifespan-name = How long does it last?
draft-lifespan-description = The player says in which generation the pattern is gone.
draft-lifespan-goal = Which is the first generation with no live cells?
draft-growth-name = How much does it grow?
draft-growth-description = The player says how many cells the pattern gains or loses.
draft-growth-goal = By how many cells does the population change in { $generations ->
    [one] { $generations } generation
   *[other] { $generations } generations
}?
draft-rule-name = Guess the rule
draft-rule-description = The player experiments to find out your rule, which is hidden.
draft-rule-goal = Experiment to find the hidden rule.

## The labels of a task's numbers

draft-setting-vanish-from = Earliest generation
draft-setting-vanish-by = Latest generation
draft-setting-settle = Generations to settle
draft-setting-least-cells = Fewest live cells
draft-setting-period = Period
# How far a spaceship moves in one period. A number below 0 is left, or up.
draft-setting-right = Cells to the right
draft-setting-down = Cells down
draft-setting-allowed = Generations allowed
draft-setting-generations = Generations
draft-setting-gun-period = Gun's period (0 for no gun)
draft-setting-watch-from = Watch from generation
draft-setting-watch-until = Watch until generation
draft-setting-every = A signal every (0 for just once)

## The editor's layers, and what to draw on each

draft-layer-board = Board
# The cells that are not locked.
draft-layer-open = Open cells
draft-layer-counted = Marked cell
draft-layer-shape = Shape
draft-layer-target = Target
draft-layer-input = Input { $name }
draft-layer-output = Output { $name }
draft-advice-board = Draw the board as the player will first see it.
draft-advice-open = Mark the cells that the player may change, and the rest stay locked.
draft-advice-launch = Mark the cells that the spaceship may start on.
draft-advice-counted = Mark the one cell whose neighbours the player has to count.
draft-advice-shape = Draw the shape that has to be left, anywhere you like.
draft-advice-child = Draw every cell that has to be alive at the end, in its exact place.
draft-advice-patch = Mark the patch to hit, which is the rectangle around all your marks.
draft-advice-input = Change the board to how it starts when { $name } is on.
draft-advice-output = Mark where a signal has to arrive to light up { $name }.

## Titles that a draft has until its author changes them

draft-pack-title = My challenges
draft-chapter-title = Chapter { $number }

## What an author has yet to do. $layer is the name of a layer.

draft-unsolved = Solve this challenge yourself, to show that it can be done.
draft-gone = This challenge is no longer in the pack.
draft-part-broken = This uses the part from "{ $title }", which needs mending first. { $cause }
draft-rule-not-plain = A challenge needs a rule for square cells that look only at the cells next to them.
draft-rule-fills = A challenge needs a rule in which an empty board stays empty.
draft-rule-needs-file = A challenge cannot use a rule that comes from a file.
draft-needs-simple-rule = This task needs a rule of births and survivals, such as B3/S23. Choose another rule or another task.
draft-solves-itself = The board does this all by itself. Change the board or the task, so that the player has something to do.
draft-nothing-changes = Nothing on this board changes, so there is nothing to mark. Draw something that does.
draft-nothing-lands = Nothing is alive by then, so there is nothing to mark. Draw something that lasts longer.
draft-never-dies = This board does not die out within 2,000 generations. Draw one that does.
draft-never-repeats = This board does not repeat within 2,000 generations. Draw a simpler one, or make the board smaller.
draft-all-locked = Every cell is locked. Choose "{ draft-layer-open }", and mark some that the player may change.
draft-no-budget = Let the player change at least one cell.
draft-empty-layer = Choose "{ $layer }", and mark at least one cell.
draft-high-state = "{ $layer }" has a cell in a state above 14, which a challenge cannot hold. Rub it out.
draft-unknown-stamp = There is no pattern called "{ $name }". Choose another stamp.
draft-too-far-ahead = The two numbers add up to more than 2,000 generations. Make one of them smaller.
draft-vanish-order = The earliest generation comes after the latest. Make it smaller.
draft-no-travel = A spaceship has to move. Say how many cells it goes to the right, or down.
draft-watch-order = The watching ends before it starts. Watch from an earlier generation.
draft-every-too-long = The time between signals is longer than the time that is watched. Make it shorter, or watch for longer.
draft-port-needs-name = Give every input and output a name.
draft-port-twice = The name "{ $name }" is used twice. Give each input and output its own.
draft-empty-input = Switching { $name } on does nothing yet. Choose "{ draft-layer-input }", and change at least one cell.
draft-inputs-overlap = The inputs { $other } and { $name } overlap. Move them apart.
draft-fire-one-stamp = To aim and fire, choose just one stamp: the spaceship to fire.
draft-fire-no-room = "{ $name }" does not fit on the open cells. Open a bigger, empty patch.
draft-fire-no-spaceship = "{ $name }" does not fly under this rule. Choose a spaceship that does.
