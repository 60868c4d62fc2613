//! Finds the runs of cells on a line, and tells data from titles and notes.
//!
//! A run is cells with no word between them. It is data if its line has no words, or if it has
//! three tiles or more. Nothing here depends on whether the cells would make a board.

use std::ops::Range;

use super::{
    cells::{Cell, Gap, Row, Value},
    tokens::{Kind, Token},
};

const FEWEST_TILES_AMONG_WORDS: usize = 3;

#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    /// Without its comment.
    pub text: String,
    pub comment: String,
    pub runs: Vec<Run>,
    pub has_words: bool,
    /// How many brackets it closes after its last cell.
    pub closes: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Each with its gap, if it begins a row.
    pub cells: Vec<(Option<Gap>, Cell)>,
    /// In the line's text.
    pub place: Range<usize>,
    pub is_data: bool,
    pub follows_word: bool,
    pub precedes_word: bool,
    /// The column at which the spaces after it end.
    room: u32,
}

impl Line {
    /// The tokens must be those of the text.
    pub fn new(number: u64, text: &str, tokens: &[Token], comment: String) -> Self {
        let tokens = settled(text, tokens);
        let has_words = tokens.iter().any(Token::is_word);
        let mut runs = Vec::new();
        for (at, part) in tokens.split_inclusive(Token::is_word).enumerate() {
            let Some(mut run) = Run::of(part, at > 0, text) else { continue };
            run.is_data = if has_words { run.has_tiles(text) } else { !run.has_only_letters() };
            let is_in_label = part.last().is_some_and(|token| token.kind == Kind::Colon);
            if run.is_data || !is_in_label {
                runs.push(run);
            }
        }
        let ending = tokens.iter().rev().take_while(|token| !token.is_cell());
        let closes = ending.filter(|token| token.kind == Kind::Close).count() as u32;
        Self { number, text: text.into(), comment, runs, has_words, closes }
    }

    pub fn data(&self) -> impl Iterator<Item = &Run> + Clone {
        self.runs.iter().filter(|run| run.is_data)
    }

    /// Those of its data.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.data().flat_map(Run::cells)
    }

    /// A joined board is a row of its own. Numbers beside one belong to the words, if there are any.
    pub fn rows(&self, run: &Run) -> Vec<Row> {
        let has_asides = self.has_words && run.has_joined_board() && run.cells.len() < 8;
        let mut rows: Vec<Row> = Vec::new();
        for (gap, cell) in run.cells.iter().filter(|(_, cell)| cell.is_like_board() || !has_asides)
        {
            let goes_on = |row: &&mut Row| {
                gap.is_none() && !cell.is_like_board() && !row.cells[0].is_like_board()
            };
            match rows.last_mut().filter(goes_on) {
                Some(row) => row.cells.push(cell.clone()),
                None => rows.push(Row {
                    line: self.number,
                    cells: vec![cell.clone()],
                    gap: gap.unwrap_or_default(),
                    is_doubtful: !run.is_data,
                    room: run.room,
                    ..Row::default()
                }),
            }
        }
        rows
    }
}

