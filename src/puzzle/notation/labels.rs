//! The words that say which board is which.

use super::tokens::{Gap, Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    /// A word of a title or a sentence, as in "Final exam".
    Mention,
    /// A word of a name, as in `final_exam =`.
    Name,
    /// A label and nothing else.
    Sure,
}

#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    pub role: Role,
    pub force: Force,
    /// Whether the text is incomplete if it has no goal.
    pub promises_goal: bool,
    pub word: &'a str,
    /// It is for the board that has the first tile from here on.
    pub position: (u32, u32),
    /// Which of two boards it is for, if it is one of two headings on a line.
    pub slot: Option<usize>,
}

/// These mean one thing, whatever else a name has.
const START: &[&str] = &["start", "starting", "initial", "初始", "起始"];
const GOAL: &[&str] = &["goal", "目标", "目標"];
#[rustfmt::skip]
const MAY_START: &[&str] = &[
    "init", "inicial", "inicio", "begin", "beginning", "source", "src", "scramble", "scrambled", "current",
    "input", "输入", "初态", "开始", "当前",
];
const MAY_BE_GOAL: &[&str] =
    &["target", "final", "dest", "destination", "desired", "objetivo", "ziel", "最终", "终态"];
/// These label a goal if a board follows them, and otherwise close the text.
#[rustfmt::skip]
const MAY_CLOSE: &[&str] = &[
    "end", "ending", "finish", "winning", "goals", "solved", "expected", "solution", "result", "output", "结束", "终止",
];
/// What a label may add.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "state", "board", "tiles", "puzzle", "grid", "matrix", "position", "positions", "configuration", "config",
    "layout", "arrangement", "node", "array", "list", "the", "your", "my", "is", "of", "enter", "sample", "int",
    "const", "let", "var", "defvar", "defparameter", "define", "setq", "setf", "estado", "zustand", "状态", "局面",
    "棋盘", "请", "为", "是", "如下",
];
const INDEXES: &[&str] = &["id", "index", "no", "name", "编号", "序号"];
const ANSWERS: &[&str] = &["output", "answer", "solution", "result", "explanation", "输出", "答案"];
const VOCABULARY: [&[&str]; 7] = [START, GOAL, MAY_START, MAY_BE_GOAL, MAY_CLOSE, FILLERS, ANSWERS];

