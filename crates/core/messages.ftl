### The text of rules, grids and pattern files.
###
### A message with no capital and no full stop is a main clause. It follows a colon, or the game makes a sentence of it.
### Notation and the keywords of files, such as B3/S23, #CXRLE and n_states, are never translated.

## Lists

# $others is all but the last item, with commas between them.
text-list-and = { $others } and { $last }
text-list-or = { $others } or { $last }

## Sizes and shapes of boards

size-empty = a grid must be at least 1 cell wide and 1 cell high
size-too-large = a { $size } grid is too large: the limit is 32,768 cells a side
size-unreadable = "{ $text }" is not a size: write width and height, such as 640x480
# These name the edges of a board, on buttons and in the status line.
topology-unbounded = unbounded
topology-strip = strip
topology-tube = tube
topology-finite = finite
topology-wrapped = wrapped
topology-shifted-torus = shifted torus
topology-klein-bottle = Klein bottle
topology-cross-surface = cross-surface
topology-sphere = sphere
# $kind is the name of a strip or a tube, from above.
topology-of-height = { $kind } of height { $height }
topology-of-width = { $kind } of width { $width }
# $kind is any other name from above, and $size is like 64x48.
topology-of-size = { $kind } { $size }
topology-invalid = the grid :{ $grid } cannot be used: { $cause }
topology-unknown-letter = it must start with T (torus), P (plane), K (Klein bottle), C (cross-surface) or S (sphere)
topology-needs-size = write a width and a height, such as :T64,48
topology-infinite = only :T and :P can be infinite one way
topology-two-twists = a Klein bottle has one twist; :C has two
topology-bottle-shift = a Klein bottle can be shifted only on its twisted sides
topology-stray-twist = only a Klein bottle has a * for its twist
topology-tube-shift = a tube cannot be shifted
topology-two-shifts = a torus can be shifted only one way
topology-stray-shift = only a torus or a Klein bottle can be shifted
topology-sphere-square = a sphere must be square

## Running a board

universe-out-of-memory = the pattern needs more than the memory limit; the last good generation is { $generation }
universe-too-far = the pattern would pass the limit of 2^120 cells from the origin; the last good generation is { $generation }
universe-too-far-for-states = the pattern would pass the limit of 2^118 cells from the origin; the last good generation is { $generation }
universe-too-wide = the pattern would pass the limit of 2^30 cells a side, within 2^61 of the origin; the last good generation is { $generation }
universe-fills-empty-space = this rule fills empty space, so it can run only on a grid
universe-too-late = too many generations: the limit is 2^127 - 1
universe-foreign-snapshot = the snapshot is of another universe
universe-cancelled = it was cancelled

## Rules that cannot be used

rule-birth-from-nothing = the rule { $rule } is not supported: with B0, empty space comes alive everywhere
rule-nine-neighbours = the rule { $rule } counts 9 neighbours, but a cell has only 8
rule-other-family = the rule { $rule } is not supported: { $family ->
    [hexagonal] it is for a hexagonal grid
    [von-neumann] it is for the von Neumann neighbourhood
    [non-totalistic] it is non-totalistic
    [generations] it is a Generations rule
   *[other] it is { $family }
}
rule-unknown = "{ $text }" is not a supported rule: write births and survivals, such as B3/S23
rule-invalid = the rule { $rule } cannot be used: { $cause }
rule-missing = the rule { $rule } is not built in, and there is no { $rule }.rule to define it
# $places lists places such as the next two.
rule-missing-from = the rule { $rule } is not built in, and there is no { $rule }.rule { $places }
rule-place-in-pattern = inside the pattern's file
rule-place-in-zip = in the zip
# $place is such a place.
rule-file-unreadable = its file { $place } cannot be read: { $cause }
rule-file-misnamed = its file { $place } defines { $name } instead
rule-too-long = it is longer than the limit of 4,000 characters
rule-part-twice = it has { $letter } twice
rule-too-many-parts = it has more parts than survivals, births and states
rule-generations-b0 = a Generations rule cannot have B0
rule-state-count = the number of states must be from 2 to 256, and not "{ $text }"
rule-wolfram-number = Wolfram's number must be even, and from 0 to 254
# $suffix is History, Super or Investigator.
rule-marks-states = { $suffix } needs a rule with two states
rule-marks-b0 = { $suffix } allows B0 only if a cell also survives with every neighbour alive
rule-stray-letter = { $letter } should come after a number of neighbours
rule-too-many-neighbours = it counts { $count } neighbours, but a cell has only { $most }
rule-letters-need-eight = it has { $count }{ $letters }, but letters are only for eight neighbours
rule-no-letters = there is no { $count }{ $letter }, since { $count } takes no letters
rule-unknown-letter = there is no { $count }{ $letter }, since the letters for { $count } are { $letters }
rule-map-length = MAP needs 6, 22 or 86 characters after it, and this has { $length }
rule-map-character = character { $position } after MAP is not base64
rule-not-a-count = "{ $field }" is not a number or a range
rule-one-number = { $key } takes only one number
rule-middle = M must be 0 or 1
rule-unknown-key = { $key } is not one of R, C, M, S, B and N
rule-one-range = with M, it needs one range after S and one after B, such as S2..3
rule-too-many-states = the number of states C must be at most 256
rule-range-backwards = the range { $range } runs backwards
rule-count-too-high = { $key } counts up to { $last }, but the most that a cell can count is { $most }
rule-b0-states = B0 is not allowed with more than two states
rule-range = the range R must be from 1 to { $most }
rule-after-neighbourhood = there is more after N{ $kind }
rule-unknown-neighbourhood = N{ $kind } is not a neighbourhood
rule-custom-digits = at range { $range }, N@ needs { $count } hexadecimal digits
rule-weight-digits = at range { $range }, NW needs { $fewer } or { $count } hexadecimal digits
rule-state-weights = it needs a weight for each of its { $states } states
rule-not-hexadecimal = { $symbol } is not a hexadecimal digit

