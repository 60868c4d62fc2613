//! The words and signs that the reader knows.

use crate::puzzle::Direction::{self, Down, Left, Right, Up};

const WORDS: [(Direction, [&str; 3]); 4] = [
    (Up, ["up", "north", "上"]),
    (Down, ["down", "south", "下"]),
    (Left, ["left", "west", "左"]),
    (Right, ["right", "east", "右"]),
];
const ARROWS: [(Direction, &str); 4] =
    [(Up, "↑⬆⇧⇑▲"), (Down, "↓⬇⇩⇓▼"), (Left, "←⬅⇦⇐◀"), (Right, "→➡⮕⇨⇒▶")];

/// Phrases in which a direction is no move.
#[rustfmt::skip]
const IDIOMS: &[&str] = &[
    "u d l r:", "u/d/l/r", "l/r/u/d", "up/down/left/right", "left to right", "left-to-right",
    "如下", "以下", "以上", "下一步", "下一个", "上一步", "剩下", "按下", "下面", "上面", "上限",
    "下限", "下界", "从左到右", "从上到下",
];
/// What a sentence that makes a move is built from.
#[rustfmt::skip]
pub const FILLERS: &[&str] = &[
    "move", "moves", "moved", "moving", "slide", "slides", "swap", "shift", "push", "go", "goes",
    "step", "steps", "turn", "action", "actions", "direction", "tile", "tiles", "space", "empty", "blank",
    "the", "to", "with", "and", "then", "first", "next", "finally", "is", "solution", "path",
    "route", "answer", "v", "空", "格", "位", "白", "方", "块", "数", "字", "向", "往", "移", "动",
    "滑", "把", "将", "第", "步", "先", "再", "然", "后", "最", "走", "法", "解",
];
/// A number after one of these counts steps.
pub const COUNTERS: &[&str] = &["step", "turn", "第"];
/// A number after one of these, at the start of a line, counts puzzles.
pub const PUZZLES: &[&str] = &["puzzle", "case", "test", "problem"];
/// A number before one of these is a measure.
pub const UNITS: &[&str] = &["moves", "steps", "nodes", "ms", "s", "seconds", "步"];
/// Repeating a move in words is not read, and must not be passed over.
const REPEATS: &[&str] = &["twice", "times"];
/// Words that are a slip away from a move, but far likelier to be meant.
const NEAR_MOVES: &[&str] = &[
    "add", "all", "did", "do", "eight", "full", "id", "let", "might", "nil", "null", "old", "or",
    "our", "own", "rule", "rules", "run", "us",
];

pub fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub fn idiom_at(text: &str) -> Option<&str> {
    IDIOMS
        .iter()
        .find_map(|idiom| text.get(..idiom.len()).filter(|start| start.eq_ignore_ascii_case(idiom)))
}

pub fn way_of_word(word: &str) -> Option<Direction> {
    let stem = word.strip_suffix("wards").or(word.strip_suffix("ward")).unwrap_or(word);
    WORDS.iter().find(|(_, words)| is_among(stem, words)).map(|&(way, _)| way)
}

/// A direction, or the letters of one or more.
pub fn is_move_word(word: &str) -> bool {
    length_of_letters(word) == word.len() || way_of_word(word).is_some()
}

pub fn way_of_arrow(sign: char) -> Option<Direction> {
    ARROWS.iter().find(|(_, signs)| signs.contains(sign)).map(|&(way, _)| way)
}

pub fn way_of_letter(letter: char) -> Option<Direction> {
    Direction::from_letter(letter.to_ascii_lowercase())
}

/// How much of a word is letters, each with at most a count from 1 to 9.
pub fn length_of_letters(word: &str) -> usize {
    let mut rest = word;
    while rest.starts_with(|c| way_of_letter(c).is_some()) {
        rest = match rest.as_bytes()[1..] {
            [b'1'..=b'9', b'0'..=b'9', ..] | [b'0', ..] => break,
            [b'1'..=b'9', ..] => &rest[2..],
            _ => &rest[1..],
        };
    }
    word.len() - rest.len()
}

/// Whether a word is move letters but for a slip, or a few in a long run.
pub fn is_near_letters(word: &str) -> bool {
    let letters = word.chars().filter(|&c| way_of_letter(c).is_some()).count();
    let others = word.chars().filter(|c| c.is_alphabetic()).count() - letters;
    letters > 0 && others <= (letters / 4).max(1) && !is_among(word, NEAR_MOVES)
}

/// Whether a word is a direction with one letter wrong, lost, added or out of turn.
pub fn is_near_word(word: &str) -> bool {
    let is_near = |known: &str| {
        let typed = word.as_bytes();
        let known = known.as_bytes();
        let same = typed.iter().zip(known).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
        let agree_from = |a: usize, b: usize| match (typed.get(same + a..), known.get(same + b..)) {
            (Some(a), Some(b)) => a.eq_ignore_ascii_case(b),
            _ => false,
        };
        let is_swap = agree_from(2, 2)
            && typed[same].eq_ignore_ascii_case(&known[same + 1])
            && typed[same + 1].eq_ignore_ascii_case(&known[same]);
        agree_from(1, 1) || agree_from(0, 1) || agree_from(1, 0) || is_swap
    };
    let is_slip = word.len() > 1 && WORDS.iter().any(|(_, words)| is_near(words[0]));
    is_among(word, REPEATS) || is_slip && !is_among(word, NEAR_MOVES)
}
