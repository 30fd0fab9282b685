badge = { $animal ->
   *[fox] Raposa { colour-feminine }
    [owl] Coruja { colour-feminine }
    [cat] Gato { colour-masculine }
    [frog] Sapo { colour-masculine }
    [bear] Urso { colour-masculine }
    [fish] Peixe { colour-masculine }
    [rabbit] Coelho { colour-masculine }
    [dog] Cão { colour-masculine }
}
badge-again = { $player } { $number }
colour-masculine = { $colour ->
   *[red] vermelho
    [blue] azul
    [orange] laranja
    [green] verde
    [purple] roxo
    [yellow] amarelo
    [pink] rosa
    [grey] cinza
}
colour-feminine = { $colour ->
   *[red] vermelha
    [blue] azul
    [orange] laranja
    [green] verde
    [purple] roxa
    [yellow] amarela
    [pink] rosa
    [grey] cinza
}

room-code = Código da sala
code-or-link = Código da sala ou link
go-to-room = Ir
back-to-room-coded = Voltar à sala { $code }
find-opponent = Achar um adversário
open-room = Organizar um torneio

room-name = Sala { $code }: { $game }.
come-in = Entre e jogue!
cannot-come-in = Você não pode entrar.
enter-room = Entrar na sala
enter-note = Você ganha um bicho. Ninguém digita o nome.
your-badge = Você é { $player }.
wait-for-host = Espere começar.
wait-for-round = Espere a próxima rodada.
game-is-ready = Rodada { $number }: sua partida está pronta!
my-game = Ir para a sua partida
guests-here = { $count ->
    [0] Esperando jogadores.
    [one] Há { $count } jogador.
   *[other] Há { $count } jogadores.
}
round-progress = { $count ->
    [1] Rodada { $number }: { $count } de { $total } acabou.
   *[other] Rodada { $number }: { $count } de { $total } acabaram.
}
round-is-over = A rodada { $number } acabou.
how-to-enter = Escaneie isto ou digite o código em
start-round = Nova rodada
end-round = Encerrar rodada
end-round-confirm = Sim, encerrar
lock-room = Trancar
unlock-room = Destrancar
close-room = Encerrar o torneio
close-room-confirm = Sim, ver o pódio
remove-guest = Tirar alguém
remove-named = Tirar { $player }
guests-heading = Convidados
boards-of-round = Partidas
standings-heading = Classificação
standings-note = A vitória vale 2 pontos, e o empate 1.
points = { $count ->
    [1] 1 ponto
   *[other] { $count } pontos
}
versus = { $player_x } (X) contra { $player_o } (O).
table-won = { $player } ganhou.

round-number = Rodada { $number }.
game-stopped = O anfitrião parou esta partida.
did-not-come = { $side } não tinha vindo e não pontua.
game-unplayed = Nenhum dos dois jogou. Ninguém pontua.
player-removed = O anfitrião tirou { $side }.
host-ended-round = A rodada acabou.
next-round-began = Nova rodada!
back-to-room = Voltar à sala

looking = Procurando adversário…
nobody-else = Ninguém mais está esperando agora.
a-person = Outra pessoa quer jogar.
opponent-found = Você tem adversário!
not-waiting = Você não está esperando.
play-meanwhile = Enquanto isso, jogue com o computador
meanwhile-note = Avisamos em qualquer página quando alguém chegar.
stop-waiting = Parar de esperar
still-looking = Ainda procurando adversário…
go-to-opponent = Chegou alguém! Vá para a partida
silence-warned = { $who ->
    [you] Ainda está aí? Jogue logo, ou pode perder.
   *[side] { $who } não joga há dois minutos.
}
silence-too-long = { $who ->
    [you] Jogue já: o outro jogador pode pedir a vitória.
   *[side] { $who } está há tempo demais sem responder.
}
got-more-time = { $who ->
    [you] Você tem mais dois minutos.
   *[side] { $who } pediu mais dois minutos.
}
timed-out = { $who ->
    [you] Você demorou demais.
   *[side] { $who } demorou demais.
}
more-time = Preciso de mais tempo
claim-win = Pedir a vitória

