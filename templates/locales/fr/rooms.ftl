badge = { $animal ->
   *[fox] Renard { colour-masculine }
    [owl] Hibou { colour-masculine }
    [cat] Chat { colour-masculine }
    [frog] Grenouille { colour-feminine }
    [bear] Ours { colour-masculine }
    [fish] Poisson { colour-masculine }
    [rabbit] Lapin { colour-masculine }
    [dog] Chien { colour-masculine }
}
badge-again = { $player } { $number }
colour-masculine = { $colour ->
   *[red] rouge
    [blue] bleu
    [orange] orange
    [green] vert
    [purple] violet
    [yellow] jaune
    [pink] rose
    [grey] gris
}
colour-feminine = { $colour ->
   *[red] rouge
    [blue] bleue
    [orange] orange
    [green] verte
    [purple] violette
    [yellow] jaune
    [pink] rose
    [grey] grise
}

room-code = Code de salle
code-or-link = Code de salle ou lien
go-to-room = Aller
back-to-room-coded = Revenir à la salle { $code }
find-opponent = Trouver un adversaire
open-room = Organiser un tournoi

room-name = Salle { $code } : { $game }.
come-in = Entre et joue !
cannot-come-in = Tu ne peux pas entrer.
enter-room = Entrer dans la salle
enter-note = Tu reçois un animal. Personne ne tape son nom.
your-badge = Tu es { $player }.
wait-for-host = Attends le départ.
wait-for-round = Attends la prochaine manche.
game-is-ready = Manche { $number } : ta partie est prête !
my-game = Aller à ta partie
guests-here = { $count ->
    [0] On attend les joueurs.
    [one] { $count } joueur est là.
   *[other] { $count } joueurs sont là.
}
round-progress = { $count ->
    [one] Manche { $number } : { $count } finie sur { $total }.
   *[other] Manche { $number } : { $count } finies sur { $total }.
}
round-is-over = La manche { $number } est finie.
how-to-enter = Scanne ceci, ou tape le code sur
start-round = Nouvelle manche
end-round = Finir la manche
end-round-confirm = Oui, la finir
lock-room = Bloquer
unlock-room = Débloquer
close-room = Terminer le tournoi
close-room-confirm = Oui, voir le podium
remove-guest = Retirer un joueur
remove-named = Retirer { $player }
guests-heading = Joueurs
boards-of-round = Parties
standings-heading = Classement
standings-note = Une victoire vaut 2 points, un nul 1.
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
versus = { $player_x } (X) contre { $player_o } (O).
table-won = { $player } a gagné.

round-number = Manche { $number }.
game-stopped = L’hôte a arrêté cette partie.
did-not-come = { $side } n’était pas là, et ne marque rien.
game-unplayed = Personne n’a joué, et personne ne marque.
player-removed = L’hôte a retiré { $side }.
host-ended-round = La manche est finie.
next-round-began = Nouvelle manche !
back-to-room = Revenir à la salle

looking = On cherche un adversaire…
nobody-else = Personne d’autre n’attend pour l’instant.
a-person = Une autre personne veut jouer.
opponent-found = Tu as un adversaire !
not-waiting = Tu n’attends plus.
play-meanwhile = En attendant, joue contre l’ordi
meanwhile-note = Tu seras prévenu sur n’importe quelle page quand quelqu’un arrive.
stop-waiting = Ne plus attendre
still-looking = On cherche un adversaire…
go-to-opponent = Quelqu’un est là ! Va à ta partie
silence-warned = { $who ->
    [you] Toujours là ? Joue vite, ou tu peux perdre.
   *[side] { $who } n’a pas joué depuis deux minutes.
}
silence-too-long = { $who ->
    [you] Joue vite : l’autre peut réclamer la victoire.
   *[side] { $who } ne répond plus depuis trop longtemps.
}
got-more-time = { $who ->
    [you] Tu as deux minutes de plus.
   *[side] { $who } a demandé deux minutes de plus.
}
timed-out = { $who ->
    [you] Tu as trop tardé.
   *[side] { $who } a trop tardé.
}
more-time = Il me faut du temps
claim-win = Réclamer la victoire

