//! Writes a board in the way that a program reads it.

use crate::puzzle::{BLANK, Board, Puzzle};

const FORMS: [&str; 4] = ["line", "commas", "digits", "grid"];

/// What the names in braces stand for. Any other braces are left as they are.
pub struct Placeholders<'a> {
    pub blank: &'a str,
    /// The paths of `{file}` and `{out}`.
    pub files: Option<[&'a str; 2]>,
}

impl Placeholders<'_> {
    /// `{digits}` writes a tile as one hexadecimal digit.
    pub const MOST_CELLS_IN_DIGITS: usize = 16;

    pub fn fill(&self, template: &str, puzzle: &Puzzle) -> String {
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}') {
                Some((name, rest)) if let Some(value) = self.value(name, puzzle) => {
                    text += &value;
                    text += rest;
                }
                _ => {
                    text.push('{');
                    text += piece;
                }
            }
        }
        text
    }

    fn value(&self, name: &str, puzzle: &Puzzle) -> Option<String> {
        match name {
            "rows" => Some(puzzle.size().rows().to_string()),
            "cols" => Some(puzzle.size().cols().to_string()),
            "file" => self.files.map(|[input, _]| input.into()),
            "out" => self.files.map(|[_, answer]| answer.into()),
            "goal" => self.written(puzzle.goal(), "line"),
            _ if let Some(form) = name.strip_prefix("goal-") => self.written(puzzle.goal(), form),
            form => self.written(puzzle.start(), form),
        }
    }

    fn written(&self, board: &Board, form: &str) -> Option<String> {
        let [between_cells, between_rows] = match form {
            "line" => [" ", " "],
            "commas" => [",", ","],
            "digits" => ["", ""],
            "grid" => [" ", "\n"],
            _ => return None,
        };
        let mut text = String::new();
        for (cell, &tile) in board.tiles().iter().enumerate() {
            if cell > 0 {
                text += if cell % board.size().cols() == 0 { between_rows } else { between_cells };
            }
            match char::from_digit(tile.into(), if form == "digits" { 16 } else { 10 }) {
                _ if tile == BLANK => text += self.blank,
                Some(digit) => text.push(digit.to_ascii_uppercase()),
                None => text += &tile.to_string(),
            }
        }
        Some(text)
    }
}

/// Whether a template has the start in it.
pub fn has_board(template: &str) -> bool {
    FORMS.iter().any(|form| template.contains(&format!("{{{form}}}")))
}
