badge = { badge-colour }{ badge-animal }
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
go-to-room = 前往
back-to-room-coded = 回到房间 { $text }
find-opponent = 寻找对手
open-room = 举办比赛

room-name = 房间 { $text }：{ $name }。
come-in = 进来一起玩吧！
cannot-come-in = 你进不去。
enter-room = 进入房间
enter-note = 你会得到一个动物徽章。不用输入名字。
your-badge = 你是{ $name }。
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
how-to-enter = 扫一扫，或者打开 { $text } 并输入：
start-round = 开始一轮
end-round = 结束这一轮
end-round-confirm = 是的，结束
lock-room = 上锁
unlock-room = 解锁
close-room = 关闭
close-room-confirm = 是的，关闭
remove-guest = 移出一人
remove-named = 移出{ $name }
guests-heading = 参加的人
boards-of-round = 棋局
standings-heading = 排名
standings-note = 赢一局 2 分，平局 1 分。
points = { $count } 分
versus = { $text }（X）对{ $name }（O）。
table-won = { $name }赢了。

round-number = 第 { $number } 轮。
game-stopped = 房主停止了这一局。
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
meanwhile-note = 只要这个页面或你的棋局开着，就会一直为你排队，有人来了会告诉你。
stop-waiting = 不等了
still-looking = 还在寻找对手…
go-to-opponent = 有人来了！去你的棋局
silence-warned = { $who ->
    [you] 还在吗？快下吧，不然可能会输。
   *[side] { $who } 没有动静，已经提醒了。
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
no-code-typed = 请先输入房间号：六位字母和数字。
not-a-code = “{ $text }”不是房间号。房间号由六个字母和数字组成。
no-such-room = 没有房间 { $text }。请检查房间号：房间一天没人用就会删除。
too-many-guesses = 你的网络输错房间号的次数太多：最多 { $limit } 次。请一分钟后再试。
paired-seat = 配对的棋局里不能申请座位。
no-time-to-give = 收到提醒后，每一步只能加时一次。
nothing-to-claim = 只有陌生对手太久没动静时，才能要求获胜。
have-a-code = 有房间号？
only-named-games = 自定义棋盘只能和朋友下。请另选一种玩法。
end-round-question = 要结束这一轮吗？没下完的算平局。
remove-question = 要把谁移出房间？移出后不能再进来。
close-room-question = 要关闭房间吗？之后不能再开新的一轮。
not-in-a-code = “{ $text }”不是房间号：房间号里不会有 { $letter }。
may-ask-for-time = 你可以按“{ $text }”。
