board = Tabuleiro
skip-board = Pular o tabuleiro
enter-board = Ir para { $square }

square-empty = vazia
square-forbidden = proibida para Preto: { foul-name }
square-last = última jogada
square-fading = a próxima a sumir
square-order = some em { $number } jogadas
square-in-line = na linha
square-hint = dica
square-board-won = tabuleiro ganho por { $side }
square-board-drawn = tabuleiro empatado
square-sends = manda para o { board-name }
square-frees = manda para qualquer tabuleiro
line = Linha de { $from } a { $to }.
black = Preto
white = Branco

name-classic = { $size }×{ $size }
name-misere = Ao contrário { $size }×{ $size }
name-gomoku = Gomoku
name-ultimate = Super Jogo da Velha
name-vanishing = Sumiço
game-named = { $game }:
goal-classic = Ganha quem faz { $count } em linha.
goal-misere = Perde quem faz { $count } em linha!
goal-ultimate = Ganhe 3 tabuleiros pequenos em linha.
goal-vanishing = Faça 3 em linha, com só 3 peças.
sending-rule = Casa do centro? O próximo é o tabuleiro do centro.
vanishing-rule = Sua peça clara some quando você joga.
vanished = A peça { $side } de { $square } sumiu.
fading = A peça { $side } de { $square } é a próxima a sumir.

board-name = { $board ->
    [top-left] tabuleiro de cima à esquerda
    [top] tabuleiro de cima
    [top-right] tabuleiro de cima à direita
    [left] tabuleiro da esquerda
   *[centre] tabuleiro do centro
    [right] tabuleiro da direita
    [bottom-left] tabuleiro de baixo à esquerda
    [bottom] tabuleiro de baixo
    [bottom-right] tabuleiro de baixo à direita
}
play-in-board = Jogue no { board-name }, de { $from } a { $to }.
play-in-any-board = Jogue em qualquer tabuleiro aberto.
board-won = { $side } ganhou o { board-name }.
board-drawn = O { board-name } empatou.
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] Linha nos tabuleiros de cima.
        [left] Linha nos tabuleiros da fileira do meio.
        [bottom-left] Linha nos tabuleiros de baixo.
    }
    [down] { $board ->
       *[top-left] Linha nos tabuleiros da esquerda.
        [top] Linha nos tabuleiros da coluna do meio.
        [top-right] Linha nos tabuleiros da direita.
    }
   *[falling] Linha de tabuleiros de cima à esquerda até embaixo à direita.
    [rising] Linha de tabuleiros de cima à direita até embaixo à esquerda.
}

starts = { $side } começa.
squares-heading = Casas
no-squares = nenhuma
small-boards-heading = Tabuleiros pequenos
all-boards-open = Todos estão abertos.
play-in-lit-board = Jogue no tabuleiro iluminado.
name-exact-five = Cinco exatas
name-exact = Exato { $size }×{ $size }
goal-free-style = 5 em linha ganha, e 6 também.
goal-exact = { $count } em linha ganha, mas { $overline } não.
overline = Essa linha é longa demais para ganhar.
name-renju = Renju
goal-renju = 5 em linha ganha, e Preto tem jogadas proibidas.
renju-rule = Preto perde se fizer dois três, dois quatros ou seis em linha.
foul-name = { $foul ->
    [overline] seis em linha
    [two-fours] dois quatros
   *[two-threes] dois três
}
foul-rule = Preto não pode fazer { foul-name }.
forbidden-points = Proibido para Preto: { $list }.
