ask-help = 說明 幫助
ask-last = 上一步 最後一步
ask-time = 時間
ask-black = 黑 黑方 黑子 黑棋
ask-white = 白 白方 白子 白棋
ask-row = 第…橫排 橫排 橫
ask-column = 第…直排 直排 直
ask-lines = 線 連線

answer-help = 輸入格子就能下。也可以提問：「上一步」問最近的棋步，「x」或「o」問一方的格子，還有「橫排 2」、「直排 b」，以及問經過一格的線的「線 b2」。計時的對局可以問「時間」。
answer-off-board = 那不在棋盤上。棋盤是從 a1 到 { $to }。
answer-no-moves = 還沒有人下過。
answer-no-clock = 這局不計時。
answer-squares = { $count ->
    [0] { $side } 還沒有格子。
   *[other] { $side } 有 { $count } 格：{ $list }。
}
answer-row = 第 { $number } 橫排：{ $list }。
answer-column = { $letter } 直排：{ $list }。
answer-square-held = { $square } 是 { $side }。
answer-square-empty = { $square } 是空的。
answer-line = { $direction ->
   *[across] 橫向：{ $list }。
    [down] 直向：{ $list }。
    [falling] 從左上斜下：{ $list }。
    [rising] 從右上斜下：{ $list }。
}
answer-mark = { $square } { $side }
answer-no-marks = 空
