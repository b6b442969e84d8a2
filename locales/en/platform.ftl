## Saving

# $topic is the name of a record. This is the subject of the next two messages.
saved-changes = { $topic ->
    [class] Changes to your class results
    [collection] Changes to your collection
    [designs] Changes to your designs
    [drafts] Changes to the packs that you are writing
    [hunts] Changes to your hunts
    [packs] Changes to your packs
    [profiles] Changes to the list of players
    [progress] Changes to your progress
    [rules] Changes to your rules
    [tabs] Changes to your tabs
   *[settings] Changes to your settings
}
saved-not-saving = { $topic ->
    [board] This board is not being saved
   *[record] { saved-changes } are not being saved
}: { $cause }. The last good copy is untouched.
saved-not-saved = { $topic ->
    [board] Your board could not be saved
   *[record] { saved-changes } could not be saved
}: { $cause }.
# $file is a file's name, such as "progress", which is the same in every language.
saved-set-aside = The { $file } file could not be opened: { $cause }. It is kept as { $place }

## Causes, which follow a colon

saved-disk-full = the disk is full
saved-unreadable = what is stored cannot be read ({ $cause })
# $damage says what is wrong with a file.
saved-immovable = { $damage }, and cannot be moved ({ $cause })
# "It" is a file or a saved board.
platform-gone = it is no longer there
platform-not-a-file = it is too large, or is not a file
platform-no-home = there is no home folder; set VIVARIUM_DATA
platform-locked = another open copy of the game is still saving
platform-no-dialog = this system has no file dialog, which needs a desktop portal or zenity. Type a path instead

## Files

# The titles of the system's dialogs.
platform-open-title = Open in Vivarium
platform-browse-title = Browse in Vivarium
platform-saved-as = Saved as { $path }
platform-downloaded = Downloaded { $name }
platform-print-file = Print it from your browser. It is saved as { $path }
platform-print-dialog = Print it, or save it as a PDF, from your browser's print dialog.
# Where a damaged file is kept.
platform-in-browser-storage = { $place } in this browser's storage
# Places where a rule's file is looked for.
platform-in-folder = in { $folder }
platform-beside-pattern = beside the pattern

## Languages and fonts

# $language is a language's own name, such as "Español".
language-not-downloaded = { $language } could not be downloaded. Check your connection, then choose it again.
font-not-downloaded = Some letters cannot be shown, since their font could not be downloaded. Check your connection, then reload.

## Profiles

profile-title = Who is playing?
profile-explanation = Each player has their own progress and boards on this device.
# The first player, until they are given a name.
profile-unnamed = Player 1
profile-play-as = Play as { $name }
profile-more = More for { $name }
profile-more-tip = Rename or delete
# The label of the field for a new player's name.
profile-newcomer = New player
# A button with room for about 13 letters.
profile-add = Add
profile-name = Player's name
# A button with room for about 13 letters.
profile-rename = Rename
profile-name-taken = Another player has that name.
profile-delete = Delete
profile-in-use = To delete this player, first play as someone else.
profile-deleted = Deleted players
profile-days-left = { $days ->
    [one] Their work is kept for { $days } more day.
   *[other] Their work is kept for { $days } more days.
}
profile-bring-back = Bring back
profile-bring-back-named = Bring back: { $name }
