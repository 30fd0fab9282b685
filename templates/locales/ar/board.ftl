board = اللوحة
skip-board = تخطَّ اللوحة
enter-board = اذهب إلى { $square }

square-empty = فارغ
square-forbidden = ممنوع على الأسود: { foul-name }
square-last = آخر نقلة
square-fading = يختفي أولًا
square-order = يختفي بعد { $number } نقلات
square-in-line = ضمن الخط
square-hint = تلميح
square-board-won = لوحة فاز بها { $side }
square-board-drawn = لوحة متعادلة
square-sends = يرسل إلى { board-name }
square-frees = يرسل إلى أي لوحة
line = خط من { $from } إلى { $to }.
black = الأسود
white = الأبيض

name-classic = { $size }×{ $size }
name-misere = بالعكس { $size }×{ $size }
name-gomoku = خمسة في صف
name-ultimate = الكبرى
name-vanishing = الاختفاء
game-named = { $game }:
goal-classic = من يصفّ { $count } في خط يفوز.
goal-misere = من يصفّ { $count } في خط يخسر!
goal-ultimate = اربح 3 لوحات صغيرة في خط.
goal-vanishing = ضع 3 في خط، ومعك 3 علامات فقط.
sending-rule = مربع الوسط؟ إذن لوحة الوسط هي التالية.
vanishing-rule = تختفي علامتك الباهتة حين تلعب.
vanished = اختفى { $side } من { $square }.
fading = { $side } في { $square } هو التالي في الاختفاء.

board-name = { $board ->
    [top-left] اللوحة العليا اليسرى
    [top] اللوحة العليا
    [top-right] اللوحة العليا اليمنى
    [left] اللوحة اليسرى
   *[centre] اللوحة الوسطى
    [right] اللوحة اليمنى
    [bottom-left] اللوحة السفلى اليسرى
    [bottom] اللوحة السفلى
    [bottom-right] اللوحة السفلى اليمنى
}
play-in-board = العب في { board-name }، من { $from } إلى { $to }.
play-in-any-board = العب في أي لوحة مفتوحة.
board-won = فاز { $side } في { board-name }.
board-drawn = انتهت { board-name } بالتعادل.
line-of-boards = { $direction ->
    [across] { $board ->
       *[top-left] خط من اللوحات العليا.
        [left] خط من اللوحة اليسرى إلى اليمنى.
        [bottom-left] خط من اللوحات السفلى.
    }
    [down] { $board ->
       *[top-left] خط من اللوحات اليسرى.
        [top] خط من اللوحة العليا إلى السفلى.
        [top-right] خط من اللوحات اليمنى.
    }
   *[falling] خط من اللوحة العليا اليسرى إلى السفلى اليمنى.
    [rising] خط من اللوحة العليا اليمنى إلى السفلى اليسرى.
}

starts = يبدأ { $side }.
squares-heading = المربعات
no-squares = لا شيء
small-boards-heading = اللوحات الصغيرة
all-boards-open = كلها مفتوحة.
play-in-lit-board = العب في اللوحة المضاءة.
name-exact-five = خمسة بالضبط
name-exact = بالضبط { $size }×{ $size }
goal-free-style = 5 في خط تفوز، وكذلك 6.
goal-exact = { $count } في خط تفوز، أما { $overline } فلا.
overline = هذا الخط أطول من أن يفوز.
name-renju = رينجو
goal-renju = 5 في خط تفوز، وللأسود نقلات ممنوعة.
renju-rule = يخسر الأسود إن صنع ثلاثتين أو أربعتين أو ستة في خط.
foul-name = { $foul ->
    [overline] ستة في خط
    [two-fours] أربعتان
   *[two-threes] ثلاثتان
}
foul-rule = ممنوع على الأسود: { foul-name }.
forbidden-points = ممنوع على الأسود: { $list }.
