//! Finds the length of a route among a program's prompts and statistics, by the words beside each number.

use super::wording::{ANSWERS, PROMPTS, has_any, words};
use crate::puzzle::route::MAX_MOVES;

const MOVES: &[&str] = &["moves", "steps", "slides", "length", "path cost", "步", "长度"];
const UNITS: &[&str] = &["move", "moves", "step", "steps", "slide", "slides"];
const COSTS: &[&str] = &["cost", "distance", "depth", "深度", "代价"];
#[rustfmt::skip]
const STATISTICS: &[&str] = &[
    "node", "states", "boards", "expan", "explor", "visit", "generat", "max", "limit", "time", "seconds",
    "iteration", "queue", "frontier", "fringe", "memory", "searching", "trying", "search cost",
    "节点", "结点", "扩展", "搜索步", "最大", "时间", "用时", "耗时", "秒",
];
/// Their cost or distance is not the route's, though "moves with Manhattan" are.
const ESTIMATES: &[&str] = &["heuristic", "estimate", "manhattan", "hamming", "misplaced"];
const LABEL_ENDS: [char; 2] = [':', '='];
const PROMPT_ENDS: [char; 3] = [':', '>', '?'];
const CLAUSE_ENDS: [char; 8] = [',', ';', '|', '(', ')', '\t', '.', '。'];

/// How surely a number is the length. Only the highest rank in a text is read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Unnamed,
    Alone,
    Answer,
    Cost,
    Moves,
}

/// A number, with the text between it and its neighbours.
struct Figure<'a> {
    before: &'a str,
    number: &'a str,
    after: &'a str,
}

/// It may be -1. If several of one rank differ, there is none. `text` is in small letters.
pub fn stated_length(text: &str) -> Option<isize> {
    let mut ranked = Vec::new();
    let mut line_above = "";
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let shortened = without_asides(line);
        let answer = after_prompts(&shortened);
        let figures = figures(answer);
        for (at, figure) in figures.iter().enumerate() {
            let rank = match figure.number == answer {
                true => rank_alone(line_above),
                false => figure.rank(figures.get(at + 1)),
            };
            let length = figure.number.trim_end_matches(".0").parse::<isize>().ok();
            // A larger number is an echo of the board.
            let length = length.filter(|length| length.unsigned_abs() <= MAX_MOVES);
            ranked.extend(rank.zip(length));
        }
        line_above = line;
    }
    let &(best, length) = ranked.iter().max()?;
    let is_agreed = ranked.iter().all(|&(rank, other)| rank < best || other == length);
    let is_doubtful = best == Rank::Unnamed && has_any(text, STATISTICS);
    (is_agreed && !is_doubtful).then_some(length)
}

/// Those that end a label, as in "moves (fewest): 4".
fn without_asides(line: &str) -> String {
    let shortened = |part: &str| match part.rsplit_once('(') {
        Some((label, _)) if part.ends_with("):") => format!("{label}:"),
        _ => part.to_owned(),
    };
    line.split_inclusive("):").map(shortened).collect()
}

fn after_prompts(line: &str) -> &str {
    let is_prompt = |part: &&str| part.ends_with(PROMPT_ENDS) && has_any(part, PROMPTS);
    let prompts = line.split_inclusive(PROMPT_ENDS).take_while(is_prompt);
    line[prompts.map(str::len).sum::<usize>()..].trim()
}

/// The line above may be its label.
fn rank_alone(line_above: &str) -> Option<Rank> {
    match line_above.strip_suffix(LABEL_ENDS) {
        Some(label) => Some(rank_of_name(label)?.max(Rank::Alone)),
        None => Some(Rank::Alone),
    }
}

/// `None` for the name of something else.
fn rank_of_name(name: &str) -> Option<Rank> {
    // "The depth of the goal node" counts no nodes.
    let name = name.replace("goal node", "").replace('_', " ").replace("cost of path", "path cost");
    if has_any(&name, PROMPTS) {
        Some(Rank::Alone)
    } else if has_any(&name, STATISTICS) {
        None
    } else if has_any(&name, MOVES) {
        Some(Rank::Moves)
    } else if has_any(&name, COSTS) {
        (!has_any(&name, ESTIMATES)).then_some(Rank::Cost)
    } else if has_any(&name, ANSWERS) {
        Some(Rank::Answer)
    } else {
        Some(Rank::Unnamed)
    }
}

impl Figure<'_> {
    fn rank(&self, next: Option<&Self>) -> Option<Rank> {
        let has_words = |text: &str| text.contains(char::is_alphabetic);
        let is_listed = next.is_some_and(|next| !has_words(self.after) && !has_words(next.after));
        if is_listed || !has_words(self.before) && !has_words(self.after) {
            return Some(Rank::Unnamed);
        }
        if self.before.ends_with('第') {
            return None;
        }
        let label = self.before.trim_end().strip_suffix(LABEL_ENDS);
        let name = label.unwrap_or(self.before).rsplit(LABEL_ENDS).next().unwrap_or_default();
        let name = name.rsplit(CLAUSE_ENDS).next().unwrap_or_default();
        let unit = self.unit();
        if UNITS.contains(&unit) || unit.starts_with('步') {
            // In a sentence, words further back may be about an earlier number.
            let name = if label.is_some() { name } else { words(name).last().unwrap_or_default() };
            return rank_of_name(name).map(|_| Rank::Moves);
        }
        if label.is_none() && (has_any(unit, STATISTICS) || unit == "puzzle") {
            return None;
        }
        let is_in_prompt = label.is_none() && self.after.contains(LABEL_ENDS);
        match rank_of_name(name)? {
            rank @ (Rank::Moves | Rank::Cost) => Some(rank),
            _ if is_in_prompt => None,
            _ if has_words(self.after) && label.is_none() => Some(Rank::Unnamed),
            rank => Some(rank),
        }
    }

    /// The word after it, unless that is the next number's label.
    fn unit(&self) -> &str {
        let after = self.after.trim_start_matches([' ', '-']);
        let after = after.strip_prefix("total ").unwrap_or(after);
        let end = after.find(|c: char| !c.is_alphabetic()).unwrap_or(after.len());
        let (word, rest) = after.split_at(end);
        let is_label =
            rest.trim_start().starts_with(LABEL_ENDS) && self.before.contains(LABEL_ENDS);
        if is_label { "" } else { word }
    }
}

fn figures(line: &str) -> Vec<Figure<'_>> {
    let mut figures: Vec<Figure> = Vec::new();
    let mut rest = line;
    while let Some((before, number, after)) = split_at_number(rest) {
        if let Some(last) = figures.last_mut() {
            last.after = before;
        }
        figures.push(Figure { before, number, after });
        rest = after;
    }
    figures
}

/// The digits of a word, as in `h2` or `8-puzzle`, are no number.
fn split_at_number(text: &str) -> Option<(&str, &str, &str)> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '+');
    let mut end = 0;
    loop {
        let start = end + text[end..].find(is_part)?;
        end = text[start..].find(|c| !is_part(c)).map_or(text.len(), |length| start + length);
        let word = text[start..end].trim_end_matches('.');
        if word.ends_with(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok() {
            return Some((&text[..start], word, &text[start + word.len()..]));
        }
    }
}
