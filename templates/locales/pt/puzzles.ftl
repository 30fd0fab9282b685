daily-name = Desafio de { $text }.
graded-name = { $text }, desafio { $number }.
puzzle-task = X joga e ganha em { $count }.
puzzle-goes-on = Agora ganhe em { $count }.
solved = Resolvido!
good-move = Boa!
puzzle-hint = Dica: jogue { $square }.
fails-by-loss = { $square } não: aí O ganha em { $then }. Tente outra.
fails-by-defence = { $square } não: O responde { $then } e você não ganha a tempo. Tente outra.
fails-at-last = { $square } não: isso não ganha na hora. Tente outra.
order-note = As peças somem na ordem dos números.

next-puzzle = Próximo desafio
more-puzzles = Mais desafios
all-puzzles = Desafios
puzzle-result = Achei a vitória em { $count }. Erros: { $slips }. Dicas: { $hints }.
copy-result = Copiar resultado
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
win-in = ganha em { $count }
is-solved = resolvido

not-a-date = Isso não é uma data. Escreva ano, mês e dia, como 2026-01-31, ou escolha um desafio abaixo.
day-too-early = O primeiro desafio do dia é o de { $text }. Escolha um abaixo.
day-to-come = Esse dia ainda não chegou. Cada desafio abre à meia-noite, no horário UTC.
no-such-puzzle = Não há desafio com esse nome e número. Escolha um abaixo.
solve-it = Resolver
earlier-days = Dias anteriores
start-set = Começar
continue-set = Continuar
puzzles-title = Problemas de jogo da velha: um novo por dia
puzzles-description = Ache a jogada vencedora: um problema por dia e séries por nível, do 3×3 ao gomoku.
