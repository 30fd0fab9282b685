help-heading = Teclas e leitores de tela
help-intro = O nome de uma casa é a letra da coluna e o número da fileira, a partir de cima à esquerda. Cada parte da página tem um título, e o tabuleiro é uma tabela.
help-key = Tecla
help-typed = Digite
help-effect = O que faz

help-keys-heading = No tabuleiro
help-keys-note = Sem JavaScript só funcionam Tab, Enter e Espaço, e Tab vai de casa em casa. Se o seu leitor de tela fica com as setas e as letras, ligue o modo de foco dele.
key-tab = Tab
key-tab-does = Entra no tabuleiro pela última jogada, ou por onde você deve jogar, e sai dele.
key-enter = Enter, Espaço
key-enter-does = Joga na casa.
key-arrows = Setas
key-arrows-does = Anda uma casa.
key-diagonals-does = Anda uma casa na diagonal: para cima à esquerda, para cima à direita, para baixo à esquerda, para baixo à direita.
key-ends = Home, End
key-ends-does = Vai às pontas da fileira. Com Ctrl, à primeira e à última casa.
key-pages = Page Up, Page Down
key-pages-does = Vai às pontas da coluna.
key-last-does = Vai à última jogada.
key-board-does = No Super Jogo da Velha, vai ao tabuleiro onde você deve jogar.

help-questions-heading = Perguntas
help-questions-note = Digite uma no campo da jogada, que no 3×3 fica em Mais. Com JavaScript você também pode apertar a tecla dela numa casa. Perguntar não muda nada.
type-last = última
type-row = fileira 8
type-column = coluna h
type-lines = linhas h8
type-help = ajuda
question-last-does = Diz as duas últimas jogadas.
question-side-does = Diz as casas desse lado.
question-row-does = Diz as peças de uma fileira.
question-column-does = Diz as peças de uma coluna.
question-lines-does = Diz as peças de cada linha que passa por uma casa.
question-help-does = Diz estas perguntas.

help-review-heading = Numa revisão
help-review-note = Com o foco fora do tabuleiro, as setas para a esquerda e para a direita percorrem a partida.
