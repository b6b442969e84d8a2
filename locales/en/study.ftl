## The Study tab

# "It" is the pattern on the board, here and in the headings.
study-pause-at-fate = Pause when it dies, stops or repeats
study-elsewhere = What else is out there?
study-hunt = Hunt for rare objects
study-collection = See your collection
study-why = Why does it happen?
study-point = Point at a cell
study-marks-key = A circle marks a birth, and an X a death.
study-where = Where is it going?
study-paths = Paths of spaceships
study-paths-note = While you hold a stamp, outlines also show what placing it there leads to.
study-stop = Stop looking

## Identifying a pattern

study-identity = What is it?
study-identify-selection = Identify the selection
study-identify-board = Identify the board
study-no-answer = There is no answer: { $cause }.
study-identified-at = { $subject ->
    [selection] The selection, alone, as it was at generation { $generation }.
   *[board] The board as it was at generation { $generation }.
}
study-apgcode-tip = The standard code of this object, by which Catagolue and LifeWiki list it
study-apgcode-copied = Copied the apgcode
study-apgcode-copy = Copy apgcode
study-show-periods = Show each cell's period
study-more-figures = More figures

## The meanings of a pattern's figures. "It" is the pattern

study-meaning-population = The number of live cells
study-meaning-bounding-box = The smallest rectangle that holds it
# C and D are notation, as in C2 and D4.
study-meaning-symmetry = C is for turns and D for flips. The figure after it counts the ways in which it maps onto itself
study-meaning-mod = The generations until it is back, if it may be turned or flipped
study-meaning-heat = The mean number of cells that change in a generation
study-meaning-volatility = The share of its cells that ever change
study-meaning-strict-volatility = The share of its cells that take the whole period to repeat
study-meaning-rotor = The number of cells that change
study-meaning-stator = The number of live cells that never change
study-meaning-least = It works under any rule that has all of these births and survivals, and none outside the greatest
study-meaning-greatest = It works under any rule that has only these births and survivals, and all those of the least

## The census

# "It" is the board.
study-census = What is on it?
study-census-close = Close the census
study-census-failed = Nothing was counted: { $cause }.
study-census-at = At generation { $generation }.
# "Them" is the objects of that row, on the board.
study-census-rows-at = At generation { $generation }. Choose a row to find them.
# The kinds of object that the list leaves out. $count can choose a plural.
study-census-rarer = { $count } rarer kinds
# Stands for the name of a new find that has none, as in "New: rare oscillator".
study-rare-find = { $kind ->
    [spaceship] rare spaceship
    [oscillator] rare oscillator
   *[still-life] rare still life
}

## The graph of population

study-graph = Population over time
# The graph's name for a screen reader.
study-graph-timeline = Timeline
study-graph-save = Save as CSV
# "Files" is the dialog of that name.
study-graph-save-tip = Files can also save it to a typed path
study-graph-download-tip = Download the figures
study-graph-note = Drag along the graph to go back and forth.
study-graph-uncounted = Not counted yet
# A population and its time. This is $peak in the messages below.
study-graph-peak = { $cells } at generation { $generation }
# A sample is one of the generations that were counted, when not all were.
study-graph-highest-sample = Highest sample: { $peak }
study-graph-most = Most: { $peak }
study-graph-most-within = Most: { $peak }, in generations { $first } to { $to }
study-graph-sampled = After generation { $to } the graph is of samples.
study-graph-sampled-higher = After generation { $to } the graph is of samples. The highest sample is { $peak }.

## The hunt, which runs random soups and keeps the objects that they leave

# The dialog's title: a noun.
hunt-title = Hunt
# A tab and a button: the objects that have been found.
hunt-finds = Finds
hunt-soups = Soups
hunt-options = Options
# A button with room for about 16 letters.
hunt-start = Start hunting
# A button with room for about 16 letters.
hunt-stop = Stop hunting
hunt-see-finds = See the finds
hunt-strip-stop = Stop the hunt
# A button with room for about 7 letters.
hunt-strip-stop-short = Stop
hunt-tally = { $kinds ->
    [one] { $kinds } kind
   *[other] { $kinds } kinds
} of object in { $soups ->
    [one] { $soups } soup
   *[other] { $soups } soups
} under { $rule }
# $cause is a main clause, so it may have to follow a colon.
hunt-stopped = The hunt has stopped, because { $cause }.
hunt-invitation = What can come from nothing?
hunt-explanation = A soup is a small patch of random cells. A hunt runs thousands of soups until they settle, and keeps one of every kind of object that they leave. Some turn up only once in a million soups.
# "It" is the hunt.
hunt-goes-on = It goes on while you play, and what it finds stays on this device.

## The hunt's soups and options

