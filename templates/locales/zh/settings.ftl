boards-heading = 选一种玩法
stars-label = 你的星星：
custom-heading = 自己定规则
learn-heading = 提高棋力
review-a-game = 复盘一局

size-label = 棋盘大小，{ $least } 到 { $most }
win-label = 连成几个（可不填）
variant-label = 规则
variant-classic = 经典
variant-misere = 反着下
first-label = 谁先下
first-alternate = 轮流
first-winner = 上一局赢的
side-label = 和电脑下时你用
x-or-black = X 或黑方
o-or-white = O 或白方
start-new-game = 开始

bad-size = “棋盘大小”必须是 { $least } 到 { $most } 的整数。
bad-win = { $size ->
    [3] 在 3×3 的棋盘上，“连成几个”只能是 3。
   *[other] 在 { $size }×{ $size } 的棋盘上，“连成几个”必须是 3 到 { $size }。
}
bad-opponent = 设置“opponent”必须是 computer 或 human。
bad-level = 设置“level”必须是 easy、medium、hard，或 1 到 5 的数字。
bad-first = 设置“first”必须是 x、o、alternate 或 winner。
bad-variant = 设置“variant”必须是 classic、exact、renju、misere、ultimate 或 vanishing。
bad-side = 设置“side”必须是 x 或 o。
bad-opening = 设置“opening”必须是 free；15×15 或更大的五子棋还可以是 swap2。
repeated-setting = 地址里有一项设置重复了。
against-level = 对电脑：{ level-name }
moves-played = { $count } 步
other-board = 之前的一局：{ $length }
fixed-size = 这种规则只用于 { $size }×{ $size }。要用别的大小，请选经典规则。
variant-exact = 长连不算
