//! One line of a batch, and what it may be a part of.

use crate::puzzle::{
    InputError, Size,
    notation::{
        cells::{Values, cells},
        comments, grid,
        labels::{Force, Label, Role},
        readings::{self, Boards},
        strips::{Setting, Strip, Text},
        tokens::{Gap, Kind, Token, split, whole_number},
    },
};

const WALLS: [char; 4] = [',', ';', '|', '\t'];

pub struct Line {
    pub number: u64,
    pub text: comments::Line,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Separators at most.
    Nothing,
    /// A title, a label or the names of columns.
    Words,
    /// A count, a side, an answer or a closing 0.
    Number(usize),
    /// `3 4` or `3x4`, which may also be a narrow row.
    Size(Size),
    /// `250 boards` or `board = 413`, which is a title unless it fits a grid as a packed row.
    Figure,
    Tiles,
}

/// The columns around a line's boards, such as an index and an answer.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Margins {
    pub before: usize,
    pub after: usize,
}

impl Line {
    pub fn new(number: u64, text: comments::Line) -> Self {
        let mut line = Self { number, text, content: Content::Nothing };
        line.content = line.find_content();
        line
    }

    fn find_content(&self) -> Content {
        let tokens = self.tokens();
        let strips = Text::of(&tokens).strips;
        let is_tiles = |strip: &Strip| {
            let has_digit = strip.tokens.iter().any(|token| token.text.contains(char::is_numeric));
            let is_long = strip.cells().len() > 3;
            // Pandas names a table's columns `,0,1,2`, and R `[,1] [,2]`.
            let is_header = strip.counts_up()
                && strip.tokens[0].gap.has(Gap::HOLE)
                && (strip.tokens[0].text == "0" || strip.tokens[1].gap.has(Gap::HOLE));
            let is_hexadecimal_row = strip.tokens.len() == 1 && is_long;
            // `1,inf,5` is a table's row, with a word for its board.
            let is_in_table =
                strip.tokens.iter().any(|it| !it.may_be_tiles() && it.gap.has(Gap::WALL));
            let is_note = strip.setting == Setting::Prose && !is_in_table
                || strip.setting == Setting::Named && strip.cells().len() == 1;
            (is_long || !is_note)
                && (has_digit || is_hexadecimal_row)
                && !is_header
                && !is_date(strip)
        };
        match (&tokens[..], &strips[..]) {
            ([], _) if self.text.comment.is_empty() || !self.is_label() => Content::Nothing,
            // Seven digits or more are likelier a mistyped 3×3 than a count.
            ([only], _)
                if only.text.len() < 7
                    && let Ok(number) = only.text.parse::<i32>()
                    && self.read(Margins::default(), None).is_err() =>
            {
                Content::Number(number.max(0) as usize)
            }
            ([first, second], _) if [first.text, second.text] == ["0", "0"] => Content::Number(0),
            (_, [only])
                if only.setting == Setting::Bare
                    && let Some(size) = only.size() =>
            {
                Content::Size(size)
            }
            _ if !strips.iter().any(is_tiles) => Content::Words,
            _ if self.may_be_title(&strips) => Content::Figure,
            _ => Content::Tiles,
        }
    }

    /// Words with short numbers, but not `Start: 413` or `board = 1230`, which name tiles.
    fn may_be_title(&self, strips: &[Strip]) -> bool {
        let names_tiles = || {
            self.labels().iter().any(|label| label.force == Force::Sure)
                || self.read(Margins::default(), None).is_ok()
        };
        strips.iter().all(is_figure)
            && self.has_word()
            && (self.has_word_after_tiles() || !names_tiles())
    }

    /// How many tiles it has, and which. `413` is a number only until it is seen to be a row.
    pub fn as_row(&self) -> Option<(usize, Values)> {
        let strips = Text::of(&self.tokens()).strips;
        let cells = Vec::from_iter(strips.iter().flat_map(Strip::cells));
        let values = Values::of(&cells);
        let is_row = match self.content {
            Content::Tiles | Content::Size(_) | Content::Figure => true,
            Content::Number(_) => cells.len() > 2 && values.count() == cells.len(),
            Content::Nothing | Content::Words => false,
        };
        is_row.then_some((cells.len(), values))
    }

