opening-swap2 = Swap2
opening-free = Normal
opening-label = Abertura, no cinco em linha
opening-with-friend = Abertura do gomoku, com um amigo
swap2-rule = Swap2: um põe três pedras e o outro escolhe a cor.
swap2-not-here = Swap2 é para convidar um amigo para gomoku, cinco exatas ou renju. Escolha um deles, ou a abertura normal.
two-more-stones = Mais duas pedras, e quem abriu escolhe a cor.
white-moves-next = Quem ficar com Branco joga agora.
you-open = Você põe as primeiras pedras.
other-opens = Seu rival abre e você escolhe.
place-stone = { $stone ->
    [X] Ponha uma pedra preta.
   *[O] Ponha uma pedra branca.
}
choose-colour = Escolha sua cor.
stone-name = { $stone ->
    [X] uma pedra preta
   *[O] uma pedra branca
}
placed-stone = { $who ->
    [you] Você pôs { stone-name } em { $square }.
    [computer] O computador pôs { stone-name } em { $square }.
   *[side] { $who } pôs { stone-name } em { $square }.
}
chose-colour = { $who ->
    [you] Você escolheu { $side }.
    [computer] O computador escolheu { $side }.
   *[side] { $who } escolheu { $side }.
}
chose-to-place = { $who ->
    [you] Você escolheu pôr mais duas pedras.
    [computer] O computador escolheu pôr mais duas pedras.
   *[side] { $who } escolheu pôr mais duas pedras.
}
took-back-choice = A escolha foi desfeita.
asked-to-choose-again = { $who ->
    [you] Você pede para escolher de novo.
   *[side] { $who } pede para escolher de novo.
}
player-number = Jogador { $number }
play-black = Ser Preto
play-white = Ser Branco
place-two = Pôr mais duas
let-computer-open = O computador abre
open-myself = Eu abro