## Mistakes in rule files

rule-file-mistake = the rule { $rule } has a mistake in line { $line } of its file: { $cause }
rule-file-no-rule = its file has no @TABLE or @TREE
rule-file-first-line = its first line must be @RULE and the rule's name
rule-file-name = the name after @RULE may have only letters, digits, - and _
rule-file-too-large = its file is larger than the limit of 16 MiB
rule-file-invalid = the rule file cannot be used: { $cause }
rule-table-symmetry = this neighbourhood has no symmetry called { $symmetry }
rule-table-order = { $key } must come before the variables and transitions
rule-table-states = n_states must be from 2 to 256
rule-table-neighbourhood = the neighborhood must be vonNeumann, Moore, hexagonal or oneDimensional
rule-table-unknown-key = { $key } is not n_states, neighborhood or symmetries
rule-table-variable = a variable needs a name and some states, as in var a={ "{0,1}" }
rule-table-too-many-variables = the limit is 50,000 variables
rule-table-entries = a transition needs { $needed } entries, and this has { $count }
rule-table-too-many-transitions = the limit is 250,000 transitions
rule-table-unbound-result = the result { $name } is a variable that is not among the inputs
rule-table-no-state = there is no state { $state }, since the last is { $last }
rule-table-unknown-word = { $word } is neither a state nor an earlier variable
rule-table-too-large = the table has too many transitions for its states and symmetries: it would pass the limit of 64 MiB
rule-tree-setting = the tree must begin with { $name }
rule-tree-states = num_states must be from 2 to 256
rule-tree-neighbours = num_neighbors must be 4 or 8
rule-tree-nodes = num_nodes must be a whole number above 0
rule-tree-node = a node needs its depth and { $states } more numbers
rule-tree-no-state = there is no state { $state }
rule-tree-child = node { $node } is not an earlier node, one level down
rule-tree-node-count = the tree has { $count } of its { $declared } nodes
rule-tree-root = the last node must have depth { $depth }

## The names of states, as they stand in the middle of a sentence

