badge = { $animal ->
   *[fox] الثعلب { colour-masculine }
    [owl] البومة { colour-feminine }
    [cat] القط { colour-masculine }
    [frog] الضفدع { colour-masculine }
    [bear] الدب { colour-masculine }
    [fish] السمكة { colour-feminine }
    [rabbit] الأرنب { colour-masculine }
    [dog] الجرو { colour-masculine }
}
badge-again = { $player } { $number }
colour-masculine = { $colour ->
   *[red] الأحمر
    [blue] الأزرق
    [orange] البرتقالي
    [green] الأخضر
    [purple] البنفسجي
    [yellow] الأصفر
    [pink] الوردي
    [grey] الرمادي
}
colour-feminine = { $colour ->
   *[red] الحمراء
    [blue] الزرقاء
    [orange] البرتقالية
    [green] الخضراء
    [purple] البنفسجية
    [yellow] الصفراء
    [pink] الوردية
    [grey] الرمادية
}

room-code = رمز الغرفة
code-or-link = رمز الغرفة أو رابط
go-to-room = اذهب
back-to-room-coded = عد إلى الغرفة { $code }
find-opponent = ابحث عن خصم
open-room = نظّم بطولة

room-name = الغرفة { $code }: { $game }.
come-in = ادخل والعب!
cannot-come-in = لا يمكنك الدخول.
enter-room = ادخل الغرفة
enter-note = ستحصل على شارة حيوان، ولن تكتب اسمك.
your-badge = شارتك: { $player }.
wait-for-host = انتظر حتى يبدأ المضيف.
wait-for-round = انتظر الجولة التالية.
game-is-ready = الجولة { $number }: لعبتك جاهزة!
my-game = اذهب إلى لعبتك
guests-here = { $count ->
    [zero] في انتظار اللاعبين.
    [one] هنا لاعب واحد.
    [two] هنا لاعبان.
    [few] هنا { $count } لاعبين.
    [many] هنا { $count } لاعبًا.
   *[other] هنا { $count } لاعب.
}
round-progress = الجولة { $number }: انتهى { $count } من { $total }.
round-is-over = انتهت الجولة { $number }.
how-to-enter = امسح هذا بالكاميرا، أو اكتب الرمز في
start-round = ابدأ جولة
end-round = أنهِ الجولة
end-round-confirm = نعم، أنهِها
lock-room = أقفل
unlock-room = افتح القفل
close-room = أنهِ البطولة
close-room-confirm = نعم، أظهر الفائز
remove-named = أخرج { $player }
guests-heading = اللاعبون
boards-of-round = الألعاب
standings-heading = الترتيب
standings-note = الفوز بنقطتين، والتعادل بنقطة.
points = { $count ->
    [zero] بلا نقاط
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
   *[other] { $count } نقطة
}
versus = { $player_x } ({ $side }) ضد { $player_o } ({ $other_side }).
table-won = الفائز: { $player }.

round-number = الجولة { $number }.
game-stopped = أوقف المضيف هذه اللعبة.
did-not-come = لم يحضر { $side }، فلا نقطة له.
game-unplayed = لم يلعب أي من اللاعبين. لا نقاط لأحد.
player-removed = أخرج المضيف { $side }.
host-ended-round = انتهت الجولة.
next-round-began = بدأت جولة جديدة!
back-to-room = عد إلى الغرفة

looking = نبحث عن خصم…
nobody-else = لا أحد غيرك ينتظر الآن.
a-person = زائر آخر يريد اللعب.
opponent-found = وجدنا لك خصمًا!
not-waiting = لست في الانتظار الآن.
play-meanwhile = العب مع الحاسوب حتى يأتي أحد
meanwhile-note = سنخبرك في أي صفحة عندما يأتي أحد.
stop-waiting = أوقف الانتظار
still-looking = ما زلنا نبحث عن خصم…
go-to-opponent = جاء أحد! اذهب إلى لعبتك
silence-warned = { $who ->
    [you] هل أنت هنا؟ العب قريبًا وإلا فقد تخسر.
   *[side] اللاعب { $who } لم يلعب منذ دقيقتين.
}
silence-too-long = { $who ->
    [you] العب الآن: يمكن لخصمك أن يطلب الفوز.
   *[side] طال غياب { $who }.
}
got-more-time = { $who ->
    [you] لديك دقيقتان إضافيتان.
   *[side] طلب { $who } دقيقتين إضافيتين.
}
timed-out = { $who ->
    [you] تأخرت كثيرًا.
   *[side] تأخر { $who } كثيرًا.
}
more-time = أحتاج إلى وقت أطول
claim-win = اطلب الفوز

