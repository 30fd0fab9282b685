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
enter-note = Você ganha um bicho. Não precisa digitar o nome.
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
remove-named = Tirar { $player }
guests-heading = Convidados
boards-of-round = Partidas
standings-heading = Classificação
standings-note = A vitória vale 2 pontos, e o empate 1.
points = { $count ->
    [1] 1 ponto
   *[other] { $count } pontos
}
versus = { $player_x } ({ $side }) contra { $player_o } ({ $other_side }).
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
no-such-room = Não existe a sala { $code }. Confira o código: ela também pode ter sido apagada.
too-many-guesses = Códigos errados demais na sua rede: o limite é { $limit }. Tente daqui a um minuto.
paired-seat = Numa partida sorteada ninguém pode pedir um lugar.
no-time-to-give = O tempo extra vale uma vez por jogada, depois de um aviso.
nothing-to-claim = Só dá para pedir a vitória se um desconhecido demorar demais.
have-a-code = Tem um código ou um link?
only-named-games = Um tabuleiro próprio só pode ser jogado com um amigo. Escolha outro jogo.
end-round-question = Encerrar a rodada? Perde quem não veio, não começou ou acaba de fazer o outro esperar mais de um minuto. As outras partidas empatam.
remove-question = Remover { $player }? Perde a partida em andamento e fica fora dos resultados até você deixar voltar.
close-room-question = Encerrar o torneio e fechar a sala? Uma rodada em andamento também termina.
not-in-a-code = “{ $typed }” não é um código de sala: nenhum código tem { $letter }.
may-ask-for-time = Você pode apertar “{ $button }”.
manage = Gerenciar
next-game = O jogo da próxima rodada
would-lose = Quem perderia agora: { $list }.
choose-first = Primeiro escolha uma cor.
no-such-choice = Não dá para escolher isso agora.
nobody-would-lose = Ninguém perderia agora.
end-in-draws = Empatar todas
readmit-named = Readmitir { $player }
leave-room = Sair da sala
leave-room-question = Sair da sala? Você perde a partida em andamento. Pode voltar com os seus pontos.
leave-room-confirm = Sim, sair
sitting-out = Você está em pausa.
i-am-back = Voltei
is-away = não está jogando
all-absent = Todos estão em pausa. Peça que toquem em “{ $button }”.
not-a-guest = Você não está nesta sala.
taken-to-game = Sua nova partida está pronta.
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
new-tournament = Um novo torneio vai começar.
tournament-won = { $player } venceu!
win-is-shared = Primeiro lugar dividido!
your-place = Seu lugar: { $number } de { $total }.
rounds-played = Rodadas jogadas: { $count }.
tie-break-note = Os pontos dos adversários, entre parênteses, desempatam.
opponents-points = pontos dos adversários: { $count }
download-results = Baixar os resultados
results-of-room = Resultados da sala { $code }
result-win = vitória
result-draw = empate
result-loss = derrota
result-absent = ausente
absent-scores-nothing = { $player } não veio e não pontua.
room-preview-title = Entre no nosso torneio: { $game }
long-date = { $number } de { $month ->
   *[1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
    [12] dezembro
} de { $year }
your-points = { $count ->
    [one] Você tem { $count } ponto.
   *[other] Você tem { $count } pontos.
}
your-wins = { $count ->
    [0] Valeu por jogar!
    [one] { $count } vitória!
   *[other] { $count } vitórias!
}
winners-are = { $list } dividem o primeiro lugar!
stalling-warning = Jogue logo: se a rodada acabar enquanto você demora, você perde.
begin-before-round-ends = Comece antes de a rodada acabar, ou você perde.
locked-to-newcomers = Trancada: ninguém novo entra.
play-again-together = Jogar de novo com todos
room-kept-a-year = Esta sala e seus resultados ficam guardados por um ano após a última partida.
room-kept-unused = Esta sala fica guardada por { $count } dias e, se houver partidas, por um ano após a última.
too-much-history = Uma sala guarda { $count } torneios e { $limit } rodadas, e esta já está cheia. Abra outra.
no-badge-left = Esta sala já deu todos os seus { $limit } emblemas. Peça para abrirem outra.
your-class = Sua turma
class-link-note = Jogadores, etiquetas, resultados e seu link de anfitrião. Não é para o projetor.
class-note = Sala { $code }. Só os anfitriões veem as etiquetas.
show-projector = Projetor
label-for = Sua etiqueta para { $player }
save-labels = Salvar as etiquetas
labels-saved = As etiquetas foram salvas.
label-too-long = A etiqueta de { $player } passa de { $limit } caracteres e não foi salva. As que cabem foram.
state-left = saiu
state-removed = removido
remove = Remover
guest-was-removed = O jogador foi removido.
guest-is-back = O jogador voltou.
new-device = Outro aparelho
new-device-for = Outro aparelho para { $player }
badge-link-intro = Peça ao jogador que abra este link e aperte o botão. O emblema vai junto com os pontos e a partida.
badge-link-warning = Funciona uma vez, para quem chegar primeiro.
take-badge-heading = Você é { $player }?
take-badge-note = O emblema vem para este navegador, com os pontos e a partida. Você deixa qualquer outro que tenha nesta sala.
take-badge = Jogar como { $player }
badge-link-used = Esse link já foi usado ou trocado. Peça outro ao anfitrião.
badge-sheet = Emblemas para imprimir
badge-sheet-note = Imprima esta página e distribua os papéis. Cada um lê o seu e recupera o emblema em qualquer aparelho. Cada código vale uma vez: imprima de novo na próxima.
host-link-heading = Seu link de anfitrião
host-link-intro = Abra-o em qualquer computador para conduzir esta sala lá.
host-link-warning = Não o compartilhe: quem o tiver vê suas etiquetas.
show-link = Ver o link
replace-link = Criar outro
replace-link-question = Criar outro link de anfitrião? O antigo e os emblemas impressos deixam de valer, e os outros navegadores deixam de ser anfitriões.
replace-link-confirm = Sim, trocar
host-link-is-new = O link é novo, e só este navegador é anfitrião.
host-link-replaced = Esse link de anfitrião foi trocado. Peça o novo a quem conduz a sala.
take-host-heading = Conduzir aqui a sala { $code }?
take-host-note = Este navegador poderá começar rodadas e ver as etiquetas. Os outros anfitriões continuam.
take-host = Conduzir aqui
tournaments-heading = Torneios
tournament-number = Torneio { $number }
rounds = { $count ->
    [one] { $count } rodada
   *[other] { $count } rodadas
}
games-and-reviews = Resultados e análises
later-rounds = Rodadas seguintes
earlier-tournament = O torneio anterior
download-workbook = Todos os resultados, em planilha
delete-room = Apagar esta sala
delete-room-question = Apagar esta sala para sempre, com todos os torneios, partidas e etiquetas?
delete-room-confirm = Sim, apagar tudo
column-place = Lugar
column-badge = Emblema
column-label = Etiqueta
column-points = Pontos
column-buchholz = Pontos dos adversários
column-opponent = Rodada { $number }: adversário
column-result = Rodada { $number }: resultado
