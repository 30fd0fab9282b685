review-start = 覆盤：空棋盤。
review-move = 第 { $number } 步，共 { $total } 步：{ $side } 下了 { $square }。
review-move-tried = 第 { $number } 步，不是實戰：{ $side } 試下 { $square }。
review-move-making-line = 第 { $number } 步，共 { $total } 步：{ $side } 下了 { $square }，連成了一線。
review-to-move = 輪到 { $side }。
review-won = { $side } 贏了。
review-drawn = 平手。
result-label = 結果：
lost-by-forfeit = { $side } 棄權了。
made-forbidden-move = { $side } 下了禁手。
draw-agreed = 雙方同意和棋。
not-played-out = 這局沒有下完。
board-shows-win = 這是棋譜記錄的結果，但棋盤上是 { $side } 贏了。
board-shows-draw = 這是棋譜記錄的結果，但棋盤上是平手。
review-best = { $side } 最好下 { $square }，{ $prospect }。

worth = { $worth ->
    [win] { $count } 步勝
    [draw] 平手
    [loss] { $count } 步負
   *[estimate] 勝率約 { $count }%
}
square-estimate = 估計：{ $prospect }，第 { $number } 選擇
proven-heading = { $side } 的最佳走法（已證明）
estimates-heading = { $side } 的勝率（估計）

fault = { $mistake ->
    [threw-win] 這步丟掉了勝局；下 { $better } 就能贏。
    [threw-draw] 這步丟掉了平手；下 { $better } 就能守住。
    [blundered] 這步必輸；{ $better } 看起來更好。
    [hastened] 這步很快就會輸；下 { $better } 能撐得久得多。
    [allowed-win] 這步讓對方有了必勝下法；{ $better } 看起來更好。
    [missed-win] 這步錯過了 { $better } 的必勝下法。
    [hopeless] 此時已是敗局；可以改試 { $better }。
   *[slipped] 這步像是失誤；{ $better } 看起來更好。
}
turning-point = { $mistake ->
    [threw-win] 轉折點是第 { $number } 步：{ $side } 下 { $square } 丟掉了勝局；下 { $better } 就能贏。
    [threw-draw] 轉折點是第 { $number } 步：{ $side } 下 { $square } 丟掉了平手；下 { $better } 就能守住。
    [blundered] 轉折點是第 { $number } 步：{ $side } 下 { $square } 必輸；{ $better } 看起來更好。
    [hastened] 轉折點是第 { $number } 步：{ $side } 下 { $square } 很快就會輸；下 { $better } 的話，對方要贏又長又難。
    [allowed-win] 轉折點大概是第 { $number } 步：{ $side } 下 { $square } 讓對方有了必勝下法；{ $better } 看起來更好。
    [missed-win] 轉折點大概是第 { $number } 步：{ $side } 下 { $square } 錯過了 { $better } 的必勝下法。
    [hopeless] 雙方都走最好的話，{ $side } 從一開始就會輸。第 { $number } 步可以用 { $better } 代替 { $square }。
   *[slipped] 轉折點大概是第 { $number } 步：{ $side } 下 { $square } 像是失誤；{ $better } 看起來更好。
}
always-drawn = 沒有轉折點：每一步都保住了平手。
always-won = 沒有轉折點：{ $side } 從一開始就必勝。
no-blame = 這局沒有敗著。
analysing = 正在分析棋局：已完成 { $number }%。
analyse-more = 繼續分析
try-again = 重下那一步

chart = 圖表。
standing = { $standing ->
    [won] { $side } 已經贏了
    [winning] { $side } 必勝
    [drawn] 雙方都不出錯就是平手
    [even] 看起來差不多
    [ahead] 看起來 { $side } 佔優
   *[unknown] 還沒分析
}
standing-from = { $number ->
    [0] 開局時：{ standing }。
   *[other] 從第 { $number } 步起：{ standing }。
}

steps = 步驟
advice-heading = 分析
step-start = 開頭
step-back = 後退
step-forward = 前進
step-end = 結尾
line-leaves-game = 這種下法和原來的棋局不同。
back-to-the-game = 回到棋局
play-from-here = 從這裡接著下
record-heading = 棋步
show-numbers = 顯示序號
hide-numbers = 隱藏序號
square-number = 第 { $number } 步

paste-heading = 覆盤別處的棋局
paste-label = 貼上棋步、覆盤連結，或者 SGF、Piskvork 棋譜
show = 顯示
change-board = 更換棋盤
read-as = 已按{ $game }讀取。如果不對，請在「開啟棋譜」裡更換棋盤。
read-skipping-i = 字母是按圍棋盤讀的，圍棋盤沒有 I 這一排：它的 J 就是這裡的 i。
read-with-i = 字母是按這裡的棋盤讀的，有 i 這一排。圍棋盤會跳過這個字母。
read-the-other-way = 換一種讀法
open-a-game = 開啟棋譜
lesson-here = 檢視這個局面的走法樹
clear-record = 清空輸入框
choose-record = 選擇檔案
script-file-unreadable = 無法讀取這個檔案。
percent = { $number }%
search-deeper = 深入搜尋
searching-deeper = 正在深入搜尋…
searched-deeper = 已深入搜尋。
is-an-estimate = 這是估計。
no-verdict-yet = 對局還沒結束，暫無結論。
solution = 解法：{ $list }。
share-or-save = 分享或儲存
export = 下載棋譜
read-other-rules = 這份棋譜的規則這裡不支援，所以按本站規則評判。
read-shifted = 原棋盤是 20×20，已平移到 19×19 上。
read-first-game = 裡面不只一局，這是第一局。
no-verdict-in-line = 你正在試走其他著法。
review-preview-title = 來看這一局：{ $game }
review-description = 逐步回看，看看勝負在哪一步決定。
