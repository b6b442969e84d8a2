### French text of saving, files, languages and players.

saved-changes = { $topic ->
    [class] Les modifications de tes résultats de classe
    [collection] Les modifications de ta collection
    [designs] Les modifications de tes créations
    [drafts] Les modifications des packs que tu écris
    [hunts] Les modifications de tes chasses
    [packs] Les modifications de tes packs
    [profiles] Les modifications de la liste des joueurs
    [progress] Les modifications de ta progression
    [rules] Les modifications de tes règles
    [tabs] Les modifications de tes onglets
   *[settings] Les modifications de tes réglages
}
saved-not-saving = { $topic ->
    [board] Ce plateau n'est pas enregistré
   *[record] { saved-changes } ne sont pas enregistrées
} : { $cause }. La dernière bonne copie est intacte.
saved-not-saved = { $topic ->
    [board] Ton plateau n'a pas pu être enregistré
   *[record] { saved-changes } n'ont pas pu être enregistrées
} : { $cause }.
saved-set-aside = Impossible d'ouvrir le fichier { $file } : { $cause }. Il est gardé sous { $place }

saved-disk-full = le disque est plein
saved-unreadable = les données enregistrées sont illisibles ({ $cause })
saved-immovable = { $damage }, et ne peut pas être déplacé ({ $cause })
platform-gone = il n'est plus là
platform-not-a-file = il est trop gros, ou ce n'est pas un fichier
platform-no-home = il n'y a pas de dossier personnel ; définis VIVARIUM_DATA
platform-locked = une autre fenêtre du jeu est encore en train d'enregistrer
platform-no-dialog = ce système n'a pas de sélecteur de fichiers, qui demande un portail de bureau ou zenity. Tape plutôt un chemin

platform-open-title = Ouvrir dans Vivarium
platform-browse-title = Parcourir dans Vivarium
platform-saved-as = Enregistré sous { $path }
platform-downloaded = { $name } téléchargé
platform-print-file = Imprime-le depuis ton navigateur. Il est enregistré sous { $path }
platform-print-dialog = Imprime-le, ou enregistre-le en PDF, depuis la fenêtre d'impression de ton navigateur.
platform-in-browser-storage = { $place } dans le stockage de ce navigateur
platform-in-folder = dans { $folder }
platform-beside-pattern = à côté du motif

language-not-downloaded = Impossible de télécharger la langue { $language }. Vérifie ta connexion, puis choisis-la de nouveau.
font-not-downloaded = Certaines lettres ne s'affichent pas, car leur police n'a pas pu être téléchargée. Vérifie ta connexion, puis recharge la page.

profile-title = Qui joue ?
profile-explanation = Chaque joueur a sa progression et ses plateaux sur cet appareil.
profile-unnamed = Joueur 1
profile-play-as = Jouer en tant que { $name }
profile-more = Options pour { $name }
profile-more-tip = Renommer ou supprimer
profile-newcomer = Nouveau joueur
profile-add = Ajouter
profile-name = Nom du joueur
profile-rename = Renommer
profile-name-taken = Un autre joueur porte ce nom.
profile-delete = Supprimer
profile-in-use = Pour supprimer ce joueur, choisis-en d'abord un autre.
profile-deleted = Joueurs supprimés
profile-days-left = { $days ->
    [one] Son travail est gardé encore { $days } jour.
   *[other] Son travail est gardé encore { $days } jours.
}
profile-bring-back = Récupérer
profile-bring-back-named = Récupérer : { $name }
