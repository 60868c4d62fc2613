//! Finds a text's strips, which are its runs of numbers, and the labels among its words.

use super::{
    cells::{Cell, Values, cells},
    grid::rows,
    labels::{Force, Label, Role, announces_answer},
    tokens::{Gap, Kind, Token, is_one_of},
};
use crate::puzzle::{Excerpt, Size};

/// Where a strip stands, which says how easily it may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// On a line of its own.
    Bare,
    /// After a name or a bracket, or opening a line.
    Named,
    /// In a title or a sentence.
    Prose,
    /// Never part of the puzzle: a comment, an example, an answer.
    Aside,
}

#[derive(Clone)]
pub struct Strip<'a> {
    pub tokens: Vec<Token<'a>>,
    pub setting: Setting,
}

impl<'a> Strip<'a> {
    pub fn cells(&self) -> Vec<Cell<'a>> {
        cells(&self.tokens)
    }

    pub fn line(&self) -> u32 {
        self.tokens[0].line
    }

    pub fn excerpt(&self) -> Excerpt {
        Vec::from_iter(self.tokens.iter().map(|token| token.text)).join(" ").as_str().into()
    }

    /// Its tokens, if all are plain numbers. `014` is a packed row, and none.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        let number =
            |text: &str| text.parse().ok().filter(|_| text == "0" || !text.starts_with('0'));
        self.tokens.iter().map(|token| number(token.text)).collect()
    }

    /// What `3 4` or `3x4` states.
    pub fn size(&self) -> Option<Size> {
        match self.tokens[..] {
            [rows, cols] => Size::new(rows.text.parse().ok()?, cols.text.parse().ok()?).ok(),
            [both] if both.text.contains(['x', '×']) => both.text.parse().ok(),
            _ => None,
        }
    }

    /// Whether it is one number such as 123456789, which may be a board or somebody's student number.
    pub fn is_from_one(&self) -> bool {
        let cells = self.cells();
        self.setting != Setting::Bare
            && self.tokens.len() == 1
            && cells.len() == 9
            && Values::of(&cells).are_all_but_blank(10)
    }

    /// Whether it is 0 1 2 … or 1 2 3 …, as the names of columns are.
    pub fn counts_up(&self) -> bool {
        let is_counting = |numbers: Vec<usize>| {
            numbers.iter().copied().eq((numbers[0].min(1)..).take(numbers.len()))
        };
        self.tokens.len() > 1 && self.numbers().is_some_and(is_counting)
    }
}

#[derive(Default)]
pub struct Text<'a> {
    /// Those that may be rows of a board, in order.
    pub strips: Vec<Strip<'a>>,
    pub asides: Vec<Strip<'a>>,
    pub labels: Vec<Label<'a>>,
    /// The separators since the last strip, which part it from the next.
    passed: Gap,
}

const MOST_ANSWER_LINES: usize = 4;
/// In tokens. It keeps a long sentence from being read again at each of its numbers.
const LONGEST_LABEL: usize = 12;
const ROUTES: &[&str] = &["moves", "path", "route"];
const EXAMPLES: &[&str] = &["e.g.", "e.g", "eg", "like", "as", "如", "例如"];