    fn labels(&self) -> Vec<Label<'_>> {
        Text::of(&split([&self.text])).labels
    }

    pub fn has_label(&self) -> bool {
        !self.labels().is_empty()
    }

    pub fn is_label(&self) -> bool {
        matches!(self.labels()[..], [Label { force: Force::Sure, slot: None, .. }])
    }

    pub fn promises_goal(&self) -> bool {
        self.labels().iter().any(|label| label.promises_goal)
    }

    /// Whether these are the names of columns, with the goal's first.
    pub fn puts_goal_first(&self) -> bool {
        let is_reversed = |label: &Label| {
            matches!((label.slot, label.role), (Some(0), Role::Goal) | (Some(1), Role::Start))
        };
        self.labels().iter().any(is_reversed)
    }

    /// `22`, `22 moves`, `0 0`, `END`; but no label that awaits its board.
    pub fn may_close(&self) -> bool {
        matches!(self.content, Content::Words | Content::Number(0..100))
            && !self.labels().iter().any(Label::awaits_board)
    }

    /// Whether its tiles are apart, and in no rows.
    pub fn is_flat(&self) -> bool {
        let tokens = self.tokens();
        tokens.len() > 1 && grid::rows(&cells(&tokens)).len() == 1
    }

    /// A flat list without its margins looks the same as one whose index or answer fills a gap.
    pub fn may_have_lost_a_tile(&self, margins: Margins) -> bool {
        let has_empty_answer = self.text.data.trim_end_matches([' ', '"']).ends_with(WALLS);
        self.is_flat() && (margins.before > 0 || !has_empty_answer)
    }

    /// `0,1,2,…` is a board, and also what a table's columns are called. A list in code is no header.
    pub fn may_be_column_names(&self) -> bool {
        let data = &self.text.data;
        let is_table = data.contains(WALLS) || data.contains("  ");
        let is_code = data.contains(['[', '(', '{', ':', '=', '/']);
        is_table && !is_code && Text::of(&self.tokens()).strips.iter().all(Strip::counts_up)
    }

    /// A board's worth of such names, with no label.
    pub fn may_be_numbered_header(&self) -> bool {
        (self.has_word() || self.text.data.starts_with("  "))
            && self.may_be_column_names()
            && !self.has_label()
            && self.as_row().is_some_and(|(count, _)| count >= Size::CLASSIC.cells())
            && self.read(Margins::default(), None).is_ok()
    }

    /// Whether it is a board with a further number, where the header has a word or an indent.
    pub fn is_row_under(&self, header: &Self) -> bool {
        let numbers = |line: &Self| line.tokens().into_iter().filter(Token::may_be_tiles).count();
        let indent = |line: &Self| line.tokens().first().map(|token| token.column);
        (header.has_word() || indent(self) < indent(header))
            && numbers(self) > numbers(header)
            && self.read(Margins::default(), None).is_err()
    }

    pub fn has_word_after_tiles(&self) -> bool {
        let tokens = self.tokens();
        let last = Text::of(&tokens).strips.last().map(|strip| strip.tokens[0].column);
        tokens.iter().any(|token| token.kind == Kind::Word && Some(token.column) > last)
    }

    fn has_word(&self) -> bool {
        self.tokens().iter().any(|token| !token.may_be_tiles())
    }

    pub fn is_header(&self) -> bool {
        self.content == Content::Words
            && !self.lacks_board()
            && self.tokens().iter().skip(1).any(|token| token.gap.has(Gap::WALL))
    }

    /// As a table's row, it has an index or an answer, and at most words beside it.
    pub fn lacks_board(&self) -> bool {
        match self.content {
            Content::Number(_) => self.text.data.contains(WALLS),
            Content::Words => match &self.tokens()[..] {
                [index, word, ..] => {
                    whole_number(index.text).is_some()
                        && word.gap.has(Gap::WALL)
                        && !word.may_be_tiles()
                }
                _ => false,
            },
            Content::Nothing | Content::Size(_) | Content::Figure | Content::Tiles => false,
        }
    }

    pub fn first_word(&self) -> &str {
        self.text
            .data
            .split(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty())
            .unwrap_or_default()
    }

    pub fn read(&self, margins: Margins, size: Option<Size>) -> Result<Boards, InputError> {
        if margins == Margins::default() {
            return readings::read(&split([&self.text]), size);
        }
        let tokens = self.tokens();
        let end = tokens.len().saturating_sub(margins.after);
        readings::read(tokens.get(margins.before..end).unwrap_or_default(), size)
    }

    /// The narrowest margins that leave boards of a 3×3 or more, with their tiles apart.
    pub fn margins(&self, size: Option<Size>) -> Vec<Margins> {
        let count = self.tokens().len();
        let fits = |margins: &Margins| {
            let is_large =
                |boards: Boards| size.is_some() || boards.labelled[0].1.size().cells() >= 9;
            count >= margins.before + margins.after + 3
                && self.read(*margins, size).is_ok_and(is_large)
        };
        let of_width = |width: usize| {
            let all = (0..=width.min(2)).map(|before| Margins { before, after: width - before });
            Vec::from_iter(all.filter(fits))
        };
        (1..=5).map(of_width).find(|margins| !margins.is_empty()).unwrap_or_default()
    }

    /// How many tiles it lacks, if margins and all could be one larger board.
    pub fn lacks_as_one_board(&self) -> Option<usize> {
        let (count, values) = self.as_row()?;
        (0..=2).find(|lacking| values.count_below(count + lacking) == count)
    }

    /// Without its comment's.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        let mut tokens = split([&self.text]);
        tokens.retain(|token| !token.is_comment);
        tokens
    }
}

/// A count or a year: one number, with too few different digits to be most of even a 2×3.
fn is_figure(strip: &Strip) -> bool {
    if strip.tokens.len() > 1 {
        return false;
    }
    let cells = strip.cells();
    cells.len() <= 6 && Values::of(&cells).count() <= 4
}

/// `2026-01-05`, perhaps after the number of a week.
fn is_date(strip: &Strip) -> bool {
    let ([date] | [Token { kind: Kind::Tile, .. }, date]) = strip.tokens[..] else { return false };
    date.text.split('-').map(str::len).eq([4, 2, 2])
}
