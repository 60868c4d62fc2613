//! What is kept of one run: every number and route in its place, and no more of the text than a report shows.

use std::{hash::BuildHasher, rc::Rc};

use rustc_hash::FxBuildHasher;

use super::{
    Ending, Question, Reply, Rules,
    figures::{self, Figure},
    place::{Label, Places},
    words::{Says, names_the_blank, says, words},
};
use crate::{
    puzzle::{Board, Puzzle},
    reading::routes::{Candidate, Kind, Sense, candidates, cleaned, is_move_word},
};

const MOST_STATEMENTS: usize = 20;
const LONGEST_SAMPLE: usize = 48;
/// A program that has found no solution may still say how long that took.
const CLOSING_LINES: usize = 2;

pub struct Printout {
    pub question: Question,
    pub ending: Ending,
    /// A batch may end before it comes to a board.
    pub is_answered: bool,
    /// Whether the answer is one line and no more.
    pub is_one_line: bool,
    pub numbers: Places<Number>,
    pub routes: Places<Rc<Told>>,
    pub statements: Vec<Statement>,
    /// Of the whole output.
    pub hash: u64,
    output: String,
    errors: String,
}

pub struct Number {
    pub value: i64,
    pub is_count: bool,
    pub is_bound: bool,
    /// On its line.
    pub is_alone: bool,
    pub masked: String,
}

pub struct Told {
    pub candidate: Candidate,
    /// It is said to be the blank's way, and is read here as the tile's.
    pub is_against_its_words: bool,
    pub has_label: bool,
    /// The beginning of its first line.
    pub sample: String,
}

/// A line that says whether there is a solution.
#[derive(Clone, Copy)]
pub struct Statement {
    pub says: Says,
    pub wording: Option<Label>,
    pub is_closing: bool,
}

impl Printout {
    pub fn new(question: Question, goal: &Board, reply: &Reply, rules: &Rules) -> Self {
        let is_whole = matches!(reply.ending, Ending::Normal | Ending::Status(_));
        let answer = reply.answer.filter(|_| is_whole);
        let text = cleaned(answer.unwrap_or_default()).unwrap_or_default();
        let lines: Vec<_> = text.lines().collect();
        let puzzle = Puzzle::solved(*goal).starting_at(question.start);
        Self {
            question,
            ending: reply.ending,
            is_answered: answer.is_some(),
            is_one_line: !text.trim().contains('\n'),
            numbers: numbers(&lines),
            routes: routes(&text, &lines, &puzzle, rules),
            statements: answer.map(|_| statements(reply, rules)).unwrap_or_default(),
            hash: FxBuildHasher.hash_one(reply.output),
            output: reply.excerpt(),
            errors: reply.errors.into(),
        }
    }

    /// With as much of its output as is kept.
    pub fn reply(&self) -> Reply<'_> {
        let answer = self.is_answered.then_some(&*self.output);
        Reply { output: &self.output, answer, errors: &self.errors, ending: self.ending }
    }
}

/// The line before this one, if it ends as a label does.
fn heading<'a>(lines: &[&'a str], at: usize) -> &'a str {
    let above = at.checked_sub(1).map_or("", |above| lines[above].trim());
    if above.ends_with([':', '=']) { above } else { "" }
}

fn numbers(lines: &[&str]) -> Places<Number> {
    let mut places = Places::<(i64, Figure)>::default();
    for (at, line) in lines.iter().enumerate() {
        figures::on_line(line, heading(lines, at), |label, figure| {
            if let Some(value) = figure.value {
                places.add(label, (value, figure));
            }
        });
    }
    places.map(|(value, figure)| Number {
        value,
        is_count: figure.is_count(),
        is_bound: figure.is_bound(),
        is_alone: figure.is_alone(),
        masked: figure.masked(),
    })
}

/// Each has a place under its label, and unless it is doubtful, one among all of its kind.
fn routes(text: &str, lines: &[&str], puzzle: &Puzzle, rules: &Rules) -> Places<Rc<Told>> {
    let mut places = Places::default();
    let mut take = |candidate: Candidate| {
        let line = lines[candidate.line - 1].trim();
        let own_opening = opening(line, matches!(candidate.kind, Kind::Directions { .. }));
        let has_words = own_opening.contains(char::is_alphabetic);
        let opening = if has_words { own_opening } else { heading(lines, candidate.line - 1) };
        let label = Label::of(opening).filter(|_| candidate.kind != Kind::Boards);
        let is_tiles_way = matches!(candidate.kind, Kind::Directions { sense: Sense::Tile, .. });
        let told = Rc::new(Told {
            is_against_its_words: is_tiles_way && names_the_blank(opening),
            has_label: label.is_some(),
            sample: line.chars().take(LONGEST_SAMPLE).collect(),
            candidate,
        });
        let kind = told.candidate.kind;
        if let Some(label) = label {
            places.add(label.with(kind), told.clone());
        }
        let solves = told.candidate.route.as_ref().is_ok_and(|route| route.solves(puzzle));
        if !told.candidate.is_doubtful || solves {
            places.add(Label::NONE.with(kind), told);
        }
    };
    // A text with too many moves to be a route may still have a length.
    match candidates(text, puzzle, rules.blank.as_deref(), &mut take) {
        Ok(()) => places,
        Err(_) => Places::default(),
    }
}

/// What comes before the first move.
pub fn opening(line: &str, is_in_directions: bool) -> &str {
    let is_move = |word: &&str| {
        if is_in_directions { is_move_word(word) } else { word.starts_with(char::is_numeric) }
    };
    let first_move = words(line).find(is_move);
    first_move.map_or(line, |word| &line[..word.as_ptr().addr() - line.as_ptr().addr()])
}

/// The last few. A lone line on stderr counts too, but not a trace of the stack.
fn statements(reply: &Reply, rules: &Rules) -> Vec<Statement> {
    let text = cleaned(reply.output).unwrap_or_default();
    let error = Some(reply.errors.trim()).filter(|error| !error.contains('\n'));
    let lines = text.lines().chain(error).filter(|line| !line.trim().is_empty());
    let mut statements: Vec<Statement> = Vec::new();
    for (from_end, line) in lines.rev().enumerate() {
        let Some(says) = says(line, &rules.unsolvable) else { continue };
        let statement =
            Statement { says, wording: Label::of(line), is_closing: from_end < CLOSING_LINES };
        if statements.len() < MOST_STATEMENTS && !statements.iter().any(|it| it.is_like(&statement))
        {
            statements.push(statement);
        }
    }
    statements
}

impl Statement {
    pub fn is_like(&self, other: &Self) -> bool {
        self.says == other.says && self.wording == other.wording
    }
}
