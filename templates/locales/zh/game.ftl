turn = { $who ->
    [you] 轮到你了。
    [computer] 轮到电脑。
   *[side] 轮到 { $who }。
}
won = { $who ->
    [you] 你赢了！
    [computer] 电脑赢了。
   *[side] { $who } 赢了！
}
drawn = 平局。
drawn-at-limit = 满 { $limit } 步，平局。
perfect-draw = 平局，下得完美！

played = { $who ->
    [you] 你下了 { $square }。
    [computer] 电脑下了 { $square }。
   *[side] { $who } 下了 { $square }。
}
played-making-line = { $who ->
    [you] 你下了 { $square }，连成了一线。
    [computer] 电脑下了 { $square }，连成了一线。
   *[side] { $who } 下了 { $square }，连成了一线。
}
took-back = 收回了 { $square }。
took-back-two = 收回了 { $square } 和 { $second_square }。
redone = 已恢复。
resumed = 你的棋局回来了。
no-room-for = 存不下更多了，只好删掉旧的对局：{ $list }。
score-was-reset = 比分已清零。
practice-game = 练习局。
new-for-two = 新的一局，两人同屏。
new-for-one = 新的一局。
unbeatable = 没人能赢“困难”。争取平局吧！
you-are = 你是 { $side }。

status-heading = 棋局
controls-heading = 操作
level-is = { $level ->
    [easy] 难度是简单。
    [medium] 难度是中等。
    [hard] 难度是困难。
   *[other] 难度是 { $level } 级，共 5 级。
}
score-is = { $who ->
    [you] { $rival ->
        [computer] 比分：你 { $wins }，电脑 { $losses }，平局 { $draws }。
       *[side] 比分：你 { $wins }，{ $rival } { $losses }，平局 { $draws }。
    }
   *[side] 比分：{ $who } { $wins }，{ $rival } { $losses }，平局 { $draws }。
}
not-scored = 这一局不计分。
lost-by-line = { $who ->
    [you] 你连成了一线，连线就输。
    [computer] 电脑连成了一线，连线就输。
   *[side] { $who } 连成了一线，连线就输。
}
score-heading = 比分
score-of = { $who ->
    [you] 你
    [computer] 电脑
   *[side] 玩家 { $who }
}
score-draws = 平局 { $count }

two-players = 两人玩
on-this-screen = 用同一个屏幕
one-player = 一人玩
against-computer = 和电脑下
undo = 悔棋
redo = 恢复
hint = 提示
review = 复盘
restart = 重来
play-again = 再来一局
reset-score = 比分清零
reset-score-confirm = 是的，清零
type-a-move = 输入一步
play-typed-move = 落子
play-anyway = 仍下 { $square } 并认输
resume = 回到你的棋局：{ $game }
resume-last-board = 回到上一局
levels = 难度
level = { level-name }
level-name = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
   *[other] { $level } 级
}
try-level = 试试{ level-name }
try-game = 试试{ $game }
star-for = 得到“{ level-name }”的星星。
has-star = （已得星）
star-needs-no-help = 不用提示和悔棋，就能得到星星
try-another-game = 试试别的玩法
review-this-game = 复盘这一局
keys = 按键
reset-score-question = 把比分清零吗？
see-where-you-lost = 看看输在哪里
numbered-level = { $number } { $level_name }
resume-for-two = 回到双人的{ $game }对局
stop-practising = 结束练习
