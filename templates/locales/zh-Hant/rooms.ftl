badge = { badge-colour }{ badge-animal }
badge-again = { $player } { $number }
badge-animal = { $animal ->
   *[fox] 狐狸
    [owl] 貓頭鷹
    [cat] 小貓
    [frog] 青蛙
    [bear] 小熊
    [fish] 小魚
    [rabbit] 兔子
    [dog] 小狗
}
badge-colour = { $colour ->
   *[red] 紅色
    [blue] 藍色
    [orange] 橙色
    [green] 綠色
    [purple] 紫色
    [yellow] 黃色
    [pink] 粉色
    [grey] 灰色
}

room-code = 房間代碼
code-or-link = 房間代碼或連結
go-to-room = 前往
back-to-room-coded = 回到房間 { $code }
find-opponent = 尋找對手
open-room = 舉辦比賽

room-name = 房間 { $code }：{ $game }。
come-in = 進來一起玩吧！
cannot-come-in = 你進不去。
enter-room = 進入房間
enter-note = 你會得到一個動物徽章。不用輸入名字。
your-badge = 你是{ $player }。
wait-for-host = 等房主開始。
wait-for-round = 等下一輪。
game-is-ready = 第 { $number } 輪：你的棋局準備好了！
my-game = 去你的棋局
guests-here = { $count ->
    [0] 正在等大家。
   *[other] 來了 { $count } 人。
}
round-progress = 第 { $number } 輪：{ $total } 局已完成 { $count } 局。
round-is-over = 第 { $number } 輪結束了。
how-to-enter = 掃描，或在此網址輸入房間代碼：
start-round = 開始一輪
end-round = 結束這一輪
end-round-confirm = 是的，結束
lock-room = 上鎖
unlock-room = 解鎖
close-room = 結束比賽
close-room-confirm = 是，公佈名次
remove-named = 移出{ $player }
guests-heading = 參加的人
boards-of-round = 棋局
standings-heading = 排名
standings-note = 贏一局 2 分，平手 1 分。
points = { $count } 分
versus = { $player_x }（{ $side }）對{ $player_o }（{ $other_side }）。
table-won = { $player }贏了。

round-number = 第 { $number } 輪。
game-stopped = 房主停止了這一局。
did-not-come = { $side } 沒有來，不得分。
game-unplayed = 雙方都沒有下，都不得分。
player-removed = 房主移出了 { $side }。
host-ended-round = 這一輪結束了。
next-round-began = 新的一輪開始了！
back-to-room = 回到房間

looking = 正在尋找對手…
nobody-else = 現在沒有別人在等。
a-person = 另一位玩家想下棋。
opponent-found = 找到對手了！
not-waiting = 你現在沒有在等。
play-meanwhile = 先和電腦下一下
meanwhile-note = 有人來時，你在任何頁面都會收到提示。
stop-waiting = 不等了
still-looking = 還在尋找對手…
go-to-opponent = 有人來了！去你的棋局
silence-warned = { $who ->
    [you] 還在嗎？快下吧，不然可能會輸。
   *[side] { $who } 已經兩分鐘沒有下了。
}
silence-too-long = { $who ->
    [you] 馬上下吧：對方可以要求獲勝了。
   *[side] { $who } 太久沒有動靜了。
}
got-more-time = { $who ->
    [you] 你多了兩分鐘。
   *[side] { $who } 多要了兩分鐘。
}
timed-out = { $who ->
    [you] 你太久沒下了。
   *[side] { $who } 太久沒下了。
}
more-time = 我需要多點時間
claim-win = 要求獲勝