state-dead = dead
state-alive = alive
state-once-alive = once alive
state-marked-and-alive = marked and alive
state-marked = marked
state-alive-from-the-start = alive from the start
state-wall = wall
state-trail-stopper-alive = trail stopper, alive
state-trail-stopper = trail stopper
state-alive-with-second-trail = alive with second trail
state-second-trail = second trail
state-alive-with-third-trail = alive with third trail
state-third-trail = third trail
state-alive-in-colour-1 = alive in colour 1
state-fading-label = fading label
state-alive-in-colour-2 = alive in colour 2
state-label-that-fades-when-touched = label that fades when touched
state-alive-in-colour-3 = alive in colour 3
state-changing-label-1 = changing label 1
state-alive-in-colour-4 = alive in colour 4
state-changing-label-2 = changing label 2
state-alive-in-colour-5 = alive in colour 5
state-changing-label-3 = changing label 3
state-alive-in-colour-6 = alive in colour 6
state-label-that-shows-when-touched = label that shows when touched
state-alive-in-colour-7 = alive in colour 7
state-deadly-alive = deadly, alive
state-deadly-dead = deadly, dead
state-always-alive = always alive
state-always-dead = always dead
state-deadly-and-blinking-alive = deadly and blinking, alive
state-deadly-and-blinking-dead = deadly and blinking, dead
state-fertile-alive = fertile, alive
state-fertile-dead = fertile, dead
state-blinking-alive = blinking, alive
state-blinking-dead = blinking, dead
state-fertile-and-blinking-alive = fertile and blinking, alive
state-fertile-and-blinking-dead = fertile and blinking, dead
state-deadly-and-fertile = deadly and fertile
state-birth-helper = birth helper
state-deadly-birth-helper = deadly birth helper
state-counted-for-births = counted for births
state-counted-for-survival = counted for survival
state-blinking-counted-for-births = blinking, counted for births
state-blinking-counted-for-survival = blinking, counted for survival
state-confluent = confluent
state-confluent-charged = confluent, charged
state-confluent-firing = confluent, firing
state-confluent-charged-and-firing = confluent, charged and firing
state-crossing-firing-sideways = crossing, firing sideways
state-crossing-firing-up-or-down = crossing, firing up or down
state-crossing-firing-both-ways = crossing, firing both ways
state-empty = empty
state-numbered = state { $state }
state-dying = dying { $stage }
# In von Neumann's rule, a wire that points in some direction.
state-wire = { $kind ->
    [special] special wire
   *[ordinary] ordinary wire
} { $direction ->
    [east] east
    [north] north
    [west] west
   *[south] south
}
state-excited-wire = { state-wire }, excited
# A cell that is being built. $code is the zeros and ones that it has been sent.
state-construction = construction { $code }

## Why a cell changes. "It" is the cell, and $state is the name of a state

why-will-survive = It will survive
why-will-be-born = It will be born
why-will-die = It will die
why-will-start-dying = It will start dying
why-will-stay = It will stay { $state }
why-will-become = It will become { $state }
why-count = { $count ->
    [0] It has no live neighbours
    [one] It has { $count } live neighbour
   *[other] It has { $count } live neighbours
}
why-count-alone = { why-count }.
why-count-in-range = { $count ->
    [one] It has { $count } live cell within range { $range }
   *[other] It has { $count } live cells within range { $range }
}
why-weights = The weights of the cells within range { $range } add up to { $sum }
# $sum is one of the last two clauses.
why-counting-itself = { $sum }, counting itself
# $sum is one of the clauses above, and $verdict is one of the next five.
why-sum-and-verdict = { $sum }, { $verdict }.
why-verdict-never = { $cell ->
    [alive] and under this rule no live cell survives
   *[dead] and under this rule no dead cell is born
}
why-verdict-among-many = { $cell ->
    [alive] which is one of the counts with which a live cell survives
   *[dead] which is one of the counts with which a dead cell is born
}
why-verdict-not-among-many = { $cell ->
    [alive] which is none of the counts with which a live cell survives
   *[dead] which is none of the counts with which a dead cell is born
}
# $counts is a list of counts of neighbours, such as "2 or 3".
why-verdict-among = { $cell ->
    [alive] and a live cell survives with { $counts }
   *[dead] and a dead cell is born with { $counts }
}
why-verdict-not-among = { $cell ->
    [alive] but a live cell survives only with { $counts }
   *[dead] but a dead cell is born only with { $counts }
}
# A range of counts in such a list.
why-span = { $first } to { $last }
# $part is a part of the rule, such as S2-i.
why-arrangement-included = { $count ->
    [one] Its { $count } live neighbour is in the arrangement { $count }{ $letter }, which { $part } includes.
   *[other] Its { $count } live neighbours are in the arrangement { $count }{ $letter }, which { $part } includes.
}
why-arrangement-left-out = { $count ->
    [one] Its { $count } live neighbour is in the arrangement { $count }{ $letter }, which { $part } leaves out.
   *[other] Its { $count } live neighbours are in the arrangement { $count }{ $letter }, which { $part } leaves out.
}
why-map-allows = { why-count }, { $cell ->
    [alive] and the rule's MAP says that a live cell survives with just this arrangement.
   *[dead] and the rule's MAP says that a dead cell is born with just this arrangement.
}
why-map-forbids = { why-count }, { $cell ->
    [alive] and the rule's MAP says that a live cell does not survive with just this arrangement.
   *[dead] and the rule's MAP says that a dead cell is not born with just this arrangement.
}
why-next-inverted = Because of B0, the next generation is shown inverted.
why-inverted = { $generations ->
    [this] Because of B0, this generation is shown inverted,
   *[every] Because of B0, every generation is shown inverted,
} { $cell ->
    [alive] so the rule takes this cell as alive and the empty cells as live.
   *[dead] so the rule takes this cell as dead and the empty cells as live.
}
why-decay = A dying cell ages whatever its neighbours are. { $count ->
    [one] This one will be dead in { $count } generation.
   *[other] This one will be dead in { $count } generations.
}
why-wolfram-stays = Under { $rule } each row draws the one below it, and a live cell always stays.
why-wolfram-reads = The three cells above it read { $cells }, and { $rule } gives { $next } for that.
why-table-no-line = No line of the rule's table matches it and its neighbours, so it stays as it is.
why-table-line = Line { $line } of { $rule }.rule is the first that matches: { $quote }.
# The states here are numbers.
why-tree = It is in state { $own }, and clockwise from the top its neighbours are in states { $neighbours }. For those, the rule's tree gives state { $next }.
why-touched = It is touched by a cell that turns it into a { $state }.
why-wall-stays = A wall never changes.
why-wall-kills = It is beside a wall, which kills any live cell.
why-wall-clears = It is beside a wall, which clears it.
why-leaves-trail = It leaves a trail, to show that it has lived.
why-keeps-mark = It keeps its mark.
why-leaves-mark = It has been alive from the start, so it leaves a mark.
why-label-fades = A fading label lasts one generation.
why-first-colour = No other colour is shared by all its parents, so it takes colour 1.
why-parents-colour = It takes the colour of its parents.
why-fertile = It is beside a fertile cell, which makes any dead cell be born.
why-birth-helper = Beside a birth helper, a cell is born only if it also has an ordinary live neighbour.
why-deadly = It is beside a deadly cell, which kills any live cell.
why-never-changes = A cell in this state never changes.
why-blinking = A blinking cell changes in every generation, whatever its neighbours are.

