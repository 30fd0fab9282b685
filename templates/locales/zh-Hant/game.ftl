turn = { $who ->
    [you] 輪到你了。
    [computer] 輪到電腦。
   *[side] 輪到 { $who }。
}
won = { $who ->
    [you] 你贏了！
    [computer] 電腦贏了。
   *[side] { $who } 贏了！
}
drawn = 平手。
drawn-at-limit = 滿 { $limit } 步，平手。
perfect-draw = 平手，下得完美！

played = { $who ->
    [you] 你下了 { $square }。
    [computer] 電腦下了 { $square }。
   *[side] { $who } 下了 { $square }。
}
played-making-line = { $who ->
    [you] 你下了 { $square }，連成了一線。
    [computer] 電腦下了 { $square }，連成了一線。
   *[side] { $who } 下了 { $square }，連成了一線。
}
took-back = 收回了 { $square }。
took-back-two = 收回了 { $square } 和 { $second_square }。
redone = 已恢復。
resumed = 你的棋局回來了。
no-room-for = 存不下更多了，只好刪掉舊的對局：{ $list }。
score-was-reset = 比分已歸零。
practice-game = 練習局。
new-for-two = 新的一局，兩人用同一個螢幕。
new-for-one = 新的一局。
unbeatable = 沒人能贏「困難」。爭取平手吧！
you-are = 你是 { $side }。

status-heading = 棋局
controls-heading = 操作
level-is = { $level ->
    [easy] 難度是簡單。
    [medium] 難度是中等。
    [hard] 難度是困難。
   *[other] 難度是 { $level } 級，共 5 級。
}
score-is = { $who ->
    [you] { $rival ->
        [computer] 比分：你 { $wins }，電腦 { $losses }，平手 { $draws }。
       *[side] 比分：你 { $wins }，{ $rival } { $losses }，平手 { $draws }。
    }
   *[side] 比分：{ $who } { $wins }，{ $rival } { $losses }，平手 { $draws }。
}
not-scored = 這一局不計分。
lost-by-line = { $who ->
    [you] 你連成了一線，連線就輸。
    [computer] 電腦連成了一線，連線就輸。
   *[side] { $who } 連成了一線，連線就輸。
}
score-heading = 比分
score-of = { $who ->
    [you] 你
    [computer] 電腦
   *[side] 玩家 { $who }
}
score-draws = 平手 { $count }

two-players = 兩人玩
on-this-screen = 用同一個螢幕
one-player = 一人玩
against-computer = 和電腦下
undo = 悔棋
redo = 恢復
hint = 提示
review = 覆盤
restart = 重來
play-again = 再來一局
reset-score = 比分歸零
reset-score-confirm = 是的，歸零
type-a-move = 輸入一步
play-typed-move = 落子
play-anyway = 仍下 { $square } 並認輸
resume = 回到你的棋局：{ $game }
resume-last-board = 回到上一局
levels = 難度
level = { level-name }
level-name = { $level ->
    [easy] 簡單
    [medium] 中等
    [hard] 困難
   *[other] { $level } 級
}
try-level = 試試{ level-name }
try-game = 試試{ $game }
star-for = 得到「{ level-name }」的星星。
has-star = （已得星）
star-needs-no-help = 不用提示和悔棋，就能得到星星
try-another-game = 試試別的玩法
review-this-game = 覆盤這一局
keys = 按鍵
reset-score-question = 把比分歸零嗎？
see-where-you-lost = 看看輸在哪裡
numbered-level = { $number } { $level_name }
resume-for-two = 回到雙人的{ $game }對局
stop-practising = 結束練習
