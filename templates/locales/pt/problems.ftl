game-is-over = A partida acabou.
off-board = { $square } não está neste tabuleiro. Tente uma casa de a1 a { $to }, como b2.
taken = { $square } já é de { $side }.
move-would-lose = Com { $square } você perderia.
still-there = { $square } ainda não está livre: a peça só some depois desta jogada.
wrong-board = { $square } não: jogue no { board-name }, de { $from } a { $to }.
closed-board = O { board-name } está fechado. Jogue num aberto.
nothing-typed = Digite primeiro uma casa: uma letra e um número, como b2.
not-a-square = “{ $typed }” não é uma casa. Digite uma letra e um número, como b2, ou “ajuda”.

stale = Aquela página estava desatualizada.
out-of-turn = Não é a sua vez.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
no-hint-in-opening = As dicas começam depois da escolha das cores.
nothing-to-resume = Não há partida para trazer de volta.
only-local = Isso não vale numa partida online.
only-online = Isso é só para partidas online.
already-seated = Você já tem um lugar.
seat-taken = Outra pessoa pegou o lugar, então você está assistindo.
not-joined = Aperte Entrar para jogar.
only-watching = Você está assistindo: só os dois jogadores podem fazer isso.
no-opponent = Ninguém entrou ainda.
not-over = A próxima partida pode ser proposta quando esta acabar.
no-offer = Essa proposta já não vale.
offer-is-open = Já há uma proposta, e ela precisa de resposta primeiro.
not-yours-to-answer = Só o outro jogador pode responder a isso.
only-friends = Isso é só para partidas com um amigo.
nothing-to-take-back = Você não tem jogada para voltar.
no-draw-in-room = Num torneio o empate tem de ser jogado.
too-many-reactions = São muitas reações. Espere alguns segundos.
was-cancelled = Este convite foi cancelado.
already-joined = O seu amigo acabou de entrar, então a partida começou.
no-key = Esse link particular já foi usado. Pegue outro onde você está jogando.
asked-too-soon = { $count ->
    [one] O último pedido foi recusado. Tente daqui a um minuto.
   *[other] O último pedido foi recusado. Tente daqui a { $count } minutos.
}

list-too-long = A lista de jogadas é longa demais: o limite é de { $limit } caracteres.
listed-not-a-square = A jogada { $number }, “{ $typed }”, não é uma casa. Escreva assim: b2, a1, c3.
listed-illegal = A jogada { $number }, { $square }, não vale.
record-too-long = Esse registro é longo demais: o limite é de { $limit } bytes.
record-has-no-moves = Nenhuma jogada foi encontrada. Escreva assim: b2, a1, c3, ou cole um registro SGF ou Piskvork.
record-board = O tabuleiro desse registro é { $dimensions }, e os nossos são quadrados, de { $least }×{ $least } a { $most }×{ $most }.
record-win = Esse registro pede { $count } em linha, o que o tabuleiro dele não permite aqui.
record-renju-size = O renju é jogado em 15×15, e o tabuleiro desse registro é { $size }×{ $size }.
record-goes-on-after-foul = A jogada { $number } é proibida no renju e encerra a partida, mas o registro continua. Apague as jogadas seguintes ou as regras do registro.
record-broken-sgf = Esse registro SGF está cortado ou danificado: confira os parênteses.
record-sets-up = Esse registro põe ou tira peças de um jeito impossível por turnos, e não dá para mostrá-lo.
record-has-two-results = Esse registro dá dois resultados diferentes. Apague o errado.
record-result = Não dá para ler o resultado desse registro, “{ $typed }”. Escreva-o como 1-0, 0-1 ou 1/2-1/2.
record-is-not-text = Esse arquivo não é um registro de partida: não é texto.
record-is-a-link = Esse link não é de uma análise. Abra-o e cole aqui as jogadas.
record-out-of-turn = A jogada { $number } desse registro passa a vez ou está fora de ordem, e a revisão não consegue mostrar isso.
no-such-step = O passo “at” deve ser um número de 0 a { $most }.
tree-too-large = A árvore só é desenhada para 3×3, sem Sumiço: as outras não cabem numa página.

no-cookie = A sua partida fica num cookie. Permita cookies desta página e tente de novo.
no-secure-cookie = A sua partida fica num cookie seguro. Abra a página em { $url } e permita cookies.
lost-game = Não deu para ler a sua partida salva, então esta é nova.

busy = O computador tem partidas demais para pensar. Tente daqui a pouco.
no-move = O computador não achou uma jogada, então nada mudou. Tente de novo.
store-unreachable = As partidas online estão paradas: o banco de dados não responde. As desta tela funcionam.
store-unconfirmed = O banco de dados demorou, e talvez tenha salvo o que você apertou. Olhe a partida antes de apertar de novo.
store-full = As partidas online estão paradas: o disco está cheio. As desta tela funcionam.
store-unwritable = As partidas online estão paradas: não dá para gravar no banco de dados. As desta tela funcionam.
store-damaged = As partidas online estão paradas: o banco de dados está danificado. As desta tela funcionam.
too-many-games = Partidas novas demais na sua rede: o limite é { $limit }, e depois { $per_minute } por minuto. Tente daqui a pouco.
too-many-searches = A sua rede está pedindo demais ao computador de uma vez: o limite é { $limit }. Tente daqui a pouco.
too-many-streams = Partidas abertas demais na sua rede: o limite é { $limit }. Feche algumas abas.
server-full = Neste servidor não cabem mais partidas abertas. Tente daqui a pouco.

no-such-game = Não há partida neste endereço. Confira: partidas antigas são apagadas, e um convite após { $invitation_days } dias.
not-found = Não há página neste endereço.
wrong-method = Este endereço não aceita esse tipo de pedido.
cross-site = Isso veio de outra página da internet, então nada mudou.
large-form = Esse formulário era grande demais: o limite é de { $limit } bytes.
long-url = Esse endereço é longo demais: o limite é de { $limit } bytes.
large-headers = Os cabeçalhos desse pedido são grandes demais: o limite é de { $limit } bytes. Limpar os cookies pode ajudar.
slow-form = Esse formulário demorou demais para chegar. Tente de novo.
unreadable-form = Não deu para ler esse formulário. Tente de novo por esta página.
store-busy = O banco de dados está ocupado, por isso nada foi feito. Tente daqui a pouco.
no-such-lesson-step = O passo deve ser um número de 1 a { $most }.
