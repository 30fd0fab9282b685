# Puzzles. The solver is always X. $count is in X's turns.

daily-name = Puzzle of { $date }.
graded-name = { $game }, puzzle { $number }.
puzzle-task = { $side } to win in { turns }.
puzzle-goes-on = Now win in { turns }.
solved = Solved!
good-move = Good!
nudge-row = Look along row { $number }. Press Hint again for the square.
nudge-column = Look down column { $letter }. Press Hint again for the square.
nudge-avoid = You do not need { $square }. Press Hint again for the square.
puzzle-hint = Hint: play { $square }.
fails-by-loss = Not { $square }: { $side } then wins at { $reply }. Try again.
fails-by-defence = Not { $square }: { $side } answers { $reply }, and your moves run out. Try again.
fails-at-last = Not { $square }: that does not win at once. Try again.
order-note = The marks vanish by number: 1 goes first.

next-puzzle = Next puzzle
more-puzzles = More puzzles
all-puzzles = All puzzles
copy-result = Copy result
whole-board = Whole board
solved-at-once = Solved at the first try!
wrong-tries = { $count ->
    [one] { $count } wrong try.
   *[other] { $count } wrong tries.
}
hints-taken = { $count ->
    [one] { $count } hint.
   *[other] { $count } hints.
}
tomorrow-is = Tomorrow: { $game }
day-after-is = The next day: { $game }
script-result-copied = Result copied.
script-result-selected = The result is selected: copy it from there.

## The list

daily-heading = Today’s puzzle
weekday = { $number ->
   *[0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
    [6] Sunday
}
solved-count = { $count } of { $total } solved
win-in = win in { turns }
is-solved = solved

## Addresses

not-a-date = That is not a date. Write it as year, month and day, like 2026-01-31, or pick a puzzle below.
day-too-early = The first puzzle of the day is that of { $date }. Pick one below.
day-to-come = That day has not come yet, anywhere on Earth. Pick a puzzle below.
no-such-puzzle = There is no puzzle with that name and number. Pick one below.
solve-it = Solve it
earlier-days = Earlier days
start-set = Start
continue-set = Continue
puzzles-title = Tic-tac-toe puzzles: a new one every day
puzzles-description = Find the winning move: a daily puzzle, and graded sets for 3×3, Vanishing, Ultimate and gomoku.
solved-before = You have solved this one.
fails-too-slow = Not { $square }: that is too slow, and { $side } need not block it. Try again.
this-week = This week
is-today = today
day-changes-utc = The day changes at midnight UTC.
days-in-a-row = { $count ->
    [0] A new puzzle every day
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
weekday-initial = { $number ->
    [1] T
    [2] W
    [3] T
    [4] F
    [5] S
    [6] S
   *[0] M
}
