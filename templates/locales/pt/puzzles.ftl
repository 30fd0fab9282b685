daily-name = Desafio de { $date }.
graded-name = { $game }, desafio { $number }.
puzzle-task = { $side } joga e ganha em { turns }.
puzzle-goes-on = Agora ganhe em { turns }.
solved = Resolvido!
good-move = Boa!
nudge-row = Olhe a fileira { $number }. Outra Dica mostra a casa.
nudge-column = Olhe a coluna { $letter }. Outra Dica mostra a casa.
nudge-avoid = Você não precisa de { $square }. Outra Dica mostra a casa.
puzzle-hint = Dica: jogue { $square }.
fails-by-loss = { $square } não: aí { $side } ganha em { $reply }. Tente outra.
fails-by-defence = { $square } não: { $side } responde { $reply } e você não ganha a tempo. Tente outra.
fails-at-last = { $square } não: isso não ganha na hora. Tente outra.
order-note = As peças somem na ordem dos números.

next-puzzle = Próximo desafio
more-puzzles = Mais desafios
all-puzzles = Desafios
copy-result = Copiar resultado
whole-board = Tabuleiro todo
solved-at-once = Resolvido de primeira!
wrong-tries = { $count ->
    [one] { $count } erro.
   *[other] { $count } erros.
}
hints-taken = { $count ->
    [one] { $count } dica.
   *[other] { $count } dicas.
}
tomorrow-is = Amanhã: { $game }
day-after-is = No dia seguinte: { $game }
script-result-copied = Resultado copiado.
script-result-selected = O resultado está selecionado: copie dali.

daily-heading = Desafio do dia
weekday = { $number ->
   *[0] Segunda
    [1] Terça
    [2] Quarta
    [3] Quinta
    [4] Sexta
    [5] Sábado
    [6] Domingo
}
solved-count = Resolvidos: { $count } de { $total }
win-in = ganha em { turns }
is-solved = resolvido

not-a-date = Isso não é uma data. Escreva ano, mês e dia, como 2026-01-31, ou escolha um desafio abaixo.
day-too-early = O primeiro desafio do dia é o de { $date }. Escolha um abaixo.
day-to-come = Esse dia ainda não chegou em lugar nenhum. Escolha um desafio abaixo.
no-such-puzzle = Não há desafio com esse nome e número. Escolha um abaixo.
solve-it = Resolver
earlier-days = Dias anteriores
start-set = Começar
continue-set = Continuar
puzzles-title = Desafios de jogo da velha: um novo por dia
puzzles-description = Ache a jogada vencedora: um desafio por dia e séries por nível, do 3×3 ao gomoku.
solved-before = Você já resolveu este.
fails-too-slow = { $square } não: não ameaça ganhar a tempo, então { $side } nem precisa responder. Tente outra.
this-week = Esta semana
is-today = hoje
day-changes-utc = O dia muda à meia-noite UTC.
days-in-a-row = { $count ->
    [0] Um desafio novo por dia
    [one] { $count } dia seguido
   *[other] { $count } dias seguidos
}
weekday-initial = { $number ->
    [1] T
    [2] Q
    [3] Q
    [4] S
    [5] S
    [6] D
   *[0] S
}
