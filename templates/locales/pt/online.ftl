waiting-for-friend = Falta o seu amigo.
join-to-play = Você tem um convite!
send-the-link = Mande este link.
you-are-invited = Alguém quer jogar com você.
invitation-cancelled = Convite cancelado.
you-are-watching = Você está assistindo.
joined = { $who ->
    [you] Você entrou.
   *[side] { $who } entrou.
}
resigned = { $who ->
    [you] Você desistiu.
   *[side] { $who } desistiu.
}
offered-rematch = { $who ->
    [you] Você propõe uma revanche.
   *[side] { $who } propõe uma revanche.
}
rematch-is-on = Começa a próxima partida.
asked-takeback = { $who ->
    [you] Você pede para voltar { $square }.
   *[side] { $who } pede para voltar { $square }.
}
reply-goes-too = A resposta, { $square }, também volta.
offered-draw = { $who ->
    [you] Você propõe um empate.
   *[side] { $who } propõe um empate.
}
offered-game = { $who ->
    [you] Você propõe jogar { $game }.
   *[side] { $who } propõe jogar { $game }.
}
declined = { $who ->
    [you] Você disse que não.
   *[side] { $who } disse que não.
}
took-move-back = { $who ->
    [you] Você voltou sua jogada.
   *[side] { $who } voltou a jogada.
}
says = { $who ->
    [you] Você diz:
   *[side] { $who } diz:
}
time-left = { $who ->
    [you] Você tem { $count } min { $seconds } s.
   *[side] { $who } tem { $count } min { $seconds } s.
}
time-is-low = Restam menos de 30 segundos.
draw-was-agreed = Empate de comum acordo.
offer-withdrawn = A proposta foi retirada.

invite = Convidar um amigo
join = Entrar
wait-for-news = Esperar
resign = Desistir
resign-confirm = Sim, desistir
rematch = Revanche
accept-rematch = Aceitar revanche
accept = Sim
decline = Não, valeu
withdraw = Retirar
earlier-games = Partidas anteriores

preview-title = Jogue comigo: { $game }
link-heading = O link
copy = Copiar link
share = Enviar
cancel = Cancelar o convite
link-as-code = Código QR do link
link-is-local = Este link só funciona nesta máquina. Para outros aparelhos, inicie o servidor com “--host 0.0.0.0” e abra pelo endereço de rede, ou informe esse endereço em “--public-url”.
invited-note = Não precisa de conta nem de nome.

continue-elsewhere = Continuar em outro aparelho
seat-link-intro = Abra este link no outro aparelho e aperte o botão lá. O seu lugar passa para ele.
seat-link-warning = Guarde só para você: quem tiver este link pode tomar o seu lugar. Ele vale uma vez.
your-seat-awaits = Continuar aqui?
claim = Jogar neste aparelho
claim-note = Você vai jogar com { $side } neste navegador, e o outro só vai assistir.
seat-is-here = O seu lugar agora é aqui. Você é { $side }.
seat-moved = { $side } mudou para outro navegador.
seat-lost = O seu lugar, { $side }, mudou para outro navegador.
seat-given-away = O outro jogador deu { $side } a alguém que pediu.

watcher-note = Se você jogava em outro navegador, peça seu lugar. O outro jogador pode aceitar.
lost-seat-note = Você pode pedir para jogar aqui de novo.
ask-seat = Pedir para ser { $side }
you-asked-seat = Você pediu para ser { $side }. O outro jogador pode aceitar.
seat-asked = Alguém pede para ser { $side }.
your-seat-asked = Alguém pede o seu lugar. Recuse, ou continue jogando.
grant-seat = Deixar ser { $side }
grant-seat-note = Aceite só se o seu amigo disse que é ele.

your-turn-online = { $count ->
    [one] É a sua vez numa partida online
   *[other] É a sua vez em { $count } partidas online
}
your-turn-elsewhere = É a sua vez em outra partida
online-game-begun = A sua partida online começou
online-heading = Comece uma partida
online-games-heading = Suas partidas online
finished-games-heading = Terminadas
you-lead = Você lidera por { $wins } – { $losses }.
you-trail = Você perde por { $wins } – { $losses }.
score-level = Empate em { $wins } – { $losses }.
offer-awaits = Uma partida espera sua resposta
kept-for-a-year = Esta série fica guardada por um ano após a última jogada.
seats-note = Suas partidas estão neste navegador. Elas ficam guardadas por um ano após a última jogada. Uma sem jogadas é apagada após { $count } dias, e um convite após { $invitation_days }.
minutes-ago = { $count ->
    [0] Agora mesmo.
    [one] Há um minuto.
   *[other] Há { $count } minutos.
}
hours-ago = { $count ->
    [one] Há uma hora.
   *[other] Há { $count } horas.
}
days-ago = { $count ->
    [one] Há um dia.
   *[other] Há { $count } dias.
}
series-heading = As partidas deste duelo
no-finished-games = Não há nenhuma para mostrar.
game-number = Partida { $number }
cancel-question = Cancelar o convite? O link deixará de funcionar.
cancel-confirm = Sim, cancelar
resign-question = Desistir desta partida? Seu adversário vence.
more-games = Mais jogos
is-this-yours = Você está assistindo. A partida é sua?
games-await = { $count } partidas esperam por você
