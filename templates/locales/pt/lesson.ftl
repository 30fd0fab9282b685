lesson-heading = Como o robô pensa
lesson-intro = Ele usa o minimax. Joga todos os caminhos que a partida poderia seguir e dá nota a cada final: +1 se X ganha, −1 se O ganha e 0 no empate. Depois leva as notas de volta para cima. X sempre escolhe a maior, e O a menor.
lesson-worth = { $result ->
    [x] Esta posição vale +1: com o melhor jogo, X ganha.
    [o] Esta posição vale −1: com o melhor jogo, O ganha.
   *[draw] Esta posição vale 0: com o melhor jogo, dá empate.
}
lesson-final-worth = { $result ->
    [x] Esta posição vale +1: X ganha.
    [o] Esta posição vale −1: O ganha.
   *[draw] Esta posição vale 0: empate.
}
lesson-to-move = Vez de { $side }.
lesson-over = A partida acabou.
take-back = Desfazer
clear-board = Limpar
let-start = { $side } começa
small-example = Um exemplo pequeno

pruning-heading = A poda
pruning-intro = Quando uma resposta mostra que uma jogada não é melhor que outra já testada, as outras respostas dela não importam. Pulá-las, na ordem de leitura, é a poda alfa-beta. O resultado é o mesmo.
positions-in-all = Posições que o minimax olha a partir daqui
positions-pruned = Posições que a poda alfa-beta olha

tree-heading = A árvore, com duas jogadas
tree-intro = { $side ->
   *[X] O escolhe a menor nota de cada fileira, e X a maior delas: { $text }.
    [O] X escolhe a maior nota de cada fileira, e O a menor delas: { $text }.
}
tree-note = A nota de cada resposta vem de jogar até o fim.
branch = { $side } joga { $square }: { $text }
branch-ends = { $result ->
    [x] A partida acaba: X ganha.
    [o] A partida acaba: O ganha.
   *[draw] A partida acaba empatada.
}
carried-up = Esta nota sobe.
skipped = Pulada.
tree-key = Uma seta marca a nota que sobe. A poda pula o que está riscado.
cut = { $side ->
   *[X] Se X joga { $square }, a resposta { $then } de O já vale { $text }, não mais do que X consegue com { $better }, e por isso as outras respostas são puladas.
    [O] Se O joga { $square }, a resposta { $then } de X já vale { $text }, não menos do que O consegue com { $better }, e por isso as outras respostas são puladas.
}
no-cut = A poda não pula nada tão perto do topo.
lesson-outro = O robô também prefere ganhar logo e perder devagar. Em tabuleiros grandes demais, ele para antes e estima a nota pelas linhas que cada lado tem abertas.
