waiting-for-friend = On attend ton ami.
join-to-play = On t’invite !
send-the-link = Envoie-lui ce lien.
you-are-invited = Quelqu’un veut jouer avec toi. Tu auras les O.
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
rematch-is-on = La revanche commence.
declined-rematch = { $who ->
    [you] Tu as refusé la revanche.
   *[side] { $who } a refusé la revanche.
}

invite = Inviter un ami
join = Rejoindre
wait-for-news = Attendre
resign = Abandonner
resign-confirm = Oui, abandonner
rematch = Revanche
accept-rematch = Oui à la revanche
decline-rematch = Pas de revanche, merci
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

watcher-note = Si tu jouais dans un autre navigateur, demande ta place. L’autre joueur peut accepter.
lost-seat-note = Ta place, { $side }, est dans un autre navigateur. Tu peux la redemander.
ask-seat = Demander à être { $side }
you-asked-seat = Tu as demandé à être { $side }. L’autre joueur peut accepter.
seat-asked = Quelqu’un demande à être { $side }.
your-seat-asked = Quelqu’un demande ta place. Refuse, ou continue à jouer.
seat-refused = La demande d’être { $side } a été refusée.
grant-seat = Lui donner { $side }
grant-seat-note = Lui donner la place ? Celui qui l’a ne fera plus que regarder. N’accepte que si ton ami t’a dit que c’est lui.
grant-seat-confirm = Oui, c’est lui
refuse-seat = Refuser

your-turn-online = { $count ->
    [one] C’est à toi dans une partie en ligne
   *[other] C’est à toi dans { $count } parties en ligne
}
your-turn-elsewhere = C’est à toi dans une autre partie
online-game-begun = Ta partie en ligne a commencé
online-heading = Lancer une partie
online-games-heading = Tes parties en ligne
finished-games-heading = Terminées
seats-note = Tes places sont dans ce navigateur. Une partie est effacée après { $count } jours sans jouer, et une invitation après { $invitation_days }.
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
rematch-awaits = On te propose une revanche
seat-request-awaits = Quelqu’un demande une place dans ta partie
games-await = { $count } parties t’attendent
request-withdrawn = La demande de place a été retirée.
withdraw-request = Retirer ma demande
