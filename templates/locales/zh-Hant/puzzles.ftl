daily-name = { $date } 的題目。
graded-name = { $game }，第 { $number } 題。
puzzle-task = { $side } 先下，{ $count } 步獲勝。
puzzle-goes-on = 還剩 { $count } 步獲勝。
solved = 解出來了！
good-move = 好棋！
nudge-row = 看看第 { $number } 橫排。再按提示就給出位置。
nudge-column = 看看 { $letter } 直排。再按提示就給出位置。
nudge-avoid = 用不著 { $square }。再按提示就給出位置。
puzzle-hint = 提示：下 { $square }。
fails-by-loss = 不是 { $square }：那樣 { $side } 下 { $reply } 就贏了。再試試。
fails-by-defence = 不是 { $square }：{ $side } 會下 { $reply }，你就來不及贏了。再試試。
fails-at-last = 不是 { $square }：這樣不能馬上贏。再試試。
order-note = 棋子按編號依次消失。

next-puzzle = 下一題
more-puzzles = 更多題目
all-puzzles = 全部題目
copy-result = 複製成績
whole-board = 整個棋盤
solved-at-once = 一次就解開了！
wrong-tries = 答錯 { $count } 次。
hints-taken = 提示 { $count } 次。
tomorrow-is = 明天：{ $game }
day-after-is = 下一天：{ $game }
script-result-copied = 成績已複製。
script-result-selected = 成績已選取：請從那裡複製。

daily-heading = 每日一題
weekday = { $number ->
   *[0] 週一
    [1] 週二
    [2] 週三
    [3] 週四
    [4] 週五
    [5] 週六
    [6] 週日
}
solved-count = 已解 { $count } / { $total }
win-in = { $count } 步勝
is-solved = 已解

not-a-date = 這不是日期。請按年、月、日來寫，比如 2026-01-31，或者在下面選一題。
day-too-early = 最早的每日一題是 { $date } 的。請在下面選一題。
day-to-come = 那一天在世界各地都還沒到。請在下面選一題。
no-such-puzzle = 沒有這個名字和編號的題目。請在下面選一題。
solve-it = 去解題
earlier-days = 前幾天的題
start-set = 開始
continue-set = 繼續
puzzles-title = 井字棋題目：每天一道新題
puzzles-description = 找出制勝一步：每日一題，還有從 3×3 到五子棋的分級題集。
solved-before = 這道題你已經解過了。
fails-too-slow = 不是 { $square }：這步來不及形成勝勢，{ $side } 不用應。再試試。
this-week = 本週
is-today = 今天
day-changes-utc = 日期在世界協調時間零點更換。
days-in-a-row = { $count ->
    [0] 每天一道新題
   *[other] 連續 { $count } 天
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
