opening-swap2 = Swap2
opening-free = 普通
opening-label = 五子棋開局
opening-with-friend = 和朋友下五子棋的開局
swap2-rule = Swap2：一方擺三子，另一方選顏色。
swap2-not-here = Swap2 只用於邀請朋友下五子棋、標準五子棋或連珠。請選其中一種，或改用普通開局。
two-more-stones = 再擺兩子，然後由開局方選顏色。
white-moves-next = 選白的一方接著下。
you-open = 由你擺開局。
other-opens = 對方擺開局，由你來選。
place-stone = { $stone ->
    [X] 擺一顆黑子。
   *[O] 擺一顆白子。
}
choose-colour = 選你的顏色。
stone-name = { $stone ->
    [X] 黑子
   *[O] 白子
}
placed-stone = { $who ->
    [you] 你在 { $square } 擺了{ stone-name }。
    [computer] 電腦在 { $square } 擺了{ stone-name }。
   *[side] { $who }在 { $square } 擺了{ stone-name }。
}
chose-colour = { $who ->
    [you] 你選了{ $side }。
    [computer] 電腦選了{ $side }。
   *[side] { $who }選了{ $side }。
}
chose-to-place = { $who ->
    [you] 你選了再擺兩子。
    [computer] 電腦選了再擺兩子。
   *[side] { $who }選了再擺兩子。
}
took-back-choice = 選擇已收回。
asked-to-choose-again = { $who ->
    [you] 你請求重新選。
   *[side] { $who }請求重新選。
}
player-number = 玩家 { $number }
play-black = 執黑
play-white = 執白
place-two = 再擺兩子
let-computer-open = 讓電腦開局
open-myself = 我來開局
