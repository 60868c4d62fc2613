//! The human method in words: what to do, and why.

use super::Language;
use crate::{
    puzzle::{Direction, Tile},
    search::{Pattern, Trap},
};

impl Language {
    /// The title of a stage.
    pub fn place_tiles(self, tiles: &[Tile]) -> String {
        match *tiles {
            [first, second, third] => self.place_three(first, second, third),
            [first, second] => self.place_two(first, second),
            _ => self.place_one(tiles[0]),
        }
    }

    /// What to do. It needs no marks on a board, so it also serves on paper.
    pub fn instruction(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::BringGap { tile } => self.bring_gap(tile),
            Pattern::Walk { tile } => self.walk_home(tile),
            Pattern::ToCorner { first, second, .. } => self.to_corner(first, second),
            Pattern::LineUp { first, second, inward } => {
                self.line_up(first, second, self.side(inward))
            }
            Pattern::TurnIn { first, second } => self.turn_in(first, second),
            Pattern::Close { tile } => self.slide_home(tile),
            Pattern::Free { first, second, inward, .. } => {
                self.free(first, second, self.side(inward))
            }
            Pattern::Turn { is_clockwise: true } => self.turn(self.clockwise()),
            Pattern::Turn { is_clockwise: false } => self.turn(self.anticlockwise()),
        }
    }

    /// Why. It may speak of the marks on the board.
    pub fn reason(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::BringGap { .. } => self.why_bring_gap().into(),
            Pattern::Walk { .. } => self.why_walk().into(),
            Pattern::ToCorner { first, second, is_second_parked: true, .. } => {
                self.why_parked_clear(first, second)
            }
            Pattern::ToCorner { inward, .. } if inward.is_vertical() => self.why_row_pair().into(),
            Pattern::ToCorner { .. } => self.why_column_pair().into(),
            Pattern::LineUp { first, second, .. } => self.why_line_up(first, second),
            Pattern::TurnIn { .. } => self.why_turn_in().into(),
            Pattern::Close { .. } => self.why_close().into(),
            Pattern::Free { first, second, trap, .. } => match trap {
                Trap::Swapped => self.why_free_swapped(first, second),
                Trap::GapBehind => self.why_free_gap_behind(first, second),
                Trap::FirstAtHome => self.why_free_first_at_home(first, second),
            },
            Pattern::Turn { .. } => self.why_turn().into(),
        }
    }

    fn side(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Up => self.above(),
            Direction::Down => self.below(),
            Direction::Left => self.left_of(),
            Direction::Right => self.right_of(),
        }
    }
}