room-is-closed = هذه الغرفة مغلقة.
room-is-locked = الغرفة مقفلة.
room-is-full = الغرفة ممتلئة: سعتها { $limit }.
you-were-removed = أخرجك المضيف.
host-cannot-enter = أنت المضيف. لتلعب أيضًا استعمل جهازًا آخر.
only-host = هذا للمضيف وحده.
no-guests = لم يدخل أحد بعد.
round-is-on = بعض الألعاب لم تنتهِ. أنهِ الجولة أولًا.
no-round = لم تبدأ أي جولة.
too-many-rounds = الحد الأقصى للجولات في البطولة { $limit }. أنهِ هذه البطولة ثم ابدأ أخرى.
no-code-typed = اكتب رمز الغرفة: ستة حروف وأرقام.
foreign-link = هذا الرابط يؤدي إلى موقع آخر في { $url }. لا تُفتح هنا إلا روابط هذا الموقع.
not-a-code = «{ $typed }» ليس رمز غرفة. يتكون الرمز من ستة أحرف وأرقام.
no-such-room = لا توجد غرفة { $code }. تحقق من الرمز، وقد تكون الغرفة حُذفت.
too-many-guesses = رموز خاطئة كثيرة من شبكتك: الحد { $limit }. حاول بعد دقيقة.
paired-seat = في لعبة اختار الموقع لاعبَيها لا يمكن طلب مقعد.
no-time-to-give = يُعطى الوقت الإضافي مرة في الدور، بعد التنبيه.
nothing-to-claim = لا يُطلب الفوز إلا من غريب طال غيابه.
have-a-code = هل لديك رمز أو رابط؟
only-named-games = اللوحة المخصصة تُلعب مع صديق فقط. اختر لعبة أخرى.
end-round-question = هل تنهي الجولة؟ يخسر من لم يحضر، أو لم يبدأ، أو ترك خصمه للتو ينتظر أكثر من دقيقة. والألعاب الأخرى تعادل.
remove-question = هل تُخرج { $player }؟ تُحسب اللعبة غير المنتهية خسارة، ويغيب الاسم عن النتائج حتى تسمح بالعودة.
close-room-question = هل تنهي البطولة وتغلق الغرفة؟ ستنتهي الجولة الجارية أيضًا.
not-in-a-code = «{ $typed }» ليس رمز غرفة: لا يحتوي أي رمز على { $letter }.
may-ask-for-time = يمكنك الضغط على «{ $button }».
manage = إدارة
next-game = لعبة الجولة التالية
would-lose = من سيخسر الآن: { $list }.
choose-first = اختر لونًا أولًا.
no-such-choice = لا يمكن اختيار ذلك الآن.
nobody-would-lose = لن يخسر أحد الآن.
end-in-draws = احسبها كلها تعادلًا
readmit-named = أعد { $player }
leave-room = غادر الغرفة
leave-room-question = هل تغادر الغرفة؟ ستخسر لعبتك إن لم تنتهِ، ويمكنك العودة بنقاطك.
leave-room-confirm = نعم، غادر
sitting-out = أنت خارج الجولات الآن.
i-am-back = لقد عدت
is-away = لا يلعب
all-absent = الجميع خارج الجولات. اطلب منهم الضغط على «{ $button }».
not-a-guest = لست في هذه الغرفة.
taken-to-game = لعبتك الجديدة جاهزة.
forfeited = { $who ->
    [you] لم تلعب في الوقت.
   *[side] لم يلعب { $who } في الوقت.
}
left-room = { $who ->
    [you] غادرت الغرفة.
   *[side] غادر { $who } الغرفة.
}
first-move-rule = { $who ->
    [you] العب خلال { $count } ثانية وإلا أمكن إلغاء اللعبة.
   *[side] إن لم يلعب { $who } خلال { $count } ثانية فيمكنك إلغاء اللعبة.
}
first-move-overdue = { $who ->
    [you] العب الآن وإلا فقد تُلغى اللعبة.
   *[side] لم يلعب { $who }. يمكنك إلغاء اللعبة.
}
no-first-move = { $who ->
    [you] لم تلعب نقلتك الأولى. لا نقاط لأحد.
   *[side] لم يلعب { $who } نقلته الأولى. لا نقاط لأحد.
}
call-off = ألغِها وابحث من جديد
called-off = أُلغيت اللعبة.
cannot-call-off = لا تُلغى اللعبة إلا إذا تأخر غريب في نقلته الأولى.
not-strangers = هذه اللعبة لم تأتِ من «{ $button }».
offer-lapsed = انتهى العرض.
somebody-waits-for = هناك من ينتظر ليلعب { $game }.
play-instead = العب { $game } بدلًا منها
keep-your-place = بدون JavaScript اضغط «{ $button }» أو العب كل 30 ثانية ليبقى دورك.
tournament-is-over = انتهت البطولة.
new-tournament = تبدأ بطولة جديدة.
tournament-won = الفوز من نصيب { $player }!
win-is-shared = المركز الأول مشترك!
your-place = مركزك: { $number } من { $total }.
rounds-played = عدد الجولات: { $count }.
tie-break-note = عند التساوي تُحسب نقاط الخصوم، وهي بين قوسين.
opponents-points = نقاط الخصوم: { $count }
download-results = نزّل النتائج
results-of-room = نتائج الغرفة { $code }
result-win = فوز
result-draw = تعادل
result-loss = خسارة
result-absent = غياب
absent-scores-nothing = لا نقاط بسبب الغياب: { $player }.
room-preview-title = شارك في بطولتنا: { $game }
long-date = { $number } { $month ->
   *[1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
    [12] ديسمبر
} { $year }
your-points = نقاطك: { $count }.
your-wins = { $count ->
    [0] شكرًا على اللعب!
   *[other] مرات فوزك: { $count }!
}
winners-are = المركز الأول: { $list }!
stalling-warning = العب قريبًا: إن انتهت الجولة وأنت متأخر هكذا خسرت.
begin-before-round-ends = ابدأ قبل نهاية الجولة وإلا خسرت.
locked-to-newcomers = مقفلة: لا يدخل أحد جديد.
play-again-together = العب من جديد مع الجميع
room-kept-a-year = تُحفظ هذه الغرفة ونتائجها سنة بعد آخر لعبة.
room-kept-unused = تُحفظ هذه الغرفة { $count } يومًا، وإن لُعب فيها فسنة بعد آخر لعبة.
too-much-history = تحفظ الغرفة { $count } بطولة و{ $limit } جولة، وقد امتلأت هذه. افتح غرفة أخرى.
no-badge-left = وزّعت هذه الغرفة شاراتها الـ{ $limit } كلها. اطلب من المضيف فتح غرفة أخرى.
your-class = صفّك
class-link-note = اللاعبون والتسميات والنتائج ورابط المضيف. ليست لجهاز العرض.
class-note = الغرفة { $code }. لا يرى التسميات إلا المضيف.
show-projector = جهاز العرض
label-for = تسميتك: { $player }
save-labels = احفظ التسميات
labels-saved = حُفظت التسميات.
label-too-long = تسمية { $player } أطول من { $limit } حرفًا فلم تُحفظ. وحُفظت الأقصر.
state-left = غادر
state-removed = أُخرج
remove = أخرِج
guest-was-removed = أُخرج اللاعب.
guest-is-back = عاد اللاعب.
new-device = جهاز جديد
new-device-for = جهاز جديد: { $player }
badge-link-intro = دع اللاعب يفتح هذا الرابط ويضغط الزر، فتنتقل شارته مع نقاطها ولعبتها.
badge-link-warning = يعمل مرة واحدة لمن يسبق.
take-badge-heading = هل أنت { $player }؟
take-badge-note = تنتقل الشارة إلى هذا المتصفح مع نقاطها ولعبتها، وتترك أي شارة أخرى لك في هذه الغرفة.
take-badge = العب باسم { $player }
badge-link-used = استُعمل هذا الرابط أو استُبدل. اطلب غيره من المضيف.
badge-sheet = شارات للطباعة
badge-sheet-note = اطبع هذه الصفحة ووزّع القصاصات. يمسح كل لاعب رمزه فيستعيد شارته على أي جهاز. يعمل الرمز مرة واحدة، فاطبعها من جديد في المرة القادمة.
host-link-heading = رابط المضيف
host-link-intro = افتحه على أي حاسوب لتدير الغرفة منه.
host-link-warning = أبقه سرًا: من يملكه يرى تسمياتك.
show-link = أظهر الرابط
replace-link = أنشئ غيره
replace-link-question = هل تنشئ رابط مضيف جديدًا؟ يتوقف القديم والشارات المطبوعة، ولا يبقى أي متصفح آخر مضيفًا.
replace-link-confirm = نعم، استبدله
host-link-is-new = الرابط جديد، وهذا المتصفح وحده المضيف.
host-link-replaced = استُبدل رابط المضيف هذا. خذ الجديد من مضيف الغرفة.
take-host-heading = هل تدير الغرفة { $code } من هنا؟
take-host-note = سيبدأ هذا المتصفح الجولات ويرى التسميات، ويبقى المضيفون الآخرون.
take-host = أدِرها من هنا
tournaments-heading = البطولات
tournament-number = البطولة { $number }
rounds = الجولات: { $count }
games-and-reviews = النتائج والمراجعات
later-rounds = الجولات التالية
earlier-tournament = البطولة السابقة
download-workbook = كل النتائج في جدول بيانات
delete-room = احذف هذه الغرفة
delete-room-question = هل تحذف هذه الغرفة نهائيًا مع كل بطولاتها وألعابها وتسمياتها؟
delete-room-confirm = نعم، احذف كل شيء
column-place = المركز
column-badge = الشارة
column-label = التسمية
column-points = النقاط
column-buchholz = نقاط الخصوم
column-opponent = الجولة { $number }: الخصم
column-result = الجولة { $number }: النتيجة
