### What the game finds out about patterns. "It" is the pattern.
###
### Speeds such as c/4 and 2c/5 are notation. A message with no capital and no full stop goes inside another.

## Objects

kind-spaceship = spaceship
kind-oscillator = oscillator
kind-still-life = still life
# An object with no name is described by its period, or by its number of cells.
noun-of-period = of period { $figure }
noun-of-cells = { $figure ->
    [one] of { $figure } cell
   *[other] of { $figure } cells
}
noun-unnamed = { $kind ->
    [spaceship] spaceship { noun-of-period }
    [oscillator] oscillator { noun-of-period }
   *[still-life] still life { noun-of-cells }
}
noun-unnamed-indefinite = { $kind ->
    [spaceship] a spaceship { noun-of-period }
    [oscillator] an oscillator { noun-of-period }
   *[still-life] a still life { noun-of-cells }
}
noun-unnamed-plural = { $kind ->
    [spaceship] spaceships { noun-of-period }
    [oscillator] oscillators { noun-of-period }
   *[still-life] still lifes { noun-of-cells }
}
noun-unnamed-counted = { $count ->
    [one] { $count } { noun-unnamed }
   *[other] { $count } { noun-unnamed-plural }
}
# $name and $plural are like "loaf" and "loaves".
noun-known-counted = { $count ->
    [one] { $count } { $name }
   *[other] { $count } { $plural }
}
noun-still-lifes = { $count ->
    [1] a still life
   *[other] { $count } still lifes
}
noun-other-objects = { $count ->
    [one] { $count } other object
   *[other] { $count } other objects
}

## The census

census-unlisted = { $count ->
    [one] { $count } cell repeating with no apgcode
   *[other] { $count } cells repeating with no apgcode
}
census-changing = { $count ->
    [one] { $count } cell still changing
   *[other] { $count } cells still changing
}
census-stopped = Nothing was counted: { $cause }
census-empty = No live cells

## Speeds and directions

motion-speed = { $slope ->
    [orthogonal] { $speed } orthogonal
    [diagonal] { $speed } diagonal
   *[oblique] { $speed } oblique
}
# This clause begins several sentences below. North is up.
motion-flight = { $direction ->
    [north] It flies north
    [north-north-east] It flies north-north-east
    [north-east] It flies north-east
    [east-north-east] It flies east-north-east
    [east] It flies east
    [east-south-east] It flies east-south-east
    [south-east] It flies south-east
    [south-south-east] It flies south-south-east
    [south] It flies south
    [south-south-west] It flies south-south-west
    [south-west] It flies south-west
    [west-south-west] It flies west-south-west
    [west] It flies west
    [west-north-west] It flies west-north-west
    [north-west] It flies north-west
    [north-north-west] It flies north-north-west
   *[none] It stays in place
}

## Identify: a headline

identity-still-life = Still life
identity-oscillator = Oscillator, period { $period }
identity-spaceship = Spaceship, { $speed }, period { $period }
identity-empty = Empty
identity-dies = { $count ->
    [one] Dies after { $count } generation
   *[other] Dies after { $count } generations
}
identity-settled = Already settled
identity-settles = { $count ->
    [one] Settles after { $count } generation
   *[other] Settles after { $count } generations
}
identity-unknown = Unknown
growth-other = Keeps growing
growth-type = { $kind ->
    [gun] Gun
    [puffer] Puffer
    [rake] Rake
    [breeder] Breeder
   *[replicator] Replicator
}
growth-in-place = { growth-type }, period { $period }
growth-moving = { growth-type }, { $speed }, period { $period }

## Identify: what the headline means

