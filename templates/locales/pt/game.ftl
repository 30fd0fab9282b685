turn = { $who ->
    [you] Sua vez.
    [computer] Vez do computador.
   *[side] Vez de { $who }.
}
won = { $who ->
    [you] Você ganhou!
    [computer] O computador ganhou.
   *[side] { $who } ganhou!
}
drawn = Deu empate.
drawn-at-limit = Empate: { $limit } jogadas.
perfect-draw = Empate perfeito!

played = { $who ->
    [you] Você jogou { $square }.
    [computer] O computador jogou { $square }.
   *[side] { $who } jogou { $square }.
}
played-making-line = { $who ->
    [you] Você jogou { $square } e fez uma linha.
    [computer] O computador jogou { $square } e fez uma linha.
   *[side] { $who } jogou { $square } e fez uma linha.
}
took-back = { $square } foi desfeita.
took-back-two = { $square } e { $second_square } foram desfeitas.
redone = Refeito.
resumed = A sua partida voltou.
no-room-for = Não cabe mais nada, então sai uma partida antiga: { $list }.
score-was-reset = O placar foi zerado.
practice-game = Partida de treino.
new-for-two = Nova partida para dois nesta tela.
new-for-one = Nova partida.
unbeatable = Ninguém vence o Difícil. Tente empatar!
you-are = Você é { $side }.

status-heading = Partida
controls-heading = Controles
level-is = { $level ->
    [easy] O nível é Fácil.
    [medium] O nível é Médio.
    [hard] O nível é Difícil.
   *[other] O nível é { $level } de 5.
}
score-is = { $who ->
    [you] { $rival ->
        [computer] Placar: você { $wins }, computador { $losses }, empates { $draws }.
       *[side] Placar: você { $wins }, { $rival } { $losses }, empates { $draws }.
    }
   *[side] Placar: { $who } { $wins }, { $rival } { $losses }, empates { $draws }.
}
not-scored = Esta partida não vale pontos.
lost-by-line = { $who ->
    [you] Você fez uma linha, e linha perde.
    [computer] O computador fez uma linha, e linha perde.
   *[side] { $who } fez uma linha, e linha perde.
}
score-heading = Placar
score-of = { $who ->
    [you] Você
    [computer] Computador
   *[side] Jogador { $who }
}
score-draws = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}

two-players = Para dois
on-this-screen = nesta tela
one-player = Para um
against-computer = contra o computador
undo = Desfazer
redo = Refazer
hint = Dica
review = Análise
restart = Reiniciar
play-again = De novo
reset-score = Zerar o placar
reset-score-confirm = Sim, voltar a 0
type-a-move = Digite a jogada
play-typed-move = Jogar
play-anyway = Jogar { $square } e perder
resume = Voltar à sua partida: { $game }
resume-last-board = Voltar à sua partida anterior
levels = Nível
level = { level-name }
level-name = { $level ->
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
   *[other] Nível { $level }
}
try-level = Tente o { level-name }
try-game = Tente { $game }
star-for = Uma estrela no { level-name }.
has-star = (estrela ganha)
star-needs-no-help = Para a estrela, faça sem Dica nem Desfazer
try-another-game = Tente outro jogo
review-this-game = Rever esta partida
keys = Teclas
reset-score-question = Zerar o placar?
see-where-you-lost = Ver onde perdeu
numbered-level = { $number } { $level_name }
resume-for-two = Voltar à partida a dois: { $game }
stop-practising = Parar de treinar
