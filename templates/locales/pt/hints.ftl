hint-wins-now = Dica: { $square } ganha agora.
hint-blocks = Dica: { $square } bloqueia a linha de { $side }.
hint-blocks-in-vain = Dica: { $square } bloqueia uma linha, mas a partida está perdida: { $side } pode forçar a vitória.
hint-forces-block = Dica: { $square } obriga { $side } a bloquear, sem tempo para duas ameaças de uma vez.
hint-forks = Dica: { $square } cria duas ameaças de uma vez.
hint-forces-foul = Dica: { $square } faz um quatro que Preto não pode bloquear.
hint-stops-fork = Dica: { $square } impede { $side } de criar duas ameaças de uma vez.
hint-wins-board = Dica: { $square } ganha o { board-name }.
hint-saves-board = Dica: { $square } bloqueia { $side } no { board-name }.
hint-avoids-line = Dica: { $square } não faz linha, e parece o mais seguro.
hint-all-lose = Dica: { $square } faz linha e perde, como todas as que restam.
hint-forces-win = Dica: { $square } força a vitória em { turns }.
hint-forces-line = Dica: { $square } obriga o outro lado a fazer linha, e ganha em { turns }.
hint-draws = Dica: { $square } mantém o empate.
hint-holds-out = Dica: { $square } resiste, mas a partida está perdida: { $side } pode forçar a vitória.
hint-looks-best = Dica: { $square } parece o mais forte, mas não é certeza.
turns = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}
