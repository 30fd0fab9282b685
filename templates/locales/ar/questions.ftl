ask-help = مساعدة مساعده
ask-last = آخر اخر أخر آخرنقلة اخرنقلة
ask-time = وقت الوقت ساعة
ask-black = الأسود الاسود أسود اسود
ask-white = الأبيض الابيض أبيض ابيض
ask-row = صف الصف
ask-column = عمود العمود
ask-lines = خطوط خط

answer-help = اكتب مربعًا لتلعب فيه. أو اسأل: «آخر» لآخر النقلات، و«x» أو «o» لمربعات طرف، و«صف 2»، و«عمود b»، و«خطوط b2» للخطوط المارة بمربع. ومع الساعة اسأل «وقت».
answer-off-board = هذا ليس في اللوحة، فهي من a1 إلى { $to }.
answer-no-moves = لم يلعب أحد بعد.
answer-no-clock = لا ساعة في هذه اللعبة.
answer-squares = { $count ->
    [zero] ليس لدى { $side } مربعات.
    [one] لدى { $side } مربع واحد: { $list }.
    [two] لدى { $side } مربعان: { $list }.
    [few] لدى { $side } { $count } مربعات: { $list }.
    [many] لدى { $side } { $count } مربعًا: { $list }.
   *[other] لدى { $side } { $count } مربع: { $list }.
}
answer-row = الصف { $number }: { $list }.
answer-column = العمود { $letter }: { $list }.
answer-square-held = يشغل { $side } المربع { $square }.
answer-square-empty = المربع { $square } فارغ.
answer-line = { $direction ->
   *[across] أفقيًا: { $list }.
    [down] عموديًا: { $list }.
    [falling] قطريًا من أعلى اليسار: { $list }.
    [rising] قطريًا من أعلى اليمين: { $list }.
}
answer-mark = { $square } { $side }
answer-no-marks = فارغ
