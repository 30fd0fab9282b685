ask-help = 帮助
ask-last = 上一步 最后一步
ask-time = 时间
ask-black = 黑 黑方 黑子 黑棋
ask-white = 白 白方 白子 白棋
ask-row = 第…行 行
ask-column = 第…列 列
ask-lines = 线 连线

answer-help = 输入格子就能下。也可以提问：“上一步”问最近的棋步，“x”或“o”问一方的格子，还有“行 2”、“列 b”，以及问经过一格的线的“线 b2”。计时的对局可以问“时间”。
answer-off-board = 那不在棋盘上。棋盘是从 a1 到 { $to }。
answer-no-moves = 还没有人下过。
answer-no-clock = 这局不计时。
answer-squares = { $count ->
    [0] { $side } 还没有格子。
   *[other] { $side } 有 { $count } 格：{ $list }。
}
answer-row = 第 { $number } 行：{ $list }。
answer-column = { $letter } 列：{ $list }。
answer-square-held = { $square } 是 { $side }。
answer-square-empty = { $square } 是空的。
answer-line = { $direction ->
   *[across] 横向：{ $list }。
    [down] 竖向：{ $list }。
    [falling] 从左上斜下：{ $list }。
    [rising] 从右上斜下：{ $list }。
}
answer-mark = { $square } { $side }
answer-no-marks = 空
