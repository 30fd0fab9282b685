hint-wins-now = تلميح: { $square } يفوز الآن.
hint-blocks = تلميح: { $square } يسدّ خط { $side }.
hint-blocks-in-vain = تلميح: { $square } يسدّ خطًا، لكن اللعبة خاسرة: يستطيع { $side } فرض الفوز.
hint-forces-block = تلميح: { $square } يجبر { $side } على السدّ، فلا يجد وقتًا لتهديدين معًا.
hint-forks = تلميح: { $square } يصنع تهديدين معًا.
hint-forces-foul = تلميح: { $square } يصنع أربعة لا يجوز للأسود صدّها.
hint-stops-fork = تلميح: { $square } يمنع { $side } من صنع تهديدين معًا.
hint-wins-board = تلميح: { $square } يربح { board-name }.
hint-saves-board = تلميح: { $square } يسدّ طريق { $side } في { board-name }.
hint-avoids-line = تلميح: { $square } لا يكمل خطًا، ويبدو الأكثر أمانًا.
hint-all-lose = تلميح: { $square } يكمل خطًا ويخسر، مثل كل المربعات الباقية.
hint-forces-win = تلميح: { $square } يفرض الفوز في { turns }.
hint-forces-line = تلميح: { $square } يجبر الخصم على إكمال خط، ويفوز في { turns }.
hint-draws = تلميح: { $square } يحفظ التعادل.
hint-holds-out = تلميح: { $square } يصمد، لكن اللعبة خاسرة: يستطيع { $side } فرض الفوز.
hint-looks-best = تلميح: { $square } يبدو الأقوى، بالتقدير.

# After "في".
turns = { $count ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $count } نقلات
   *[other] { $count } نقلة
}
