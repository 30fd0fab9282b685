help-heading = 按鍵和螢幕閱讀器
help-intro = 格子的名字是直排的字母加橫排的數字，從左上角數起。頁面的每一部分都有標題，棋盤是一個表格。
help-key = 按鍵
help-typed = 輸入
help-effect = 作用

help-keys-heading = 在棋盤上
help-keys-note = 沒有 JavaScript 時只能用 Tab、Enter 和空白鍵，Tab 會一格一格地走。如果螢幕閱讀器佔用了方向鍵和字母，請開啟它的焦點模式。
key-tab = Tab
key-tab-does = 從上一步或必須下的地方進入棋盤，再按就離開。
key-enter = Enter、空白鍵
key-enter-does = 下在這一格。
key-arrows = 方向鍵
key-arrows-does = 移動一格。
key-diagonals-does = 斜著移動一格：左上、右上、左下、右下。
key-ends = Home、End
key-ends-does = 到這一橫排的兩端。加上 Ctrl，到第一格和最後一格。
key-pages = 上翻頁鍵、下翻頁鍵
key-pages-does = 到這一直排的兩端。
key-last-does = 到上一步。
key-board-does = 在終極井字棋中，到必須下的棋盤。

help-questions-heading = 提問
help-questions-note = 在輸入框裡提問，3×3 的輸入框在「更多」裡。有 JavaScript 時，也可以在格子上按對應的鍵。提問不會改變棋局。
type-last = 上一步
type-row = 橫排 8
type-column = 直排 h
type-lines = 線 h8
type-help = 說明
question-last-does = 說出最近兩步。
question-side-does = 列出這一方的格子。
question-row-does = 列出一個橫排裡的棋子。
question-column-does = 列出一個直排裡的棋子。
question-lines-does = 列出經過一格的每條線上的棋子。
question-help-does = 列出這些問題。

help-review-heading = 覆盤時
help-review-note = 焦點不在棋盤上時，左右方向鍵可以一步一步地看。
