board = 棋盤
skip-board = 跳過棋盤
enter-board = 前往 { $square }

square-empty = 空
square-forbidden = 黑方禁手：{ foul-name }
square-last = 上一步
square-fading = 下一個消失
square-order = { $number } 步後消失
square-in-line = 在連線上
square-hint = 提示
square-board-won = 小棋盤被 { $side } 拿下
square-board-drawn = 小棋盤平手
square-sends = 讓對方去{ board-name }
square-frees = 讓對方任選棋盤
line = 從 { $from } 到 { $to } 連成一線。
black = 黑方
white = 白方

name-classic = { $size }×{ $size }
name-misere = 反著下 { $size }×{ $size }
name-gomoku = 五子棋
name-ultimate = 終極井字棋
name-vanishing = 消失棋
game-named = { $game }：
goal-classic = { $count } 個連成一線就贏。
goal-misere = { $count } 個連成一線就輸！
goal-ultimate = 贏下連成一線的 3 個小棋盤。
goal-vanishing = 3 個連成一線就贏，但只能留 3 個棋子。
sending-rule = 下在左上格，對方就去左上棋盤。
vanishing-rule = 你一落子，變淡的棋子就消失。
vanished = { $square } 的 { $side } 消失了。
fading = { $square } 的 { $side } 下一個消失。

board-name = { $board ->
    [top-left] 左上棋盤
    [top] 上方棋盤
    [top-right] 右上棋盤
    [left] 左邊棋盤
   *[centre] 中間棋盤
    [right] 右邊棋盤
    [bottom-left] 左下棋盤
    [bottom] 下方棋盤
    [bottom-right] 右下棋盤
}
play-in-board = 請下在{ board-name }，{ $from } 到 { $to }。
play-in-any-board = 可以下在任何沒結束的棋盤。
board-won = { $side } 拿下了{ board-name }。
board-drawn = { board-name }是平手。
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] 從左上棋盤到右上棋盤連成一線。
        [left] 從左邊棋盤到右邊棋盤連成一線。
        [bottom-left] 從左下棋盤到右下棋盤連成一線。
    }
    [down] { $board ->
       *[top-left] 從左上棋盤到左下棋盤連成一線。
        [top] 從上方棋盤到下方棋盤連成一線。
        [top-right] 從右上棋盤到右下棋盤連成一線。
    }
   *[falling] 從左上棋盤到右下棋盤連成一線。
    [rising] 從右上棋盤到左下棋盤連成一線。
}

starts = { $side } 先下。
squares-heading = 格子
no-squares = 沒有
small-boards-heading = 小棋盤
all-boards-open = 都還沒結束。
play-in-lit-board = 請下在亮起的棋盤。
name-exact-five = 標準五子棋
name-exact = 長連不算 { $size }×{ $size }
goal-free-style = 5 個連成一線就贏，6 個也算。
goal-exact = { $count } 個連成一線就贏，{ $overline } 個不算。
overline = 這條線太長，不算贏。
name-renju = 連珠
goal-renju = 5 個連成一線就贏，黑方有禁手。
renju-rule = 黑方下出三三、四四或長連就輸。
foul-name = { $foul ->
    [overline] 長連
    [two-fours] 四四
   *[two-threes] 三三
}
foul-rule = { foul-name }是黑方的禁手。
forbidden-points = 黑方禁手點：{ $list }。
