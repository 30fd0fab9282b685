review-start = المراجعة: اللوحة فارغة.
review-move = النقلة { $number } من { $total }: لعب { $side } في { $square }.
review-move-tried = النقلة { $number }، خارج اللعبة: يجرّب { $side } { $square }.
review-move-making-line = النقلة { $number } من { $total }: لعب { $side } في { $square } فأكمل خطًا.
review-to-move = دور { $side }.
review-won = فاز { $side }.
review-drawn = تعادل.
result-label = النتيجة:
lost-by-forfeit = خسر { $side } بالغياب أو الانسحاب.
made-forbidden-move = لعب { $side } نقلة ممنوعة.
draw-agreed = اتفق اللاعبان على ذلك.
not-played-out = لم تُلعب اللعبة حتى نهايتها.
board-shows-win = هذا ما يقوله السجل، لكن على اللوحة فاز { $side }.
board-shows-draw = هذا ما يقوله السجل، لكن النتيجة على اللوحة تعادل.
review-best = الأفضل للاعب { $side }: { $square }، { $prospect }.

worth = { $worth ->
    [win] فوز في { $count }
    [draw] تعادل
    [loss] خسارة في { $count }
   *[estimate] فرصة نحو { $count }٪
}
square-estimate = تقدير: { $prospect }، الخيار { $number }
proven-heading = أفضل نقلات { $side }، مؤكدة
estimates-heading = فرص { $side }، تقديرًا

fault = { $mistake ->
    [threw-win] هذه أضاعت الفوز؛ كان { $better } يفوز.
    [threw-draw] هذه أضاعت التعادل؛ كان { $better } يحفظه.
    [blundered] هذه تخسر حتمًا؛ يبدو { $better } أفضل.
    [hastened] هذه تخسر سريعًا؛ كان { $better } يصمد أطول بكثير.
    [allowed-win] هذه سمحت بفوز مضمون؛ يبدو { $better } أفضل.
    [missed-win] هذه فوّتت فوزًا مضمونًا في { $better }.
    [hopeless] كانت اللعبة خاسرة أصلًا؛ جرّب { $better }.
   *[slipped] هذه تبدو غلطة؛ يبدو { $better } أفضل.
}
turning-point = { $mistake ->
    [threw-win] نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } فأضاع الفوز؛ كان { $better } يفوز.
    [threw-draw] نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } فأضاع التعادل؛ كان { $better } يحفظه.
    [blundered] نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } فخسر حتمًا؛ يبدو { $better } أفضل.
    [hastened] نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } فخسر سريعًا؛ أما بعد { $better } فالفوز طويل وصعب.
    [allowed-win] يبدو أن نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } فسمح بفوز مضمون؛ يبدو { $better } أفضل.
    [missed-win] يبدو أن نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } ففوّت فوزًا مضمونًا في { $better }.
    [hopeless] مع أفضل لعب كان { $side } خاسرًا من البداية. في النقلة { $number } جرّب { $better } بدل { $square }.
   *[slipped] يبدو أن نقطة التحول هي النقلة { $number }: لعب { $side } في { $square } وتبدو غلطة؛ يبدو { $better } أفضل.
}
always-drawn = لم تكن هناك نقطة تحول: كل النقلات حفظت التعادل.
always-won = لم تكن هناك نقطة تحول: يستطيع { $side } فرض الفوز من البداية.
no-blame = لم تتسبب أي نقلة في خسارة هذه اللعبة.
analysing = يجري تحليل اللعبة: اكتمل { $number }٪.
analyse-more = تابع التحليل
try-again = جرّب تلك النقلة مجددًا

chart = رسم بياني.
standing = { $standing ->
    [won] فاز { $side }
    [winning] يستطيع { $side } فرض الفوز
    [drawn] تعادل مع أفضل لعب
    [even] يبدو متكافئًا
    [ahead] يبدو { $side } أفضل
   *[unknown] لم يُحلَّل
}
standing-from = { $number ->
    [0] في البداية: { standing }.
   *[other] من النقلة { $number }: { standing }.
}

steps = الخطوات
advice-heading = التحليل
step-start = البداية
step-back = السابق
step-forward = التالي
step-end = النهاية
line-leaves-game = هذا المسار يخرج عن اللعبة.
back-to-the-game = عد إلى اللعبة
play-from-here = العب من هنا
record-heading = النقلات
show-numbers = رقّم النقلات
hide-numbers = أخفِ الأرقام
square-number = النقلة { $number }

paste-heading = راجع لعبة من مكان آخر
paste-label = الصق نقلاتها، أو رابط مراجعة، أو سجل SGF أو Piskvork
show = اعرض
change-board = غيّر اللوحة
read-as = قُرئت على أنها { $game }. إن لم يكن ذلك صحيحًا فغيّر اللوحة من «افتح لعبة».
read-skipping-i = قُرئت الحروف كما في لوحة غو، وليس فيها عمود I: حرف J فيها هو i عندنا.
read-with-i = قُرئت الحروف كما عندنا، مع عمود i. لوحات غو تتخطى هذا الحرف.
read-the-other-way = اقرأها بالطريقة الأخرى
open-a-game = افتح لعبة
lesson-here = اعرض شجرة هذا الوضع
clear-record = أفرغ الحقل
choose-record = اختر ملفًا
script-file-unreadable = تعذّرت قراءة هذا الملف.
percent = { $number }٪
search-deeper = ابحث أعمق
searching-deeper = جارٍ البحث…
searched-deeper = تم البحث الأعمق.
is-an-estimate = هذا تقدير.
no-verdict-yet = لم تنتهِ اللعبة، فلا حكم بعد.
solution = الحل: { $list }.
share-or-save = شارك أو احفظ
export = نزّل اللعبة
read-other-rules = يذكر هذا السجل قواعد لا تُلعب هنا، فحُكم عليه بقواعدنا.
read-shifted = كانت لوحتها 20×20، فأُزيحت اللعبة لتتسع لها 19×19.
read-first-game = كان هناك أكثر من لعبة. هذه هي الأولى.
no-verdict-in-line = أنت تجرّب نقلات أخرى.
review-preview-title = لعبة تستحق النظر: { $game }
review-description = تابع النقلات واحدة واحدة، وانظر أين حُسمت اللعبة.