hunt-longest = The longest lives
hunt-growing = Soups that keep growing
hunt-unresolved = Soups with no known end
# This and the next describe a soup.
hunt-settles = { $count ->
    [one] Settles after { $count } generation
   *[other] Settles after { $count } generations
}
hunt-end-unknown = Its end is not known
hunt-soup = Soup { $id }: { $description }
# $count is a number of soups, and more than 20.
hunt-more-soups = The report, under { hunt-options }, lists all { $count }.
hunt-rule = Rule
hunt-rule-note = A hunt takes the rule that the board has when it starts, or Life if that has more than two states.
hunt-symmetry = Symmetry
hunt-symmetry-note = C1 has none. The others mirror or turn each soup, and so find larger oscillators. Each keeps its own finds.
hunt-report = Report
hunt-report-note = It lists every object with soups that leave it, in the form that the command line reads.
hunt-report-copy = Copy the report
hunt-report-copied = Copied the report

## The hunt's finds

hunt-rarest-first = Rarest first
hunt-commonest-first = Commonest first
hunt-choose = Choose an object to open a soup that left it.
hunt-show-more = Show more
# How rare an object is. These five have room for about 12 letters.
hunt-common = Common
hunt-uncommon = Uncommon
hunt-rare = Rare
hunt-very-rare = Very rare
hunt-legendary = Legendary
# A card's name for a screen reader. "Find" is a noun.
hunt-find = Find: { $name }
hunt-find-tip = { $name }. { $rarity }: { $count } found.
# How often an object turns up. $count is at least 2.
hunt-one-in = 1 in { $count } soups
hunt-in-each = { $count } in each soup
hunt-running-soup = Running the soup
hunt-not-opened = The soup was not opened: { $cause }.
hunt-outlined = The object is outlined. Press { $button } to see the soup that made it.
# $name has no article and may be of any gender, so "Outlined: glider." may be easier.
hunt-outlined-named = The { $name } is outlined. Press { $button } to see the soup that made it.

## The Rules dialog

rules-title = Rules
rules-gallery = Gallery
rules-editor = Editor
rules-looking = Looking for a rule
rules-none-found = No rule was found: { $cause }.

## The gallery of rules

rules-search = Search the rules
rules-all = All rules
rules-no-match = No rule in the gallery matches.
# How far a cell's neighbourhood reaches.
rules-range-of = Range { $range }
rules-card = Rule: { $name }
rules-files = Your rule files
rules-files-note = Drop a .rule file on the game, paste its text, or choose it here. It is then kept on this device.
rules-file = Rule file: { $name }
rules-choose-file = Choose a rule file
rules-patterns = Patterns to try
rules-try-world = Try { $name }
rules-own-file = One of your own rule files.
rules-unnamed = A rule with no name
# To boil is to stay chaotic everywhere.
rules-unnamed-note = In a trial, a random fill under this rule neither died nor boiled.
# The rule's notation follows. $count is at least 2.
rules-state-count = { $count } states:
# This and the next four are buttons with room for about 20 letters.
rules-try-fill = Try a random fill
rules-start-empty = Start empty
rules-use-on-board = Use on my board
rules-remove-file = Remove the file
rules-edit = Edit this rule

## The rule editor. Its counts are of live neighbours

rules-not-editable = { $rule } has no switches to change, so this starts from Life.
# A heading over a row of counts.
rules-half = { $kind ->
    [birth] A dead cell is born with
   *[survival] A live cell survives with
}
# $count is a number, or a number and the letter of an arrangement, such as "2a".
rules-switch = { $kind ->
    [birth] Born with { $count }
   *[survival] Survives with { $count }
}
rules-switch-partly = { $kind ->
    [birth] Born with { $count }, in some arrangements
   *[survival] Survives with { $count }, in some arrangements
}
# This and the next label sliders.
rules-at-least = { $kind ->
    [birth] Born with at least
   *[survival] Survives with at least
}
rules-at-most = { $kind ->
    [birth] Born with at most
   *[survival] Survives with at most
}
rules-use = Use this rule
# "Both" are the pictures of the old rule and the new. The next two are the choices.
rules-start-from = Both start from
rules-from-fill = A random fill
rules-from-board = My board
rules-neighbourhood = Neighbours and states
# The shapes of a neighbourhood, with room for about 12 letters.
rules-square = Square
rules-diamond = Diamond
rules-circle = Circle
rules-hexagons = Hexagons
rules-triangles = Triangles
rules-range = Range
rules-states = States
rules-states-note = With more than two states, a cell that dies fades through the others first.
rules-arrangements = Arrangements of neighbours
rules-arrangements-note = Choose a count, and then the shapes that those neighbours may make.
rules-arrangements-of = Arrangements of { $count }
rules-before = Before
rules-after = After
rules-generation = Generation { $generation }.
# "They" are the two pictures, and $first is when they began to differ.
rules-generation-differing = Generation { $generation }. They differ from generation { $first }.
