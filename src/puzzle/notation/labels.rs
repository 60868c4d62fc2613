//! The words that say what follows them.

use super::{
    role::Role,
    tokens::{Kind, Token, split},
};

const START: &[&str] = &[
    "start", "init", "inici", "begin", "source", "src", "scramble", "current", "input", "初始",
    "起始",
];
const GOAL: &[&str] =
    &["goal", "target", "final", "dest", "desired", "objetivo", "ziel", "目标", "目標"];
/// These label a goal if a board follows them, and otherwise close the text.
const GOAL_OR_CLOSING: &[&str] = &["end", "solved", "expect"];
const ANSWER: &[&str] = &["output", "answer", "solution", "result", "explanation", "输出", "答案"];
/// Anything longer is a sentence that happens to mention a goal.
pub const LONGEST_LABEL: usize = 3;

fn has(label: &[Token], stems: &[&str]) -> bool {
    label.iter().any(|token| {
        let text = token.text.to_lowercase();
        text.split(|c: char| !c.is_alphabetic())
            .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    })
}

pub fn role_of(label: &[Token]) -> Option<Role> {
    if label.len() > LONGEST_LABEL {
        return None;
    }
    let is = |initial| label.iter().any(|token| token.text.eq_ignore_ascii_case(initial));
    match (is("s") || has(label, START), is("g") || has(label, GOAL) || has(label, GOAL_OR_CLOSING))
    {
        (true, false) => Some(Role::Start),
        (false, true) => Some(Role::Goal),
        _ => None,
    }
}

/// These words are labels only when they stand alone.
pub fn role_of_lone(label: &[Token]) -> Option<Role> {
    let [word] = label else { return None };
    match word.text.to_lowercase().as_str() {
        "from" => Some(Role::Start),
        "to" | "solution" => Some(Role::Goal),
        _ => None,
    }
}

/// Whether these are the names of columns, with the goal's before the start's.
pub fn puts_goal_first(header: &[Token]) -> bool {
    let named =
        Vec::from_iter(header.chunks(1).filter_map(|word| Some((role_of(word)?, word[0].field))));
    matches!(named[..], [(Role::Goal, first), (Role::Start, second)] if first < second || header.len() == 2)
}

pub fn may_close(label: &[Token]) -> bool {
    !has(label, GOAL) && (has(label, GOAL_OR_CLOSING) || has(label, &["eof", "solution"]))
}

pub fn announces_answer(line: &[Token]) -> bool {
    let label = &line[..line.len().min(2)];
    has(label, ANSWER) && !has(label, GOAL)
}

/// Some courses list each tile's cell, which looks just like a board and is another one.
pub fn speaks_of_positions(words: &[Token]) -> bool {
    has(words, &["positions"]) || has(words, &["position"]) && has(words, &["tile"])
}

/// How much of a comment may say which board is which.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum InComments {
    #[default]
    Nothing,
    /// Just `goal` or `start`.
    BareLabels,
    /// A few words that name one of the two.
    Phrases,
}

impl InComments {
    pub fn label(self, comment: &str) -> Option<&'static str> {
        let text = [comment.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()];
        let name = text[0].trim_end_matches(" state").trim_end_matches(" board");
        let is_heeded = self == Self::Phrases
            || self == Self::BareLabels && ["start", "initial", "goal", "target"].contains(&name);
        let words = Vec::from_iter(
            is_heeded.then(|| split(&text))?.into_iter().filter(|token| token.kind == Kind::Word),
        );
        Some(if role_of(&words)? == Role::Start { " start" } else { " goal" })
    }
}
