//! The second course. Each lesson's words must be enough to find its boards' par.

use super::{Language, counted};
use crate::game::{Drill, Rung};

impl Language {
    pub fn rung_title(self, rung: Rung) -> &'static str {
        match rung {
            Rung::ShortWalk => self.title_short_walk(),
            Rung::WholeLine => self.title_whole_line(),
            Rung::RowOrColumn => self.title_row_or_column(),
            Rung::LookAhead => self.title_look_ahead(),
            Rung::Ladder => self.title_ladder(),
        }
    }

    pub fn rung_words(self, rung: Rung, drill: &Drill) -> String {
        String::from(match rung {
            Rung::ShortWalk => self.teach_short_walk(),
            Rung::WholeLine => self.teach_whole_line(),
            Rung::RowOrColumn => self.teach_row_or_column(),
            Rung::LookAhead => self.teach_look_ahead(),
            Rung::Ladder => {
                let steps = drill.placing.steps_from_home(&drill.start);
                let rule = match (drill.par.moves() - steps) / 2 {
                    0 => self.every_move_nearer().into(),
                    spare => self.spare_moves(spare),
                };
                return self.teach_ladder(steps, &rule);
            }
        })
    }
}

sentences! {
    second_course {
        En: "Fewer moves";
        Zh: "少走几步";
    }
    on_to_training {
        En: "on to training";
        Zh: "开始训练";
    }
    title_short_walk {
        En: "The shortest walk";
        Zh: "最短的走法";
    }
    title_whole_line {
        En: "A whole line at once";
        Zh: "一次拼好一整行";
    }
    title_row_or_column {
        En: "A row or a column?";
        Zh: "先拼行还是先拼列";
    }
    title_look_ahead {
        En: "Looking ahead on the last six";
        Zh: "看清最后六格";
    }
    title_ladder {
        En: "The ladder to par";
        Zh: "逐级挑战最短";
    }
    teach_short_walk {
        En: "After a tile slides, the gap is behind it. Getting round to push it straight on \
             takes 5 moves a step. Turning a corner takes only 3.\n\
             So zigzag: up, left, up, left. Begin with the step whose cell the gap can reach \
             soonest.";
        Zh: "方块滑动后，空位在它身后。继续直走，空位得绕半圈，每格要 5 步；拐个弯走，每格只要 3 \
             步。\n所以要走“之”字：上、左、上、左。空位离哪边近，就先往哪边走。";
    }
    teach_whole_line {
        En: "Do not send 1 home alone. Couple 1, 2 and 3 into a train, in that order \
             clockwise, and drive it in along the edge. Either end may lead:\n\
             \x20 · 1 2    or    2 3 ·\n\
             \x20 · · 3          1 · ·\n\
             The centre is a siding: a tile waits there until its place in the train comes by.";
        Zh: "别把 1 单独归位。把 1、2、3 按顺时针连成一列小火车，再沿着边一起开进去。哪头在前都\
             行：\n\
             \x20 · 1 2    或    2 3 ·\n\
             \x20 · · 3          1 · ·\n\
             正中间那格是站台：方块先在那里等，轮到它了再接上火车。";
    }
    teach_row_or_column {
        En: "The left column is as good a start as the top row: either leaves six cells.\n\
             Look before you move. Which pair is nearer home, and already in order along the \
             edge: 2 and 3 clockwise from 1, or 4 and 7 anticlockwise? A pair the wrong way \
             round costs the most.";
        Zh: "先拼最左一列，和先拼最上一行一样好：都会剩下六格。\n动手前先看：哪一对离目标位置更\
             近，沿着边的顺序也对？从 1 数起，顺时针该是 2、3，逆时针该是 4、7。顺序反了的那一对\
             最费步数。";
    }
    teach_look_ahead {
        En: "Read these five clockwise round their six cells. You want 4 5 6 8 7.\n\
             Going round the edge never changes that order. Sliding a tile across the middle \
             jumps it past two others.\n\
             Plan the fewest jumps that mend the order, and turn the short way to each.";
        Zh: "绕着这六格，顺时针读出五个数字。目标顺序是 4 5 6 8 7。\n沿着边转圈，顺序不会变；让一\
             块从中间穿过去，它就跳过了另外两块。\n先想好最少穿几次能排对顺序，每次都挑近的方向转\
             过去。";
    }
    teach_ladder(steps: usize, rule: &str) {
        En: "Each move takes one tile a step nearer home, or a step farther. These are {steps} \
             steps from home in all, so {rule}.\n\
             Look for a train, choose its line, and read the last six before you turn them.";
        Zh: "每走一步，就有一块离目标位置近一格或远一格。现在一共差 {steps} 格，所以{rule}。\n先\
             找小火车，选好行或列；转最后六格之前，先读一读顺序。";
    }
    every_move_nearer {
        En: "every move must go nearer";
        Zh: "每一步都得走近";
    }
    spare_moves(count: usize) {
        En: "just {} may go farther", counted(count, "move");
        Zh: "只有 {count} 步可以走远";
    }
}