## Why a cell changes under von Neumann's rule. $sides lists some of the first four messages

why-side-east = east
why-side-north = north
why-side-west = west
why-side-south = south
# Where the cell is that a wire points at.
why-ahead = { $direction ->
    [east] to the east
    [north] to the north
    [west] to the west
   *[south] to the south
}
why-special-destroyed = An ordinary signal arrives from the { $sides }, which destroys a special wire.
why-ordinary-destroyed = A special signal arrives from the { $sides }, which destroys an ordinary wire or a confluent cell.
why-carried = A signal arrives from the { $sides }, and the wire carries it on.
why-not-carried = No signal reaches this wire from behind or from either side.
why-signal-lost = Its signal goes into empty space, and no special wire brings another from behind or from either side.
why-crossed = It is a crossing, and passes the signal from the { $sides } straight across.
why-not-crossed = It is a crossing, and no ordinary signal arrives.
why-held = No wire leads away from it and nothing charges it, so it keeps its state.
why-retracted = It is the end of an arm, which retracts once the cell { why-ahead } is built.
why-feeds-zero = It feeds the construction { why-ahead }. No signal arrives, so it is special for now, to send a 0.
why-feeds-one = It feeds the construction { why-ahead }. A signal arrives, so it is ordinary again, to send a 1.
why-restored = It has sent the last 0 to the construction { why-ahead }, so it is ordinary again.
why-nothing-built = No excited wire points at it, so nothing is built here.
why-built-at-once = A special signal arrives from the { $sides }, which builds a wire at once.
why-building-starts = A signal arrives from the { $sides }, which starts to build a new cell.
why-not-fed = No excited wire feeds this construction, so it has no direction to follow.
why-adds-zero = No signal arrives, which adds a 0 to its code.
why-special-adds-zero = A special signal arrives from the { $sides }, which adds a 0 to its code.
why-adds-one = A signal arrives from the { $sides }, which adds a 1 to its code.
why-not-charged = No ordinary signal arrives to charge it.
why-charged = Every ordinary wire into it, from the { $sides }, is excited, which charges it.
why-partly-charged = It is charged only if every ordinary wire into it is excited, but no signal comes from the { $sides }.
why-fires = The charge that it already holds makes it fire.
why-code-finished = The finished code { $code } builds { $state }.

## Files that cannot be read