room-is-closed = Esta sala está fechada.
room-is-locked = A sala está trancada.
room-is-full = A sala está cheia: cabem { $limit }.
you-were-removed = O anfitrião tirou você.
host-cannot-enter = A sala é sua. Para jogar também, use outro aparelho.
only-host = Só o anfitrião pode fazer isso.
no-guests = Ninguém entrou ainda.
round-is-on = Há partidas em andamento. Encerre a rodada primeiro.
no-round = Nenhuma rodada começou.
too-many-rounds = Um torneio pode ter { $limit } rodadas. Encerre este e comece outro.
no-code-typed = Digite o código da sala: seis letras e números.
foreign-link = Esse link leva a outro site, em { $url }. Aqui só abrem os links deste site.
not-a-code = “{ $typed }” não é um código de sala. Um código tem seis letras e números.
no-such-room = Não existe a sala { $code }. Confira o código: uma sala é apagada após um dia sem uso.
too-many-guesses = Códigos errados demais na sua rede: o limite é { $limit }. Tente daqui a um minuto.
paired-seat = Numa partida sorteada ninguém pode pedir um lugar.
no-time-to-give = O tempo extra vale uma vez por jogada, depois de um aviso.
nothing-to-claim = Só dá para pedir a vitória se um desconhecido demorar demais.
have-a-code = Tem um código ou um link?
only-named-games = Um tabuleiro próprio só pode ser jogado com um amigo. Escolha outro jogo.
end-round-question = Encerrar a rodada? Perde quem não veio, não começou ou acaba de fazer o outro esperar mais de um minuto. As outras partidas empatam.
remove-question = Quem deve sair da sala? A partida em andamento será perdida. Você pode readmitir depois.
close-room-question = Encerrar o torneio e fechar a sala? Uma rodada em andamento também termina.
not-in-a-code = “{ $typed }” não é um código de sala: nenhum código tem { $letter }.
may-ask-for-time = Você pode apertar “{ $button }”.
manage = Gerenciar
next-game = O jogo da próxima rodada
would-lose = Quem perderia agora: { $list }.
nobody-would-lose = Ninguém perderia agora.
end-in-draws = Empatar todas
readmit-named = Readmitir { $player }
leave-room = Sair da sala
leave-room-question = Sair da sala? Você perde a partida em andamento. Pode voltar com os seus pontos.
leave-room-confirm = Sim, sair
sitting-out = Você está em pausa.
i-am-back = Voltei
is-away = ausente
all-absent = Todos estão em pausa. Peça que toquem em “{ $button }”.
not-a-guest = Você não está nesta sala.
taken-to-game = Trouxemos você para a sua nova partida.
forfeited = { $who ->
    [you] Você não jogou a tempo.
   *[side] { $who } não jogou a tempo.
}
left-room = { $who ->
    [you] Você saiu da sala.
   *[side] { $who } saiu da sala.
}
first-move-rule = { $who ->
    [you] Jogue em { $count } segundos, ou a partida pode ser cancelada.
   *[side] Se { $who } não jogar em { $count } segundos, você pode cancelar a partida.
}
first-move-overdue = { $who ->
    [you] Jogue agora, ou a partida pode ser cancelada.
   *[side] { $who } não jogou. Você pode cancelar a partida.
}
no-first-move = { $who ->
    [you] Você não fez a primeira jogada. Ninguém pontua.
   *[side] { $who } não fez a primeira jogada. Ninguém pontua.
}
call-off = Cancelar e procurar de novo
called-off = Partida cancelada.
cannot-call-off = Só dá para cancelar se um desconhecido não fizer a primeira jogada a tempo.
not-strangers = Esta partida não veio de “{ $button }”.
offer-lapsed = A proposta expirou.
somebody-waits-for = Alguém espera para jogar { $game }.
play-instead = Jogar { $game } então
keep-your-place = Sem JavaScript, toque em “{ $button }” ou jogue a cada 30 segundos para manter o seu lugar.
tournament-is-over = O torneio terminou.
tournament-won = { $player } venceu!
win-is-shared = Primeiro lugar dividido!
your-place = Seu lugar: { $number } de { $total }.
rounds-played = Rodadas jogadas: { $count }.
tie-break-note = Os pontos dos adversários, entre parênteses, desempatam.
opponents-points = pontos dos adversários: { $count }
download-results = Baixar os resultados
results-of-room = Resultados da sala { $code }
start-afresh = Jogar de novo com todos
start-afresh-question = Começar outro torneio com os mesmos jogadores? Estes resultados serão apagados: baixe antes, se quiser.
start-afresh-confirm = Sim, começar de novo
result-win = vitória
result-draw = empate
result-loss = derrota
result-absent = ausente
room-preview-title = Entre no nosso torneio: { $game }
