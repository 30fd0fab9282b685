waiting-for-friend = 正在等朋友。
join-to-play = 有人邀請你！
send-the-link = 把這個連結發給對方。
you-are-invited = 朋友想和你下一局。
invitation-cancelled = 邀請已取消。
you-are-watching = 你正在觀戰。
joined = { $who ->
    [you] 你加入了。
   *[side] { $who } 加入了。
}
resigned = { $who ->
    [you] 你認輸了。
   *[side] { $who } 認輸了。
}
offered-rematch = { $who ->
    [you] 你提議再來一局。
   *[side] { $who } 提議再來一局。
}
rematch-is-on = 下一局開始了。
asked-takeback = { $who ->
    [you] 你請求悔掉 { $square }。
   *[side] { $who }請求悔掉 { $square }。
}
reply-goes-too = 應著 { $square } 也一併撤回。
offered-draw = { $who ->
    [you] 你提議和棋。
   *[side] { $who }提議和棋。
}
offered-game = { $who ->
    [you] 你提議玩{ $game }。
   *[side] { $who }提議玩{ $game }。
}
declined = { $who ->
    [you] 你拒絕了。
   *[side] { $who }拒絕了。
}
took-move-back = { $who ->
    [you] 你悔了一步。
   *[side] { $who }悔了一步。
}
says = { $who ->
    [you] 你說：
   *[side] { $who }說：
}
time-left = { $who ->
    [you] 你還有 { $count } 分 { $seconds } 秒。
   *[side] { $who }還有 { $count } 分 { $seconds } 秒。
}
time-is-low = 還剩不到 30 秒。
draw-was-agreed = 雙方同意和棋。
offer-withdrawn = 提議已撤回。

invite = 邀請朋友
join = 加入
wait-for-news = 等待更新
resign = 認輸
resign-confirm = 是的，認輸
rematch = 再來一局
accept-rematch = 同意再來
accept = 好
decline = 不了
withdraw = 撤回
earlier-games = 之前的棋局

preview-title = 來和我下棋：{ $game }
link-heading = 連結
copy = 複製連結
share = 分享連結
cancel = 取消邀請
link-as-code = 連結的 QR 碼
link-is-local = 這個連結只能在本機開啟。要讓別的裝置加入，請用「--host 0.0.0.0」啟動伺服器並用它的網路網址開啟，或者把那個網址寫在「--public-url」裡。
invited-note = 不用註冊，也不用取名字。

continue-elsewhere = 換一臺裝置繼續
seat-link-intro = 在另一臺裝置上開啟這個連結，再按那裡的按鈕，你的座位就會搬過去。
seat-link-warning = 不要告訴別人：誰有這個連結，誰就能拿走你的座位。它只能用一次。
your-seat-awaits = 在這裡繼續？
claim = 在這臺裝置上下
claim-note = 你將在這個瀏覽器裡下 { $side }，原來那個只能觀戰。
seat-is-here = 座位已經搬來了。你是 { $side }。
seat-moved = { $side } 換到了別的瀏覽器。
seat-lost = 你的座位 { $side } 搬到了別的瀏覽器。
seat-given-away = 對方把 { $side } 讓給了一個申請的人。

watcher-note = 如果你剛才在另一個瀏覽器裡下，可以申請座位，由對方同意。
lost-seat-note = 你可以申請回到這裡下。
ask-seat = 申請下 { $side }
you-asked-seat = 你申請了下 { $side }，等對方同意。
seat-asked = 有人申請下 { $side }。
your-seat-asked = 有人想要你的座位。可以拒絕，或者接著下。
grant-seat = 同意對方下 { $side }
grant-seat-note = 只有朋友告訴你是本人時才同意。

your-turn-online = 有 { $count } 局線上棋輪到你了
your-turn-elsewhere = 另一局棋輪到你了
online-game-begun = 你的線上棋局已開始
online-heading = 開始一局
online-games-heading = 你的線上棋局
finished-games-heading = 已結束
you-lead = 你 { $wins } – { $losses } 領先。
you-trail = 你 { $wins } – { $losses } 落後。
score-level = { $wins } – { $losses } 打平。
offer-awaits = 有一局在等你答覆
kept-for-a-year = 這場比賽在最後一步之後保留一年。
seats-note = 你的對局儲存在這個瀏覽器裡，最後一步之後保留一年。一步沒下的 { $count } 天後刪除，邀請是 { $invitation_days } 天。
minutes-ago = { $count ->
    [0] 剛剛。
   *[other] { $count } 分鐘前。
}
hours-ago = { $count } 小時前。
days-ago = { $count } 天前。
series-heading = 這場比賽的各局
no-finished-games = 還沒有可看的。
game-number = 第 { $number } 局
cancel-question = 要取消邀請嗎？連結將會失效。
cancel-confirm = 是的，取消
resign-question = 要認輸嗎？這一局將算對手贏。
more-games = 更多玩法
is-this-yours = 你在觀戰。這是你的對局嗎？
games-await = 有 { $count } 局在等你
