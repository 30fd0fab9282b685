ask-help = ajuda
ask-last = última ultima últimas ultimas últimajogada ultimajogada
ask-row = fileira fila linha
ask-column = coluna
ask-lines = linhas linha

answer-help = Digite uma casa para jogar nela. Ou pergunte: “última” para as últimas jogadas, “x” ou “o” para as casas de um lado, “fileira 2”, “coluna b”, ou “linhas b2” para as linhas que passam por uma casa.
answer-off-board = Isso não está neste tabuleiro, que vai de a1 a { $to }.
answer-no-moves = Ninguém jogou ainda.
answer-squares = { $count ->
    [0] { $side } não tem casas.
    [one] { $side } tem uma casa: { $text }.
   *[other] { $side } tem { $count } casas: { $text }.
}
answer-row = Fileira { $number }: { $text }.
answer-column = Coluna { $letter }: { $text }.
answer-square-held = { $square } é de { $side }.
answer-square-empty = { $square } está vazia.
answer-line = { $direction ->
   *[across] Na horizontal: { $text }.
    [down] Na vertical: { $text }.
    [falling] Diagonal de cima à esquerda: { $text }.
    [rising] Diagonal de cima à direita: { $text }.
}
answer-mark = { $square } { $side }
answer-no-marks = vazia
