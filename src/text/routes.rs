//! Why a route cannot be read or made.

use std::{error::Error, fmt};

use super::{Language, grouped};
use crate::{
    puzzle::{Board, Fault},
    reading::routes::{Attempted, Illegal, MAX_BYTES, MAX_MOVES, RouteError},
};

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Language::En.route_error(self))
    }
}

impl Error for RouteError {}

impl Language {
    pub fn route_error(self, error: &RouteError) -> String {
        match error {
            RouteError::NoRoute => self.no_route_in_text().into(),
            RouteError::NotAMove { number, text } => {
                self.input_error(&Fault::NotAMove { number: *number, text: text.clone() }.into())
            }
            RouteError::NotABoard { line } => self.damaged_board_on_route(*line),
            RouteError::Disagree { lines: [a, b] } if a == b => self.routes_differ_on_line(*a),
            RouteError::Disagree { lines: [a, b] } => self.routes_differ(*a.min(b), *a.max(b)),
            RouteError::Several { line } => self.several_routes(*line),
            RouteError::TooManyBytes => self.route_text_too_long(MAX_BYTES >> 20),
            RouteError::TooManyMoves => self.route_too_long(&grouped(MAX_MOVES as u64)),
            RouteError::Illegal(illegal) => self.illegal_in_route(illegal),
            RouteError::FitsNoBoard => self.moves_fit_no_board().into(),
            RouteError::Scramble(error) => {
                self.within(self.in_the_scramble(), &self.input_error(error))
            }
        }
    }

    pub fn illegal_in_route(self, Illegal { index, board, attempted }: &Illegal) -> String {
        let number = index + 1;
        match attempted {
            Attempted::OffBoard { written, .. } => self.leaves_the_board(number, written, board),
            Attempted::Tile(tile) => self.tile_cannot_slide(number, *tile, board),
            Attempted::Jump(next) => self.boards_jump(number, board, next),
        }
    }
}

sentences! {
    no_route_in_text {
        En: "no route was found: write letters such as rdlu, direction words, arrows, the tiles \
             to move or the boards on the way";
        Zh: "没有找到走法：请写 rdlu 这样的字母、方向词、箭头、要移动的方块，或途经的局面";
    }
    damaged_board_on_route(line: usize) {
        En: "the board on line {line} does not have each tile once";
        Zh: "第 {line} 行的局面里，方块有重复或缺漏";
    }
    routes_differ(first: usize, second: usize) {
        En: "lines {first} and {second} begin different routes: give just one";
        Zh: "从第 {first} 行和第 {second} 行读到的走法不一致：请只给一种";
    }
    routes_differ_on_line(line: usize) {
        En: "line {line} has moves in two forms that differ: write them in one";
        Zh: "第 {line} 行的走法有两种写法，而且不一致：请只用一种";
    }
    several_routes(line: usize) {
        En: "from line {line} on, this seems to have more than one route: give just this board's";
        Zh: "从第 {line} 行起，似乎有不止一条走法：请只给出这个局面的走法";
    }
    route_text_too_long(mebibytes: usize) {
        En: "the text of the route is longer than {mebibytes} MiB";
        Zh: "走法的文本超过 {mebibytes} MiB";
    }
    route_too_long(most: &str) {
        En: "the route has more than {most} moves";
        Zh: "走法超过 {most} 步";
    }
    leaves_the_board(number: usize, written: &str, board: &Board) {
        En: "move {number} ({written}) is impossible: the blank would leave the board at {board}";
        Zh: "第 {number} 步（{written}）走不了：在局面 {board} 上，空位会移出棋盘";
    }
    tile_cannot_slide(number: usize, tile: usize, board: &Board) {
        En: "move {number} is impossible: tile {tile} cannot slide so at {board}";
        Zh: "第 {number} 步走不了：在局面 {board} 上，方块 {tile} 不能这样移动";
    }
    boards_jump(number: usize, board: &Board, next: &Board) {
        En: "move {number} is impossible: no slide leads from {board} to {next}";
        Zh: "第 {number} 步走不了：从局面 {board} 一步走不到 {next}";
    }
    moves_fit_no_board {
        En: "these moves fit no board with this goal and size: give the start as a board";
        Zh: "这些走法不适合这种目标和大小的任何局面：请给出初始局面";
    }
    in_the_scramble {
        En: "scramble";
        Zh: "打乱";
    }
    other_letters_work(sense: &str) {
        En: "the letters work in the other sense: add --letters {sense}";
        Zh: "这些字母按另一种方向理解就走得通：请加上 --letters {sense}";
    }
    give_moves {
        En: "give the moves after the board, as in `ninefold replay 413025786 urdrd`, or pipe \
             them in";
        Zh: "请在局面之后给出走法，如 `ninefold replay 413025786 urdrd`，或通过管道传入";
    }
}