impl<'a> Text<'a> {
    pub fn of(tokens: &[Token<'a>]) -> Self {
        let mut text = Self::default();
        let mut answer_lines = Vec::new();
        for line in tokens.chunk_by(|a, b| (a.line, a.is_comment) == (b.line, b.is_comment)) {
            if line[0].is_comment {
                text.take_comment(line);
                continue;
            }
            if !text.strips.is_empty() && announces_answer(line) {
                answer_lines.push(line[0].line);
            }
            text.take_line(line);
        }
        text.set_answer_aside(&answer_lines);
        text
    }

    fn take_line(&mut self, line: &[Token<'a>]) {
        let runs = Vec::from_iter(line.chunk_by(is_one_run));
        let is_initial = matches!(line, [only] if is_one_of(only.text, &["s", "g"]));
        if runs.len() == 1 && line[0].may_be_tiles() && !is_initial {
            return self.add(line, Setting::Bare);
        }
        // `4 five 6` is kept whole, since it may be a row.
        if line.iter().map(|token| token.kind).eq([Kind::Tile, Kind::Word, Kind::Tile]) {
            return self.add(line, Setting::Prose);
        }
        let labels_before = self.labels.len();
        let mut phrase_start = 0;
        let mut start = 0;
        for run in runs {
            let end = start + run.len();
            match setting(&line[phrase_start..start], run, &line[end..]) {
                Some(Setting::Aside) => self.add(run, Setting::Aside),
                Some(setting) => {
                    if phrase_start > 0 {
                        self.labels.extend(Label::of_arrow(&line[phrase_start..start]));
                    }
                    self.take_phrase(&line[phrase_start..start], true);
                    self.add(run, setting);
                    phrase_start = end;
                }
                None => {
                    for token in run {
                        self.passed = self.passed.with(token.gap.without_hole());
                    }
                }
            }
            start = end;
        }
        let rest = &line[phrase_start..];
        let has_colon = rest.iter().any(|it| it.kind == Kind::Colon && !it.is_left_arrow());
        if phrase_start == 0
            && let Some(headings) = Label::headings(line)
        {
            self.labels.extend(headings);
        } else if phrase_start > 0 && self.labels.len() == labels_before && !has_colon {
            // A label that ends a line of tiles is theirs.
            let position = line[phrase_start - 1].position();
            self.labels.extend(Label::of(rest, false).map(|label| Label { position, ..label }));
        } else {
            self.take_phrase(rest, false);
        }
    }

    /// Takes the labels among the words that come before a strip or end a line.
    fn take_phrase(&mut self, phrase: &[Token<'a>], precedes_strip: bool) {
        let clauses = Vec::from_iter(phrase.split_inclusive(|token| token.kind == Kind::Colon));
        for (at, clause) in clauses.iter().enumerate() {
            let [words @ .., colon @ Token { kind: Kind::Colon, .. }] = clause else {
                let most = if at == 0 { Force::Sure } else { Force::Mention };
                self.labels.extend(Label::of(clause, false).map(|label| label.at_most(most)));
                continue;
            };
            let name = words.chunk_by(|_, next| !next.gap.has(Gap::WALL)).next_back();
            // In `goal: snail` and `g = 5`, the name's value is no board.
            let may_name_board = match clauses[at + 1..] {
                [] => true,
                [value] if value.iter().all(|token| token.kind != Kind::Colon) => {
                    precedes_strip || colon.text != ":" && value[0].kind == Kind::Word
                }
                _ => false,
            };
            let most = if may_name_board { Force::Sure } else { Force::Name };
            self.labels.extend(
                name.and_then(|name| Label::of(name, true)).map(|label| label.at_most(most)),
            );
        }
    }

    fn take_comment(&mut self, comment: &[Token<'a>]) {
        for run in comment.chunk_by(is_one_run).filter(|run| could_be_row(run)) {
            self.add(run, Setting::Aside);
        }
        let has_value =
            comment.iter().any(|token| token.kind == Kind::Packed && token.text.len() > 3)
                || comment.iter().filter(|token| token.kind == Kind::Tile).count() > 2;
        let Some(mut label) = Label::of(comment, false).filter(|_| !has_value) else { return };
        if label.role == Role::Goal && !label.promises_goal {
            label.force = Force::Mention;
        }
        label.promises_goal = false;
        let tiles_before = self.strips.last().filter(|strip| strip.line() == comment[0].line);
        label.position = match tiles_before {
            Some(strip) => strip.tokens[strip.tokens.len() - 1].position(),
            None => (comment[0].line, 0),
        };
        self.labels.push(label);
    }

    fn add(&mut self, run: &[Token<'a>], setting: Setting) {
        let mut tokens = run.to_vec();
        if setting == Setting::Aside {
            return self.asides.push(Strip { tokens, setting });
        }
        tokens[0].gap = tokens[0].gap.with(std::mem::take(&mut self.passed));
        self.strips.push(Strip { tokens, setting });
    }

    /// All from a line such as `Output:` on is an answer, unless no board comes before it, or
    /// one does and about one follows, which is then the goal.
    fn set_answer_aside(&mut self, answer_lines: &[u32]) {
        let place_of = |line: u32| self.strips.partition_point(|strip| strip.line() < line);
        let tiles_in = |strips: &[Strip<'a>]| {
            let is_tiles = |cells: &Vec<Cell>| Values::of(cells).count() + 1 >= cells.len();
            let firm = strips.iter().filter(|strip| strip.setting != Setting::Prose);
            Vec::from_iter(
                firm.map(Strip::cells).filter(|cells| is_tiles(cells) || cells.len() > 9).flatten(),
            )
        };
        let opens_answer = |&at: &usize| {
            let start = place_of(answer_lines[at]);
            let end = answer_lines.get(at + 1).map_or(self.strips.len(), |&line| place_of(line));
            let before = tiles_in(&self.strips[..start]);
            let after = tiles_in(&self.strips[start..end]);
            let cells = Values::of(&before).count();
            let values = Values::of(&after);
            let has_rows = rows(&after).len() > 1;
            let is_most =
                values.count() + 2 >= cells.max(6) || has_rows && 2 * values.count() > cells;
            let is_board = is_most || values.has_blank() && values.count() > 2;
            let is_goal = is_board && before.len().max(after.len()) < cells + cells.max(10) / 2;
            cells >= 4 && !is_goal
        };
        let Some(at) = (0..answer_lines.len()).take(MOST_ANSWER_LINES).find(opens_answer) else {
            return;
        };
        let line = answer_lines[at];
        let answer = self.strips.split_off(place_of(line)).into_iter();
        self.asides.extend(answer.map(|strip| Strip { setting: Setting::Aside, ..strip }));
        self.labels.retain(|label| label.position.0 < line);
    }
}

/// A run of numbers ends at a word, at a board written as one token, and at a bracket that parts no two rows.
fn is_one_run(a: &Token, b: &Token) -> bool {
    let is_whole_board =
        |token: &Token| token.kind == Kind::Packed && matches!(token.text.len(), 9 | 16 | 18);
    let are_tiles =
        a.may_be_tiles() && b.may_be_tiles() && !is_whole_board(a) && !is_whole_board(b);
    are_tiles && b.gap.has(Gap::OPENING) == b.gap.has(Gap::CLOSING)
}

fn could_be_row(run: &[Token]) -> bool {
    run.len() > 1 || run[0].kind == Kind::Packed
}

/// For a run that shares its line. `None` for words, a lone number, and the numbers in a name.
fn setting(phrase: &[Token], run: &[Token], after: &[Token]) -> Option<Setting> {
    // The 4 of `board = 4` may begin a board that goes on below.
    let follows_colon = phrase.last().is_some_and(|token| token.kind == Kind::Colon);
    let is_value = follows_colon && run[0].kind == Kind::Tile && after.is_empty();
    if !could_be_row(run) && !is_value {
        return None;
    }
    let is_short = run.len() <= 3 && run.iter().all(|token| token.text.len() <= 5);
    let word = phrase.last().filter(|token| token.kind == Kind::Word);
    let parts_boards = |token: &Token| phrase.is_empty() && token.is_left_arrow();
    let ends_name = after.first().is_some_and(|it| it.kind == Kind::Colon && !parts_boards(it));
    let is_bracketed = run[0].gap.has(Gap::OPENING);
    let is_label = || {
        phrase.len() <= LONGEST_LABEL
            && Label::of(phrase, false).is_some_and(|label| label.force == Force::Sure)
    };
    match word {
        _ if ends_name && is_short => None,
        Some(word) if ends_name || is_one_of(word.text, EXAMPLES) => Some(Setting::Aside),
        None if matches!(phrase, [.., name, _] if is_one_of(name.text, ROUTES)) => {
            Some(Setting::Aside)
        }
        None => Some(Setting::Named),
        Some(_) if is_bracketed || is_label() => Some(Setting::Named),
        // "Fall 2013" and "CS 540".
        Some(_) if is_short && run.len() == 1 => None,
        Some(_) => Some(Setting::Prose),
    }
}
