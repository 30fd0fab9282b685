lesson-heading = 電腦是怎麼想的
lesson-intro = 電腦用的是極小化極大演算法。它把每一種下法都走到底，再給結局評分：X 贏是 +1，O 贏是 −1，平手是 0。然後把分數一層層往上傳。X 總是選最高的，O 總是選最低的。
lesson-worth = { $result ->
    [x] 這個局面是 +1 分：雙方都不出錯，X 贏。
    [o] 這個局面是 −1 分：雙方都不出錯，O 贏。
   *[draw] 這個局面是 0 分：雙方都不出錯，是平手。
}
lesson-final-worth = { $result ->
    [x] 這個局面是 +1 分：X 贏。
    [o] 這個局面是 −1 分：O 贏。
   *[draw] 這個局面是 0 分：平手。
}
take-back = 悔棋
offer-draw = 提議和棋
play-something-else = 換個玩法
offer-this-game = 提議玩這個
react-well-played = 下得好！
react-wow = 哇！
react-laugh = 哈哈！
react-thinking = 嗯……
mute-reactions = 隱藏對方的表情
unmute-reactions = 顯示對方的表情
is-here = 在線
is-not-here = 離開
more-games-and-clock = 更多玩法和計時
clock-label = 和朋友計時
no-clock = 不計時
time-control = { $count } 分 + { $increment } 秒
clock-rule = 計時：每人 { $count } 分鐘，每步加 { $increment } 秒。
clear-board = 清空
let-start = { $side } 先下
small-example = 一個小例子

pruning-heading = 剪枝
pruning-intro = 只要有一種應對說明這一步不比試過的另一步好，它的其他應對就不用看了。跳過它們，就叫 α-β 剪枝。答案不會變。
alpha-beta-intro = α 是走到一個局面的路上 X 已經穩拿的得分，β 是 O 已經穩拿的得分。它們從 −∞ 和 +∞ 開始，由每個局面往下傳。一旦 α ≥ β，就有一方絕不會走到這裡，其餘的走法便可跳過。這時得分只是一個界，比如 ≤ −1。
program-heading = 完整演算法（Rust）
program-intro = 這段程式可以直接執行。它先不剪枝、再剪枝地搜尋上面的局面，印出同樣的局面數。

tree-heading = 搜尋樹
skipped = 已跳過。
lesson-outro = 電腦還喜歡贏得快、輸得慢。棋盤太大、走不到底時，它會提前停下，按雙方還能連的線來估分。
tree-root = 目前局面。
tree-move = { $side } 下 { $square }。
tree-score = 得分 { $score }。
tree-key = { $side ->
   *[X] X：取最高
    [O] O：取最低
}
step-of = 第 { $number } 步，共 { $total } 步。
step-start-search = { $side ->
   *[X] 輪到 X，它逐一嘗試，找最高的得分：X 贏是 +1，平手是 0，O 贏是 −1。
    [O] 輪到 O，它逐一嘗試，找最低的得分：O 贏是 −1，平手是 0，X 贏是 +1。
}
step-start-pruning = 現在對同一棵樹剪枝：跳過不會改變答案的走法。
step-try = { $side } 試著下 { $square }，對局繼續。
step-ends = { $result ->
    [x] { $side } 試著下 { $square }，X 贏了，得分 +1。
    [o] { $side } 試著下 { $square }，O 贏了，得分 −1。
   *[draw] { $side } 試著下 { $square }，成了平手，得分 0。
}
step-summary = { $side } 試著下 { $square }，照同樣的辦法搜尋 { $boards } 個局面，得分 { $score }。
step-keep = { $side ->
   *[X] X 試完了這裡的走法，留下最高的得分 { $score }。
    [O] O 試完了這裡的走法，留下最低的得分 { $score }。
}
step-narrow = { $side ->
   *[X] X 在這裡至少能得 { $score }，所以 α 升到 { $score }。
    [O] O 在這裡能讓得分不超過 { $score }，所以 β 降到 { $score }。
}
step-cut = { $side ->
   *[X] X 在這裡能得到 { $score }，而 O 在別處已有 { $score_elsewhere }，所以 O 不必走這裡，其餘的跳過。
    [O] O 在這裡能得到 { $score }，而 X 在別處已有 { $score_elsewhere }，所以 X 不必走這裡，其餘的跳過。
}
step-compare = 剪枝只看 { $boards } 個局面就得到同樣的得分 { $score }，不剪枝要看 { $boards_unpruned } 個。
plain-search = 極小化極大
pruning-search = 加上剪枝
boards-looked-at = 局面數：
set-up-position = 擺別的局面
code-heading = 虛擬碼
in-the-code = 對應程式碼：{ $code_line }
code-define = 得分(局面)：
code-define-pruning = 得分(局面, α, β)：
code-if-over = 如果對局結束：
code-return = 回傳 +1、0 或 −1
code-for-each = 對每種走法：
code-recurse = 得分(新局面)
code-recurse-pruning = s = 得分(新局面, α, β)
code-prune = 如果 α ≥ β：跳出迴圈
code-keep = { $side ->
   *[X] X 回傳最高的
    [O] O 回傳最低的
}
code-note = 以 X 或 O 開頭的一行，只在輪到那一方時執行。每個局面只改動自己那一份 α 和 β。走法從左上角的 a1 起逐列嘗試，局面數包括最初的局面。
lesson-description = 在一棵小棋盤組成的樹上，一步步看極小化極大演算法和剪枝如何解出井字棋。
