//! The only words that marking knows: those for no solution, for the blank and for a count of moves.

use crate::reading::boards::tokens::{is_chinese, leading};

#[rustfmt::skip]
const NO_SOLUTION: &[&str] = &[
    "no solution", "no valid solution", "no path", "no route", "unsolv", "insolv", "not solv", "non solv",
    "n t solv", "t be solved", "t be reached", "unreachable", "impossible", "solution not", "path not",
    "solution does not", "not find a",
    "无解", "不可解", "没有解", "不可达", "未找到", "没有找到", "无法求解", "无法到达",
];
/// Each undoes one of those, as in "no solution needed".
const NO_DENIAL: &[&str] = &["needed", "required", "necessary"];
/// Before these a "no" or a 0 is a quantity, as in "solvable, no moves", and no answer to "solvable?".
const COUNTED: &[&str] =
    &["solution", "path", "route", "way", "moves", "steps", "inversions", "errors"];
/// At the end of a line, as in "Path: None".
const NO: &[&str] = &["no", "false", "none", "null", "nil", "inf", "fail", "failure"];
const YES: &[&str] = &["yes", "true", "solvable", "solvable 1", "有解", "可解"];
const AT_THE_GOAL: &[&str] = &["solved", "already", "goal", "none", "no move", "已", "无需"];

const BLANK: &[&str] = &["blank", "empty", "space", "gap", "hole", "空"];
/// Beside these the blank is not what moves, as in "0 for blank" and "into the gap".
const NOT_THE_BLANK: &[&str] = &["for", "as", "into", "enter", "输入", "表示"];

const MOVES: &[&str] = &["moves", "steps", "slides", "length", "步", "长度"];
/// Beside these a count is of something else, as in "search steps".
const NOT_MOVES: &[&str] =
    &["search", "max", "limit", "queue", "node", "states", "搜索", "最大", "队列"];

/// A bound on the search may follow the boards as closely as the answer does.
const BOUNDS: &[&str] = &["max", "limit", "最大"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    /// In so many words.
    NoSolution,
    /// By a last word such as `None`.
    No,
    Yes,
    /// That it has found one.
    Solved,
}

/// Runs of letters, or of digits. Each Chinese character is one.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = &rest[rest.find(char::is_alphanumeric)?..];
        let first = rest.chars().next()?;
        let is_alike =
            |c: char| c.is_alphanumeric() && !is_chinese(c) && c.is_numeric() == first.is_numeric();
        let length = leading(rest, is_alike).len().max(first.len_utf8());
        let (word, after) = rest.split_at(length);
        rest = after;
        Some(word)
    })
}

/// Its words in small letters, with a space before and after each that is not Chinese.
fn plain(text: &str) -> String {
    let mut plain = String::from(" ");
    for word in words(text) {
        if word.starts_with(is_chinese) {
            plain += word;
            continue;
        }
        if !plain.ends_with(' ') {
            plain.push(' ');
        }
        plain.extend(word.chars().flat_map(char::to_lowercase));
        plain.push(' ');
    }
    plain
}

fn has_any(plain: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| plain.contains(phrase))
}

fn has_word(plain: &str, list: &[&str]) -> bool {
    let is_there = |known: &&str| {
        if known.is_ascii() {
            plain.split(' ').any(|word| word == *known)
        } else {
            plain.contains(known)
        }
    };
    list.iter().any(is_there)
}

/// Whether one of `values` follows `name` as its whole value, in a line of small letters. In
/// `solvable: no, time 3` "no" does, and in `solvable: 0 moves` and `solvable (0.1 s)` the 0 does not.
fn has_value(line: &str, name: &str, values: &[&str]) -> bool {
    let begins_with_value = |rest: &str| {
        let rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let value = words(rest).next().unwrap_or_default();
        let after = &rest[value.len()..];
        let has_fraction =
            after.strip_prefix(['.', ':']).is_some_and(|it| it.starts_with(char::is_numeric));
        let noun = leading(after.trim_start(), char::is_alphabetic);
        let is_next_label = after.trim_start()[noun.len()..].trim_start().starts_with([':', '=']);
        let is_quantity = has_fraction || COUNTED.contains(&noun) && !is_next_label;
        values.contains(&value) && (value == "false" || !is_quantity)
    };
    line.split(name).skip(1).any(begins_with_value)
}

/// What a line says of whether there is a solution. `own` are the program's words for none.
pub fn says(line: &str, own: &[String]) -> Option<Says> {
    let is_own = |words: &String| {
        !words.trim().is_empty() && line.to_lowercase().contains(&words.trim().to_lowercase())
    };
    if own.iter().any(is_own) {
        return Some(Says::NoSolution);
    }
    let last_value = line.trim_end().rsplit([' ', ':', '=']).next();
    if last_value == Some("-1") && !line.contains(|c: char| ('2'..='8').contains(&c)) {
        return Some(Says::No);
    }
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let plain = plain(line);
    let last = plain.split_whitespace().next_back().unwrap_or_default();
    let lowered = line.to_lowercase();
    if has_any(&plain, NO_DENIAL) || has_value(&lowered, "unsolvable", &["false", "no"]) {
        None
    } else if has_any(&plain, NO_SOLUTION) || has_value(&lowered, "solvable", &["false", "no", "0"])
    {
        Some(Says::NoSolution)
    } else if NO.contains(&last) {
        Some(Says::No)
    } else if plain.starts_with(" solved ") || plain.contains("solution found") {
        Some(Says::Solved)
    } else {
        YES.iter().any(|yes| plain.trim_end().ends_with(yes)).then_some(Says::Yes)
    }
}

pub fn says_at_the_goal(text: &str) -> bool {
    has_any(&plain(text), AT_THE_GOAL)
}

/// Whether the words before a direction make it the blank's. The "blank tile" is the blank too.
pub fn names_the_blank(opening: &str) -> bool {
    let plain = plain(opening);
    let plain = plain.replace("blank tile", "blank").replace("empty tile", "blank");
    has_word(&plain, BLANK)
        && !has_word(&plain, NOT_THE_BLANK)
        && !has_word(&plain, &["tile", "块"])
}

pub fn names_a_bound(wording: &str) -> bool {
    has_any(&plain(wording), BOUNDS)
}

/// Whether the text on either side of a number calls it a count of moves.
pub fn names_a_count(before: &str, after: &str) -> bool {
    let label = plain(before.rsplit([',', ';', '|']).next().unwrap_or_default());
    let after = after.trim_start_matches([' ', '-']);
    let unit = words(after).next().filter(|&unit| after.starts_with(unit)).unwrap_or_default();
    let is_next_label = after[unit.len()..].trim_start().starts_with([':', '=']);
    let is_unit = MOVES.contains(&&*unit.to_lowercase()) || ["move", "step"].contains(&unit);
    if is_unit && !is_next_label {
        let last_word = label.split_whitespace().next_back().unwrap_or_default();
        return !has_any(last_word, NOT_MOVES) && !label.ends_with('第');
    }
    has_any(&label, MOVES) && !has_any(&label, NOT_MOVES)
}