read-at = line { $line }, column { $column }: { $cause }
read-empty = the file is empty
read-no-pattern = no pattern found: this is not a pattern file
read-not-text = this is not a pattern file, or it is UTF-16 with no byte-order mark and must be saved as UTF-8
read-not-utf8 = the text here is not UTF-8: save the file as UTF-8
read-file-too-large = the file is too large: the limit is 256 MiB
read-too-wide = the pattern is too large: the limit is 2^31 cells a side
read-too-many-cells = the pattern is too large: the limit is 2^30 live cells
read-broken-gzip = the gzip data is damaged or cut short
read-out-of-memory = the pattern needs more than the memory limit
read-missing-state = a cell has state { $state }, which the rule { $rule } does not have
# $shape is like "finite 64x48", and in the next message like "strip of height 8". It is best put in brackets.
read-outside-grid = some live cells are outside the { $shape } grid
read-outside-strip = some live cells are outside the { $shape }
rle-other-format = { $format ->
    [macrocell] this is a macrocell file, which cannot be read as RLE
    [life] this is a Life 1.05 or 1.06 file, which cannot be read as RLE
    [mcell] this is an MCell file, which cannot be read as RLE
   *[plaintext] this is a plaintext (.cells) picture, which cannot be read as RLE
}
read-only-rule-file = this is a rule file, with no pattern before it

## Warnings about a file that was read

read-another-pattern = there is another pattern after it, which is left out
read-more-patterns = there are { $count } more patterns after it, which are left out
read-notes-not-utf8 = some letters in its notes are not UTF-8, and cannot be shown
read-negative-generation = its generation is negative, so it starts at 0
read-marks-left-out = { $marked } is read as { $rule }: its marks and history are left out
read-edges-left-out = { $cause }, so its edges are left out
read-grid-enlarged = its grid is enlarged to { $side } cells a side, twice the rule's range, as Golly does
rle-no-end = it has no ! at the end, so check that none of it is missing
rle-wrong-size = the header says { $declared }, but the cells need { $needed }; all are kept

## RLE

rle-symbol = unexpected symbol { $symbol }: cells are b (dead) and o (alive), $ ends a row and ! ends the pattern
rle-state-symbol = unexpected symbol { $symbol }: states are . and A to X, or pA to yO, $ ends a row and ! ends the pattern
rle-states-need-rule = the cells have more than two states, but no rule is named: start with a header such as "x = 0, y = 0, rule = LifeHistory"
rle-zero-run = a run of 0 cells
rle-unfinished-run = the file ends in the middle of a run, so it may have been cut short
rle-missing-rows = the file ends with no ! after { $count } of its { $rows } rows, so it may have been cut short
rle-include = #I places cells from another pattern, which is not supported: save them as one pattern in Xlife
# $cause is one of the next four clauses.
rle-header = the header should look like "x = 3, y = 3, rule = B3/S23", but { $cause }
rle-header-missing-side = x or y is missing
rle-header-rule-key = its rule has another key
rle-header-negative-size = a size is negative
rle-header-not-a-number = a size is not a number
rle-position = #CXRLE has a Pos that is not two whole numbers within 2^62
rle-generation = #CXRLE has a Gen that is not a whole number below 2^127
read-spreadsheet-error = #{ $error } is a spreadsheet's error, and not a cell

## Strict reading, which accepts only classic RLE

strict-outside-size = strict reading does not allow cells outside the declared size
strict-other-key = strict reading does not allow any header key but x, y and rule
strict-large-size = strict reading does not allow a size over 512x512
strict-other-rule = strict reading does not allow any rule but B3/S23, or a bounded grid
strict-large-file = strict reading does not allow a file over 1 MiB
strict-no-header = strict reading does not allow a file without an x and y header
strict-macrocell = strict reading does not allow a macrocell file
strict-other-format = strict reading does not allow any format but RLE

## Apgcodes, which are the short codes of objects

apgcode-growth = an apgcode for growth holds no cells
apgcode-more-after = there is more after the apgcode
apgcode-wrong-count = this apgcode should have { $declared } cells, but has { $count }
apgcode-many-states = only the apgcodes of two-state rules can be opened
apgcode-symbol = an apgcode has only digits and small letters, and cannot end in y

## Lists of cells, pictures in plain text, and MCell

