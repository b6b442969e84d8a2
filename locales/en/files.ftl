## The Files dialog

files-title = Files
# Three tabs in a row, with room for about 14 letters each. "Open" is a verb.
files-tab-open = Open
files-tab-boards = My boards
files-tab-save = Save or share
# Three buttons in a row, with room for about 12 letters each.
files-part-boards = Boards
files-part-bin = Bin
files-part-backup = Backup

## Opening

# $name is that of a folder or a zip, or else files-source-text.
files-back-to = Back to { $name }
files-from-file = From a file
files-from-file-note = A pattern in any usual format, a rule file, or a zip or a folder of patterns. You can also drop it on the game.
files-choose-file = Choose a file
files-type-path = Or type its path
# A button with room for about 13 letters.
files-open-path = Open path
files-from-text = From text
files-from-text-note = A pattern from a forum or a wiki, an apgcode such as xq4_153, or a Vivarium link.
files-open-clipboard = Open clipboard
files-open-text = Open text
files-paste-box = Paste RLE
files-paste-hint = Paste or type here
files-not-chosen = Could not choose a file: { $error }.
# Places where a rule's file is looked for.
files-rules-nearby = among the files that came with it
files-rules-kept = among your rule files
# What a pattern with no name is called. As a title, it is given a capital.
files-source-link = the link
files-source-text = the pasted text
# $own and $board are rules.
files-stamp-rule = The stamp is for { $own }, and this board's rule is { $board }.
files-opened = { $source ->
    [link] Opened the link
    [text] Opened the pasted text
   *[file] Opened { $name }
}
# $warnings is a whole clause, or several joined by the next message.
files-opened-but = { files-opened }, but { $warnings }.
files-two-warnings = { $first }; and { $second }
files-rule-kept = Kept the rule { $rule }.

## Choosing among several patterns

files-reading-folder = Reading { $name }
# $name is that of a folder or a file, or else files-source-text.
files-patterns-in = { $count ->
    [one] { $count } pattern in { $name }
   *[other] { $count } patterns in { $name }
}
files-choose-pattern = Choose a pattern
files-search = Search by name
files-no-patterns = There is no pattern file to show.
files-previous-page = Previous page
files-next-page = Next page
files-page = Page { $page } of { $pages }
# Captions of small cards, with room for about 20 letters.
files-needs-rule = Needs its rule
files-cannot-be-shown = Cannot be shown
files-cells = { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}
# "Preview" is a verb.
files-preview-button = Preview { $name }
files-pattern-number = Pattern { $number }

## The preview of a pattern

files-reading = { $source ->
    [link] Reading the link
    [text] Reading the pasted text
   *[file] Reading { $name }
}
files-preview-of = Preview of { $name }
# $size is such as "40x30".
files-grid-would-be = { $place ->
    [larger] On a larger grid
   *[grid] On a grid
}, the board would be { $size } cells, { $edges ->
    [wrapped] with wrapped edges
   *[finite] with finite edges
}.
# "It" is a pattern.
files-cannot-open-there = { $place ->
    [plane] It cannot open on the plane
    [larger] It cannot open on a larger grid
    [cropped] It cannot open on its own grid
    [stamp] It cannot open as a stamp
   *[grid] It cannot open on a grid
}: { $cause }.
# Three buttons in a row, with room for about 14 letters each. They say how to open a pattern.
files-on-plane = On the plane
files-on-grid = On a grid
files-as-stamp = As a stamp
# Two buttons in a row, with room for about 20 letters each.
files-on-larger-grid = On a larger grid
files-crop = Crop to its grid
files-on-plane-tip = Replace the board with the unbounded plane, which has no edges
files-on-grid-tip = Replace the board with a grid of { $size } cells, { $edges ->
    [wrapped] with wrapped edges
   *[finite] with finite edges
}
files-crop-tip = Replace the board with its own grid, and drop the rest
files-as-stamp-tip = Keep the board, and place this on it
files-new-tab = Open in a new tab
# Each is followed by its value. "By" comes before the author.
files-fact-by = By:
files-fact-size = Size:
files-fact-population = Population:
files-fact-rule = Rule:
files-fact-edges = Edges:
files-fact-generation = Generation:
# These two follow "Edges:".
files-edges-none = none, on the unbounded plane
files-edges-of-grid = { $edges ->
    [wrapped] wrapped
   *[finite] finite
}
files-more-lines = { $count ->
    [one] And { $count } more line.
   *[other] And { $count } more lines.
}
files-not-opened = { $source ->
    [link] Could not open the link
    [text] Could not open the pasted text
   *[file] Could not open { $name }
}
files-board-unchanged = The board is as it was.
files-choose-rule-file = Choose its rule file
files-ok = OK
files-open-as-life = Open as B3/S23
files-open-as-life-tip = Keep the cells and run them as Life, which is not what they were made for
files-open-partial = Open what is there
files-open-partial-tip = Take the rows that the file has, though the pattern may not work without the rest
files-strict = Strict: classic RLE only

