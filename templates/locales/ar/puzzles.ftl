daily-name = لغز يوم { $date }.
graded-name = { $game }، اللغز { $number }.
puzzle-task = يفوز { $side } في { turns }.
puzzle-goes-on = فز الآن في { turns }.
solved = حللته!
good-move = أحسنت!
nudge-row = انظر في الصف { $number }. تلميح آخر يكشف المربع.
nudge-column = انظر في العمود { $letter }. تلميح آخر يكشف المربع.
nudge-avoid = لا تحتاج إلى { $square }. تلميح آخر يكشف المربع.
puzzle-hint = تلميح: العب { $square }.
fails-by-loss = ليس { $square }: عندها يفوز { $side } في { $reply }. حاول مجددًا.
fails-by-defence = ليس { $square }: يردّ { $side } في { $reply } فلا تفوز في الوقت المحدد. حاول مجددًا.
fails-at-last = ليس { $square }: هذا لا يفوز فورًا. حاول مجددًا.
order-note = تختفي العلامات بترتيب أرقامها.

next-puzzle = اللغز التالي
more-puzzles = ألغاز أخرى
all-puzzles = كل الألغاز
copy-result = انسخ النتيجة
whole-board = اللوحة كلها
solved-at-once = حُلَّ من أول محاولة!
wrong-tries = { $count ->
    [one] خطأ واحد.
    [two] خطآن.
    [few] { $count } أخطاء.
   *[other] { $count } خطأ.
}
hints-taken = { $count ->
    [one] تلميح واحد.
    [two] تلميحان.
    [few] { $count } تلميحات.
   *[other] { $count } تلميحًا.
}
tomorrow-is = غدًا: { $game }
day-after-is = في اليوم التالي: { $game }
script-result-copied = نُسخت النتيجة.
script-result-selected = النتيجة محددة: انسخها من هناك.

daily-heading = لغز اليوم
weekday = { $number ->
   *[0] الاثنين
    [1] الثلاثاء
    [2] الأربعاء
    [3] الخميس
    [4] الجمعة
    [5] السبت
    [6] الأحد
}
solved-count = حللت { $count } من { $total }
win-in = فوز في { turns }
is-solved = محلول

not-a-date = هذا ليس تاريخًا. اكتب السنة ثم الشهر ثم اليوم، مثل ‎2026-01-31، أو اختر لغزًا في الأسفل.
day-too-early = أول لغز يومي هو لغز { $date }. اختر لغزًا في الأسفل.
day-to-come = لم يبدأ ذلك اليوم في أي مكان بعد. اختر لغزًا أدناه.
no-such-puzzle = لا يوجد لغز بهذا الاسم والرقم. اختر لغزًا في الأسفل.
solve-it = حلّ اللغز
earlier-days = الأيام السابقة
start-set = ابدأ
continue-set = تابع
puzzles-title = ألغاز إكس أو: لغز جديد كل يوم
puzzles-description = جد النقلة الرابحة: لغز يومي ومجموعات متدرجة من 3×3 إلى خمسة في صف.
solved-before = سبق أن حللت هذا.
fails-too-slow = ليس { $square }: لا يهدد بفوز في الوقت، فلا يحتاج { $side } إلى الرد. حاول مجددًا.
this-week = هذا الأسبوع
is-today = اليوم
day-changes-utc = يتغير اليوم عند منتصف الليل بالتوقيت العالمي.
days-in-a-row = { $count ->
    [zero] لغز جديد كل يوم
    [one] يوم واحد
    [two] يومان متتاليان
    [few] { $count } أيام متتالية
    [many] { $count } يومًا متتاليًا
   *[other] { $count } يوم متتالٍ
}
weekday-initial = { $number ->
    [1] ث
    [2] ر
    [3] خ
    [4] ج
    [5] س
    [6] ح
   *[0] ن
}