impl<'a> Label<'a> {
    /// `is_name` says that a `:` or `=` follows the phrase.
    pub fn of(phrase: &[Token<'a>], is_name: bool) -> Option<Self> {
        let words = words(phrase);
        let is_plain = has(&words, START) || has(&words, GOAL);
        let role_of = |word: &str| match word {
            _ if START.contains(&word) => Some(Role::Start),
            _ if GOAL.contains(&word) => Some(Role::Goal),
            _ if is_plain => None,
            "s" | "from" if words.len() == 1 => Some(Role::Start),
            "g" | "to" if words.len() == 1 => Some(Role::Goal),
            _ if MAY_START.contains(&word) => Some(Role::Start),
            _ if MAY_BE_GOAL.contains(&word) || MAY_CLOSE.contains(&word) => Some(Role::Goal),
            _ => None,
        };
        let (token, role) = words.iter().find_map(|(token, word)| Some((token, role_of(word)?)))?;
        if words.iter().any(|(_, word)| role_of(word).is_some_and(|other| other != role)) {
            return None;
        }
        let has_number = phrase.iter().any(|token| token.text.starts_with(char::is_numeric));
        let is_pure = (is_plain || !has_number)
            && words.iter().all(|(_, word)| role_of(word).is_some() || is_filler(word));
        let force = match is_name {
            _ if is_pure => Force::Sure,
            true if is_plain => Force::Sure,
            true => Force::Name,
            false => Force::Mention,
        };
        let names_goal = has(&words, GOAL) || has(&words, MAY_BE_GOAL);
        let promises_goal = role == Role::Goal && force == Force::Sure && names_goal;
        Some(Self {
            role,
            force,
            promises_goal,
            word: token.text,
            position: phrase[0].position(),
            slot: None,
        })
    }

    /// In `goal <- start`, with boards for those words, the arrow leads from the start.
    pub fn of_arrow(between_boards: &[Token<'a>]) -> Option<Self> {
        let [arrow] = between_boards else { return None };
        arrow.is_left_arrow().then_some(Self {
            role: Role::Start,
            force: Force::Sure,
            promises_goal: false,
            word: arrow.text,
            position: arrow.position(),
            slot: None,
        })
    }

    /// The labels of a line that heads two boards, as `Goal   Start` and `id,board,goal` do.
    pub fn headings(line: &[Token<'a>]) -> Option<Vec<Self>> {
        let is_joined = |a: &Token<'a>, b: &Token<'a>| {
            let is_apart = b.gap.has(Gap::WALL) || b.column > a.spans()[1].1 + 1;
            let is_second_label = Self::of(&[*a], false)
                .zip(Self::of(&[*b], false))
                .is_some_and(|(a, b)| a.role != b.role);
            !is_apart && !is_second_label && a.kind != Kind::Colon
        };
        let heading = |piece: &[Token<'a>]| {
            let is_neutral =
                !words(piece).is_empty() && words(piece).iter().all(|(_, word)| is_filler(word));
            let label = Self::of(piece, false).filter(|label| label.force == Force::Sure);
            (label.is_some() || is_neutral).then_some(label)
        };
        let is_named = |piece: &&[Token]| !has(&words(piece), INDEXES);
        let columns = Vec::from_iter(line.chunk_by(is_joined).filter(is_named));
        let mut headings = Vec::from_iter(columns.iter().copied().filter_map(heading));
        // A board may have a column for each cell.
        headings.dedup_by_key(|heading| heading.map(|label| label.role));
        // In `puzzle,goal,start,solution`, the vaguer words head an answer and a name.
        if headings.len() > 2 {
            headings.retain(|it| it.is_none_or(|label| label.awaits_board()));
        }
        if headings.len() > 2 {
            headings.retain(Option::is_some);
        }
        if matches!(headings[..], [Some(only)] if only.promises_goal && leads_table(&only, &columns))
        {
            headings.push(None);
        }
        let in_slot =
            |(slot, label): (usize, &Option<Self>)| Some(Self { slot: Some(slot), ..(*label)? });
        (headings.len() == 2).then(|| headings.iter().enumerate().filter_map(in_slot).collect())
    }

    pub fn awaits_board(&self) -> bool {
        self.promises_goal || self.role == Role::Start && self.force == Force::Sure
    }

    pub fn at_most(self, force: Force) -> Self {
        Self { force: self.force.min(force), ..self }
    }
}

/// In `id,goal,case`, what follows the goal must head the start. A title has spaces after its commas.
fn leads_table(label: &Label, columns: &[&[Token]]) -> bool {
    let [first, [second, ..], ..] = columns else { return false };
    let is_packed_close = second.column == first[first.len() - 1].spans()[1].1 + 1;
    label.position == first[0].position() && second.gap.has(Gap::WALL) && is_packed_close
}

fn is_filler(word: &str) -> bool {
    word.len() == 1 || FILLERS.contains(&word)
}

pub fn announces_answer(line: &[Token]) -> bool {
    let words = words(&line[..line.len().min(2)]);
    has(&words, ANSWERS) && !has(&words, GOAL)
}

/// Some courses list each tile's cell, which looks just like a board and is another one.
pub fn speaks_of_positions(phrase: &[Token]) -> bool {
    let words = words(phrase);
    has(&words, &["positions"]) || has(&words, &["position"]) && has(&words, &["tile", "tiles"])
}

fn has(words: &[(Token, String)], list: &[&str]) -> bool {
    words.iter().any(|(_, word)| list.contains(&word.as_str()))
}

/// In small letters, each with its token. `goal_state`, `goalState`, `goalstate` and `目标状态` are two.
fn words<'a>(phrase: &[Token<'a>]) -> Vec<(Token<'a>, String)> {
    let mut words = Vec::new();
    for token in phrase.iter().filter(|token| token.kind == Kind::Word || token.text.len() == 1) {
        let mut spaced = String::new();
        for c in token.text.chars() {
            if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(c);
        }
        let mut spaced = spaced.to_lowercase();
        let glued = |word: &&&str| !word.is_ascii() || ["state", "board", "zustand"].contains(word);
        for word in VOCABULARY.into_iter().flatten().filter(glued) {
            if spaced.contains(word) {
                spaced = spaced.replace(word, &format!(" {word} "));
            }
        }
        // The `s` of `s1` or `let's` is no word.
        let is_word = |word: &&str| word.len() > 1 || word.len() == token.text.len();
        let parts = spaced.split(|c: char| !c.is_alphabetic()).filter(is_word);
        words.extend(parts.map(|word| (*token, word.to_owned())));
    }
    words
}