impl Run {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.cells.iter().map(|(_, cell)| cell)
    }

    /// Whether it is more than one short number.
    pub fn may_be_row(&self) -> bool {
        self.cells.len() > 1 || self.place.len() > 2
    }

    pub fn has_joined_board(&self) -> bool {
        self.cells().any(Cell::is_like_board)
    }

    /// `None` if the tokens have no cell. Only the last may be a word.
    fn of(tokens: &[Token], follows_word: bool, text: &str) -> Option<Self> {
        let is_tile =
            |token: &Token| token.is_cell() && (token.kind != Kind::Mark || tokens.len() == 1);
        tokens.iter().find(|token| is_tile(token))?;
        let first = tokens.iter().find(|token| token.is_cell())?;
        let last = tokens.iter().rposition(Token::is_cell)?;
        let line_end =
            Token { kind: Kind::Break, text: "", at: text.len(), column: text.len() as u32 };
        let mut run = Self {
            place: first.at..tokens[last].at + tokens[last].text.len(),
            follows_word,
            precedes_word: tokens.last()?.is_word(),
            room: tokens.get(last + 1).unwrap_or(&line_end).column,
            ..Self::default()
        };
        let mut gap = None;
        let mut before = if follows_word { Kind::Word } else { Kind::Break };
        let tokens = tokens.iter().chain([&line_end]);
        for token in tokens.filter(|token| token.kind != Kind::Sign) {
            let ends_empty_field = match token.kind {
                Kind::Comma => matches!(before, Kind::Comma | Kind::Open | Kind::Break),
                Kind::Close | Kind::Break => before == Kind::Comma && gap.is_none(),
                Kind::Bar => before == Kind::Bar,
                _ => false,
            };
            if token.is_cell() || ends_empty_field {
                run.cells.push((gap.take(), Cell::of(token)));
            }
            if matches!(token.kind, Kind::Open | Kind::Close | Kind::Break) {
                gap.get_or_insert_default().brackets += u32::from(token.kind == Kind::Close);
            }
            before = token.kind;
        }
        Some(run)
    }

    fn has_only_letters(&self) -> bool {
        self.cells().all(|cell| cell.is_empty() || cell.is_of_letters())
            && !self.cells().all(Cell::is_empty)
    }

    fn has_tiles(&self, text: &str) -> bool {
        let count =
            |is_it: fn(&Value) -> bool| self.cells().filter(|cell| is_it(&cell.value)).count();
        let numbers = count(|value| matches!(value, Value::Number(..=100)));
        let blanks = count(|value| matches!(value, Value::Blank | Value::Letter(_)));
        let rows = self.cells().filter(|cell| cell.is_like_row()).count();
        let has_slash = text[self.place.clone()].contains('/');
        self.has_joined_board()
            || numbers >= 2 && numbers + blanks >= FEWEST_TILES_AMONG_WORDS
            || rows >= FEWEST_TILES_AMONG_WORDS
            || rows > 0 && has_slash
    }
}

/// Settles the tokens whose kind depends on the rest of the line.
fn settled<'a>(text: &str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let tokens = &tokens[bullet(tokens)..];
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let is_short = |token: &Token| token.is_cell() && token.text.len() < 3;
    let is_joined_row = |token: &Token| token.is_cell() && (3..=4).contains(&token.text.len());
    let is_in_row = |pair: &[Token]| {
        pair[0].is_cell() && (pair[1].is_cell() || matches!(pair[1].kind, Kind::Comma | Kind::Sign))
    };
    let slash_ends_rows = tokens.windows(2).any(is_in_row) || tokens.iter().any(is_joined_row);
    let colon_parts_cells = count(Kind::Colon) > 2 && count(Kind::Word) == 0;
    let has_commas = text.contains([',', '|']);
    let has_joined_board = tokens.iter().any(|token| token.is_cell() && is_nine_digits(token.text));
    // As in `4 five 6`.
    let word_is_typo = count(Kind::Word) == 1
        && count(Kind::Colon) == 0
        && matches!(tokens, [first, .., last] if is_short(first) && is_short(last) && tokens.len() < 8);

    let settle = |(at, token): (usize, &Token<'a>)| {
        let is_name = token.text.starts_with(char::is_alphabetic)
            && tokens.get(at + 1).is_some_and(|next| {
                matches!(next.kind, Kind::Colon | Kind::Open) || next.text == "<"
            });
        let kind = match token.kind {
            Kind::Letter | Kind::Blank if is_name => Kind::Word,
            Kind::Letter if has_joined_board && token.text.len() == 1 => Kind::Word,
            Kind::Word if word_is_typo => Kind::NoTile,
            Kind::Colon if colon_parts_cells => Kind::Comma,
            Kind::Slash if slash_ends_rows => Kind::Break,
            Kind::Slash => Kind::Comma,
            Kind::Comma if token.text == "\t" && has_commas => Kind::Sign,
            kind => kind,
        };
        Token { kind, ..*token }
    };
    tokens.iter().enumerate().map(settle).collect()
}

fn is_nine_digits(text: &str) -> bool {
    text.len() == 9 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many tokens number the line, as `1.`, `1)` and `[1]` do.
pub fn bullet(tokens: &[Token]) -> usize {
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(_)) && token.text.len() < 7;
    let has_point = |token: &Token| token.text.ends_with('.');
    let count = match tokens {
        [number, next, ..] if is_number(number) && has_point(number) && !has_point(next) => 1,
        [number, close, ..] if is_number(number) && close.text == ")" => 2,
        [open, number, close, ..]
            if open.kind == Kind::Open && is_number(number) && close.kind == Kind::Close =>
        {
            3
        }
        _ => return 0,
    };
    if tokens.get(count).is_some_and(|next| !matches!(next.kind, Kind::Comma | Kind::Close)) {
        count
    } else {
        0
    }
}