identity-never-changes = It never changes.
identity-repeats = { $count ->
    [one] It is back as it was every { $count } generation.
   *[other] It is back as it was every { $count } generations.
}
identity-leg = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
} { $way ->
    [left] left
    [right] right
    [up] up
   *[down] down
}
# $legs lists one or two of those.
identity-flies = { $count ->
    [1] { motion-flight }: { $legs } every generation.
   *[other] { motion-flight }: { $legs } every { $count } generations.
}
identity-no-cells = There are no live cells.
identity-none-left = No cells are left.
# $objects is a list such as "4 blocks, 1 glider".
identity-consists-of = It is { $objects }.
identity-leaves = It leaves { $objects }.
identity-only-repeats = From then on it only repeats.
identity-no-answer = There is no answer: { $cause }.
identity-no-answer-within = { $count ->
    [one] There is no answer within { $count } generation: { $cause }.
   *[other] There is no answer within { $count } generations: { $cause }.
}
growth-copies = { $count ->
    [one] It turns into { $copies } copies of itself after { $count } generation.
   *[other] It turns into { $copies } copies of itself after { $count } generations.
}
# $objects is a list such as "gliders and blocks".
growth-builds = { $built ->
    [gun] { motion-flight } and builds guns, which send out { $objects }.
    [puffer] { motion-flight } and builds puffers, which leave { $objects }.
   *[rake] { motion-flight } and builds rakes, which send out { $objects }.
} So it gains cells ever faster.
growth-trail = { motion-flight }, and leaves a trail that is all one piece.
# $ships and $objects are lists such as "2 blocks and 1 loaf".
growth-sends = { motion-flight }. { $count ->
    [1] Every generation it sends out { $ships }.
   *[other] Every { $count } generations it sends out { $ships }.
}
growth-leaves = { motion-flight }. { $count ->
    [1] Every generation it leaves { $objects }.
   *[other] Every { $count } generations it leaves { $objects }.
}
growth-sends-and-leaves = { motion-flight }. { $count ->
    [1] Every generation it sends out { $ships }, and leaves { $objects }.
   *[other] Every { $count } generations it sends out { $ships }, and leaves { $objects }.
}
growth-ever-faster = { $count ->
    [one] It gains cells ever faster, in a cycle of { $count } generation.
   *[other] It gains cells ever faster, in a cycle of { $count } generations.
}
growth-steady = { $count ->
    [one] It gains cells at a steady rate, in a cycle of { $count } generation.
   *[other] It gains cells at a steady rate, in a cycle of { $count } generations.
}
growth-checked = That still holds at generation { $generation }.

## Why there is no answer. Each is a main clause, after a colon

limit-generations = it was set to look no further
limit-work = going on would take too long
limit-memory = the pattern is too large
limit-distance = its cells are more than 2^60 apart
limit-fills-empty-space = this rule fills empty space, so it can run only on a grid
limit-cancelled = it was stopped

## The figures of a pattern that repeats, in a narrow table

statistics-population = Population
statistics-population-range = { $least } to { $most }, mean { $mean }
statistics-bounding-box = Bounding box
statistics-symmetry = Symmetry
# The generations until it is back, if it may be turned or flipped.
statistics-mod = Mod
# The mean number of cells that change in a generation.
statistics-heat = Heat
# The share of its cells that ever change.
statistics-volatility = Volatility
statistics-strict-volatility = Strict volatility
# The number of cells that change, and of those that never do.
statistics-rotor = Rotor
statistics-stator = Stator
# The rules with the fewest and the most counts in which it works, and the same among rules with Hensel's letters.
statistics-least-rule = Least rule
statistics-greatest-rule = Greatest rule
statistics-least-isotropic = Least with letters
statistics-greatest-isotropic = Greatest with letters

## How a running board ends up

fate-dead = Died out at generation { $generation }
fate-still = Still from generation { $generation }
fate-repeats = Repeats from generation { $generation }, with period { $period }
fate-travels = Travels from generation { $generation }, with period { $period }
fate-settled = Settled from generation { $generation }, with spaceships flying off

## What placing a stamp would lead to

outcome-nothing-left = Nothing is left, from generation { $generation }
# $objects is a list such as "2 blinkers and a glider", or the next message.
outcome-settled = { $objects }, from generation { $generation }
outcome-unlisted = A pattern that repeats
outcome-growing = Still growing at generation { $generation }
outcome-changing = Still changing at generation { $generation }
outcome-no-answer = There is no answer: { $cause }

## The caption on a world's card, which has room for 36 letters. A number on its own counts generations

claim-still-life = Still life
claim-period = Period { $period }
claim-moves = { $speed }, period { $period }
claim-emits = Emits every { $period }
claim-dies = Dies at { $generation }
claim-settles = Settles at { $generation }
claim-gains = Gains { $cells } cells every { $period }
claim-quadratic = Quadratic growth
claim-eats = Eats, whole again at { $generation }
claim-reflects = Turns a glider { $degrees }°
claim-replicates = { $copies } copies at { $generation }
claim-reproduces = A copy at { $generation }
claim-draws = Draws row by row
claim-visits = Visits { $cells } cells
claim-marches = Marches from { $generation }
claim-builds = Finished at { $generation }
claim-under-rule = { $rule }: { $behaviour }

## Searching the library

# One word. Typing it and a number finds the patterns with that period.
library-period-word = period

## The hunt, which searches random soups

soup-many-states = a search needs a rule with two states, and { $rule } has { $states }
soup-unsettled = soups do not settle under { $rule }: too many of those that were tried kept growing or changing
soup-too-many = soups are numbered below 2^53
# The stored record of hunts is damaged, for one of the reasons below.
soup-not-a-report = it is not a report of a search: { $cause }
soup-counted-twice = it counts some soups twice
soup-wrong-total = its "ranges" do not add up to its "soups"
soup-incomplete-object = the object { $apgcode } lacks an apgcode, a count or a sample
