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
enter-note = Tu reçois un animal, sans taper ton nom.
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
remove-named = Retirer { $player }
guests-heading = Joueurs
boards-of-round = Parties
standings-heading = Classement
standings-note = Une victoire vaut 2 points, un nul 1.
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
versus = { $player_x } ({ $side }) contre { $player_o } ({ $other_side }).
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
too-many-rounds = Un tournoi peut avoir { $limit } manches. Termine celui-ci, puis rejoue.
no-code-typed = Tape le code de la salle : six lettres et chiffres.
foreign-link = Ce lien mène à un autre site, sur { $url }. Seuls les liens de ce site s’ouvrent ici.
not-a-code = « { $typed } » n’est pas un code de salle. Un code a six lettres et chiffres.
no-such-room = Il n’y a pas de salle { $code }. Vérifie le code : elle a aussi pu être supprimée.
too-many-guesses = Trop de mauvais codes depuis ton réseau : la limite est de { $limit }. Réessaie dans une minute.
paired-seat = Dans une partie formée par le site, personne ne peut demander une place.
no-time-to-give = On a du temps en plus une fois par tour, après un rappel.
nothing-to-claim = On ne réclame la victoire que si un inconnu tarde trop.
have-a-code = Tu as un code ou un lien ?
only-named-games = Une grille sur mesure ne se joue qu’avec un ami. Choisis un autre jeu.
end-round-question = Terminer la manche ? Qui n’est pas là, n’a pas commencé ou vient de faire attendre plus d’une minute perd. Les autres parties sont nulles.
remove-question = Exclure { $player } ? Sa partie en cours est perdue, et sa ligne quitte les résultats jusqu’à ce que tu le laisses revenir.
close-room-question = Terminer le tournoi et fermer la salle ? Une manche en cours se termine aussi.
not-in-a-code = « { $typed } » n’est pas un code de salle : aucun code ne contient { $letter }.
may-ask-for-time = Tu peux appuyer sur « { $button } ».
manage = Gérer
next-game = Le jeu de la prochaine manche
would-lose = Qui perdrait maintenant : { $list }.
choose-first = Choisis d’abord une couleur.
no-such-choice = Ce choix n’est pas possible maintenant.
nobody-would-lose = Personne ne perdrait maintenant.
end-in-draws = Toutes les déclarer nulles
readmit-named = Réadmettre { $player }
leave-room = Quitter la salle
leave-room-question = Quitter la salle ? Tu perds ta partie en cours. Tu peux revenir avec tes points.
leave-room-confirm = Oui, quitter
sitting-out = Tu es en pause.
i-am-back = Je suis de retour
is-away = ne joue pas
all-absent = Tout le monde est en pause. Demande-leur d’appuyer sur « { $button } ».
not-a-guest = Tu n’es pas dans cette salle.
taken-to-game = Ta nouvelle partie est prête.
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
new-tournament = Un nouveau tournoi commence.
tournament-won = { $player } gagne !
win-is-shared = Première place partagée !
your-place = Ta place : { $number } sur { $total }.
rounds-played = Manches jouées : { $count }.
tie-break-note = Les points des adversaires, entre parenthèses, départagent.
opponents-points = points des adversaires : { $count }
download-results = Télécharger les résultats
results-of-room = Résultats de la salle { $code }
result-win = victoire
result-draw = nulle
result-loss = défaite
result-absent = absence
absent-scores-nothing = Aucun point pour { $player }, qui n’était pas là.
room-preview-title = Rejoins notre tournoi : { $game }
long-date = { $number } { $month ->
   *[1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
    [12] décembre
} { $year }
your-points = { $count ->
    [one] Tu as { $count } point.
   *[other] Tu as { $count } points.
}
your-wins = { $count ->
    [0] Merci d’avoir joué !
    [one] { $count } victoire !
   *[other] { $count } victoires !
}
winners-are = { $list } partagent la première place !
stalling-warning = Joue vite : si la manche finit pendant que tu tardes, tu perds.
begin-before-round-ends = Commence avant la fin de la manche, ou tu perds.
locked-to-newcomers = Verrouillée : personne de nouveau n’entre.
play-again-together = Rejouer avec tout le monde
room-kept-a-year = Cette salle et ses résultats sont gardés un an après sa dernière partie.
room-kept-unused = Cette salle est gardée { $count } jours et, si l’on y joue, un an après la dernière partie.
too-much-history = Une salle garde { $count } tournois et { $limit } manches, et celle-ci est pleine. Ouvres-en une autre.
no-badge-left = Cette salle a donné ses { $limit } badges. Demande qu’on en ouvre une autre.
your-class = Ta classe
class-link-note = Joueurs, étiquettes, résultats et ton lien d’hôte. Ce n’est pas pour le projecteur.
class-note = Salle { $code }. Seuls les hôtes voient les étiquettes.
show-projector = Projecteur
label-for = Ton étiquette pour { $player }
save-labels = Enregistrer les étiquettes
labels-saved = Les étiquettes sont enregistrées.
label-too-long = L’étiquette de { $player } dépasse { $limit } caractères et n’a pas été enregistrée. Les autres, si.
state-left = parti
state-removed = exclu
remove = Exclure
guest-was-removed = Le joueur est exclu.
guest-is-back = Le joueur est de retour.
new-device = Autre appareil
new-device-for = Un autre appareil pour { $player }
badge-link-intro = Fais ouvrir ce lien au joueur, puis appuyer sur le bouton. Son badge suit, avec ses points et sa partie.
badge-link-warning = Il sert une fois, au premier qui l’ouvre.
take-badge-heading = Es-tu { $player } ?
take-badge-note = Le badge arrive dans ce navigateur, avec ses points et sa partie. Tu rends tout autre badge de cette salle.
take-badge = Jouer avec { $player }
badge-link-used = Ce lien a servi ou a été remplacé. Demandes-en un autre à l’hôte.
badge-sheet = Badges à imprimer
badge-sheet-note = Imprime cette page et distribue les papiers. Chacun scanne le sien pour retrouver son badge sur tout appareil. Un code sert une fois : réimprime-la la prochaine fois.
host-link-heading = Ton lien d’hôte
host-link-intro = Ouvre-le sur n’importe quel ordinateur pour y mener cette salle.
host-link-warning = Garde-le pour toi : qui l’a voit tes étiquettes.
show-link = Voir le lien
replace-link = En créer un autre
replace-link-question = Créer un autre lien d’hôte ? L’ancien et les badges imprimés ne marchent plus, et les autres navigateurs ne sont plus hôtes.
replace-link-confirm = Oui, le remplacer
host-link-is-new = Le lien est nouveau, et seul ce navigateur est hôte.
host-link-replaced = Ce lien d’hôte a été remplacé. Demande le nouveau à l’hôte de la salle.
take-host-heading = Mener ici la salle { $code } ?
take-host-note = Ce navigateur pourra lancer des manches et voir les étiquettes. Les autres hôtes le restent.
take-host = La mener ici
tournaments-heading = Tournois
tournament-number = Tournoi { $number }
rounds = { $count ->
    [one] { $count } manche
   *[other] { $count } manches
}
games-and-reviews = Résultats et analyses
later-rounds = Manches suivantes
earlier-tournament = Le tournoi précédent
download-workbook = Tous les résultats, en classeur
delete-room = Supprimer cette salle
delete-room-question = Supprimer cette salle pour de bon, avec ses tournois, ses parties et ses étiquettes ?
delete-room-confirm = Oui, tout supprimer
column-place = Place
column-badge = Badge
column-label = Étiquette
column-points = Points
column-buchholz = Points des adversaires
column-opponent = Manche { $number } : adversaire
column-result = Manche { $number } : résultat
