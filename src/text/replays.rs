//! Replaying, copying and pasting moves.

use super::{Language, moves_and_pace, thousandths};
use crate::{
    game::Attempt,
    puzzle::{puzzle_line, tile_letters},
};

impl Language {
    /// A win in the form that `replay` and pasting read. Its labels are the same in every
    /// language, as other programs write them.
    pub fn result_to_copy(self, attempt: &Attempt) -> String {
        let mut lines = Vec::from_iter(self.figures_to_copy(attempt));
        for timeline in attempt.timelines() {
            lines.push(format!("Scramble: {}", puzzle_line(timeline.puzzle())));
            lines.push(format!("Solution: {}", tile_letters(timeline.moves())));
        }
        lines.join("\n")
    }

    /// `None` for moves that were not timed.
    fn figures_to_copy(self, attempt: &Attempt) -> Option<String> {
        let time = attempt.clock().banked();
        if time.is_zero() {
            return None;
        }
        let mut parts = vec![thousandths(time), moves_and_pace(attempt.length(), time)];
        parts.extend(attempt.mode().map(|mode| self.mode(mode)));
        if attempt.marks().assisted {
            parts.push(self.with_help().into());
        }
        Some(parts.join(" "))
    }
}

sentences! {
    replay {
        En: "replay";
        Zh: "回放";
    }
    start_or_end {
        En: "start, end";
        Zh: "开头、结尾";
    }
    copy {
        En: "copy";
        Zh: "复制";
    }
    does_copy {
        En: "copy result, board or moves";
        Zh: "复制成绩、局面或走法";
    }
    copy_box {
        En: "Copy";
        Zh: "复制";
    }
    copy_share {
        En: "The daily's result, to share";
        Zh: "每日挑战的成绩（用于分享）";
    }
    copy_result {
        En: "The result";
        Zh: "成绩";
    }
    copy_start {
        En: "The board, as it began";
        Zh: "初始局面";
    }
    copy_board {
        En: "The board, as it stands";
        Zh: "当前局面";
    }
    copied {
        En: "Copied.";
        Zh: "已复制。";
    }
    sent_to_terminal {
        En: "Sent to the terminal. If it does not paste, select it with the mouse.";
        Zh: "已发送给终端。如果粘贴不了，请用鼠标选中上面的文字来复制。";
    }
    pasted_moves {
        En: "pasted moves";
        Zh: "粘贴的走法";
    }
    as_a_scramble {
        En: "As a scramble";
        Zh: "当作打乱步骤";
    }
    as_moves_here {
        En: "As moves on this board (help)";
        Zh: "在当前局面上走（算辅助）";
    }
}
