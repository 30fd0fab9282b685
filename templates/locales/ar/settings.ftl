boards-heading = اختر لعبة
stars-label = نجومك:
custom-heading = اصنع لعبتك
learn-heading = طوّر لعبك
review-a-game = راجع لعبة

size-label = حجم اللوحة، من { $least } إلى { $most }
win-label = العلامات في الخط (اختياري)
variant-label = القواعد
variant-classic = العادية
variant-misere = بالعكس
first-label = من يبدأ
first-alternate = بالتناوب
first-winner = آخر فائز
side-label = علامتك ضد الحاسوب
x-or-black = X أو الأسود
o-or-white = O أو الأبيض
start-new-game = ابدأ

bad-size = يجب أن يكون «حجم اللوحة» عددًا صحيحًا من { $least } إلى { $most }.
bad-win = { $size ->
    [3] يجب أن تكون «العلامات في الخط» 3 في لوحة 3×3.
   *[other] يجب أن تكون «العلامات في الخط» من 3 إلى { $size } في لوحة { $size }×{ $size }.
}
bad-opponent = يجب أن يكون الإعداد «opponent» إما computer أو human.
bad-level = يجب أن يكون الإعداد «level» إما easy أو medium أو hard، أو رقمًا من 1 إلى 5.
bad-first = يجب أن يكون الإعداد «first» إما x أو o أو alternate أو winner.
bad-variant = يجب أن يكون الإعداد «variant» إما classic أو exact أو renju أو misere أو ultimate أو vanishing.
bad-side = يجب أن يكون الإعداد «side» إما x أو o.
bad-opening = يجب أن يكون الإعداد «opening» إما free، أو swap2 لخمسة في صف على 15×15 أو أكبر.
repeated-setting = في العنوان إعداد مكرر.
against-level = ضد الحاسوب: { level-name }
moves-played = { $count ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
   *[other] { $count } نقلة
}
other-board = لعبة سابقة: { $length }
fixed-size = هذه القواعد للوحة { $size }×{ $size } فقط. لحجم آخر اختر القواعد الكلاسيكية.
variant-exact = بالضبط (الخط الأطول لا يُحسب)
