badge = { badge-colour }{ badge-animal }
badge-again = { $player } { $number }
badge-animal = { $animal ->
   *[fox] 狐狸
    [owl] 猫头鹰
    [cat] 小猫
    [frog] 青蛙
    [bear] 小熊
    [fish] 小鱼
    [rabbit] 兔子
    [dog] 小狗
}
badge-colour = { $colour ->
   *[red] 红色
    [blue] 蓝色
    [orange] 橙色
    [green] 绿色
    [purple] 紫色
    [yellow] 黄色
    [pink] 粉色
    [grey] 灰色
}

room-code = 房间号
code-or-link = 房间号或链接
go-to-room = 前往
back-to-room-coded = 回到房间 { $code }
find-opponent = 寻找对手
open-room = 举办比赛

room-name = 房间 { $code }：{ $game }。
come-in = 进来一起玩吧！
cannot-come-in = 你进不去。
enter-room = 进入房间
enter-note = 你会得到一个动物徽章。不用输入名字。
your-badge = 你是{ $player }。
wait-for-host = 等房主开始。
wait-for-round = 等下一轮。
game-is-ready = 第 { $number } 轮：你的棋局准备好了！
my-game = 去你的棋局
guests-here = { $count ->
    [0] 正在等大家。
   *[other] 来了 { $count } 人。
}
round-progress = 第 { $number } 轮：{ $total } 局已完成 { $count } 局。
round-is-over = 第 { $number } 轮结束了。
how-to-enter = 扫码，或在此网址输入房间号：
start-round = 开始一轮
end-round = 结束这一轮
end-round-confirm = 是的，结束
lock-room = 上锁
unlock-room = 解锁
close-room = 结束比赛
close-room-confirm = 是，公布名次
remove-named = 移出{ $player }
guests-heading = 参加的人
boards-of-round = 棋局
standings-heading = 排名
standings-note = 赢一局 2 分，平局 1 分。
points = { $count } 分
versus = { $player_x }（{ $side }）对{ $player_o }（{ $other_side }）。
table-won = { $player }赢了。

round-number = 第 { $number } 轮。
game-stopped = 房主停止了这一局。
did-not-come = { $side } 没有来，不得分。
game-unplayed = 双方都没有下，都不得分。
player-removed = 房主移出了 { $side }。
host-ended-round = 这一轮结束了。
next-round-began = 新的一轮开始了！
back-to-room = 回到房间

looking = 正在寻找对手…
nobody-else = 现在没有别人在等。
a-person = 另一位玩家想下棋。
opponent-found = 找到对手了！
not-waiting = 你现在没有在等。
play-meanwhile = 先和电脑下一会儿
meanwhile-note = 有人来时，你在任何页面都会收到提示。
stop-waiting = 不等了
still-looking = 还在寻找对手…
go-to-opponent = 有人来了！去你的棋局
silence-warned = { $who ->
    [you] 还在吗？快下吧，不然可能会输。
   *[side] { $who } 已经两分钟没有下了。
}
silence-too-long = { $who ->
    [you] 马上下吧：对方可以要求获胜了。
   *[side] { $who } 太久没有动静了。
}
got-more-time = { $who ->
    [you] 你多了两分钟。
   *[side] { $who } 多要了两分钟。
}
timed-out = { $who ->
    [you] 你太久没下了。
   *[side] { $who } 太久没下了。
}
more-time = 我需要多点时间
claim-win = 要求获胜

