waiting-for-friend = 正在等朋友。
join-to-play = 有人邀请你！
send-the-link = 把这个链接发给对方。
you-are-invited = 朋友想和你下一局。
invitation-cancelled = 邀请已取消。
you-are-watching = 你正在观战。
joined = { $who ->
    [you] 你加入了。
   *[side] { $who } 加入了。
}
resigned = { $who ->
    [you] 你认输了。
   *[side] { $who } 认输了。
}
offered-rematch = { $who ->
    [you] 你提议再来一局。
   *[side] { $who } 提议再来一局。
}
rematch-is-on = 下一局开始了。
asked-takeback = { $who ->
    [you] 你请求悔掉 { $square }。
   *[side] { $who }请求悔掉 { $square }。
}
reply-goes-too = 应着 { $square } 也一并撤回。
offered-draw = { $who ->
    [you] 你提议和棋。
   *[side] { $who }提议和棋。
}
offered-game = { $who ->
    [you] 你提议玩{ $game }。
   *[side] { $who }提议玩{ $game }。
}
declined = { $who ->
    [you] 你拒绝了。
   *[side] { $who }拒绝了。
}
took-move-back = { $who ->
    [you] 你悔了一步。
   *[side] { $who }悔了一步。
}
says = { $who ->
    [you] 你说：
   *[side] { $who }说：
}
time-left = { $who ->
    [you] 你还有 { $count } 分 { $seconds } 秒。
   *[side] { $who }还有 { $count } 分 { $seconds } 秒。
}
time-is-low = 还剩不到 30 秒。
draw-was-agreed = 双方同意和棋。
offer-withdrawn = 提议已撤回。

invite = 邀请朋友
join = 加入
wait-for-news = 等待消息
resign = 认输
resign-confirm = 是的，认输
rematch = 再来一局
accept-rematch = 同意再来
accept = 好
decline = 不了
withdraw = 撤回
earlier-games = 之前的棋局

preview-title = 来和我下棋：{ $game }
link-heading = 链接
copy = 复制链接
share = 分享链接
cancel = 取消邀请
link-as-code = 链接的二维码
link-is-local = 这个链接只能在本机打开。要让别的设备加入，请用“--host 0.0.0.0”启动服务器并用它的网络地址打开，或者把那个地址写在“--public-url”里。
invited-note = 不用注册，也不用起名字。

continue-elsewhere = 换一台设备继续
seat-link-intro = 在另一台设备上打开这个链接，再按那里的按钮，你的座位就会搬过去。
seat-link-warning = 不要告诉别人：谁有这个链接，谁就能拿走你的座位。它只能用一次。
your-seat-awaits = 在这里继续？
claim = 在这台设备上下
claim-note = 你将在这个浏览器里下 { $side }，原来那个只能观战。
seat-is-here = 座位已经搬来了。你是 { $side }。
seat-moved = { $side } 换到了别的浏览器。
seat-lost = 你的座位 { $side } 搬到了别的浏览器。
seat-given-away = 对方把 { $side } 让给了一个申请的人。

watcher-note = 如果你刚才在另一个浏览器里下，可以申请座位，由对方同意。
lost-seat-note = 你可以申请回到这里下。
ask-seat = 申请下 { $side }
you-asked-seat = 你申请了下 { $side }，等对方同意。
seat-asked = 有人申请下 { $side }。
your-seat-asked = 有人想要你的座位。可以拒绝，或者接着下。
grant-seat = 同意对方下 { $side }
grant-seat-note = 只有朋友告诉你是本人时才同意。

your-turn-online = 有 { $count } 局在线棋轮到你了
your-turn-elsewhere = 另一局棋轮到你了
online-game-begun = 你的在线棋局已开始
online-heading = 开始一局
online-games-heading = 你的在线棋局
finished-games-heading = 已结束
you-lead = 你 { $wins } – { $losses } 领先。
you-trail = 你 { $wins } – { $losses } 落后。
score-level = { $wins } – { $losses } 打平。
offer-awaits = 有一局在等你答复
kept-for-a-year = 这场比赛在最后一步之后保留一年。
seats-note = 你的对局保存在这个浏览器里，最后一步之后保留一年。一步没下的 { $count } 天后删除，邀请是 { $invitation_days } 天。
minutes-ago = { $count ->
    [0] 刚刚。
   *[other] { $count } 分钟前。
}
hours-ago = { $count } 小时前。
days-ago = { $count } 天前。
series-heading = 这场比赛的各局
no-finished-games = 还没有可看的。
game-number = 第 { $number } 局
cancel-question = 要取消邀请吗？链接将会失效。
cancel-confirm = 是的，取消
resign-question = 要认输吗？这一局将算对手赢。
more-games = 更多玩法
is-this-yours = 你在观战。这是你的对局吗？
games-await = 有 { $count } 局在等你
