board = 棋盘
skip-board = 跳过棋盘
enter-board = 前往 { $square }

square-empty = 空
square-forbidden = 黑方禁手：{ foul-name }
square-last = 上一步
square-fading = 下一个消失
square-order = { $number } 步后消失
square-in-line = 在连线上
square-hint = 提示
square-board-won = 小棋盘被 { $side } 拿下
square-board-drawn = 小棋盘平局
square-sends = 让对方去{ board-name }
square-frees = 让对方任选棋盘
line = 从 { $from } 到 { $to } 连成一线。
black = 黑方
white = 白方

name-classic = { $size }×{ $size }
name-misere = 反着下 { $size }×{ $size }
name-gomoku = 五子棋
name-ultimate = 终极井字棋
name-vanishing = 消失棋
game-named = { $game }：
goal-classic = { $count } 个连成一线就赢。
goal-misere = { $count } 个连成一线就输！
goal-ultimate = 赢下连成一线的 3 个小棋盘。
goal-vanishing = 3 个连成一线就赢，但只能留 3 个棋子。
sending-rule = 下在左上格，对方就去左上棋盘。
vanishing-rule = 你一落子，变淡的棋子就消失。
vanished = { $square } 的 { $side } 消失了。
fading = { $square } 的 { $side } 下一个消失。

board-name = { $board ->
    [top-left] 左上棋盘
    [top] 上方棋盘
    [top-right] 右上棋盘
    [left] 左边棋盘
   *[centre] 中间棋盘
    [right] 右边棋盘
    [bottom-left] 左下棋盘
    [bottom] 下方棋盘
    [bottom-right] 右下棋盘
}
play-in-board = 请下在{ board-name }，{ $from } 到 { $to }。
play-in-any-board = 可以下在任何没结束的棋盘。
board-won = { $side } 拿下了{ board-name }。
board-drawn = { board-name }是平局。
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] 从左上棋盘到右上棋盘连成一线。
        [left] 从左边棋盘到右边棋盘连成一线。
        [bottom-left] 从左下棋盘到右下棋盘连成一线。
    }
    [down] { $board ->
       *[top-left] 从左上棋盘到左下棋盘连成一线。
        [top] 从上方棋盘到下方棋盘连成一线。
        [top-right] 从右上棋盘到右下棋盘连成一线。
    }
   *[falling] 从左上棋盘到右下棋盘连成一线。
    [rising] 从右上棋盘到左下棋盘连成一线。
}

starts = { $side } 先下。
squares-heading = 格子
no-squares = 没有
small-boards-heading = 小棋盘
all-boards-open = 都还没结束。
play-in-lit-board = 请下在亮起的棋盘。
name-exact-five = 标准五子棋
name-exact = 长连不算 { $size }×{ $size }
goal-free-style = 5 个连成一线就赢，6 个也算。
goal-exact = { $count } 个连成一线就赢，{ $overline } 个不算。
overline = 这条线太长，不算赢。
name-renju = 连珠
goal-renju = 5 个连成一线就赢，黑方有禁手。
renju-rule = 黑方下出三三、四四或长连就输。
foul-name = { $foul ->
    [overline] 长连
    [two-fours] 四四
   *[two-threes] 三三
}
foul-rule = { foul-name }是黑方的禁手。
forbidden-points = 黑方禁手点：{ $list }。
