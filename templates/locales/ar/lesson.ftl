lesson-heading = كيف يفكر الحاسوب
lesson-intro = يستعمل طريقة «الأصغر والأكبر». يلعب كل الطرق التي قد تسير فيها اللعبة، ويعطي كل نهاية درجة: ‎+1 إن فاز X، و‎−1 إن فاز O، و0 للتعادل. ثم يصعد بالدرجات إلى أعلى. يختار X الأكبر دائمًا، ويختار O الأصغر.
lesson-worth = { $result ->
    [x] قيمة هذا الوضع ‎+1: يفوز X مع أفضل لعب.
    [o] قيمة هذا الوضع ‎−1: يفوز O مع أفضل لعب.
   *[draw] قيمة هذا الوضع 0: تعادل مع أفضل لعب.
}
lesson-final-worth = { $result ->
    [x] قيمة هذا الوضع ‎+1: فاز X.
    [o] قيمة هذا الوضع ‎−1: فاز O.
   *[draw] قيمة هذا الوضع 0: تعادل.
}
take-back = تراجع
offer-draw = اعرض التعادل
play-something-else = العب لعبة أخرى
offer-this-game = اعرض هذه اللعبة
react-well-played = أحسنت!
react-wow = يا سلام!
react-laugh = هاها!
react-thinking = همم…
mute-reactions = اكتم تفاعلات صديقك
unmute-reactions = أظهر تفاعلات صديقك
is-here = هنا
is-not-here = ليس هنا
more-games-and-clock = ألعاب أخرى وساعة
clock-label = الساعة، مع صديق
no-clock = بلا ساعة
time-control = { $count } د + { $increment } ث
clock-rule = مع ساعة: { $count } دقائق لكل لاعب، وتُضاف { $increment } ث مع كل نقلة.
clear-board = امسح
let-start = يبدأ { $side }
small-example = مثال صغير

pruning-heading = التقليم
pruning-intro = إذا أظهر ردّ واحد أن نقلة ليست أفضل من نقلة جُرّبت قبلها، فلا تهم بقية ردودها. تخطّيها بالترتيب يسمّى تقليم ألفا-بيتا. والجواب لا يتغير.
alpha-beta-intro = α هي القيمة التي ضمنها X في الطريق إلى لوحة، وβ التي ضمنها O. تبدآن من سالب ما لا نهاية وموجبها، وتمررهما كل لوحة إلى ما تحتها. متى بلغت α قيمة β فلن يأتي أحد الطرفين إلى هنا، فتُتخطى بقية النقلات. وتكون قيمة اللوحة عندئذ حدًّا فقط.
program-heading = الخوارزمية كاملة بلغة Rust
program-intro = يعمل هذا البرنامج كما هو. يبحث في الوضع أعلاه بلا تقليم ثم به، ويطبع أعداد اللوحات نفسها.

tree-heading = الشجرة
skipped = تم تخطّيه.
lesson-outro = يفضّل الحاسوب أيضًا الفوز السريع والخسارة البطيئة. وفي اللوحات الكبيرة جدًا يتوقف مبكرًا، ويقدّر الدرجة من الخطوط المفتوحة لكل طرف.
tree-root = الوضع.
tree-move = يلعب { $side } في { $square }.
tree-score = القيمة { $score }.
tree-key = { $side ->
   *[X] X: الأعلى
    [O] O: الأدنى
}
step-of = الخطوة { $number } من { $total }.
step-start-search = { $side ->
   *[X] الدور على X، فيجرب كل نقلة بحثًا عن أعلى قيمة: ‎+1 إن فاز X، و0 للتعادل، و‎−1 إن فاز O.
    [O] الدور على O، فيجرب كل نقلة بحثًا عن أدنى قيمة: ‎−1 إن فاز O، و0 للتعادل، و‎+1 إن فاز X.
}
step-start-pruning = الآن الشجرة نفسها مع التقليم، الذي يتخطى النقلات التي لا تغيّر الجواب.
step-try = يجرب { $side } المربع { $square }، وتستمر اللعبة.
step-ends = { $result ->
    [x] يجرب { $side } المربع { $square }، فيفوز X، والقيمة ‎+1.
    [o] يجرب { $side } المربع { $square }، فيفوز O، والقيمة ‎−1.
   *[draw] يجرب { $side } المربع { $square }، فتنتهي بالتعادل، والقيمة 0.
}
step-summary = يجرب { $side } المربع { $square }، والبحث نفسه في لوحات عددها { $boards } يعطي { $score }.
step-keep = { $side ->
   *[X] جرب X كل النقلات هنا، فيحتفظ بأعلى قيمة: { $score }.
    [O] جرب O كل النقلات هنا، فيحتفظ بأدنى قيمة: { $score }.
}
step-narrow = { $side ->
   *[X] ضمن X هنا { $score } على الأقل، فترتفع α إلى { $score }.
    [O] ضمن O هنا { $score } على الأكثر، فتنخفض β إلى { $score }.
}
step-cut = { $side ->
   *[X] يحصل X هنا على { $score }، ولدى O أصلًا { $score_elsewhere } في مكان آخر، فلا حاجة له بهذا الفرع ويُتخطى الباقي.
    [O] يحصل O هنا على { $score }، ولدى X أصلًا { $score_elsewhere } في مكان آخر، فلا حاجة له بهذا الفرع ويُتخطى الباقي.
}
step-compare = يصل التقليم إلى القيمة نفسها، { $score }، بلوحات عددها { $boards } بدل { $boards_unpruned }.
plain-search = ميني‌ماكس
pruning-search = مع التقليم
boards-looked-at = اللوحات:
set-up-position = جهّز وضعًا آخر
code-heading = الشيفرة الوصفية
in-the-code = في الشيفرة: { $code_line }
code-define = قيمة(اللوحة):
code-define-pruning = قيمة(اللوحة, α, β):
code-if-over = إن انتهت اللعبة:
code-return = أعد ‎+1 أو 0 أو ‎−1
code-for-each = لكل نقلة:
code-recurse = قيمة(اللوحة الجديدة)
code-recurse-pruning = s = قيمة(اللوحة الجديدة، α، β)
code-prune = إذا كان α ≥ β: أوقف الحلقة
code-keep = { $side ->
   *[X] يحتفظ X بالأعلى
    [O] يحتفظ O بالأدنى
}
lesson-description = شاهد خطوة بخطوة كيف تحل خوارزمية مينيماكس وتقليم ألفا بيتا لعبة إكس أو على شجرة من اللوحات.