room-is-closed = Cette salle est fermée.
room-is-locked = La salle est bloquée.
room-is-full = La salle est pleine : elle a { $limit } places.
you-were-removed = L’hôte t’a fait sortir.
host-cannot-enter = Tu es l’hôte. Pour jouer aussi, prends un autre appareil.
only-host = Seul l’hôte peut faire ça.
no-guests = Personne n’est encore entré.
round-is-on = Des parties sont en cours. Finis d’abord la manche.
no-round = Aucune manche n’a commencé.
too-many-rounds = Un tournoi peut avoir { $limit } rondes. Termine celui-ci, puis rejoue.
no-code-typed = Tape le code de la salle : six lettres et chiffres.
foreign-link = Ce lien mène à un autre site, sur { $url }. Seuls les liens de ce site s’ouvrent ici.
not-a-code = « { $typed } » n’est pas un code de salle. Un code a six lettres et chiffres.
no-such-room = La salle { $code } n’existe pas. Vérifie le code : une salle est effacée après un jour sans servir.
too-many-guesses = Trop de mauvais codes depuis ton réseau : la limite est de { $limit }. Réessaie dans une minute.
paired-seat = Dans une partie formée par le site, personne ne peut demander une place.
no-time-to-give = On a du temps en plus une fois par tour, après un rappel.
nothing-to-claim = On ne réclame la victoire que si un inconnu tarde trop.
have-a-code = Tu as un code ou un lien ?
only-named-games = Une grille sur mesure ne se joue qu’avec un ami. Choisis un autre jeu.
end-round-question = Terminer la ronde ? Qui n’est pas là, n’a pas commencé ou vient de faire attendre plus d’une minute perd. Les autres parties sont nulles.
remove-question = Qui doit quitter la salle ? Sa partie en cours sera perdue. Tu pourras le réadmettre.
close-room-question = Terminer le tournoi et fermer la salle ? Une ronde en cours se termine aussi.
not-in-a-code = « { $typed } » n’est pas un code de salle : aucun code ne contient { $letter }.
may-ask-for-time = Tu peux appuyer sur « { $button } ».
manage = Gérer
next-game = Le jeu de la prochaine ronde
would-lose = Qui perdrait maintenant : { $list }.
nobody-would-lose = Personne ne perdrait maintenant.
end-in-draws = Toutes les déclarer nulles
readmit-named = Réadmettre { $player }
leave-room = Quitter la salle
leave-room-question = Quitter la salle ? Tu perds ta partie en cours. Tu peux revenir avec tes points.
leave-room-confirm = Oui, quitter
sitting-out = Tu es en pause.
i-am-back = Je suis de retour
is-away = pas là
all-absent = Tout le monde est en pause. Demande-leur d’appuyer sur « { $button } ».
not-a-guest = Tu n’es pas dans cette salle.
taken-to-game = Te voici dans ta nouvelle partie.
forfeited = { $who ->
    [you] Tu n’as pas joué à temps.
   *[side] { $who } n’a pas joué à temps.
}
left-room = { $who ->
    [you] Tu as quitté la salle.
   *[side] { $who } a quitté la salle.
}
first-move-rule = { $who ->
    [you] Joue en { $count } secondes, sinon la partie peut être annulée.
   *[side] Si { $who } ne joue pas en { $count } secondes, tu peux annuler la partie.
}
first-move-overdue = { $who ->
    [you] Joue maintenant, sinon la partie peut être annulée.
   *[side] { $who } n’a pas joué. Tu peux annuler la partie.
}
no-first-move = { $who ->
    [you] Tu n’as pas joué ton premier coup. Personne ne marque.
   *[side] { $who } n’a pas joué son premier coup. Personne ne marque.
}
call-off = Annuler et chercher à nouveau
called-off = Partie annulée.
cannot-call-off = On ne peut annuler que si un inconnu ne joue pas son premier coup à temps.
not-strangers = Cette partie ne vient pas de « { $button } ».
offer-lapsed = L’offre a expiré.
somebody-waits-for = Quelqu’un attend pour jouer : { $game }.
play-instead = Jouer plutôt : { $game }
keep-your-place = Sans JavaScript, appuie sur « { $button } » ou joue toutes les 30 secondes pour garder ta place.
tournament-is-over = Le tournoi est terminé.
tournament-won = { $player } gagne !
win-is-shared = Première place partagée !
your-place = Ta place : { $number } sur { $total }.
rounds-played = Rondes jouées : { $count }.
tie-break-note = Les points des adversaires, entre parenthèses, départagent.
opponents-points = points des adversaires : { $count }
download-results = Télécharger les résultats
results-of-room = Résultats de la salle { $code }
start-afresh = Rejouer avec tout le monde
start-afresh-question = Commencer un nouveau tournoi avec les mêmes joueurs ? Ces résultats seront effacés : télécharge-les d’abord si tu y tiens.
start-afresh-confirm = Oui, recommencer
result-win = victoire
result-draw = nulle
result-loss = défaite
result-absent = absence
room-preview-title = Rejoins notre tournoi : { $game }
