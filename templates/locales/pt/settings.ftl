boards-heading = Escolha um jogo
stars-label = Suas estrelas:
custom-heading = Crie o seu
learn-heading = Melhore
review-a-game = Rever uma partida

size-label = Tamanho do tabuleiro, de { $least } a { $most }
win-label = Peças em linha (opcional)
variant-label = Regras
variant-classic = Clássicas
variant-misere = Ao contrário
first-label = Quem começa
first-alternate = Um de cada vez
first-winner = Quem ganhou
side-label = Sua peça contra o computador
x-or-black = X, ou Preto
o-or-white = O, ou Branco
start-new-game = Começar

bad-size = “Tamanho do tabuleiro” deve ser um número inteiro de { $least } a { $most }.
bad-win = { $size ->
    [3] “Peças em linha” deve ser 3 num tabuleiro 3×3.
   *[other] “Peças em linha” deve ir de 3 a { $size } num tabuleiro { $size }×{ $size }.
}
bad-opponent = A opção “opponent” deve ser computer ou human.
bad-level = A opção “level” deve ser easy, medium ou hard, ou um número de 1 a 5.
bad-first = A opção “first” deve ser x, o, alternate ou winner.
bad-variant = A opção “variant” deve ser classic, exact, renju, misere, ultimate ou vanishing.
bad-side = A opção “side” deve ser x ou o.
bad-opening = A opção “opening” deve ser free, ou swap2 para cinco em linha em 15×15 ou maior.
repeated-setting = O endereço repete uma opção.
against-level = Contra o computador: { level-name }
moves-played = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}
other-board = Partida anterior: { $length }
fixed-size = Estas regras são só para { $size }×{ $size }. Para outro tamanho, escolha as clássicas.
variant-exact = Exatas (sem linhas mais longas)
