//! The lessons. Each one's words must be enough to solve its boards with no guide.

use super::Language;
use crate::{
    game::{Lesson, Topic},
    puzzle::{Size, Tile},
    search::Trap,
};

impl Language {
    pub fn lesson_title(self, lesson: Lesson, size: Size) -> String {
        String::from(match lesson {
            Lesson::Moving => self.title_moving(),
            Lesson::Walking => self.title_walking(),
            Lesson::RowEnd => self.title_row_end(),
            Lesson::Columns => self.title_columns(),
            Lesson::Stuck => self.title_stuck(),
            Lesson::LastThree => self.title_last_three(),
            Lesson::Parity => self.title_parity(),
            Lesson::Fewer(drill_lesson) => self.drill_lesson_title(drill_lesson),
            Lesson::Whole | Lesson::Larger => return self.title_whole(size),
        })
    }

    /// A title of its own, for a topic that is one of several in its lesson.
    pub fn topic_title(self, topic: Topic) -> Option<&'static str> {
        match topic {
            Topic::Stuck(Trap::Swapped) => Some(self.title_swapped()),
            Topic::Stuck(Trap::GapBehind) => Some(self.title_gap_behind()),
            Topic::Stuck(Trap::FirstAtHome) => Some(self.title_first_at_home()),
            Topic::LongRow => Some(self.title_long_row()),
            Topic::LongColumns => Some(self.title_long_columns()),
            Topic::WholeFifteen => Some(self.title_whole_fifteen()),
            _ => None,
        }
    }
}

