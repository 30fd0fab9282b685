help-heading = 按键和读屏软件
help-intro = 格子的名字是列的字母加行的数字，从左上角数起。页面的每一部分都有标题，棋盘是一个表格。
help-key = 按键
help-typed = 输入
help-effect = 作用

help-keys-heading = 在棋盘上
help-keys-note = 没有 JavaScript 时只能用制表键、回车键和空格键，制表键会一格一格地走。如果读屏软件占用了方向键和字母，请打开它的焦点模式。
key-tab = 制表键
key-tab-does = 从上一步或必须下的地方进入棋盘，再按就离开。
key-enter = 回车键、空格键
key-enter-does = 下在这一格。
key-arrows = 方向键
key-arrows-does = 移动一格。
key-diagonals-does = 斜着移动一格：左上、右上、左下、右下。
key-ends = 行首键、行尾键
key-ends-does = 到这一行的两端。加上 Ctrl，到第一格和最后一格。
key-pages = 上翻页键、下翻页键
key-pages-does = 到这一列的两端。
key-last-does = 到上一步。
key-board-does = 在终极井字棋中，到必须下的棋盘。

help-questions-heading = 提问
help-questions-note = 在输入框里提问，3×3 的输入框在“更多”里。有 JavaScript 时，也可以在格子上按对应的键。提问不会改变棋局。
type-last = 上一步
type-row = 行 8
type-column = 列 h
type-lines = 线 h8
type-help = 帮助
question-last-does = 说出最近两步。
question-side-does = 列出这一方的格子。
question-row-does = 列出一行里的棋子。
question-column-does = 列出一列里的棋子。
question-lines-does = 列出经过一格的每条线上的棋子。
question-help-does = 列出这些问题。

help-review-heading = 复盘时
help-review-note = 焦点不在棋盘上时，左右方向键可以一步一步地看。