room-is-closed = 房间已经关闭。
room-is-locked = 房间上锁了。
room-is-full = 房间满了：最多 { $limit } 人。
you-were-removed = 房主把你移出了。
host-cannot-enter = 你是房主。想一起玩，请用另一台设备。
only-host = 只有房主才能这样做。
no-guests = 还没有人进来。
round-is-on = 还有棋局没下完。请先结束这一轮。
no-round = 还没有开始过一轮。
too-many-rounds = 一场比赛最多 { $limit } 轮。请结束这一场，再开始新的。
no-code-typed = 请输入房间号：六位字母和数字。
foreign-link = 这个链接通向别的网站：{ $url }。这里只能打开本站的链接。
not-a-code = “{ $typed }”不是房间号。房间号由六个字母和数字组成。
no-such-room = 没有 { $code } 这个房间。请检查房间号，也可能它已被删除。
too-many-guesses = 你的网络输错房间号的次数太多：最多 { $limit } 次。请一分钟后再试。
paired-seat = 配对的棋局里不能申请座位。
no-time-to-give = 收到提醒后，每一步只能加时一次。
nothing-to-claim = 只有陌生对手太久没动静时，才能要求获胜。
have-a-code = 有房间号或链接？
only-named-games = 自定义棋盘只能和朋友下。请另选一种玩法。
end-round-question = 结束本轮吗？没来、没开局或刚让对方等了一分钟以上的人判负，其余对局算平局。
remove-question = 移出{ $player }？没下完的那局算输，在你放回来之前也不列入成绩。
close-room-question = 结束比赛并关闭房间吗？正在进行的一轮也会结束。
not-in-a-code = “{ $typed }”不是房间号：房间号里不会有 { $letter }。
may-ask-for-time = 你可以按“{ $button }”。
manage = 管理
next-game = 下一轮的游戏
would-lose = 现在会判负的：{ $list }。
choose-first = 请先选颜色。
no-such-choice = 现在不能这样选。
nobody-would-lose = 现在没有人会判负。
end-in-draws = 全部算平局
readmit-named = 让{ $player }回来
leave-room = 离开房间
leave-room-question = 离开房间吗？未下完的对局判负。你可以带着积分回来。
leave-room-confirm = 是，离开
sitting-out = 你已暂停参赛。
i-am-back = 我回来了
is-away = 未参赛
all-absent = 所有人都已暂停参赛。请让他们按“{ $button }”。
not-a-guest = 你不在这个房间里。
taken-to-game = 新的对局准备好了。
forfeited = { $who ->
    [you] 你没有及时落子。
   *[side] { $who } 没有及时落子。
}
left-room = { $who ->
    [you] 你离开了房间。
   *[side] { $who } 离开了房间。
}
first-move-rule = { $who ->
    [you] 请在 { $count } 秒内落子，否则对局可能被取消。
   *[side] 如果 { $who } 在 { $count } 秒内不落子，你可以取消对局。
}
first-move-overdue = { $who ->
    [you] 请马上落子，否则对局可能被取消。
   *[side] { $who } 还没落子。你可以取消对局。
}
no-first-move = { $who ->
    [you] 你没有走第一步，本局不计分。
   *[side] { $who } 没有走第一步，本局不计分。
}
call-off = 取消并重新寻找
called-off = 对局已取消。
cannot-call-off = 只有陌生对手没有及时走第一步时，才能取消对局。
not-strangers = 这局不是通过“{ $button }”开始的。
offer-lapsed = 提议已失效。
somebody-waits-for = 有人在等着下{ $game }。
play-instead = 改下{ $game }
keep-your-place = 没有 JavaScript 时，请每 30 秒按一次“{ $button }”或走一步，以保留排位。
tournament-is-over = 比赛结束了。
new-tournament = 新的一场比赛要开始了。
tournament-won = { $player }夺冠！
win-is-shared = 并列第一！
your-place = 你的名次：{ $total } 人中第 { $number }。
rounds-played = 共 { $count } 轮。
tie-break-note = 同分时比较对手分（括号内）。
opponents-points = 对手分：{ $count }
download-results = 下载成绩
results-of-room = 房间 { $code } 的成绩
result-win = 胜
result-draw = 平
result-loss = 负
result-absent = 缺席
absent-scores-nothing = { $player }没来，不得分。
room-preview-title = 来参加我们的比赛：{ $game }
long-date = { $year }年{ $month }月{ $number }日
your-points = 你得了 { $count } 分。
your-wins = { $count ->
    [0] 谢谢参加！
   *[other] 赢了 { $count } 局！
}
winners-are = { $list }并列第一！
stalling-warning = 快下吧：拖太久的话，这一轮结束时就算你输。
begin-before-round-ends = 本轮结束前不开局就算输。
locked-to-newcomers = 已上锁：新人进不来。
play-again-together = 大家再比一场
room-kept-a-year = 这个房间和成绩在最后一局之后保留一年。
room-kept-unused = 这个房间保留 { $count } 天；下过棋以后，从最后一局起保留一年。
too-much-history = 一个房间最多保存 { $count } 场比赛、{ $limit } 轮，这间已经满了。请另开一间。
no-badge-left = 这个房间的 { $limit } 个徽章都发完了。请房主另开一间。
your-class = 你的班级
class-link-note = 玩家、备注、成绩和房主链接。不要投影。
class-note = 房间 { $code }。只有房主看得到备注。
show-projector = 投影页
label-for = 给{ $player }的备注
save-labels = 保存备注
labels-saved = 备注已保存。
label-too-long = { $player }的备注超过 { $limit } 个字，没有保存。其余的已保存。
state-left = 已退出
state-removed = 已移出
remove = 移出
guest-was-removed = 玩家已移出。
guest-is-back = 玩家已放回。
new-device = 换设备
new-device-for = 给{ $player }换设备
badge-link-intro = 让玩家打开这个链接并按按钮，徽章就会连同分数和对局一起搬过去。
badge-link-warning = 只能用一次，先到先得。
take-badge-heading = 你是{ $player }吗？
take-badge-note = 徽章会连同分数和对局搬到这个浏览器。你在这个房间的其他徽章会交回。
take-badge = 以{ $player }的身份玩
badge-link-used = 这个链接已经用过或被换掉了。请找房主要新的。
badge-sheet = 可打印的徽章
badge-sheet-note = 打印这一页，把纸条发下去。每人扫自己的码，就能在任何设备上拿回徽章。每个码只能用一次，下次请重新打印。
host-link-heading = 房主链接
host-link-intro = 在任何电脑上打开，就能在那里主持这个房间。
host-link-warning = 请保密：拿到它的人能看到你的备注。
show-link = 显示链接
replace-link = 换一个
replace-link-question = 换一个房主链接？旧链接和已打印的徽章会失效，其他浏览器也不再是房主。
replace-link-confirm = 好，换掉
host-link-is-new = 链接已更新，现在只有这个浏览器是房主。
host-link-replaced = 这个房主链接已被换掉。请向房间的房主要新的。
take-host-heading = 在这里主持房间 { $code }？
take-host-note = 这个浏览器将能开始新一轮并查看备注。其他房主不变。
take-host = 在这里主持
tournaments-heading = 比赛
tournament-number = 第 { $number } 场
rounds = { $count } 轮
games-and-reviews = 成绩和复盘
later-rounds = 后面几轮
earlier-tournament = 上一场比赛
download-workbook = 全部成绩（电子表格）
delete-room = 删除这个房间
delete-room-question = 永久删除这个房间，连同所有比赛、对局和备注？
delete-room-confirm = 好，全部删除
column-place = 名次
column-badge = 徽章
column-label = 备注
column-points = 分数
column-buchholz = 对手分
column-opponent = 第 { $number } 轮对手
column-result = 第 { $number } 轮结果
