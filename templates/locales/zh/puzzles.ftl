daily-name = { $date } 的题目。
graded-name = { $game }，第 { $number } 题。
puzzle-task = { $side } 先下，{ $count } 步获胜。
puzzle-goes-on = 还剩 { $count } 步获胜。
solved = 解出来了！
good-move = 好棋！
nudge-row = 看看第 { $number } 行。再按提示就给出位置。
nudge-column = 看看 { $letter } 列。再按提示就给出位置。
nudge-avoid = 用不着 { $square }。再按提示就给出位置。
puzzle-hint = 提示：下 { $square }。
fails-by-loss = 不是 { $square }：那样 { $side } 下 { $reply } 就赢了。再试试。
fails-by-defence = 不是 { $square }：{ $side } 会下 { $reply }，你就来不及赢了。再试试。
fails-at-last = 不是 { $square }：这样不能马上赢。再试试。
order-note = 棋子按编号依次消失。

next-puzzle = 下一题
more-puzzles = 更多题目
all-puzzles = 全部题目
copy-result = 复制成绩
whole-board = 整个棋盘
solved-at-once = 一次就解开了！
wrong-tries = 试错 { $count } 次。
hints-taken = 提示 { $count } 次。
tomorrow-is = 明天：{ $game }
day-after-is = 下一天：{ $game }
script-result-copied = 成绩已复制。
script-result-selected = 成绩已选中：请从那里复制。

daily-heading = 每日一题
weekday = { $number ->
   *[0] 周一
    [1] 周二
    [2] 周三
    [3] 周四
    [4] 周五
    [5] 周六
    [6] 周日
}
solved-count = 已解 { $count } / { $total }
win-in = { $count } 步胜
is-solved = 已解

not-a-date = 这不是日期。请按年、月、日来写，比如 2026-01-31，或者在下面选一题。
day-too-early = 最早的每日一题是 { $date } 的。请在下面选一题。
day-to-come = 那一天在世界各地都还没到。请在下面选一题。
no-such-puzzle = 没有这个名字和编号的题目。请在下面选一题。
solve-it = 去解题
earlier-days = 前几天的题
start-set = 开始
continue-set = 继续
puzzles-title = 井字棋题目：每天一道新题
puzzles-description = 找出制胜一步：每日一题，还有从 3×3 到五子棋的分级题集。
solved-before = 这道题你已经解过了。
fails-too-slow = 不是 { $square }：这步来不及形成胜势，{ $side } 不用应。再试试。
this-week = 本周
is-today = 今天
day-changes-utc = 日期在协调世界时零点更换。
days-in-a-row = { $count ->
    [0] 每天一道新题
   *[other] 连续 { $count } 天
}
weekday-initial = { $number ->
    [1] 二
    [2] 三
    [3] 四
    [4] 五
    [5] 六
    [6] 日
   *[0] 一
}
