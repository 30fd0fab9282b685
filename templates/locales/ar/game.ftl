turn = { $who ->
    [you] دورك.
    [computer] دور الحاسوب.
   *[side] دور { $who }.
}
won = { $who ->
    [you] لقد فزت!
    [computer] فاز الحاسوب.
   *[side] فاز { $who }!
}
drawn = تعادل.
drawn-at-limit = تعادل بعد { $limit } نقلة.
perfect-draw = تعادل. لعب ممتاز!

played = { $who ->
    [you] لعبت { $square }.
    [computer] لعب الحاسوب { $square }.
   *[side] لعب { $who } في { $square }.
}
played-making-line = { $who ->
    [you] لعبت { $square } فأكملت خطًا.
    [computer] لعب الحاسوب { $square } فأكمل خطًا.
   *[side] لعب { $who } في { $square } فأكمل خطًا.
}
took-back = تم التراجع عن { $square }.
took-back-two = تم التراجع عن { $square } و{ $second_square }.
redone = تمت الإعادة.
resumed = عادت لعبتك.
no-room-for = لم يبقَ مكان، فستُحذف لعبة قديمة: { $list }.
score-was-reset = تم تصفير النتيجة.
practice-game = لعبة تدريب.
new-for-two = لعبة جديدة للاعبَين على هذه الشاشة.
new-for-one = لعبة جديدة.
unbeatable = لا أحد يهزم المستوى الصعب. حاول أن تتعادل!
you-are = أنت { $side }.

status-heading = اللعبة
controls-heading = الأزرار
level-is = { $level ->
    [easy] المستوى سهل.
    [medium] المستوى متوسط.
    [hard] المستوى صعب.
   *[other] المستوى { $level } من 5.
}
score-is = { $who ->
    [you] { $rival ->
        [computer] النتيجة: أنت { $wins }، الحاسوب { $losses }، التعادل { $draws }.
       *[side] النتيجة: أنت { $wins }، { $rival } { $losses }، التعادل { $draws }.
    }
   *[side] النتيجة: { $who } { $wins }، { $rival } { $losses }، التعادل { $draws }.
}
not-scored = هذه اللعبة لا تُحسب.
lost-by-line = { $who ->
    [you] أكملت خطًا، والخط يخسر.
    [computer] أكمل الحاسوب خطًا، والخط يخسر.
   *[side] أكمل { $who } خطًا، والخط يخسر.
}
score-heading = النتيجة
score-of = { $who ->
    [you] أنت
    [computer] الحاسوب
   *[side] اللاعب { $who }
}
score-draws = { $count ->
    [one] تعادل واحد
    [two] تعادلان
    [few] { $count } تعادلات
   *[other] { $count } تعادلًا
}

two-players = لاعبان
on-this-screen = على هذه الشاشة
one-player = لاعب واحد
against-computer = ضد الحاسوب
undo = تراجع
redo = إعادة
hint = تلميح
review = مراجعة
restart = من جديد
play-again = مرة أخرى
reset-score = تصفير النتيجة
reset-score-confirm = نعم، إلى الصفر
type-a-move = اكتب نقلة
play-typed-move = العب
play-anyway = العب { $square } واخسر
resume = عد إلى لعبتك: { $game }
resume-last-board = عد إلى لعبتك السابقة
levels = المستوى
level = { level-name }
level-name = { $level ->
    [easy] سهل
    [medium] متوسط
    [hard] صعب
   *[other] المستوى { $level }
}
try-level = جرّب: { level-name }
try-game = جرّب: { $game }
star-for = نجمة: { level-name }.
has-star = (نلت نجمته)
star-needs-no-help = للنجمة: أعدها بلا تلميح ولا تراجع
try-another-game = جرّب لعبة أخرى
review-this-game = راجع هذه اللعبة
keys = المفاتيح
reset-score-question = هل تريد تصفير النتيجة؟
see-where-you-lost = شاهد أين خسرت
numbered-level = { $number } { $level_name }
resume-for-two = عودا إلى لعبتكما: { $game }
stop-practising = أنهِ التدريب
