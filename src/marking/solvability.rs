//! Reads whether a program says that a board has a solution. Each text here is in small letters.

use super::{
    lengths::stated_length,
    wording::{ANSWERS, PROMPTS, has_any, words},
};

#[rustfmt::skip]
const UNSOLVABLE: &[&str] = &[
    "unsolvable", "unsolveable", "insolvable", "impossible", "not possible", "unreachable", "not found", "not exist",
    "n't exist", "无解", "不可解", "没有解", "不可达", "未找到", "没有找到", "找不到", "无法到达", "无法求解", "不存在",
];
const NEGATIONS: &[&str] = &["no", "not", "non", "cannot", "never", "unable", "failed"];
/// Beginnings of words.
const NEGATED: &[&str] = &["solution", "solv", "path", "route", "reach"];
/// As in "failed to find a solution".
const MOST_WORDS_TO_THE_NEGATED: usize = 4;
const FAILURES: &[&str] = &["fail", "failed", "failure"];
/// As in "no solution needed".
const AT_THE_GOAL: &[&str] = &["needed", "required", "necessary"];
const FOUND: &[&str] =
    &["solved", "solution found", "found a solution", "goal found", "goal reached", "找到"];
/// These say so only alone, or after a label.
const NO: &[&str] = &["-1", "no", "false", "none", "null", "nil", "inf", "infinity"];
const YES: &[&str] = &["1", "yes", "true"];
const SOLVABLE: &[&str] = &["solvable", "有解", "可解"];

pub fn says_solvable(text: &str) -> bool {
    let text = text.trim();
    has_any(text, SOLVABLE) || clauses(text).any(|clause| answers_with(clause, text, YES))
}

pub fn says_unsolvable(text: &str) -> bool {
    let text = text.trim();
    let denies = |line: &str| clauses(line).any(|clause| is_denial(clause, text));
    let lines = Vec::from_iter(text.lines());
    let Some(last) = lines.iter().rposition(|line| denies(line)) else {
        return stated_length(text) == Some(-1);
    };
    // Iterative deepening finds no solution at each depth before the last.
    let rest = lines[last + 1..].join("\n");
    !(has_any(&rest, FOUND) && stated_length(&rest) > Some(0))
}

fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', ',', ';', '|']).flat_map(|part| part.split(". "))
}

fn is_denial(clause: &str, text: &str) -> bool {
    let (label, value) = label_and_value(clause);
    if has_any(label, UNSOLVABLE) && ["no", "false"].contains(&value) {
        return false;
    }
    let words = Vec::from_iter(words(clause));
    let negates = |at: usize| {
        let is_negation = NEGATIONS.contains(&words[at]) || words[at].ends_with("n't");
        let mut next = words[at + 1..].iter().take(MOST_WORDS_TO_THE_NEGATED);
        is_negation && next.any(|word| NEGATED.iter().any(|stem| word.starts_with(stem)))
    };
    let has_failed = words.iter().any(|word| FAILURES.contains(word)) && value != "0";
    has_any(clause, UNSOLVABLE)
        || has_failed
        || answers_with(clause, text, NO)
        || (0..words.len()).any(negates) && !has_any(clause, AT_THE_GOAL)
}

/// "Path: None" answers the question, and "Parent: None" does not, unless it is all the text.
fn answers_with(clause: &str, text: &str, values: &[&str]) -> bool {
    let (label, value) = label_and_value(clause);
    let is_the_question = || [ANSWERS, PROMPTS, NEGATED].iter().any(|names| has_any(label, names));
    values.contains(&value) && (label.is_empty() || is_the_question() || clause == text)
}

fn label_and_value(clause: &str) -> (&str, &str) {
    let (label, value) = clause.rsplit_once([':', '=', '?']).unwrap_or(("", clause));
    (label, value.trim().trim_matches(['.', '!', '"', '\'', '}']))
}
