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
go-to-room = اذهب
back-to-room-coded = عد إلى الغرفة { $text }
find-opponent = ابحث عن خصم
open-room = نظّم بطولة

room-name = الغرفة { $text }: { $name }.
come-in = ادخل والعب!
cannot-come-in = لا يمكنك الدخول.
enter-room = ادخل الغرفة
enter-note = ستحصل على شارة حيوان. لا أحد يكتب اسمه.
your-badge = شارتك: { $name }.
wait-for-host = انتظر حتى يبدأ المضيف.
wait-for-round = انتظر الجولة التالية.
game-is-ready = الجولة { $number }: لعبتك جاهزة!
my-game = اذهب إلى لعبتك
guests-here = { $count ->
    [zero] في انتظار الضيوف.
    [one] هنا ضيف واحد.
    [two] هنا ضيفان.
    [few] هنا { $count } ضيوف.
    [many] هنا { $count } ضيفًا.
   *[other] هنا { $count } ضيف.
}
round-progress = الجولة { $number }: انتهى { $count } من { $total }.
round-is-over = انتهت الجولة { $number }.
how-to-enter = امسح هذا بالكاميرا، أو اذهب إلى { $text } واكتب:
start-round = ابدأ جولة
end-round = أنهِ الجولة
end-round-confirm = نعم، أنهِها
lock-room = أقفل
unlock-room = افتح القفل
close-room = أغلق
close-room-confirm = نعم، أغلقها
remove-guest = أخرج ضيفًا
remove-named = أخرج { $name }
guests-heading = الضيوف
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
versus = { $text } (X) ضد { $name } (O).
table-won = الفائز: { $name }.

round-number = الجولة { $number }.
game-stopped = أوقف المضيف هذه اللعبة.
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
meanwhile-note = يبقى دورك محفوظًا ما دامت هذه الصفحة أو لعبتك مفتوحة، وسنخبرك عندما يأتي أحد.
stop-waiting = أوقف الانتظار
still-looking = ما زلنا نبحث عن خصم…
go-to-opponent = جاء أحد! اذهب إلى لعبتك
silence-warned = { $who ->
    [you] هل أنت هنا؟ العب قريبًا وإلا فقد تخسر.
   *[side] اللاعب { $who } لا يجيب، وقد نبّهناه.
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
no-code-typed = اكتب رمز الغرفة أولًا: ستة حروف وأرقام.
not-a-code = «{ $text }» ليس رمز غرفة. يتكون الرمز من ستة أحرف وأرقام.
no-such-room = لا توجد غرفة { $text }. تحقق من الرمز: تُحذف الغرفة بعد يوم بلا استعمال.
too-many-guesses = رموز خاطئة كثيرة من شبكتك: الحد { $limit }. حاول بعد دقيقة.
paired-seat = في لعبة اختار الموقع لاعبَيها لا يمكن طلب مقعد.
no-time-to-give = يُعطى الوقت الإضافي مرة في الدور، بعد التنبيه.
nothing-to-claim = لا يُطلب الفوز إلا من غريب طال غيابه.
have-a-code = هل لديك رمز؟
only-named-games = اللوحة المخصصة تُلعب مع صديق فقط. اختر لعبة أخرى.
end-round-question = هل تنهي الجولة؟ الألعاب غير المنتهية تُحسب تعادلًا.
remove-question = من يغادر الغرفة؟ لن يتمكن من العودة.
close-room-question = هل تغلق الغرفة؟ لن تُلعب فيها جولات أخرى.
not-in-a-code = «{ $text }» ليس رمز غرفة: لا يحتوي أي رمز على { $letter }.
may-ask-for-time = يمكنك الضغط على «{ $text }».
