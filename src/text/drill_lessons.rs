//! The second course. Each lesson's words must be enough to find its boards' par.

use crate::game::DrillLesson;

sentences! {
    second_course {
        En: "Fewer moves";
        Zh: "少走几步";
    }
    on_to_training {
        En: "on to training";
        Zh: "开始训练";
    }
    drill_lesson_title(drill_lesson: DrillLesson) {
        DrillLesson::ShortWalk => {
            En: "The shortest walk";
            Zh: "最短的走法";
        }
        DrillLesson::WholeLine => {
            En: "A whole line at once";
            Zh: "一次拼好一整行";
        }
        DrillLesson::RowOrColumn => {
            En: "A row or a column?";
            Zh: "先拼行还是先拼列";
        }
        DrillLesson::LookAhead => {
            En: "Looking ahead on the last six";
            Zh: "看清最后六格";
        }
    }
    drill_lesson_words(drill_lesson: DrillLesson) {
        DrillLesson::ShortWalk => {
            En: "After a tile slides, the gap is behind it. Getting round to push it straight on \
                 takes 5 moves a step. Turning a corner takes only 3.\n\
                 So zigzag the tile: up, left, up, left. Begin with the step whose cell the gap can reach \
                 soonest.";
            Zh: "方块滑动后，空位在它身后。继续直走，空位得绕半圈，每格要 5 步；拐个弯走，每格只要 3 \
                 步。\n所以要让方块走“之”字：上、左、上、左。空位离哪边近，就先往哪边走。";
        }
        DrillLesson::WholeLine => {
            En: "Do not send 1 home alone. Couple 1, 2 and 3 clockwise into a train, and drive it in \
                 along the edge. Either end may lead:\n\
                 \x20 [· 1 2]   or   [2 3 ·]\n\
                 \x20 [· · 3]        [1 · ·]\n\
                 To couple a tile, park it in the centre, turn the edge until its place comes by, \
                 and slide it out.";
            Zh: "别把 1 单独归位。把 1、2、3 按顺时针连成一列小火车，再沿着边一起开进去。哪头在前都\
                 行：\n\
                 \x20 [· 1 2]   或   [2 3 ·]\n\
                 \x20 [· · 3]        [1 · ·]\n\
                 要接上一块，先把它停在正中间，转动外圈，等它的位置过来再滑出去。";
        }
        DrillLesson::RowOrColumn => {
            En: "The left column is as good a start as the top row: either leaves six cells.\n\
                 Look before you move. Which train is nearer to being coupled: 1 2 3 clockwise, or \
                 1 4 7 anticlockwise? A pair the wrong way round costs the most.";
            Zh: "先拼最左一列，和先拼最上一行一样好：都会剩下六格。\n动手前先看：哪列小火车更容易连起\
                 来？是顺时针的 1、2、3，还是逆时针的 1、4、7？顺序反了的那一对最费步数。";
        }
        DrillLesson::LookAhead => {
            En: "Read them clockwise. You want\n\
                 \x20 4 5 6 8 7  (8 before 7)\n\
                 or after a column, 2 3 6 8 5.\n\
                 Going round the edge keeps the order. A slide between the two middle cells jumps a \
                 tile past two others: in 4 6 8 5 7, jump 5 past 8 and 6. Plan the fewest jumps, and \
                 turn the short way.";
            Zh: "顺时针读这五个数字。目标是\n\
                 \x20 4 5 6 8 7（8 在 7 前）\n\
                 先拼列的话，是 2 3 6 8 5。\n\
                 沿着边转圈，顺序不会变。在中间两格之间滑动，这一块就跳过另外两块：比如 4 6 8 5 7，\
                 让 5 跳过 8 和 6。先想好最少跳几次，再挑近的方向转。";
        }
    }
}
