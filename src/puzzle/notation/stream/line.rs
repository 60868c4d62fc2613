//! One line of a batch, and what it may be a part of.

use crate::puzzle::{
    InputError, Size,
    notation::{
        Labelled, boards_in,
        ending::is_closing,
        grid::rows,
        labels::{puts_goal_first, role_of},
        marks::{row_marks, values},
        runs::sift,
        tokens::{Kind, Token, split},
    },
};

/// Without its comments.
pub struct Line {
    pub number: u64,
    pub text: String,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// Separators at most.
    Nothing,
    /// A title, a label or a header.
    Words,
    /// A count, a side, an answer or a closing 0.
    Number(usize),
    /// So many, with these values as a set of bits.
    Tiles(usize, u128),
}

/// So many columns before the boards and after them, such as an index and an answer.
pub type Trim = (usize, usize);

impl Line {
    pub fn new(number: u64, text: String) -> Self {
        let mut line = Self { number, text, content: Content::Nothing };
        let tokens = line.tokens();
        let like_tiles = tokens.iter().copied().filter(|token| token.kind == Kind::Tiles);
        let tiles = row_marks(
            &sift(&tokens, None).map_or_else(|_| like_tiles.collect(), |tiles| tiles.tokens),
        );
        let is_name =
            |token: &Token| token.text.len() > 1 && token.text.starts_with(char::is_alphabetic);
        line.content = match tokens[..] {
            [] => Content::Nothing,
            // Seven digits or more are likelier a mistyped 3×3 than a count.
            [only]
                if only.text.len() < 7
                    && line.read((0, 0), None).is_err()
                    && let Ok(number) = only.text.parse::<i32>() =>
            {
                Content::Number(number.max(0) as usize)
            }
            _ if tiles.is_empty()
                || tokens.len() > 1
                    && tokens.iter().all(is_name)
                    && line.read((0, 0), None).is_err() =>
            {
                Content::Words
            }
            _ if tokens.iter().all(|token| token.text == "0") && tokens.len() <= 2 => {
                Content::Number(0)
            }
            _ => Content::Tiles(tiles.len(), values(&tiles)),
        };
        line
    }

    /// `413` is a number only until it is seen to be a row.
    pub fn as_row(&self) -> Option<(usize, u128)> {
        let tiles = row_marks(&self.tokens());
        match self.content {
            Content::Tiles(count, values) => Some((count, values)),
            Content::Number(_)
                if tiles.len() > 2 && values(&tiles).count_ones() as usize == tiles.len() =>
            {
                Some((tiles.len(), values(&tiles)))
            }
            _ => None,
        }
    }

    /// What `3 4` or `3x4` states.
    pub fn size(&self) -> Option<Size> {
        match self.tokens()[..] {
            [rows, cols] => Size::new(rows.text.parse().ok()?, cols.text.parse().ok()?).ok(),
            [both] if both.text.contains(['x', '×']) => both.text.parse().ok(),
            _ => None,
        }
    }

    pub fn is_label(&self) -> bool {
        let words =
            Vec::from_iter(self.tokens().into_iter().filter(|token| token.kind == Kind::Word));
        self.content == Content::Words && role_of(&words).is_some()
    }

    /// Whether its tiles are apart, and in no rows.
    pub fn is_flat(&self) -> bool {
        let tokens = self.tokens();
        tokens.len() > 1 && rows(&row_marks(&tokens)).len() == 1
    }

    pub fn puts_goal_first(&self) -> bool {
        puts_goal_first(&self.tokens())
    }

    pub fn may_close(&self) -> bool {
        is_closing(&self.tokens())
    }

    pub fn first_word(&self) -> String {
        self.text
            .chars()
            .skip_while(|c| !c.is_alphabetic())
            .take_while(|c| c.is_alphabetic())
            .collect()
    }

    pub fn read(
        &self,
        (before, after): Trim,
        size: Option<Size>,
    ) -> Result<Vec<Labelled>, InputError> {
        let tokens = self.tokens();
        boards_in(tokens.get(before..tokens.len().saturating_sub(after)).unwrap_or_default(), size)
    }

    /// The least trims that leave boards of a 3×3 or more.
    pub fn trims(&self, size: Option<Size>) -> Vec<Trim> {
        let fits = |&trim: &Trim| {
            self.read(trim, size)
                .is_ok_and(|boards| size.is_some() || boards[0].1.size().cells() >= 9)
        };
        let of_total = |total: usize| {
            Vec::from_iter((0..=total.min(2)).map(|before| (before, total - before)).filter(fits))
        };
        (1..=5).map(of_total).find(|trims| !trims.is_empty()).unwrap_or_default()
    }

    fn tokens(&self) -> Vec<Token<'_>> {
        split(std::slice::from_ref(&self.text))
    }
}
