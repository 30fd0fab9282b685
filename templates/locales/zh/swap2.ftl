opening-swap2 = Swap2
opening-free = 普通
opening-label = 五子棋开局
opening-with-friend = 和朋友下五子棋的开局
swap2-rule = Swap2：一方摆三子，另一方选颜色。
swap2-not-here = Swap2 只用于邀请朋友下五子棋、标准五子棋或连珠。请选其中一种，或改用普通开局。
two-more-stones = 再摆两子，然后由开局方选颜色。
white-moves-next = 选白的一方接着下。
you-open = 由你摆开局。
other-opens = 对方摆开局，由你来选。
place-stone = { $stone ->
    [X] 摆一颗黑子。
   *[O] 摆一颗白子。
}
choose-colour = 选你的颜色。
stone-name = { $stone ->
    [X] 黑子
   *[O] 白子
}
placed-stone = { $who ->
    [you] 你在 { $square } 摆了{ stone-name }。
    [computer] 电脑在 { $square } 摆了{ stone-name }。
   *[side] { $who }在 { $square } 摆了{ stone-name }。
}
chose-colour = { $who ->
    [you] 你选了{ $side }。
    [computer] 电脑选了{ $side }。
   *[side] { $who }选了{ $side }。
}
chose-to-place = { $who ->
    [you] 你选了再摆两子。
    [computer] 电脑选了再摆两子。
   *[side] { $who }选了再摆两子。
}
took-back-choice = 选择已收回。
asked-to-choose-again = { $who ->
    [you] 你请求重新选。
   *[side] { $who }请求重新选。
}
player-number = 玩家 { $number }
play-black = 执黑
play-white = 执白
place-two = 再摆两子
let-computer-open = 让电脑开局
open-myself = 我来开局
