waiting-for-friend = 正在等朋友。
join-to-play = 有人邀请你！
send-the-link = 把这个链接发给对方。
you-are-invited = 朋友想和你下一局。你下 O。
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
rematch-is-on = 新的一局开始了。
declined-rematch = { $who ->
    [you] 你不想再来一局。
   *[side] { $who } 不想再来一局。
}

invite = 邀请朋友
join = 加入
wait-for-news = 等待消息
resign = 认输
resign-confirm = 是的，认输
rematch = 再来一局
accept-rematch = 同意再来
decline-rematch = 不玩了，谢谢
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

watcher-note = 如果你刚才在另一个浏览器里下，可以申请座位，由对方同意。
lost-seat-note = 你的座位 { $side } 现在在别的浏览器里。你可以申请要回来。
ask-seat = 申请下 { $side }
you-asked-seat = 你申请了下 { $side }，等对方同意。
seat-asked = 有人申请下 { $side }。
your-seat-asked = 有人想要你的座位。可以拒绝，或者接着下。
seat-refused = 下 { $side } 的申请被拒绝了。
grant-seat = 同意对方下 { $side }
grant-seat-note = 要把座位给对方吗？现在坐着的人将只能观战。只有朋友告诉过你是他本人，才同意。
grant-seat-confirm = 是的，是本人
refuse-seat = 拒绝

your-turn-online = 有 { $count } 局在线棋轮到你了
your-turn-elsewhere = 另一局棋轮到你了
online-game-begun = 你的在线棋局已开始
online-heading = 开始一局
online-games-heading = 你的在线棋局
finished-games-heading = 已结束
seats-note = 你的座位保存在这个浏览器里。棋局 { $count } 天没人下就会删除，邀请是 { $invitation_days } 天。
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
rematch-awaits = 有人约你再来一局
seat-request-awaits = 有人申请你对局里的座位
games-await = 有 { $count } 局在等你
request-withdrawn = 座位申请已撤回。
withdraw-request = 撤回申请