## My boards

files-no-boards = Nothing yet. Each board that you work on is saved on this device, and listed here.
files-no-board-found = No board has that in its name.
files-your-work = Your work
files-your-work-note = These stay until you delete them.
# A heading over boards that were opened and not changed.
files-looked-at = Only looked at
files-looked-at-note = The last { $count } are kept. Name or change one to keep it for good.
files-board-card = Board { $number }: { $name }
files-more-for-board = More for board { $number }
files-more-tip = Rename, duplicate or delete
files-new-name = New name
# Three buttons in a row, with room for about 12 letters each.
files-rename = Rename
files-duplicate = Duplicate
files-delete = Delete
files-delete-tip = Put it in the bin
files-board-figures = Generation { $generation }, population { $population }
# When a board was saved. These follow its size and a comma.
files-just-now = just now
files-minutes-ago = { $count ->
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
files-hours-ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
files-days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
# A full stop is added to this.
files-nothing-changed = Nothing was changed: { $cause }
# The label of a progress bar.
files-opening-board = Opening your board
files-board-unreadable = A saved board could not be opened: { $cause }.
files-going-back = { files-board-unreadable } Going back to the save before it.

## Tabs

# A board with no name.
files-untitled = Untitled
files-too-many-tabs = There can be { $count } tabs. Close one first: its board stays in { files-tab-boards }.
files-only-tab = This is the only tab.

## The bin

files-bin-note = What you delete, replace or reset waits here for { $days } days.
files-bin-empty = The bin is empty. { files-bin-note }
# $kind says what was deleted, such as "A challenge pack".
files-bin-row = { $kind }. { $days ->
    [one] { $days } day left.
   *[other] { $days } days left.
}
files-bring-back = Bring back
files-bring-back-named = { files-bring-back }: { $name }
files-more-for = More for { $name }
files-erase = Delete for good
files-erase-named = { files-erase }: { $name }
files-erase-note = This cannot be undone.
files-bin-board = A board
files-bin-board-with = { $cells ->
    [one] A board with { $cells } live cell
   *[other] A board with { $cells } live cells
}
files-bin-design = { $cells ->
    [one] A design with { $cells } live cell
   *[other] A design with { $cells } live cells
}
files-bin-pack = A challenge pack
files-bin-progress = Progress
files-bin-controls = Controls
files-bin-controls-kind = Your keys and buttons
files-bin-rule = A rule file
files-bin-draft = Challenges that you wrote
files-bin-results = Results
files-bin-result-codes = { $count ->
    [one] { $count } result code
   *[other] { $count } result codes
}

## Backups and space

# A heading.
files-back-up = Back up
files-back-up-note = One file holds your boards, designs, packs, progress and settings. Restoring it, here or on another device, adds to what is there.
files-may-be-cleared = This browser has not promised to keep its storage, so a backup is the safe copy.
files-back-up-everything = Back up everything
# Two buttons in a row, with room for about 20 letters each.
files-choose-where = Choose where
files-restore = Restore a backup
files-space = What takes the space
files-nothing-stored = No board is stored yet.
files-no-room = There is no room left. Delete a board for good, or other files on this device.
files-largest = The largest boards
# For a screen reader. $number is a place in the list.
files-delete-numbered = { files-delete } { $number }: { $name }
files-space-looked-at = Boards only looked at
files-space-bin = Boards in the bin
files-space-earlier = Earlier saves, in case of damage
# The label of a progress bar.
files-restoring = Restoring the backup
files-restored = Restored { $name }. { $added ->
    [one] It added { $added } board to { files-tab-boards }, and all that was here is kept.
   *[other] It added { $added } boards to { files-tab-boards }, and all that was here is kept.
}
files-not-restored = Could not restore { $name }: { $error }. Nothing was changed.
files-partly-restored = Could not restore all of { $name }: { $error }. { $added ->
    [one] It added { $added } board.
   *[other] It added { $added } boards.
}

## Saving

files-board-name = Board name
files-format = Format
# The names of formats, on buttons with room for about 12 letters.
files-project = Project
files-plain-rle = Plain RLE
files-graph-csv = Graph CSV
files-project-note = Everything, with the initial board, so that you can still step back. For Vivarium.
files-rle-note = What Golly and the forums use, with the edges and the generation.
files-plain-rle-note = Without edges, position or generation, for the simplest readers.
files-macrocell-note = Golly's format for huge patterns.
files-plaintext-note = Dots and letter Os, in a .cells file.
files-life-106-note = A list of the live cells.
files-png-note = A picture of this generation, in this theme's colours.
files-gif-note = An animation from this generation on, in this theme's colours.
files-graph-csv-note = The population graph's figures, for a spreadsheet.
files-use-instead = Use { $format } instead
# $caveat is a whole clause, which says what the format loses. A colon may come before it.
files-as-rle = As RLE, { $caveat }.
# The labels of three fields in a row, with room for about 15 letters each.
files-pixels-a-cell = Pixels a cell
files-longest-side = Longest side
files-generations = Generations
# A button.
files-download = Download
# The label of the field for a file's path.
files-save-to = Save to
files-replace-file = Replace file
files-save-file = Save file
# The label of a progress bar.
files-saving = Saving
# A full stop is added to this.
files-not-saved = Could not save: { $error }
files-page-not-saved = Could not save the page: { $error }

## Sharing and the clipboard

# A heading.
files-share = Share
# Which moment of the board to share, with room for about 10 letters.
files-share-start = The start
files-share-now = Now
files-copy-rle = Copy as RLE
files-copy-link = Copy link
files-copy-embed = Copy for a web page
files-copy-post = Copy as forum post
# A full stop is added to this.
files-nothing-to-paste = There is nothing to paste, or the clipboard cannot be read
# The labels of three progress bars.
files-copying = Copying
files-making-link = Making a link
files-writing-post = Writing a post
files-copied = { $what ->
    [selection] Copied the selection as RLE
    [start] Copied the start as RLE
   *[board] Copied the board as RLE
}
files-not-copied = Could not copy: { $error }.
# A full stop is added to these two.
files-no-post = No post: { $error }
files-no-link = No link: { $error }. Save a file instead
files-copied-embed = Copied the HTML. Paste it into your page.
files-embed-needs-site = A web page needs the address of a Vivarium site. Type one in first.
files-copied-post = Copied a forum post
files-copied-post-without-link = Copied a forum post. The board is too large for a link.
files-copied-link = Copied a link of { $count } characters
files-copied-link-without-site = Copied a link. It can be pasted into Vivarium; for one that a browser opens, give the site's address in { files-title }.
files-clipboard-refused = Nothing was copied, since the clipboard cannot be written.

## Why a link cannot be opened. These follow a colon

files-link-newer = it was made by a newer Vivarium (link version { $version })
files-link-no-scene = there is no scene called "{ $name }"
files-link-empty = it names no scene, challenge, problem set or pattern

## Closing the game

closing-saving = Saving your work
closing-saving-note = The game closes as soon as that is done.
closing-unsaved = Some work is not saved
closing-keep-playing = Keep playing
closing-back-up = Back it up somewhere else
closing-anyway = Close and lose it

## Editing the board: the labels of progress bars

editing-filling = Filling
editing-measuring = Measuring
editing-resizing = Resizing
editing-running-stamp = Running the stamp
editing-placing-stamp = Placing the stamp
editing-filling-board = Filling the board
editing-changing-selection = Changing the selection
editing-changing-rule = Changing the rule

## Editing the board: notices

editing-nothing-changed = Nothing was changed: { $error }.
editing-zoom-to-draw = Zoom in to draw.
# "Envelope and marks" is a checkbox, and "View" is play-tab-view.
editing-marks-are-off = To mark cells, first turn on Envelope and marks, on the View tab.
editing-cell-locked = That cell is locked. Build inside the dotted outline, where there is no padlock.
# $size is such as "40x30", and $error is a whole clause.
editing-cells-do-not-fit = The cells do not fit a { $size } grid, and { $error }.
# $name is a stamp's name, and $why is a clause such as the next two.
editing-stamp-does-not-fit = { $name } does not fit: { $why }.
# $stamp and $grid are sizes, such as "40x30".
editing-stamp-too-large = it is { $stamp } and the grid is { $grid }
editing-stamp-outside = all of it must be inside the dotted outline
editing-random-world = Random world: { $percent }% alive, seed { $seed }
editing-stopped = Stopped: { $cause }.
editing-not-pinned = The start was not pinned: { $error }.
editing-too-many-bookmarks = A board can have { $count } bookmarks. Remove one first.
editing-select-first = Select some cells first.
editing-no-envelope = { $rule } has no envelope. It needs a rule with two states and a range of 1.

## Keys, as they are printed on this language's keyboards. Keep them short

model-key-ctrl = Ctrl
model-key-shift = Shift
model-key-esc = Esc
model-key-full-stop = Full stop
model-key-comma = Comma
model-key-space = Space
model-key-enter = Enter
model-key-tab = Tab
model-key-backspace = Backspace
model-key-delete = Delete
model-key-insert = Insert
model-key-home = Home
model-key-end = End
model-key-page-up = PageUp
model-key-page-down = PageDown
# The arrow keys.
model-key-left = Left
model-key-right = Right
model-key-up = Up
model-key-down = Down
