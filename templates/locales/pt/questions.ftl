ask-help = ajuda
ask-last = última ultima últimas ultimas últimajogada ultimajogada
ask-time = tempo relógio relogio
ask-black = preto pretas preta
ask-white = branco brancas branca
ask-row = fileira fila linha
ask-column = coluna
ask-lines = linhas linha

answer-help = Digite uma casa para jogar nela. Ou pergunte: “última” para as últimas jogadas, “x” ou “o” para as casas de um lado, “fileira 2”, “coluna b”, ou “linhas b2” para as linhas que passam por uma casa. Com relógio, pergunte “tempo”.
answer-off-board = Isso não está neste tabuleiro, que vai de a1 a { $to }.
answer-no-moves = Ninguém jogou ainda.
answer-no-clock = Esta partida não tem relógio.
answer-squares = { $count ->
    [0] { $side } não tem casas.
    [one] { $side } tem uma casa: { $list }.
   *[other] { $side } tem { $count } casas: { $list }.
}
answer-row = Fileira { $number }: { $list }.
answer-column = Coluna { $letter }: { $list }.
answer-square-held = { $square } é de { $side }.
answer-square-empty = { $square } está vazia.
answer-line = { $direction ->
   *[across] Na horizontal: { $list }.
    [down] Na vertical: { $list }.
    [falling] Diagonal de cima à esquerda: { $list }.
    [rising] Diagonal de cima à direita: { $list }.
}
answer-mark = { $square } { $side }
answer-no-marks = vazia
