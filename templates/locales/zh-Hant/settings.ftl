boards-heading = 選一種玩法
stars-label = 你的星星：
custom-heading = 自己定規則
learn-heading = 提高棋力
review-a-game = 覆盤一局

size-label = 棋盤大小，{ $least } 到 { $most }
win-label = 連成幾個（可不填）
variant-label = 規則
variant-classic = 經典
variant-misere = 反著下
first-label = 誰先下
first-alternate = 輪流
first-winner = 上一局贏的
side-label = 和電腦下時你用
x-or-black = X 或黑方
o-or-white = O 或白方
start-new-game = 開始

bad-size = 「棋盤大小」必須是 { $least } 到 { $most } 的整數。
bad-win = { $size ->
    [3] 在 3×3 的棋盤上，「連成幾個」只能是 3。
   *[other] 在 { $size }×{ $size } 的棋盤上，「連成幾個」必須是 3 到 { $size }。
}
bad-opponent = 設定「opponent」必須是 computer 或 human。
bad-level = 設定「level」必須是 easy、medium、hard，或 1 到 5 的數字。
bad-first = 設定「first」必須是 x、o、alternate 或 winner。
bad-variant = 設定「variant」必須是 classic、exact、renju、misere、ultimate 或 vanishing。
bad-side = 設定「side」必須是 x 或 o。
bad-opening = 設定「opening」必須是 free；15×15 或更大的五子棋還可以是 swap2。
repeated-setting = 網址裡有一項設定重複了。
against-level = 對電腦：{ level-name }
moves-played = { $count } 步
other-board = 之前的一局：{ $length }
fixed-size = 這種規則只用於 { $size }×{ $size }。要用別的大小，請選經典規則。
variant-exact = 長連不算
