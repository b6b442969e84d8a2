### French words of the web page itself, in plain text with no braces.

page-description = Le jeu de la vie de Conway : apprends les règles, crée des mondes et regarde-les vivre.
page-no-script = Vivarium a besoin de JavaScript, qui est désactivé dans ce navigateur.
page-progress = Chargement
page-loading = Chargement du jeu de la vie…
page-open-in-full = Ouvrir dans Vivarium
page-starting = Démarrage…

page-too-old = Ce navigateur est trop ancien pour Vivarium, qui a besoin de WebAssembly avec SIMD. Mets-le à jour, ou essaies-en un autre.
page-no-webgl = Vivarium a besoin de WebGL 2, que ce navigateur ne propose pas. Active l'accélération matérielle dans ses réglages, ou essaie un autre navigateur.
page-no-download = Impossible de télécharger le jeu. Vérifie ta connexion, puis recharge la page.
page-stopped = Le jeu s'est arrêté. Recharge la page pour retrouver les plateaux, la progression, les créations et les réglages enregistrés.
page-reload = Recharger

page-done = OK
page-cancel = Annuler

page-copy-by-hand = Ce navigateur n'a pas laissé le jeu copier. Copie le texte d'ici.
page-copy = Copier
page-close = Fermer

page-storage-full = le stockage de ce navigateur est plein
page-storage-blocked = le stockage de ce navigateur est bloqué
page-unnamed-folder = le dossier