sentences! {
    title_moving {
        En: "How tiles move";
        Zh: "方块怎么动";
    }
    title_walking {
        En: "Walk a tile home";
        Zh: "把一个方块归位";
    }
    title_row_end {
        En: "The last two of a row";
        Zh: "一行的最后两块";
    }
    title_columns {
        En: "The last two rows";
        Zh: "最后两行";
    }
    title_stuck {
        En: "When a pair gets stuck";
        Zh: "两块卡住了怎么办";
    }
    title_swapped {
        En: "Case 1: swapped";
        Zh: "情况一：两块放反了";
    }
    title_gap_behind {
        En: "Case 2: the gap is shut in";
        Zh: "情况二：空位被堵住了";
    }
    title_first_at_home {
        En: "Case 3: home too soon";
        Zh: "情况三：归位太早了";
    }
    title_long_row {
        En: "Step 1: a longer row";
        Zh: "第一步：更长的一行";
    }
    title_long_columns {
        En: "Step 2: the last two rows";
        Zh: "第二步：最后两行";
    }
    title_whole_fifteen {
        En: "Step 3: the whole board";
        Zh: "第三步：整个棋盘";
    }
    title_last_three {
        En: "The last three";
        Zh: "最后三块";
    }
    title_whole(size: Size) {
        En: "A whole {size}";
        Zh: "还原整个 {size}";
    }
    title_parity {
        En: "Why half of all boards are impossible";
        Zh: "为什么一半的局面无解";
    }

    topic_words(topic: Topic) {
        Topic::Moving => {
            En: "A tile beside the gap can slide into it: press the arrow for the way it should go, \
                 or click it.\nThe goal is 1 2 3, then 4 5 6, then 7 8 and the gap. A tile's place \
                 there is its home.";
            Zh: "空位旁的方块可以滑进空位：想让它往哪走，就按哪个方向键，也可以点击它。\n目标是 1 2 \
                 3、4 5 6、7 8 三行，空位在最后。把方块移到目标位置，就叫“归位”。";
        }
        Topic::Walking => {
            En: "Solve from the top, and begin with 1.\nTo move a tile one cell, bring the gap to \
                 that cell, going round the tile. Slide the tile in. Repeat.\nThe gap goes the \
                 opposite way to the tiles. The others do not matter yet.";
            Zh: "从最上面一行拼起，先放 1。\n想让方块走一格，先把空位绕到那一格（别动到它），再把它滑\
                 进去，如此重复。\n空位和方块的移动方向相反。别的方块先不用管。";
        }
        Topic::RowEnd => {
            En: "Walking 3 home would push 2 out, so they go in together. Leave 1 be.\n• Walk 2 to \
                 the top right corner.\n• Keep it there; walk 3 below it.\n• Take the gap round to \
                 2's home. Slide 2 left, then 3 up.";
            Zh: "单独放 3 会挤走 2，所以两块要一起放。1 不要动。\n• 把 2 移到右上角。\n• 2 别动，把 \
                 3 移到它下方。\n• 空位绕到 2 的目标位置，2 左滑，3 上滑。";
        }
        Topic::Columns => {
            En: "With two rows left, go by columns. 4 and 7 are a pair:\n• Walk 4 to the bottom left \
                 corner.\n• Keep it there; walk 7 to the cell right of it.\n• Take the gap round to \
                 4's home. Slide 4 up, then 7 left.";
            Zh: "只剩两行时，改成一列一列拼。4 和 7 是一对：\n• 把 4 移到左下角。\n• 4 别动，把 7 移\
                 到它右边。\n• 空位绕到 4 的目标位置，4 上滑，7 左滑。";
        }
        Topic::Stuck(Trap::Swapped) => {
            En: "At first 2 is in the corner, and 3 is stuck in 2's home.\n• Let 2 go, and walk 3 to \
                 the bottom middle.\n• Redo the pair: 2 to the corner, then 3 below it.";
            Zh: "开始时 2 在角上，3 卡在 2 的目标位置。\n• 先别管 2，把 3 移到底行中间。\n• 重拼这一\
                 对：2 到角上，3 到它下方。";
        }
        Topic::Stuck(Trap::GapBehind) => {
            En: "At first the gap is in 2's home, with 3 below it. If 3 slides up, it is stuck as \
                 before.\n• Slide 2 left instead.\n• Walk 3 to the bottom middle, then redo the pair.";
            Zh: "开始时空位在 2 的目标位置，3 在它下方。3 一上滑就又卡住了。\n• 所以要把 2 左滑。\n• \
                 把 3 移到底行中间，再重拼这一对。";
        }
        Topic::Stuck(Trap::FirstAtHome) => {
            En: "At first 4 is home, with 7 beside it. Taking 4 to the corner would trap 7.\n• Walk 7 \
                 to the right end of the middle row; redo the pair.\nDo so whenever 7 is stuck.";
            Zh: "开始时 4 已归位，7 紧挨着它。这时把 4 移到角上，7 就会卡住。\n• 先把 7 移到中间一行\
                 最右边，再重拼这一对。\n只要 7 卡住了，都这样做。";
        }
        Topic::LastThree => {
            En: "5, 6 and 8 are left in a square with the gap. Keep sliding them round the square, \
                 always the same way, and they all come home at once.\nEither way round works; one \
                 may be shorter.";
            Zh: "最后剩下 5、6、8 和空位，正好是个“田”字。让它们一直朝同一个方向转圈，三块就会同时归\
                 位。\n顺时针、逆时针都行，只是步数不同。";
        }
        Topic::Whole => {
            En: "• Walk 1 home.\n• Walk 2 to the top right and 3 below it; slide both home.\n• Walk 4 \
                 to the bottom left and 7 right of it; slide both home.\n• Turn the last three.\nIf 3 \
                 or 7 is stuck, walk it two cells clear and redo the pair.";
            Zh: "• 先把 1 归位。\n• 2 到右上角，3 到它下方，再一起归位。\n• 4 到左下角，7 到它右边，\
                 再一起归位。\n• 最后三块转圈。\n3 或 7 卡住，就挪开两格，重拼这对。";
        }
        Topic::LongRow => {
            En: "A longer row needs nothing new.\n• Walk 1 home, then 2.\n• 3 and 4 are the pair. \
                 Walk 3 to the top right and 4 below it; slide both home.";
            Zh: "一行变长了，方法不变。\n• 先把 1 归位，再把 2 归位。\n• 3 和 4 是一对：3 到右上角，\
                 4 到它下方，再一起归位。";
        }
        Topic::LongColumns => {
            En: "Two rows are left: go by columns.\n• Walk 9 to the bottom left and 13 right of it; \
                 slide both in.\n• Do the same with 10 and 14 in the next column.\n• Turn the last \
                 three.";
            Zh: "只剩两行，一列一列拼。\n• 9 到左下角，13 到它右边，再一起归位。\n• 下一列的 10 和 \
                 14 也这样拼。\n• 最后三块转圈。";
        }
        Topic::WholeFifteen => {
            En: "• Do the top row.\n• Do the second row the same way. Its pair is 7 and 8.\n• Do the \
                 columns: 9 and 13, then 10 and 14.\n• Turn the last three.";
            Zh: "• 先拼第一行。\n• 第二行拼法相同，7 和 8 是一对。\n• 再按列拼：先 9 和 13，后 10 和 \
                 14。\n• 最后三块转圈。";
        }
        Topic::AnySize(_) => {
            En: "Go by rows; each ends in a pair. In the last two rows, each column is a pair. A \
                 pair's smaller tile goes to the corner first.";
            Zh: "逐行拼，每行最后两块是一对。只剩两行时，每列是一对。每对都是小的数先到角上。";
        }
    }
    teach_parity {
        En: "Only 7 and 8 are swapped. Try to mend it: the arrows work.\nYou will not manage it, \
             and nor will anyone. A simple count shows why.";
        Zh: "这个局面只是 7 和 8 对调了。用方向键试试能不能还原。\n你做不到，谁也做不到。\
             数一数就知道为什么。";
    }
    parity_pairs {
        En: "Read the tiles row by row, skipping the gap. Count each time that a number comes \
             anywhere before a smaller one. The goal has none.\nSlide a tile sideways: the \
             reading stays the same, and so does the count.";
        Zh: "跳过空位，一行一行读数字。大数排在小数前面（不必相邻）就算一次颠倒，数数有几次。目标\
             里一次也没有。\n左右滑一块试试：读的顺序没变，颠倒次数也不变。";
    }
    parity_jumps {
        En: "Slide a tile up or down: in the reading it jumps over two others. Each adds 1 to the \
             count or takes 1 away, so it changes by 2 or not at all.\nAn odd count stays odd for \
             ever, and never reaches 0.";
        Zh: "上下滑一块试试：按读的顺序，它正好跳过两块。每跳过一块，颠倒次数加 1 或减 1，合起来\
             不是变 2 就是不变。\n奇数永远是奇数，到不了 0。";
    }
    parity_half {
        En: "Swapping 7 and 8 turns any odd board into an even one, and back. So exactly half are \
             odd, and cannot be solved. ninefold deals only the others.\nOn a 4×4, also add 1 for \
             each row below the gap.";
        Zh: "对调 7 和 8，颠倒次数就奇变偶、偶变奇。所以正好一半局面是奇数，都无解。ninefold 只出\
             有解的题。\n4×4 还要加上空位下方的行数。";
    }
    reading_box {
        En: "Read row by row";
        Zh: "逐行读出";
    }
    pairs_out_of_order(count: usize) {
        En: "Out of order: {count}, which is odd";
        Zh: "颠倒 {count} 次，奇数";
    }
    counts_so_far(counts: &str) {
        En: "Counts so far: {counts}";
        Zh: "次数变化：{counts}";
    }
    jumped(tile: Tile, first: Tile, second: Tile) {
        En: "{tile} jumped over {first} and {second}.";
        Zh: "{tile} 跳过了 {first} 和 {second}。";
    }
    order_kept {
        En: "The order did not change.";
        Zh: "顺序没有变。";
    }
    page_of(page: usize, pages: usize) {
        En: "{page} of {pages}";
        Zh: "第 {page} / {pages} 页";
    }

    lessons {
        En: "lessons";
        Zh: "教程";
    }
    lessons_box {
        En: "Learn to solve";
        Zh: "学会还原";
    }
    does_lessons {
        En: "lessons, from the start";
        Zh: "教程：从零开始学";
    }
    lesson_number(number: usize) {
        En: "lesson {number}";
        Zh: "第 {number} 课";
    }
    lessons_are_free {
        En: "Lessons leave your game and your records alone.";
        Zh: "教程不影响你的对局和成绩。";
    }
    begin {
        En: "begin";
        Zh: "开始";
    }
    demonstration {
        En: "Watch";
        Zh: "看演示";
    }
    your_turn(board: u8, boards: u8) {
        En: "Your turn: {board} of {boards}";
        Zh: "轮到你了：第 {board} / {boards} 题";
    }
    shown_board {
        En: "Shown: does not count";
        Zh: "看了演示，不计入进度";
    }
    does_not_count {
        En: "This one does not count";
        Zh: "这一题不计入进度";
    }
    make_every_move {
        En: "Moves were made for you. A board counts when you make them all.";
        Zh: "这题有几步是演示走的。每一步都自己走，才算完成。";
    }
    more_practice {
        En: "More practice";
        Zh: "多练";
    }
    match_the_goal {
        En: "Put every tile home";
        Zh: "把所有方块归位";
    }
    on_your_own {
        En: "Now without the guide.";
        Zh: "这次不看引导，自己来。";
    }
    follow_the_marks {
        En: "Take the bright tile to the marked cell.";
        Zh: "把高亮的方块移到框出的格子。";
    }
    parked_is_right {
        En: "A tile marked P is parked just right for now.";
        Zh: "标着 P 的方块先停在那里就对了。";
    }
    cross_is_a_trap {
        En: "It would be stuck at ×.";
        Zh: "它在 × 处会卡住。";
    }
    turn_in_the_marked {
        En: "Take the gap to the marked cell, and slide both in.";
        Zh: "把空位绕到框出的格子，再把两块滑进去。";
    }
    turn_the_marked {
        En: "Turn the bright tiles round the square.";
        Zh: "让高亮的方块转圈。";
    }
    watch_this_step {
        En: "watch this step";
        Zh: "看这一步";
    }
    that_is_how {
        En: "That is how it goes.";
        Zh: "就是这样。";
    }
    well_done {
        En: "Well done!";
        Zh: "做得好！";
    }
    lesson_done {
        En: "Lesson done!";
        Zh: "本课完成！";
    }
    now_you_try {
        En: "now you try";
        Zh: "你来试试";
    }
    next_board {
        En: "next board";
        Zh: "下一题";
    }
    next_lesson {
        En: "next lesson";
        Zh: "下一课";
    }
    go_on {
        En: "go on";
        Zh: "继续";
    }
    another_board {
        En: "another board";
        Zh: "换一题";
    }
    skip_to_practice {
        En: "practise";
        Zh: "直接练习";
    }
}
