review-start = 复盘：空棋盘。
review-move = 第 { $number } 步，共 { $total } 步：{ $side } 下了 { $square }。
review-move-tried = 第 { $number } 步，不是实战：{ $side } 试下 { $square }。
review-move-making-line = 第 { $number } 步，共 { $total } 步：{ $side } 下了 { $square }，连成了一线。
review-to-move = 轮到 { $side }。
review-won = { $side } 赢了。
review-drawn = 平局。
result-label = 结果：
lost-by-forfeit = { $side } 弃权了。
made-forbidden-move = { $side } 下了禁手。
draw-agreed = 双方同意和棋。
not-played-out = 这局没有下完。
board-shows-win = 这是棋谱记录的结果，但棋盘上是 { $side } 赢了。
board-shows-draw = 这是棋谱记录的结果，但棋盘上是平局。
review-best = { $side } 最好下 { $square }，{ $prospect }。

worth = { $worth ->
    [win] { $count } 步胜
    [draw] 平局
    [loss] { $count } 步负
   *[estimate] 胜率约 { $count }%
}
square-estimate = 估计：{ $prospect }，第 { $number } 选择
proven-heading = { $side } 的最佳走法（已证明）
estimates-heading = { $side } 的胜率（估计）

fault = { $mistake ->
    [threw-win] 这步丢掉了胜局；下 { $better } 就能赢。
    [threw-draw] 这步丢掉了平局；下 { $better } 就能守住。
    [blundered] 这步必输；{ $better } 看起来更好。
    [hastened] 这步很快就会输；下 { $better } 能坚持久得多。
    [allowed-win] 这步让对方有了必胜下法；{ $better } 看起来更好。
    [missed-win] 这步错过了 { $better } 的必胜下法。
    [hopeless] 此时已是败局；可以改试 { $better }。
   *[slipped] 这步像是失误；{ $better } 看起来更好。
}
turning-point = { $mistake ->
    [threw-win] 转折点是第 { $number } 步：{ $side } 下 { $square } 丢掉了胜局；下 { $better } 就能赢。
    [threw-draw] 转折点是第 { $number } 步：{ $side } 下 { $square } 丢掉了平局；下 { $better } 就能守住。
    [blundered] 转折点是第 { $number } 步：{ $side } 下 { $square } 必输；{ $better } 看起来更好。
    [hastened] 转折点是第 { $number } 步：{ $side } 下 { $square } 很快就会输；下 { $better } 的话，对方要赢又长又难。
    [allowed-win] 转折点大概是第 { $number } 步：{ $side } 下 { $square } 让对方有了必胜下法；{ $better } 看起来更好。
    [missed-win] 转折点大概是第 { $number } 步：{ $side } 下 { $square } 错过了 { $better } 的必胜下法。
    [hopeless] 双方都走最好的话，{ $side } 从一开始就会输。第 { $number } 步可以用 { $better } 代替 { $square }。
   *[slipped] 转折点大概是第 { $number } 步：{ $side } 下 { $square } 像是失误；{ $better } 看起来更好。
}
always-drawn = 没有转折点：每一步都保住了平局。
always-won = 没有转折点：{ $side } 从一开始就必胜。
no-blame = 这局没有败着。
analysing = 正在分析棋局：已完成 { $number }%。
analyse-more = 继续分析
try-again = 重下那一步

chart = 图表。
standing = { $standing ->
    [won] { $side } 已经赢了
    [winning] { $side } 必胜
    [drawn] 双方都不出错就是平局
    [even] 看起来差不多
    [ahead] 看起来 { $side } 占优
   *[unknown] 还没分析
}
standing-from = { $number ->
    [0] 开局时：{ standing }。
   *[other] 从第 { $number } 步起：{ standing }。
}

steps = 步骤
advice-heading = 分析
step-start = 开头
step-back = 后退
step-forward = 前进
step-end = 结尾
line-leaves-game = 这种下法和原来的棋局不同。
back-to-the-game = 回到棋局
play-from-here = 从这里接着下
record-heading = 棋步
show-numbers = 显示序号
hide-numbers = 隐藏序号
square-number = 第 { $number } 步

paste-heading = 复盘别处的棋局
paste-label = 粘贴棋步、复盘链接，或者 SGF、Piskvork 棋谱
show = 显示
change-board = 更换棋盘
read-as = 已按{ $game }读取。如果不对，请在“打开棋谱”里更换棋盘。
read-skipping-i = 字母是按围棋盘读的，围棋盘没有 I 列：它的 J 就是这里的 i。
read-with-i = 字母是按这里的棋盘读的，有 i 列。围棋盘会跳过这个字母。
read-the-other-way = 换一种读法
open-a-game = 打开棋谱
lesson-here = 查看这个局面的走法树
clear-record = 清空输入框
choose-record = 选择文件
script-file-unreadable = 无法读取这个文件。
percent = { $number }%
search-deeper = 深入搜索
searching-deeper = 正在深入搜索…
searched-deeper = 已深入搜索。
is-an-estimate = 这是估计。
no-verdict-yet = 对局还没结束，暂无结论。
solution = 解法：{ $list }。
share-or-save = 分享或保存
export = 下载棋谱
read-other-rules = 这份棋谱的规则这里不支持，所以按本站规则评判。
read-shifted = 原棋盘是 20×20，已平移到 19×19 上。
read-first-game = 里面不止一局，这是第一局。
no-verdict-in-line = 你正在试走其他着法。
review-preview-title = 来看这一局：{ $game }
review-description = 逐步回看，看看胜负在哪一步决定。
