//! Tells tiles from the titles and labels around them.
//!
//! A line is runs of tile-like tokens between words. A run counts as tiles if it opens the line,
//! follows a label, or is too long to be part of a title such as "Homework 2, puzzle 7". A lone
//! number after a label, as in `moves: 12`, is a note and no tile.

use super::{
    labels::{
        LONGEST_LABEL, may_close, puts_goal_first, role_of, role_of_lone, speaks_of_positions,
    },
    marks::marks,
    role::Role,
    tokens::{Gap, Kind, Token, lines},
};
use crate::puzzle::{Fault, InputError, Place, Size};

/// A text's tiles, and what the words around them said.
#[derive(Default)]
pub struct Tiles<'a> {
    pub tokens: Vec<Token<'a>>,
    /// As given, or as a game id such as `4x4:` says.
    pub size: Option<Size>,
    /// Each word that names a role, with its column.
    pub labels: Vec<(Role, u32)>,
    pub may_be_positions: bool,
    /// As a header says.
    pub is_goal_first: bool,
}

pub fn sift<'a>(tokens: &[Token<'a>], size: Option<Size>) -> Result<Tiles<'a>, InputError> {
    let mut sieve =
        Sieve { found: Tiles { size, ..Tiles::default() }, role: None, may_close: false };
    let is_one_line = lines(tokens).nth(1).is_none();
    for line in lines(tokens) {
        let place = |e: InputError| {
            if is_one_line { e } else { e.within(Place::Line(line[0].line.into())) }
        };
        sieve.sift(line).map_err(place)?;
    }
    let tiles = marks(&sieve.found.tokens);
    // Captions under the boards: each has been taken for the label of the next.
    let has_captions = tiles.iter().position(|tile| tile.role().is_some()) >= Some(4);
    match sieve.role {
        Some(Role::Goal) if !sieve.may_close => Err(Fault::EmptyGoal.into()),
        Some(role) if has_captions && tiles.iter().all(|tile| tile.role() != Some(role)) => {
            Err(Fault::Labels.into())
        }
        _ => Ok(sieve.found),
    }
}

struct Sieve<'a> {
    found: Tiles<'a>,
    /// The last label, until a tile takes it.
    role: Option<Role>,
    /// Whether that label needs no board after it.
    may_close: bool,
}

impl<'a> Sieve<'a> {
    fn sift(&mut self, line: &[Token<'a>]) -> Result<(), InputError> {
        let mut runs = line.chunk_by(|a, b| a.kind == b.kind).peekable();
        let mut expects_tiles = true;
        let mut follows_tiles = false;
        let mut gap = Gap::NONE;
        let first_tile = self.found.tokens.len();
        while let Some(run) = runs.next() {
            let next = runs.peek().map(|run| run[0].kind);
            let is_short = run.len() <= 3 && run.iter().all(|token| token.text.len() <= 5);
            let is_first = std::ptr::eq(run.as_ptr(), line.as_ptr());
            let is_note = !is_first
                && run.len() == 1
                && run[0].text.len() <= 2
                && !run[0].gap.has(Gap::OPENING);
            match run[0].kind {
                Kind::Colon | Kind::Word => {
                    let role = self.note_words(run);
                    // After a bracket that closes, a name may follow: `"start": [...], "moves": 12`.
                    if follows_tiles
                        && role.is_none()
                        && !(run[0].gap.has(Gap::BRACKET) && next == Some(Kind::Colon))
                    {
                        return Err(Fault::NotATile(run[0].text.into()).into());
                    }
                    // A label that ends a line of tiles is theirs.
                    if follows_tiles
                        && next.is_none()
                        && self.found.tokens[first_tile].role.is_none()
                    {
                        self.found.tokens[first_tile].role = role;
                        break;
                    }
                    if role.is_some() {
                        self.role = role;
                        self.may_close = may_close(run);
                    }
                    expects_tiles = role.is_some() || run[0].kind == Kind::Colon;
                    follows_tiles = false;
                }
                Kind::Tiles if is_short && next == Some(Kind::Colon) => self.note_label(run)?,
                Kind::Tiles if is_note && self.role != Some(Role::Start) => {
                    self.role = self.role.filter(|_| !self.may_close)
                }
                // "8 puzzle" opens a title, but once a board is under way it is a bad row.
                Kind::Tiles
                    if is_short
                        && run.len() == 1
                        && next.is_some()
                        && self.found.tokens.is_empty() => {}
                Kind::Tiles if expects_tiles || run.len() > 1 || !is_short => {
                    self.found.tokens.push(Token {
                        gap: run[0].gap.with(gap),
                        role: self.role.take(),
                        ..run[0]
                    });
                    self.found.tokens.extend(&run[1..]);
                    follows_tiles = true;
                    gap = Gap::NONE;
                    continue;
                }
                Kind::Tiles => {}
            }
            gap = run.iter().fold(gap, |gap, token| gap.with(token.gap.without_hole()));
        }
        Ok(())
    }

    /// Returns the role that the words give to the tiles after them.
    fn note_words(&mut self, words: &[Token]) -> Option<Role> {
        self.found.may_be_positions |= speaks_of_positions(words);
        if words.len() <= 2 * LONGEST_LABEL {
            self.found
                .labels
                .extend(words.chunks(1).filter_map(|word| Some((role_of(word)?, word[0].column))));
        }
        self.found.is_goal_first |= puts_goal_first(words);
        role_of(words).or(role_of_lone(words))
    }

    /// Takes what a label without words says: `g =`, or the `4x4:` of a game id.
    fn note_label(&mut self, label: &[Token]) -> Result<(), InputError> {
        if let Some(role) = self.note_words(label) {
            self.role = Some(role);
            self.may_close = false;
        }
        let text = label[0].text;
        if self.found.size.is_none()
            && text.contains('x')
            && let Ok(size) = text.parse::<Size>()
        {
            if size.rows() != size.cols() {
                return Err(Fault::AmbiguousSize(text.into()).into());
            }
            self.found.size = Some(size);
        }
        Ok(())
    }
}
