waiting-for-friend = في انتظار صديقك.
join-to-play = لديك دعوة!
send-the-link = أرسل إليه هذا الرابط.
you-are-invited = يريد صديق أن يلعب معك.
invitation-cancelled = أُلغيت هذه الدعوة.
you-are-watching = أنت تشاهد.
joined = { $who ->
    [you] لقد انضممت.
   *[side] معنا الآن { $who }.
}
resigned = { $who ->
    [you] لقد استسلمت.
   *[side] استسلم { $who }.
}
offered-rematch = { $who ->
    [you] أنت تعرض مباراة ردّ.
   *[side] عرض من { $who }: مباراة ردّ.
}
rematch-is-on = بدأت اللعبة التالية.
asked-takeback = { $who ->
    [you] أنت تطلب التراجع عن { $square }.
   *[side] طلب من { $who }: التراجع عن { $square }.
}
reply-goes-too = ويُلغى الرد { $square } أيضًا.
offered-draw = { $who ->
    [you] أنت تعرض التعادل.
   *[side] عرض من { $who }: التعادل.
}
offered-game = { $who ->
    [you] أنت تعرض لعبة: { $game }.
   *[side] عرض من { $who }: { $game }.
}
declined = { $who ->
    [you] رفضت العرض.
   *[side] جواب { $who }: لا.
}
took-move-back = { $who ->
    [you] تراجعت عن نقلتك.
   *[side] أُلغيت نقلة { $who }.
}
says = { $who ->
    [you] أنت:
   *[side] { $who }:
}
time-left = { $who ->
    [you] وقتك: { $count } د و{ $seconds } ث.
   *[side] وقت { $who }: { $count } د و{ $seconds } ث.
}
time-is-low = بقي أقل من 30 ثانية.
draw-was-agreed = تعادل بالاتفاق.
offer-withdrawn = سُحب العرض.

invite = ادعُ صديقًا
join = انضم
wait-for-news = انتظر الجديد
resign = استسلم
resign-confirm = نعم، أستسلم
rematch = مباراة ردّ
accept-rematch = اقبل مباراة الردّ
accept = نعم
decline = لا، شكرًا
withdraw = اسحب
earlier-games = الألعاب السابقة

preview-title = العب معي: { $game }
link-heading = الرابط
copy = انسخ الرابط
share = شارك الرابط
cancel = إلغاء الدعوة
link-as-code = رمز الرابط للمسح
link-is-local = هذا الرابط يعمل على هذا الجهاز فقط. للأجهزة الأخرى شغّل الخادم مع «‎--host 0.0.0.0» وافتحه بعنوانه على الشبكة، أو ضع ذلك العنوان في «‎--public-url».
invited-note = لا تحتاج إلى حساب ولا إلى اسم.

continue-elsewhere = تابع على جهاز آخر
seat-link-intro = افتح هذا الرابط على جهازك الآخر واضغط الزر هناك، فينتقل مقعدك إليه.
seat-link-warning = احتفظ به لنفسك: من يملك هذا الرابط يستطيع أخذ مقعدك. وهو يعمل مرة واحدة.
your-seat-awaits = هل تتابع هنا؟
claim = انقل مقعدي إلى هنا
claim-note = ستكون { $side } في هذا المتصفح، وسيكتفي الآخر بالمشاهدة.
seat-is-here = مقعدك هنا الآن. أنت { $side }.
seat-moved = انتقل { $side } إلى متصفح آخر.
seat-lost = انتقل مقعدك، { $side }، إلى متصفح آخر.
seat-given-away = أعطى اللاعب الآخر { $side } لشخص طلبه.

watcher-note = إن كنت تلعب في متصفح آخر فاطلب مقعدك، ويمكن للاعب الآخر أن يوافق.
lost-seat-note = يمكنك طلب اللعب هنا من جديد.
ask-seat = اطلب أن تكون { $side }
you-asked-seat = طلبت أن تكون { $side }. يمكن للاعب الآخر أن يوافق.
seat-asked = أحدهم يطلب أن يكون { $side }.
your-seat-asked = أحدهم يطلب مقعدك. ارفض، أو تابع اللعب.
grant-seat = دعه يكون { $side }
grant-seat-note = لا توافق إلا إن أخبرك صديقك أنه هو.

your-turn-online = { $count ->
    [one] دورك في لعبة عبر الإنترنت
    [two] دورك في لعبتين عبر الإنترنت
    [few] دورك في { $count } ألعاب عبر الإنترنت
   *[other] دورك في { $count } لعبة عبر الإنترنت
}
your-turn-elsewhere = دورك في لعبة أخرى
online-game-begun = بدأت لعبتك عبر الإنترنت
online-heading = ابدأ لعبة
online-games-heading = ألعابك عبر الإنترنت
finished-games-heading = المنتهية
you-lead = أنت متقدم { $wins } – { $losses }.
you-trail = أنت متأخر { $wins } – { $losses }.
score-level = تعادل { $wins } – { $losses }.
offer-awaits = لعبة تنتظر جوابك
kept-for-a-year = تُحفظ هذه المباراة سنة بعد آخر نقلة.
seats-note = ألعابك في هذا المتصفح. تُحفظ المباراة سنة بعد آخر نقلة. وتُحذف التي بلا نقلات بعد { $count } يومًا، والدعوة بعد { $invitation_days } أيام.
# After "بعد" or "قبل".
days = { $count ->
    [one] يوم
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
minutes = { $count ->
    [one] دقيقة
    [two] دقيقتين
    [few] { $count } دقائق
   *[other] { $count } دقيقة
}
minutes-ago = { $count ->
    [0] الآن.
   *[other] قبل { minutes }.
}
hours-ago = { $count ->
    [one] قبل ساعة.
    [two] قبل ساعتين.
    [few] قبل { $count } ساعات.
   *[other] قبل { $count } ساعة.
}
days-ago = قبل { days }.
series-heading = ألعاب هذه المباراة
no-finished-games = لا يوجد ما يُعرض.
game-number = اللعبة { $number }
cancel-question = هل تلغي الدعوة؟ سيتوقف رابطها عن العمل.
cancel-confirm = نعم، ألغِها
resign-question = هل تستسلم في هذه اللعبة؟ سيفوز بها خصمك.
more-games = ألعاب أخرى
is-this-yours = أنت تشاهد. هل هذه لعبتك؟
games-await = ألعاب تنتظرك: { $count }
