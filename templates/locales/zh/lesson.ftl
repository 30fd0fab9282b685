lesson-heading = 电脑是怎么想的
lesson-intro = 电脑用的是极小化极大算法。它把每一种下法都走到底，再给结局打分：X 赢是 +1，O 赢是 −1，平局是 0。然后把分数一层层往上传。X 总是选最高的，O 总是选最低的。
lesson-worth = { $result ->
    [x] 这个局面是 +1 分：双方都不出错，X 赢。
    [o] 这个局面是 −1 分：双方都不出错，O 赢。
   *[draw] 这个局面是 0 分：双方都不出错，是平局。
}
lesson-final-worth = { $result ->
    [x] 这个局面是 +1 分：X 赢。
    [o] 这个局面是 −1 分：O 赢。
   *[draw] 这个局面是 0 分：平局。
}
take-back = 悔棋
offer-draw = 提议和棋
play-something-else = 换个玩法
offer-this-game = 提议玩这个
react-well-played = 下得好！
react-wow = 哇！
react-laugh = 哈哈！
react-thinking = 嗯……
mute-reactions = 屏蔽对方的表情
unmute-reactions = 显示对方的表情
is-here = 在线
is-not-here = 离开
more-games-and-clock = 更多玩法和计时
clock-label = 和朋友计时
no-clock = 不计时
time-control = { $count } 分 + { $increment } 秒
clock-rule = 计时：每人 { $count } 分钟，每步加 { $increment } 秒。
clear-board = 清空
let-start = { $side } 先下
small-example = 一个小例子

pruning-heading = 剪枝
pruning-intro = 只要有一种应对说明这一步不比试过的另一步好，它的其他应对就不用看了。跳过它们，就叫 α-β 剪枝。答案不会变。
alpha-beta-intro = α 是走到一个局面的路上 X 已经稳拿的得分，β 是 O 已经稳拿的得分。它们从 −∞ 和 +∞ 开始，由每个局面往下传。一旦 α ≥ β，就有一方绝不会走到这里，其余的走法便可跳过。这时得分只是一个界，比如 ≤ −1。
program-heading = 完整算法（Rust）
program-intro = 这段程序可以直接运行。它先不剪枝、再剪枝地搜索上面的局面，打印出同样的局面数。

tree-heading = 搜索树
skipped = 已跳过。
lesson-outro = 电脑还喜欢赢得快、输得慢。棋盘太大、走不到底时，它会提前停下，按双方还能连的线来估分。
tree-root = 当前局面。
tree-move = { $side } 下 { $square }。
tree-score = 得分 { $score }。
tree-key = { $side ->
   *[X] X：取最高
    [O] O：取最低
}
step-of = 第 { $number } 步，共 { $total } 步。
step-start-search = { $side ->
   *[X] 轮到 X，它逐一尝试，找最高的得分：X 赢是 +1，平局是 0，O 赢是 −1。
    [O] 轮到 O，它逐一尝试，找最低的得分：O 赢是 −1，平局是 0，X 赢是 +1。
}
step-start-pruning = 现在对同一棵树剪枝：跳过不会改变答案的走法。
step-try = { $side } 试着下 { $square }，对局继续。
step-ends = { $result ->
    [x] { $side } 试着下 { $square }，X 赢了，得分 +1。
    [o] { $side } 试着下 { $square }，O 赢了，得分 −1。
   *[draw] { $side } 试着下 { $square }，成了平局，得分 0。
}
step-summary = { $side } 试着下 { $square }，照同样的办法搜索 { $boards } 个局面，得分 { $score }。
step-keep = { $side ->
   *[X] X 试完了这里的走法，留下最高的得分 { $score }。
    [O] O 试完了这里的走法，留下最低的得分 { $score }。
}
step-narrow = { $side ->
   *[X] X 在这里至少能得 { $score }，所以 α 升到 { $score }。
    [O] O 在这里能让得分不超过 { $score }，所以 β 降到 { $score }。
}
step-cut = { $side ->
   *[X] X 在这里能得到 { $score }，而 O 在别处已有 { $score_elsewhere }，所以 O 不必走这里，其余的跳过。
    [O] O 在这里能得到 { $score }，而 X 在别处已有 { $score_elsewhere }，所以 X 不必走这里，其余的跳过。
}
step-compare = 剪枝只看 { $boards } 个局面就得到同样的得分 { $score }，不剪枝要看 { $boards_unpruned } 个。
plain-search = 极小化极大
pruning-search = 加上剪枝
boards-looked-at = 局面数：
set-up-position = 摆别的局面
code-heading = 伪代码
in-the-code = 对应代码：{ $code_line }
code-define = 得分(局面)：
code-define-pruning = 得分(局面, α, β)：
code-if-over = 如果对局结束：
code-return = 返回 +1、0 或 −1
code-for-each = 对每种走法：
code-recurse = 得分(新局面)
code-recurse-pruning = s = 得分(新局面, α, β)
code-prune = 如果 α ≥ β：退出循环
code-keep = { $side ->
   *[X] X 返回最高的
    [O] O 返回最低的
}
code-note = 以 X 或 O 开头的一行，只在轮到那一方时执行。每个局面只改动自己那一份 α 和 β。走法从左上角的 a1 起逐行尝试，局面数包括最初的局面。
lesson-description = 在一棵小棋盘组成的树上，一步步看极小化极大算法和剪枝如何解出井字棋。
