lesson-heading = Como o computador pensa
lesson-intro = O computador usa o minimax. Joga todos os caminhos que a partida poderia seguir e dá nota a cada final: +1 se X ganha, −1 se O ganha e 0 no empate. Depois leva as notas de volta para cima. X sempre escolhe a maior, e O a menor.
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
take-back = Voltar jogada
offer-draw = Propor empate
play-something-else = Jogar outra coisa
offer-this-game = Propor este jogo
react-well-played = Boa jogada!
react-wow = Uau!
react-laugh = Ha ha!
react-thinking = Hum…
mute-reactions = Silenciar as reações
unmute-reactions = Mostrar as reações
is-here = aqui
is-not-here = ausente
more-games-and-clock = Mais jogos e relógio
clock-label = Relógio, com um amigo
no-clock = Sem relógio
time-control = { $count } min + { $increment } s
clock-rule = Com relógio: { $count } minutos para cada um e mais { $increment } segundos por jogada.
clear-board = Limpar
let-start = { $side } começa
small-example = Um exemplo pequeno

pruning-heading = A poda
pruning-intro = Quando uma resposta mostra que uma jogada não é melhor que outra já testada, as outras respostas dela não importam. Pulá-las é a poda alfa-beta. O resultado é o mesmo.
alpha-beta-intro = α é o valor que X já garante a caminho de um tabuleiro, e β o que O garante. Começam em −∞ e +∞, e cada tabuleiro os passa para baixo. Quando α ≥ β, um dos lados nunca viria aqui, e as outras jogadas são puladas. O valor é então só um limite, como ≤ −1.
program-heading = O algoritmo inteiro, em Rust
program-intro = Este programa roda como está. Ele busca a posição acima, sem poda e depois com ela, e imprime as mesmas contagens de tabuleiros.

tree-heading = A árvore
skipped = Pulada.
lesson-outro = O computador também prefere ganhar logo e perder devagar. Em tabuleiros grandes demais, ele para antes e estima a nota pelas linhas que cada lado tem abertas.
tree-root = A posição.
tree-move = { $side } joga { $square }.
tree-score = Valor { $score }.
tree-key = { $side ->
   *[X] X: o maior
    [O] O: o menor
}
step-of = Passo { $number } de { $total }.
step-start-search = { $side ->
   *[X] É a vez de X, que busca a jogada de maior valor: +1 se X ganha, 0 no empate, −1 se O ganha.
    [O] É a vez de O, que busca a jogada de menor valor: −1 se O ganha, 0 no empate, +1 se X ganha.
}
step-start-pruning = Agora a mesma árvore com poda, que pula as jogadas que não podem mudar a resposta.
step-try = { $side } tenta { $square }, e o jogo continua.
step-ends = { $result ->
    [x] { $side } tenta { $square }, e X ganha: vale +1.
    [o] { $side } tenta { $square }, e O ganha: vale −1.
   *[draw] { $side } tenta { $square }, e dá empate: vale 0.
}
step-summary = { $side } tenta { $square }, e a mesma busca em { $boards } tabuleiros dá { $score }.
step-keep = { $side ->
   *[X] X já tentou tudo aqui, e fica com o maior valor, { $score }.
    [O] O já tentou tudo aqui, e fica com o menor valor, { $score }.
}
step-narrow = { $side ->
   *[X] X já garante pelo menos { $score } aqui, então α sobe para { $score }.
    [O] O já garante no máximo { $score } aqui, então β cai para { $score }.
}
step-cut = { $side ->
   *[X] X consegue { $score } aqui, e O já tem { $score_elsewhere } em outro lugar: O não precisa vir, e o resto é pulado.
    [O] O consegue { $score } aqui, e X já tem { $score_elsewhere } em outro lugar: X não precisa vir, e o resto é pulado.
}
step-compare = A poda dá o mesmo valor, { $score }, com { $boards } tabuleiros; o minimax precisa de { $boards_unpruned }.
plain-search = Só minimax
pruning-search = Com poda
boards-looked-at = Tabuleiros:
set-up-position = Montar outra posição
code-heading = Pseudocódigo
in-the-code = No código: { $code_line }
code-define = valor(tabuleiro):
code-define-pruning = valor(tabuleiro, α, β):
code-if-over = se o jogo acabou:
code-return = devolva +1, 0 ou −1
code-for-each = para cada jogada:
code-recurse = valor(o novo tabuleiro)
code-recurse-pruning = s = valor(novo tabuleiro, α, β)
code-prune = se α ≥ β: saia do laço
code-keep = { $side ->
   *[X] X devolve o maior
    [O] O devolve o menor
}
code-note = Uma linha que começa com X ou O só roda quando é a vez desse lado. Cada tabuleiro muda só a sua própria cópia de α e β. As jogadas são testadas linha por linha a partir de a1, no alto à esquerda, e a contagem de tabuleiros inclui o primeiro.
lesson-description = Veja o minimax e a poda alfa-beta resolverem o jogo da velha, passo a passo, numa árvore de tabuleiros.
