game-is-over = La partie est finie.
off-board = { $square } n’est pas sur cette grille. Essaie une case de a1 à { $to }, comme b2.
taken = { $square } est déjà prise par { $side }.
move-would-lose = { $square } te ferait perdre.
still-there = { $square } n’est pas encore libre : son pion part après ce coup.
wrong-board = Pas { $square } : joue dans la { board-name }, de { $from } à { $to }.
closed-board = La { board-name } est fermée. Joue dans une grille ouverte.
nothing-typed = Tape d’abord une case : une lettre et un nombre, comme b2.
not-a-square = « { $typed } » n’est pas une case. Tape une lettre et un nombre, comme b2, ou « aide ».

stale = Cette page n’était plus à jour.
out-of-turn = Ce n’est pas à toi.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
no-hint-in-opening = Les indices commencent une fois les couleurs choisies.
nothing-to-resume = Il n’y a pas de partie à reprendre.
only-local = Ce n’est pas permis dans une partie en ligne.
only-online = C’est seulement pour les parties en ligne.
already-seated = Tu as déjà une place.
seat-taken = Quelqu’un d’autre a pris la place, alors tu regardes.
not-joined = Appuie sur Rejoindre pour jouer.
only-watching = Tu regardes : seuls les deux joueurs peuvent faire ça.
no-opponent = Personne n’est encore venu.
not-over = La partie suivante se propose une fois celle-ci finie.
no-offer = Cette offre ne tient plus.
offer-is-open = Il y a déjà une offre, qui attend d’abord une réponse.
not-yours-to-answer = Seul l’autre joueur peut y répondre.
only-friends = C’est seulement pour une partie avec un ami.
nothing-to-take-back = Tu n’as aucun coup à reprendre.
no-draw-in-room = En tournoi, le nul doit se jouer jusqu’au bout.
too-many-reactions = Cela fait beaucoup de réactions. Attends quelques secondes.
was-cancelled = Cette invitation a été annulée.
already-joined = Ton ami vient d’arriver, alors la partie commence.
no-key = Ce lien privé a déjà servi. Prends-en un autre là où tu joues.
asked-too-soon = { $count ->
    [one] La dernière demande a été refusée. Réessaie dans une minute.
   *[other] La dernière demande a été refusée. Réessaie dans { $count } minutes.
}

list-too-long = La liste des coups est trop longue : la limite est de { $limit } caractères.
listed-not-a-square = Le coup { $number }, « { $typed } », n’est pas une case. Écris-les ainsi : b2, a1, c3.
listed-illegal = Le coup { $number }, { $square }, n’est pas permis.
record-too-long = Ce relevé est trop long : la limite est de { $limit } octets.
record-has-no-moves = Aucun coup trouvé. Écris-les ainsi : b2, a1, c3, ou colle un relevé SGF ou Piskvork.
record-board = La grille de ce relevé fait { $dimensions }, et les nôtres sont carrées, de { $least }×{ $least } à { $most }×{ $most }.
record-win = Ce relevé demande { $count } pions alignés, ce que sa grille ne permet pas ici.
record-renju-size = Le renju se joue sur 15×15, et le plateau de ce relevé fait { $size }×{ $size }.
record-goes-on-after-foul = Le coup { $number } est interdit au renju et finit la partie, mais le relevé continue. Efface les coups suivants, ou les règles du relevé.
record-broken-sgf = Ce relevé SGF est coupé ou abîmé : vérifie ses parenthèses.
record-sets-up = Cette partie pose ou retire des pions d’une façon impossible à tour de rôle : on ne peut pas la montrer.
record-has-two-results = Cette partie donne deux résultats différents. Efface le mauvais.
record-result = Le résultat de cette partie, « { $typed } », est illisible. Écris 1-0, 0-1 ou 1/2-1/2.
record-is-not-text = Ce fichier n’est pas un relevé de partie : ce n’est pas du texte.
record-is-a-link = Ce lien n’est pas celui d’une partie à revoir. Ouvre-le, et colle ici les coups.
record-out-of-turn = Au coup { $number } de ce relevé, un joueur passe ou ne joue pas à son tour, ce qu’on ne peut pas montrer ici.
no-such-step = L’étape « at » doit être un nombre de 0 à { $most }.
tree-too-large = L’arbre n’est dessiné qu’en 3×3, sans Éphémère : les autres ne tiendraient pas sur une page.

no-cookie = Ta partie est gardée dans un cookie. Autorise les cookies de ce site, puis réessaie.
no-secure-cookie = Ce site garde ta partie dans un cookie sécurisé. Ouvre-le à l’adresse { $url } et autorise les cookies.
lost-game = Ta partie enregistrée était illisible, en voici une nouvelle.

busy = L’ordi a trop de parties en tête. Réessaie dans un instant.
no-move = L’ordi n’a pas trouvé de coup, donc rien n’a changé. Réessaie.
store-unreachable = Le jeu en ligne est en panne : la base de données ne répond pas. Les parties sur cet écran marchent encore.
store-unconfirmed = La base de données a tardé, et ton appui a peut-être été gardé. Regarde la partie avant de recommencer.
store-full = Le jeu en ligne est en panne : le disque est plein. Les parties sur cet écran marchent encore.
store-unwritable = Le jeu en ligne est en panne : impossible d’écrire dans la base de données. Les parties sur cet écran marchent encore.
store-damaged = Le jeu en ligne est en panne : la base de données est abîmée. Les parties sur cet écran marchent encore.
too-many-games = Trop de nouvelles parties depuis ton réseau : la limite est de { $limit }, puis { $per_minute } par minute. Réessaie bientôt.
too-many-searches = Ton réseau en demande trop à l’ordi à la fois : la limite est de { $limit }. Réessaie dans un instant.
too-many-streams = Trop de parties ouvertes depuis ton réseau : la limite est de { $limit }. Ferme des onglets.
server-full = Ce serveur ne peut pas ouvrir plus de parties. Réessaie bientôt.

no-such-game = Il n’y a pas de partie à cette adresse. Vérifie le lien : les vieilles parties sont effacées, et une invitation après { $invitation_days } jours.
not-found = Il n’y a pas de page à cette adresse.
wrong-method = Cette adresse n’accepte pas ce genre de demande.
cross-site = Cela venait d’un autre site, donc rien n’a changé.
large-form = Ce formulaire était trop gros : la limite est de { $limit } octets.
long-url = Cette adresse est trop longue : la limite est de { $limit } octets.
large-headers = Les en-têtes de cette demande sont trop gros : la limite est de { $limit } octets. Effacer les cookies peut aider.
slow-form = Ce formulaire a mis trop de temps à arriver. Réessaie.
unreadable-form = Ce formulaire était illisible. Réessaie depuis cette page.
store-busy = La base de données est occupée, donc rien n’a été fait. Réessaie dans un instant.
no-such-lesson-step = L’étape doit être un nombre de 1 à { $most }.