cell-list-or-picture = this could be a list of cells or a picture: put #Life 1.06 above a list, or ! above a picture
cell-list-position = a position is two whole numbers within 2^62
cell-list-symbol = unexpected symbol { $symbol }: cells are . (dead) and * (alive)
cell-list-second-pattern = #B starts a second named pattern, and only one can be read
plaintext-mistyped-row = this looks like a row of the picture, but has other symbols: mend it, or put ! before it if it is a title
plaintext-gap = a gap in a row of the picture, which could stand for any number of dead cells
plaintext-block = #P places a block, so this file needs #Life 1.05 above it
plaintext-symbol = unexpected symbol { $symbol }: in a picture, cells are { $dead } (dead) and { $alive } (alive)
mcell-symbol = unexpected symbol { $symbol }: states are . and A to X, or aA to jO

## Macrocell, which holds a tree of nodes

macrocell-generation = #G is not a whole number below 2^127
macrocell-leaf-overflows = a leaf has a cell outside its 8x8 square
macrocell-symbol = unexpected symbol { $symbol }: a leaf has only . * and $
macrocell-late-rule = a rule with many states must come before the cells
macrocell-node = a node should be five whole numbers: its level and its four quarters
macrocell-too-far = a node of level { $level } passes the limit of 2^{ $power } cells from the origin
macrocell-wrong-level = node { $node } has level { $level }, but should have { $expected }
macrocell-undefined-node = node { $node } is used before it is defined
macrocell-cut-short = the last node is not the largest, so the file may have been cut short
macrocell-timeline-damaged = this line of the timeline is damaged
macrocell-timeline-cut-short = it has { $seen } of its { $declared } frames, so it may have been cut short
macrocell-timeline = it is a timeline of { $count } frames, and only its present one is opened

## Zips

zip-several-patterns = the zip has several patterns: { $names }
# The end of a long list of files.
zip-and-more = { $names } and more
zip-no-pattern = the zip has no pattern file in it
zip-unknown-name = the zip has no pattern of that name, only { $names }
zip-compression = the zip is compressed in an unusual way: unpack it first
zip-damaged = the zip is damaged, cut short or locked with a password

## Projects, which are Vivarium's own files

project-other-json = this JSON is not a Vivarium project
project-newer = this project was saved by a newer Vivarium: its format is version { $version }, and this one reads up to { $latest }
project-topology = the project's topology does not match its edges and size
project-initial-later = the project's initial board is of a later generation than its board
project-damaged = the project is damaged: { $cause }
# $cause is often one of the messages below, in which "it" is the board.
project-in-board = { $field ->
    [initial] the project's initial board: { $cause }
   *[board] the project's board: { $cause }
}
project-generation = a generation must be below 2^127
project-outside-size = it has cells outside its size
project-too-far = it is too far from the origin
project-bits = its bits do not match its size
project-bounded-macrocell = a bounded board cannot be held as macrocell
project-out-of-memory = its cells need more than the memory limit
project-too-large = its cells unpack to more than the limit of 256 MiB
project-cells-damaged = its cells are damaged or cut short

## Boards that a format cannot hold

format-side = this format is limited to 2^31 cells a side
format-position = this format is limited to positions within 2^62
format-population = this format is limited to 2^30 live cells
format-parity = this format cannot say that the generation is odd, which matters under a rule with B0
format-states = this format holds only two states, and the rule has { $states }
format-short-side = in this format, a grid under this rule must be at least { $side } cells a side
format-link = it is too large for a link, which holds { $count } characters
format-length = { $format ->
    [rle] as RLE this would pass the limit of 256 MiB
    [macrocell] as a macrocell file this would pass the limit of 256 MiB
    [plaintext] as plaintext this would pass the limit of 256 MiB
    [cell-list] as a list of cells this would pass the limit of 256 MiB
    [project] as a project this would pass the limit of 256 MiB
    [gif] as a GIF this would pass the limit of 256 MiB
   *[other] as { $format } this would pass the limit of 256 MiB
}
format-long-rows = its rows are too long for this format
format-side-with-states = with many states, this format is limited to 2^30 cells a side

## What other programs may get wrong about a saved file

caveat-far = other programs may put these cells in the wrong place, since their positions pass 32 bits
caveat-rule-file = this pattern will open only where { $rule }.rule can be found
caveat-no-edges = this pattern will open with no edges, and not on its grid
caveat-rule-and-edges = other programs may run this pattern as B3/S23 with no edges, and not as { $rule } on its grid
caveat-rule = other programs may run this pattern as B3/S23, and not as { $rule }
caveat-edges = other programs may run this pattern with no edges, and not on its grid
