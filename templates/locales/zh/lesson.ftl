lesson-heading = 电脑是怎么想的
lesson-intro = 它用的是极小化极大算法。它把每一种下法都走到底，再给结局打分：X 赢是 +1，O 赢是 −1，平局是 0。然后把分数一层层往上传。X 总是选最高的，O 总是选最低的。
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
lesson-to-move = 轮到 { $side }。
lesson-over = 这一局结束了。
take-back = 收回
clear-board = 清空
let-start = { $side } 先下
small-example = 一个小例子

pruning-heading = 剪枝
pruning-intro = 只要有一种应对说明这一步不比试过的另一步好，它的其他应对就不用看了。按阅读顺序跳过它们，就叫 α-β 剪枝。答案不会变。
positions-in-all = 不剪枝时，从这里要看的局面数
positions-pruned = 剪枝后要看的局面数

tree-heading = 往下两步的树
tree-intro = { $side ->
   *[X] O 在每一行里选最低分，X 再从中选最高的：{ $text }。
    [O] X 在每一行里选最高分，O 再从中选最低的：{ $text }。
}
tree-note = 每种应对的分数，都是下到最后得出的。
branch = { $side } 下 { $square }：{ $text }
branch-ends = { $result ->
    [x] 棋局结束：X 赢。
    [o] 棋局结束：O 赢。
   *[draw] 棋局结束：平局。
}
carried-up = 往上传。
skipped = 已跳过。
tree-key = 箭头表示往上传的分数。划掉的是剪枝跳过的。
cut = { $side ->
   *[X] X 下 { $square } 后，O 应 { $then } 已经是 { $text } 分，不比 X 下 { $better } 高，所以跳过其他应对。
    [O] O 下 { $square } 后，X 应 { $then } 已经是 { $text } 分，不比 O 下 { $better } 低，所以跳过其他应对。
}
no-cut = 在这么靠上的地方，剪枝什么也没跳过。
lesson-outro = 电脑还喜欢赢得快、输得慢。棋盘太大、走不到底时，它会提前停下，按双方还能连的线来估分。
