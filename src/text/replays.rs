//! Replaying, copying and pasting moves.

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
        En: "copy a board or its moves";
        Zh: "复制局面或走法";
    }
    copy_box {
        En: "Copy";
        Zh: "复制";
    }
    copy_share {
        En: "The daily's result, to share";
        Zh: "每日挑战的成绩（用于分享）";
    }
    copy_start {
        En: "The start";
        Zh: "初始局面";
    }
    copy_board {
        En: "This board";
        Zh: "当前局面";
    }
    copy_scramble {
        En: "The start as a scramble";
        Zh: "初始局面的打乱步骤";
    }
    copy_played_tile {
        En: "The moves played, by the tile's way";
        Zh: "你的走法（按方块方向）";
    }
    copy_played_blank {
        En: "The moves played, by the blank's way";
        Zh: "你的走法（按空位方向）";
    }
    copy_best_tile {
        En: "The best route known, by the tile's way";
        Zh: "已知最短解法（按方块方向）";
    }
    copy_best_blank {
        En: "The best route known, by the blank's way";
        Zh: "已知最短解法（按空位方向）";
    }
    copied {
        En: "Sent to the clipboard. If it does not paste, select it with the mouse.";
        Zh: "已发送到剪贴板。如果粘贴不了，请用鼠标选中上面的文字来复制。";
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
