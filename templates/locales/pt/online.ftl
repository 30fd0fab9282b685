waiting-for-friend = Falta o seu amigo.
join-to-play = Você tem um convite!
send-the-link = Mande este link.
you-are-invited = Alguém quer jogar com você. Você será O.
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
rematch-is-on = Começou a revanche.
declined-rematch = { $who ->
    [you] Você recusou a revanche.
   *[side] { $who } recusou a revanche.
}

invite = Convidar um amigo
join = Entrar
wait-for-news = Esperar
resign = Desistir
resign-confirm = Sim, desistir
rematch = Revanche
accept-rematch = Aceitar revanche
decline-rematch = Sem revanche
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

watcher-note = Se você jogava em outro navegador, peça seu lugar. O outro jogador pode aceitar.
lost-seat-note = O seu lugar, { $side }, agora está em outro navegador. Você pode pedi-lo de volta.
ask-seat = Pedir para ser { $side }
you-asked-seat = Você pediu para ser { $side }. O outro jogador pode aceitar.
seat-asked = Alguém pede para ser { $side }.
your-seat-asked = Alguém pede o seu lugar. Recuse, ou continue jogando.
seat-refused = O pedido para ser { $side } foi recusado.
grant-seat = Deixar ser { $side }
grant-seat-note = Dar o lugar? Quem o tem agora só vai assistir. Aceite só se seu amigo disse que é ele.
grant-seat-confirm = Sim, é ele
refuse-seat = Recusar

your-turn-online = { $count ->
    [one] É a sua vez numa partida online
   *[other] É a sua vez em { $count } partidas online
}
your-turn-elsewhere = É a sua vez em outra partida
online-game-begun = A sua partida online começou
online-heading = Comece uma partida
online-games-heading = Suas partidas online
finished-games-heading = Terminadas
seats-note = Os seus lugares estão neste navegador. Uma partida é apagada após { $count } dias parada, e um convite após { $invitation_days }.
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
rematch-awaits = Oferecem uma revanche a você
seat-request-awaits = Alguém pede um lugar na sua partida
games-await = { $count } partidas esperam por você
request-withdrawn = O pedido de lugar foi retirado.
withdraw-request = Retirar meu pedido
