review-start = Revisão: o tabuleiro vazio.
review-move = Jogada { $number } de { $total }: { $side } jogou { $square }.
review-move-tried = Jogada { $number }, fora da partida: { $side } tenta { $square }.
review-move-making-line = Jogada { $number } de { $total }: { $side } jogou { $square } e fez uma linha.
review-to-move = Vez de { $side }.
review-won = { $side } ganhou.
review-drawn = Empate.
result-label = Resultado:
lost-by-forfeit = { $side } perdeu por ausência ou abandono.
made-forbidden-move = { $side } fez uma jogada proibida.
draw-agreed = Os dois concordaram.
not-played-out = A partida não foi jogada até o fim.
board-shows-win = É o que diz o registro, mas no tabuleiro { $side } ganhou.
board-shows-draw = É o que diz o registro, mas no tabuleiro deu empate.
review-best = A melhor para { $side }: { $square }, { $prospect }.

worth = { $worth ->
    [win] ganha em { $count }
    [draw] empata
    [loss] perde em { $count }
   *[estimate] cerca de { $count }% de chance
}
square-estimate = estimativa: { $prospect }, opção { $number }
proven-heading = Melhores jogadas de { $side }, comprovadas
estimates-heading = Chances de { $side }, estimadas

fault = { $mistake ->
    [threw-win] Isso jogou fora a vitória; { $better } ganhava.
    [threw-draw] Isso jogou fora o empate; { $better } segurava.
    [blundered] Isso perde à força; { $better } parece melhor.
    [hastened] Isso perde logo; { $better } resistia muito mais.
    [allowed-win] Isso permitiu uma vitória forçada; { $better } parece melhor.
    [missed-win] Isso deixou passar uma vitória forçada em { $better }.
    [hopeless] O jogo já estava perdido; tente { $better }.
   *[slipped] Isso parece um deslize; { $better } parece melhor.
}
turning-point = { $mistake ->
    [threw-win] A virada foi na jogada { $number }: com { $square }, { $side } jogou fora a vitória; { $better } ganhava.
    [threw-draw] A virada foi na jogada { $number }: com { $square }, { $side } jogou fora o empate; { $better } segurava.
    [blundered] A virada foi na jogada { $number }: com { $square }, { $side } perde à força; { $better } parece melhor.
    [hastened] A virada foi na jogada { $number }: com { $square }, { $side } perde logo; contra { $better } a vitória é longa e difícil de achar.
    [allowed-win] A virada parece ser a jogada { $number }: com { $square }, { $side } permitiu uma vitória forçada; { $better } parece melhor.
    [missed-win] A virada parece ser a jogada { $number }: com { $square }, { $side } deixou passar uma vitória forçada em { $better }.
    [hopeless] Com jogo perfeito, { $side } perdia desde o início. Na jogada { $number }, tente { $better } em vez de { $square }.
   *[slipped] A virada parece ser a jogada { $number }: { $square }, de { $side }, parece um deslize; { $better } parece melhor.
}
always-drawn = Não houve virada: todas as jogadas mantiveram o empate.
always-won = Não houve virada: { $side } pode forçar a vitória desde o começo.
no-blame = Nenhuma jogada perdeu este jogo.
analysing = Analisando a partida: { $number }%.
analyse-more = Continuar a análise
try-again = Tentar essa jogada de novo

chart = Gráfico.
standing = { $standing ->
    [won] { $side } ganhou
    [winning] { $side } pode forçar a vitória
    [drawn] empate com o melhor jogo
    [even] parece equilibrada
    [ahead] parece melhor para { $side }
   *[unknown] sem análise
}
standing-from = { $number ->
    [0] No começo: { standing }.
   *[other] Desde a jogada { $number }: { standing }.
}

steps = Passos
advice-heading = Análise
step-start = Início
step-back = Voltar
step-forward = Próximo
step-end = Fim
line-leaves-game = Esta variante sai da partida.
back-to-the-game = Voltar à partida
play-from-here = Jogar daqui
record-heading = Jogadas
show-numbers = Numerar as jogadas
hide-numbers = Esconder os números
square-number = jogada { $number }

paste-heading = Reveja uma partida de outro lugar
paste-label = Cole as jogadas, o link de uma análise, ou um registro SGF ou Piskvork
show = Mostrar
change-board = Mudar o tabuleiro
read-as = Lida como { $game }. Se não for isso, mude o tabuleiro em “Abrir uma partida”.
read-skipping-i = As letras foram lidas como num tabuleiro de go, que não tem coluna I: o J dele é o nosso i.
read-with-i = As letras foram lidas como as nossas, com coluna i. Os tabuleiros de go pulam essa letra.
read-the-other-way = Ler do outro jeito
open-a-game = Abrir uma partida
lesson-here = Ver a árvore desta posição
clear-record = Esvaziar a caixa
choose-record = Escolher um arquivo
script-file-unreadable = Não foi possível ler esse arquivo.
percent = { $number }%
search-deeper = Buscar mais fundo
searching-deeper = Buscando a fundo…
searched-deeper = Busca concluída.
is-an-estimate = Isto é uma estimativa.
no-verdict-yet = O jogo não acabou, então não há veredito.
solution = A solução: { $list }.
share-or-save = Enviar ou salvar
export = Baixar o jogo
read-other-rules = Este registro cita regras que não são jogadas aqui, então é julgado pelas nossas.
read-shifted = O tabuleiro era 20×20, então o jogo foi deslocado para caber em 19×19.
read-first-game = Havia mais de uma partida. Esta é a primeira.
no-verdict-in-line = Você está testando outras jogadas.
review-preview-title = Uma partida para ver: { $game }
review-description = Percorra as jogadas e veja onde a partida foi decidida.
