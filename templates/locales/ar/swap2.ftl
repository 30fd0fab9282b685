opening-swap2 = Swap2
opening-free = عادية
opening-label = الافتتاح، في خمسة في صف
opening-with-friend = افتتاح خمسة في صف، مع صديق
swap2-rule = Swap2: يضع لاعب ثلاثة أحجار ويختار الآخر لونه.
swap2-not-here = Swap2 لدعوة صديق إلى خمسة في صف أو خمسة بالضبط أو رينجو. اختر إحداها، أو الافتتاح العادي.
two-more-stones = حجران آخران، ثم يختار من افتتح لونه.
white-moves-next = من يأخذ الأبيض يلعب التالي.
you-open = أنت تضع الأحجار الأولى.
other-opens = يفتتح خصمك وأنت تختار.
place-stone = { $stone ->
    [X] ضع حجرًا أسود.
   *[O] ضع حجرًا أبيض.
}
choose-colour = اختر لونك.
stone-name = { $stone ->
    [X] حجرًا أسود
   *[O] حجرًا أبيض
}
placed-stone = { $who ->
    [you] وضعت { stone-name } في { $square }.
    [computer] وضع الحاسوب { stone-name } في { $square }.
   *[side] وضع { $who } { stone-name } في { $square }.
}
chose-colour = { $who ->
    [you] اخترت { $side }.
    [computer] اختار الحاسوب { $side }.
   *[side] اختار { $who } { $side }.
}
chose-to-place = { $who ->
    [you] اخترت وضع حجرين آخرين.
    [computer] اختار الحاسوب وضع حجرين آخرين.
   *[side] اختار { $who } وضع حجرين آخرين.
}
took-back-choice = تم التراجع عن الاختيار.
asked-to-choose-again = { $who ->
    [you] أنت تطلب الاختيار من جديد.
   *[side] طلب من { $who }: الاختيار من جديد.
}
player-number = اللاعب { $number }
play-black = العب بالأسود
play-white = العب بالأبيض
place-two = ضع حجرين
let-computer-open = ليفتتح الحاسوب
open-myself = أنا أفتتح
