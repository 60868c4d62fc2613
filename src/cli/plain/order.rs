//! What a line of plain play asks for.

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use crate::{
    puzzle::{Direction, Excerpt},
    text::Language,
};

pub enum Order {
    /// An empty line.
    Board,
    Tile(usize),
    /// As an arrow key would point.
    Way(Direction),
    Hint,
    Undo,
    New,
    Help,
    Quit,
    Unknown(Excerpt),
}

impl Order {
    pub fn read(line: &str) -> Self {
        let word = line.trim().nfkc().collect::<String>().to_lowercase();
        let is_named = |way: &Direction| Language::VARIANTS.iter().any(|say| say.way(*way) == word);
        match word.as_str() {
            "" => Self::Board,
            "h" | "hint" => Self::Hint,
            "u" | "undo" => Self::Undo,
            "n" | "new" => Self::New,
            "?" | "help" => Self::Help,
            "q" | "quit" => Self::Quit,
            _ if let Ok(tile) = word.parse() => Self::Tile(tile),
            _ if let Some(way) = Direction::ALL.into_iter().find(is_named) => Self::Way(way),
            _ => Self::Unknown(line.trim().into()),
        }
    }
}