sentences! {
    place_one(tile: Tile) {
        En: "Place {tile}";
        Zh: "{tile} 归位";
    }
    place_two(first: Tile, second: Tile) {
        En: "Place {first} and {second}";
        Zh: "{first} 和 {second} 归位";
    }
    place_three(first: Tile, second: Tile, third: Tile) {
        En: "Place {first}, {second} and {third}";
        Zh: "{first}、{second} 和 {third} 归位";
    }
    above {
        En: "above";
        Zh: "上方";
    }
    below {
        En: "below";
        Zh: "下方";
    }
    left_of {
        En: "left of";
        Zh: "左边";
    }
    right_of {
        En: "right of";
        Zh: "右边";
    }
    clockwise {
        En: "clockwise";
        Zh: "顺时针";
    }
    anticlockwise {
        En: "anticlockwise";
        Zh: "逆时针";
    }

    bring_gap(tile: Tile) {
        En: "Bring the gap next to {tile}.";
        Zh: "把空位移到 {tile} 旁边。";
    }
    walk_home(tile: Tile) {
        En: "Walk {tile} to its home.";
        Zh: "一格一格地把 {tile} 归位。";
    }
    to_corner(first: Tile, second: Tile) {
        En: "Walk {first} to the corner where {second} belongs.";
        Zh: "把 {first} 移到角上，即 {second} 的目标位置。";
    }
    line_up(first: Tile, second: Tile, side: &str) {
        En: "Keep {first} there, and walk {second} to the cell {side} it.";
        Zh: "{first} 别动，把 {second} 移到它{side}。";
    }
    turn_in(first: Tile, second: Tile) {
        En: "Take the gap round to {first}'s home. Slide in {first}, then {second}.";
        Zh: "空位绕到 {first} 的目标位置，滑 {first}，再滑 {second}。";
    }
    slide_home(tile: Tile) {
        En: "Slide {tile} home.";
        Zh: "滑动 {tile} 归位。";
    }
    free(first: Tile, second: Tile, side: &str) {
        En: "Get {second} out of the way: walk it until it is two cells {side} {first}'s home.";
        Zh: "先挪开 {second}：移到 {first} 的目标位置{side}第二格。";
    }
    turn(way: &str) {
        En: "Slide the last three round, {way}, until they fit.";
        Zh: "让最后三块{way}转圈，直到归位。";
    }

    why_bring_gap {
        En: "A tile can only move into the gap, so the gap goes to fetch it.";
        Zh: "方块只能滑进空位，所以先把空位移过去。";
    }
    why_walk {
        En: "Bring the gap round in front of it, slide it, and repeat.";
        Zh: "空位绕到它前面，滑一格，再重复。";
    }
    why_row_pair {
        En: "A row's last two go in together, or the last would push the other out.";
        Zh: "每行最后两块要一起放，否则后一块会把前一块挤走。";
    }
    why_column_pair {
        En: "With two rows left, go by columns, each as a pair.";
        Zh: "只剩两行就按列拼，每列两块一起放。";
    }
    why_parked_clear(first: Tile, second: Tile) {
        En: "{second} is parked (P) out of the way. That is right: {first} goes first.";
        Zh: "{second} 先停在一旁（P）没错，让 {first} 先走。";
    }
    why_line_up(first: Tile, second: Tile) {
        En: "{first} is parked (P), not home. That is right: it waits for {second}.";
        Zh: "{first} 先停在角上（P）没错，它要等 {second} 一起归位。";
    }
    why_turn_in {
        En: "Both are parked (P) just right. Go round them, not through.";
        Zh: "两块都停对了（P）。空位从旁边绕过去，别拆散它们。";
    }
    why_close {
        En: "That finishes the line.";
        Zh: "这一排就拼好了。";
    }
    why_free_swapped(first: Tile, second: Tile) {
        En: "{second} is stuck in {first}'s home (×) while {first} is in the corner.";
        Zh: "{first} 在角上时，{second} 会卡在 {first} 的目标位置（×）。";
    }
    why_free_gap_behind(first: Tile, second: Tile) {
        En: "With {first} in the corner, {second} can only slide to × and get stuck.";
        Zh: "{first} 留在角上的话，{second} 只能滑进 × 处，然后卡住。";
    }
    why_free_first_at_home(first: Tile, second: Tile) {
        En: "{first} is home, but must go to the corner. Going now would trap {second} at ×.";
        Zh: "{first} 已归位，但得先去角上。现在就去，{second} 会卡在 × 处。";
    }
    why_turn {
        En: "Turning keeps their order, so they all arrive at once.";
        Zh: "转圈不会改变顺序，三块会同时归位。";
    }

    stage_line(number: usize, title: &str, moves: &str) {
        En: "Stage {number}: {title} ({moves})";
        Zh: "第 {number} 阶段：{title}（{moves}）";
    }
    already_home {
        En: "Already home.";
        Zh: "已经归位。";
    }

    guide_box {
        En: "Guide";
        Zh: "引导";
    }
    guide {
        En: "guide";
        Zh: "引导";
    }
    guide_off {
        En: "guide off";
        Zh: "关闭引导";
    }
    does_guide {
        En: "guide me, a tile at a time";
        Zh: "引导：一块一块教你还原";
    }
    next_move {
        En: "next move";
        Zh: "下一步";
    }
    show_me {
        En: "show me";
        Zh: "演示";
    }
    short_cut {
        En: "A short cut.";
        Zh: "这是捷径。";
    }
    short_cut_breaks_a_line {
        En: "A short cut: it breaks up a finished line for now.";
        Zh: "这是捷径：要暂时拆开已经拼好的一排。";
    }
    keeps_the_line {
        En: "keeps the line";
        Zh: "不拆开的走法";
    }
    setback {
        En: "A finished tile came loose. No harm: put it back first.";
        Zh: "拼好的方块被移开了。没关系，先把它放回去。";
    }
}
