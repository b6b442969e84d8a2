### Saving, files, languages and profiles, in German.

saved-changes = { $topic ->
    [class] Änderungen an deinen Klassenergebnissen
    [collection] Änderungen an deiner Sammlung
    [designs] Änderungen an deinen Entwürfen
    [drafts] Änderungen an deinen eigenen Paketen
    [hunts] Änderungen an deinen Jagden
    [packs] Änderungen an deinen Paketen
    [profiles] Änderungen an der Spielerliste
    [progress] Änderungen an deinem Fortschritt
    [rules] Änderungen an deinen Regeln
    [tabs] Änderungen an deinen Tabs
   *[settings] Änderungen an deinen Einstellungen
}
saved-not-saving = { $topic ->
    [board] Dieses Brett wird nicht gespeichert
   *[record] { saved-changes } werden nicht gespeichert
}: { $cause }. Die letzte gute Kopie bleibt erhalten.
saved-not-saved = { $topic ->
    [board] Dein Brett konnte nicht gespeichert werden
   *[record] { saved-changes } konnten nicht gespeichert werden
}: { $cause }.
saved-set-aside = Die Datei { $file } ließ sich nicht öffnen: { $cause }. Sie bleibt erhalten als { $place }
saved-disk-full = der Datenträger ist voll
saved-unreadable = das Gespeicherte ist nicht lesbar ({ $cause })
saved-immovable = { $damage }, und Verschieben ist nicht möglich ({ $cause })
platform-gone = es ist nicht mehr da
platform-not-a-file = es ist zu groß oder keine Datei
platform-no-home = es gibt keinen Benutzerordner; setze VIVARIUM_DATA
platform-locked = ein anderes offenes Spielfenster speichert noch
platform-no-dialog = dieses System hat keinen Dateidialog, dafür braucht es ein Desktop-Portal oder zenity. Tippe stattdessen einen Pfad ein
platform-open-title = In Vivarium öffnen
platform-browse-title = In Vivarium durchsuchen
platform-saved-as = Gespeichert als { $path }
platform-downloaded = { $name } heruntergeladen
platform-print-file = Drucke es aus deinem Browser. Es ist gespeichert als { $path }
platform-print-dialog = Im Druckdialog deines Browsers kannst du es drucken oder als PDF speichern.
platform-in-browser-storage = { $place } im Speicher dieses Browsers
platform-in-folder = in { $folder }
platform-beside-pattern = neben dem Muster
language-not-downloaded = { $language } konnte nicht geladen werden. Prüfe deine Verbindung und wähle die Sprache noch einmal.
font-not-downloaded = Einige Zeichen fehlen, weil ihre Schrift nicht geladen werden konnte. Prüfe deine Verbindung und lade neu.
profile-title = Wer spielt?
profile-explanation = Jeder Spieler hat auf diesem Gerät seinen eigenen Fortschritt und eigene Bretter.
profile-unnamed = Spieler 1
profile-play-as = Als { $name } spielen
profile-more = Mehr zu { $name }
profile-more-tip = Umbenennen oder löschen
profile-newcomer = Neuer Spieler
profile-add = Anlegen
profile-name = Spielername
profile-rename = Umbenennen
profile-name-taken = So heißt schon ein anderer Spieler.
profile-delete = Löschen
profile-in-use = Um diesen Spieler zu löschen, spiele erst als jemand anderes.
profile-deleted = Gelöschte Spieler
profile-days-left = Die Daten bleiben noch { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} erhalten.
profile-bring-back = Zurückholen
profile-bring-back-named = Zurückholen: { $name }
