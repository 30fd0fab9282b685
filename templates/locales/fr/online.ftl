waiting-for-friend = On attend ton ami.
join-to-play = On t’invite !
send-the-link = Envoie-lui ce lien.
you-are-invited = Quelqu’un veut jouer avec toi.
invitation-cancelled = Invitation annulée.
you-are-watching = Tu regardes.
joined = { $who ->
    [you] Tu as rejoint la partie.
   *[side] { $who } a rejoint la partie.
}
resigned = { $who ->
    [you] Tu as abandonné.
   *[side] { $who } a abandonné.
}
offered-rematch = { $who ->
    [you] Tu proposes une revanche.
   *[side] { $who } propose une revanche.
}
rematch-is-on = La partie suivante commence.
asked-takeback = { $who ->
    [you] Tu demandes à reprendre { $square }.
   *[side] { $who } demande à reprendre { $square }.
}
reply-goes-too = La réponse, { $square }, est reprise aussi.
offered-draw = { $who ->
    [you] Tu proposes le nul.
   *[side] { $who } propose le nul.
}
offered-game = { $who ->
    [you] Tu proposes ce jeu : { $game }.
   *[side] { $who } propose ce jeu : { $game }.
}
declined = { $who ->
    [you] Tu as dit non.
   *[side] { $who } a dit non.
}
took-move-back = { $who ->
    [you] Tu as repris ton coup.
   *[side] { $who } a repris son coup.
}
says = { $who ->
    [you] Tu dis :
   *[side] { $who } dit :
}
time-left = { $who ->
    [you] Il te reste { $count } min { $seconds } s.
   *[side] Il reste { $count } min { $seconds } s à { $who }.
}
time-is-low = Il reste moins de 30 secondes.
draw-was-agreed = Nul d’un commun accord.
offer-withdrawn = L’offre a été retirée.

invite = Inviter un ami
join = Rejoindre
wait-for-news = Attendre
resign = Abandonner
resign-confirm = Oui, abandonner
rematch = Revanche
accept-rematch = Oui à la revanche
accept = Oui
decline = Non merci
withdraw = Retirer
earlier-games = Parties précédentes

preview-title = Joue avec moi : { $game }
link-heading = Le lien
copy = Copier le lien
share = Partager
cancel = Annuler l’invitation
link-as-code = Code QR du lien
link-is-local = Ce lien ne marche que sur cette machine. Pour d’autres appareils, lance le serveur avec « --host 0.0.0.0 » et ouvre-le par son adresse réseau, ou donne cette adresse dans « --public-url ».
invited-note = Il ne faut ni compte ni nom.

continue-elsewhere = Continuer sur un autre appareil
seat-link-intro = Ouvre ce lien sur ton autre appareil et appuie sur le bouton. Ta place y passera.
seat-link-warning = Garde-le pour toi : qui a ce lien peut prendre ta place. Il ne sert qu’une fois.
your-seat-awaits = Continuer ici ?
claim = Jouer sur cet appareil
claim-note = Tu joueras { $side } dans ce navigateur, et l’autre ne fera que regarder.
seat-is-here = Ta place est ici maintenant. Tu es { $side }.
seat-moved = { $side } a changé de navigateur.
seat-lost = Ta place, { $side }, est passée dans un autre navigateur.
seat-given-away = L’autre joueur a donné { $side } à quelqu’un qui l’a demandé.

watcher-note = Si tu jouais dans un autre navigateur, demande ta place. L’autre joueur peut accepter.
lost-seat-note = Tu peux demander à rejouer ici.
ask-seat = Demander à être { $side }
you-asked-seat = Tu as demandé à être { $side }. L’autre joueur peut accepter.
seat-asked = Quelqu’un demande à être { $side }.
your-seat-asked = Quelqu’un demande ta place. Refuse, ou continue à jouer.
grant-seat = Lui donner { $side }
grant-seat-note = Accepte seulement si ton ami t’a dit que c’est lui.

your-turn-online = { $count ->
    [one] C’est à toi dans une partie en ligne
   *[other] C’est à toi dans { $count } parties en ligne
}
your-turn-elsewhere = C’est à toi dans une autre partie
online-game-begun = Ta partie en ligne a commencé
online-heading = Lancer une partie
online-games-heading = Tes parties en ligne
finished-games-heading = Terminées
you-lead = Tu mènes { $wins } – { $losses }.
you-trail = Tu perds { $wins } – { $losses }.
score-level = Égalité { $wins } – { $losses }.
offer-awaits = Une partie attend ta réponse
kept-for-a-year = Ce match est gardé un an après son dernier coup.
seats-note = Tes parties sont dans ce navigateur. Elles sont gardées un an après le dernier coup. Sans aucun coup, une partie est effacée après { $count } jours, et une invitation après { $invitation_days }.
minutes-ago = { $count ->
    [0] À l’instant.
    [one] Il y a une minute.
   *[other] Il y a { $count } minutes.
}
hours-ago = { $count ->
    [one] Il y a une heure.
   *[other] Il y a { $count } heures.
}
days-ago = { $count ->
    [one] Il y a un jour.
   *[other] Il y a { $count } jours.
}
series-heading = Les parties de ce duel
no-finished-games = Il n’y en a aucune à montrer.
game-number = Partie { $number }
cancel-question = Annuler l’invitation ? Son lien ne marchera plus.
cancel-confirm = Oui, l’annuler
resign-question = Abandonner cette partie ? Ton adversaire la gagnera.
more-games = Plus de jeux
is-this-yours = Tu regardes. C’est ta partie ?
games-await = { $count } parties t’attendent