room-is-closed = 房間已經關閉。
room-is-locked = 房間上鎖了。
room-is-full = 房間滿了：最多 { $limit } 人。
you-were-removed = 房主把你移出了。
host-cannot-enter = 你是房主。想一起玩，請用另一臺裝置。
only-host = 只有房主才能這樣做。
no-guests = 還沒有人進來。
round-is-on = 還有棋局沒下完。請先結束這一輪。
no-round = 還沒有開始過一輪。
too-many-rounds = 一場比賽最多 { $limit } 輪。請結束這一場，再開始新的。
no-code-typed = 請輸入房間代碼：六位字母和數字。
foreign-link = 這個連結通向別的網站：{ $url }。這裡只能開啟本站的連結。
not-a-code = 「{ $typed }」不是房間代碼。房間代碼由六個字母和數字組成。
no-such-room = 沒有 { $code } 這個房間。請檢查房間代碼，也可能它已被刪除。
too-many-guesses = 你的網路輸錯房間代碼的次數太多：最多 { $limit } 次。請一分鐘後再試。
paired-seat = 配對的棋局裡不能申請座位。
no-time-to-give = 收到提醒後，每一步只能加時一次。
nothing-to-claim = 只有陌生對手太久沒動靜時，才能要求獲勝。
have-a-code = 有房間代碼或連結？
only-named-games = 自訂棋盤只能和朋友下。請另選一種玩法。
end-round-question = 結束本輪嗎？沒來、沒開局或剛讓對方等了一分鐘以上的人判負，其餘對局算平手。
remove-question = 移出{ $player }？沒下完的那局算輸，在你放回來之前也不列入成績。
close-room-question = 結束比賽並關閉房間嗎？正在進行的一輪也會結束。
not-in-a-code = 「{ $typed }」不是房間代碼：房間代碼裡不會有 { $letter }。
may-ask-for-time = 你可以按「{ $button }」。
manage = 管理
next-game = 下一輪的遊戲
would-lose = 現在會判負的：{ $list }。
choose-first = 請先選顏色。
no-such-choice = 現在不能這樣選。
nobody-would-lose = 現在沒有人會判負。
end-in-draws = 全部算平手
readmit-named = 讓{ $player }回來
leave-room = 離開房間
leave-room-question = 離開房間嗎？未下完的對局判負。你可以帶著積分回來。
leave-room-confirm = 是，離開
sitting-out = 你已暫停參賽。
i-am-back = 我回來了
is-away = 未參賽
all-absent = 所有人都已暫停參賽。請讓他們按「{ $button }」。
not-a-guest = 你不在這個房間裡。
taken-to-game = 新的對局準備好了。
forfeited = { $who ->
    [you] 你沒有及時落子。
   *[side] { $who } 沒有及時落子。
}
left-room = { $who ->
    [you] 你離開了房間。
   *[side] { $who } 離開了房間。
}
first-move-rule = { $who ->
    [you] 請在 { $count } 秒內落子，否則對局可能被取消。
   *[side] 如果 { $who } 在 { $count } 秒內不落子，你可以取消對局。
}
first-move-overdue = { $who ->
    [you] 請馬上落子，否則對局可能被取消。
   *[side] { $who } 還沒落子。你可以取消對局。
}
no-first-move = { $who ->
    [you] 你沒有走第一步，本局不計分。
   *[side] { $who } 沒有走第一步，本局不計分。
}
call-off = 取消並重新尋找
called-off = 對局已取消。
cannot-call-off = 只有陌生對手沒有及時走第一步時，才能取消對局。
not-strangers = 這局不是透過「{ $button }」開始的。
offer-lapsed = 提議已失效。
somebody-waits-for = 有人在等著下{ $game }。
play-instead = 改下{ $game }
keep-your-place = 沒有 JavaScript 時，請每 30 秒按一次「{ $button }」或走一步，以保留排隊順位。
tournament-is-over = 比賽結束了。
new-tournament = 新的一場比賽要開始了。
tournament-won = { $player }奪冠！
win-is-shared = 並列第一！
your-place = 你的名次：{ $total } 人中第 { $number }。
rounds-played = 共 { $count } 輪。
tie-break-note = 同分時比較對手分（括號內）。
opponents-points = 對手分：{ $count }
download-results = 下載成績
results-of-room = 房間 { $code } 的成績
result-win = 勝
result-draw = 平
result-loss = 負
result-absent = 缺席
absent-scores-nothing = { $player }沒來，不得分。
room-preview-title = 來參加我們的比賽：{ $game }
long-date = { $year }年{ $month }月{ $number }日
your-points = 你得了 { $count } 分。
your-wins = { $count ->
    [0] 謝謝參加！
   *[other] 贏了 { $count } 局！
}
winners-are = { $list }並列第一！
stalling-warning = 快下吧：拖太久的話，這一輪結束時就算你輸。
begin-before-round-ends = 本輪結束前不開局就算輸。
locked-to-newcomers = 已上鎖：新人進不來。
play-again-together = 大家再比一場
room-kept-a-year = 這個房間和成績在最後一局之後保留一年。
room-kept-unused = 這個房間保留 { $count } 天；下過棋以後，從最後一局起保留一年。
too-much-history = 一個房間最多保存 { $count } 場比賽、{ $limit } 輪，這間已經滿了。請另開一間。
no-badge-left = 這個房間的 { $limit } 個徽章都發完了。請房主另開一間。
your-class = 你的班級
class-link-note = 玩家、備註、成績和房主連結。不要投影。
class-note = 房間 { $code }。只有房主看得到備註。
show-projector = 投影頁
label-for = 給{ $player }的備註
save-labels = 儲存備註
labels-saved = 備註已儲存。
label-too-long = { $player }的備註超過 { $limit } 個字，沒有儲存。其餘的已儲存。
state-left = 已退出
state-removed = 已移出
remove = 移出
guest-was-removed = 玩家已移出。
guest-is-back = 玩家已放回。
new-device = 換裝置
new-device-for = 給{ $player }換裝置
badge-link-intro = 讓玩家開啟這個連結並按按鈕，徽章就會連同分數和對局一起搬過去。
badge-link-warning = 只能用一次，先到先得。
take-badge-heading = 你是{ $player }嗎？
take-badge-note = 徽章會連同分數和對局搬到這個瀏覽器。你在這個房間的其他徽章會交回。
take-badge = 以{ $player }的身分玩
badge-link-used = 這個連結已經用過或被換掉了。請找房主要新的。
badge-sheet = 可列印的徽章
badge-sheet-note = 列印這一頁，把紙條發下去。每人掃自己的碼，就能在任何裝置上拿回徽章。每個碼只能用一次，下次請重新列印。
host-link-heading = 房主連結
host-link-intro = 在任何電腦上開啟，就能在那裡主持這個房間。
host-link-warning = 請保密：拿到它的人能看到你的備註。
show-link = 顯示連結
replace-link = 換一個
replace-link-question = 換一個房主連結？舊連結和已列印的徽章會失效，其他瀏覽器也不再是房主。
replace-link-confirm = 好，換掉
host-link-is-new = 連結已更新，現在只有這個瀏覽器是房主。
host-link-replaced = 這個房主連結已被換掉。請向房間的房主要新的。
take-host-heading = 在這裡主持房間 { $code }？
take-host-note = 這個瀏覽器將能開始新一輪並查看備註。其他房主不變。
take-host = 在這裡主持
tournaments-heading = 比賽
tournament-number = 第 { $number } 場
rounds = { $count } 輪
games-and-reviews = 成績和覆盤
later-rounds = 後面幾輪
earlier-tournament = 上一場比賽
download-workbook = 全部成績（試算表）
delete-room = 刪除這個房間
delete-room-question = 永久刪除這個房間，連同所有比賽、對局和備註？
delete-room-confirm = 好，全部刪除
column-place = 名次
column-badge = 徽章
column-label = 備註
column-points = 分數
column-buchholz = 對手分
column-opponent = 第 { $number } 輪對手
column-result = 第 { $number } 輪結果
