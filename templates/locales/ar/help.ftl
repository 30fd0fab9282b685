help-heading = المفاتيح وقارئات الشاشة
help-intro = اسم المربع هو حرف عموده ورقم صفه، بدءًا من أعلى اليسار. لكل جزء من الصفحة عنوان، واللوحة جدول.
help-key = المفتاح
help-typed = اكتب
help-effect = ماذا يفعل

help-keys-heading = على اللوحة
help-keys-note = من دون جافاسكربت تعمل مفاتيح الجدولة والإدخال والمسافة فقط، وتنتقل الجدولة من مربع إلى مربع. إن كان قارئ الشاشة يحتفظ بالأسهم والحروف لنفسه فشغّل وضع التركيز فيه.
key-tab = الجدولة
key-tab-does = يدخل اللوحة عند آخر نقلة أو حيث يجب أن تلعب، ويخرج منها.
key-enter = الإدخال، المسافة
key-enter-does = يلعب في المربع.
key-arrows = الأسهم
key-arrows-does = يتحرك مربعًا واحدًا.
key-diagonals-does = يتحرك مربعًا قطريًا: أعلى اليسار، أعلى اليمين، أسفل اليسار، أسفل اليمين.
key-ends = البداية، النهاية
key-ends-does = يذهب إلى طرفي الصف. ومع Ctrl إلى أول مربع وآخر مربع.
key-pages = صفحة لأعلى، صفحة لأسفل
key-pages-does = يذهب إلى طرفي العمود.
key-last-does = يذهب إلى آخر نقلة.
key-board-does = في اللعبة الكبرى، يذهب إلى اللوحة التي يجب أن تلعب فيها.

help-questions-heading = الأسئلة
help-questions-note = اكتب سؤالًا في خانة النقلة، وهي في 3×3 تحت «المزيد». ومع جافاسكربت يمكنك أيضًا ضغط مفتاحه على مربع. السؤال لا يغيّر شيئًا.
type-last = آخر
type-row = صف 8
type-column = عمود h
type-lines = خطوط h8
type-help = مساعدة
question-last-does = يذكر آخر نقلتين.
question-side-does = يذكر مربعات ذلك الطرف.
question-row-does = يذكر العلامات في صف.
question-column-does = يذكر العلامات في عمود.
question-lines-does = يذكر العلامات في كل خط يمر بمربع.
question-help-does = يذكر هذه الأسئلة.

help-review-heading = في المراجعة
help-review-note = عندما يكون التركيز خارج اللوحة، يرجع السهم الأيسر نقلة ويتقدم الأيمن نقلة.
