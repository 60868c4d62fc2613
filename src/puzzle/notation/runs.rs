//! Tells tiles from the titles and labels around them.
//!
//! A line is runs of tile-like tokens between words. A run counts as tiles if it opens the line,
//! follows a label, or is too long to be part of a title such as "Homework 2, puzzle 7".

use super::tokens::{Gap, Kind, Token};
use crate::puzzle::{Fault, InputError, Place, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

const START_WORDS: &[&str] = &[
    "start", "init", "inici", "begin", "source", "src", "scramble", "current", "input", "初始",
    "起始",
];
const GOAL_WORDS: &[&str] = &[
    "goal", "target", "final", "end", "dest", "solved", "desired", "expect", "objetivo", "ziel",
    "目标", "目標",
];
/// Anything longer is a sentence that happens to mention a goal.
const LONGEST_LABEL: usize = 3;

/// Drops all but the tiles, and returns the size as `given` or as a game id such as `4x4:` says.
pub fn keep_tiles(
    tokens: &mut Vec<Token>,
    given: Option<Size>,
) -> Result<Option<Size>, InputError> {
    if tokens.iter().all(|token| token.kind == Kind::Tiles) {
        return Ok(given);
    }
    let mut sieve = Sieve { tiles: Vec::new(), role: None, size: given };
    let is_one_line = tokens.first().map(|t| t.line) == tokens.last().map(|t| t.line);
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let place = |e: InputError| {
            if is_one_line { e } else { e.within(Place::Line(line[0].line.into())) }
        };
        sieve.sift(line).map_err(place)?;
    }
    if sieve.role == Some(Role::Goal) {
        return Err(Fault::EmptyGoal.into());
    }
    // Captions under the boards: each has been taken for the label of the next.
    if sieve.role.is_some() && sieve.tiles.iter().any(|tile| tile.role == Some(Role::Goal)) {
        return Err(Fault::Labels.into());
    }
    *tokens = sieve.tiles;
    Ok(sieve.size)
}

struct Sieve<'a> {
    tiles: Vec<Token<'a>>,
    /// The last label, until a tile takes it.
    role: Option<Role>,
    size: Option<Size>,
}

impl<'a> Sieve<'a> {
    fn sift(&mut self, line: &[Token<'a>]) -> Result<(), InputError> {
        let mut runs = line.chunk_by(|a, b| a.kind == b.kind).peekable();
        let (mut expects_tiles, mut follows_tiles) = (true, false);
        let (mut gap, first_tile) = (Gap::NONE, self.tiles.len());
        while let Some(run) = runs.next() {
            let next = runs.peek().map(|run| run[0].kind);
            let is_short = run.len() <= 3 && run.iter().all(|token| token.text.len() <= 5);
            match run[0].kind {
                Kind::Colon | Kind::Word => {
                    let role = role_of(run);
                    if follows_tiles && role.is_none() {
                        return Err(Fault::NotATile(run[0].text.into()).into());
                    }
                    // A label that ends a line of tiles is theirs.
                    if follows_tiles && next.is_none() && self.tiles[first_tile].role.is_none() {
                        self.tiles[first_tile].role = role;
                        break;
                    }
                    self.role = role.or(self.role);
                    (expects_tiles, follows_tiles) =
                        (role.is_some() || run[0].kind == Kind::Colon, false);
                }
                Kind::Tiles if is_short && next == Some(Kind::Colon) => self.note_label(run)?,
                // "8 puzzle" opens a title, but once a board is under way it is a bad row.
                Kind::Tiles
                    if is_short && run.len() == 1 && next.is_some() && self.tiles.is_empty() => {}
                Kind::Tiles if expects_tiles || run.len() > 1 || !is_short => {
                    self.tiles.push(Token {
                        gap: run[0].gap.with(gap),
                        role: self.role.take(),
                        ..run[0]
                    });
                    self.tiles.extend(&run[1..]);
                    (follows_tiles, gap) = (true, Gap::NONE);
                    continue;
                }
                Kind::Tiles => {}
            }
            gap = run.iter().fold(gap, |gap, token| gap.with(token.gap));
        }
        Ok(())
    }

    /// Takes what a label without words says: `g =`, or the `4x4:` of a game id.
    fn note_label(&mut self, label: &[Token]) -> Result<(), InputError> {
        self.role = role_of(label).or(self.role);
        let text = label[0].text;
        if self.size.is_none()
            && text.contains('x')
            && let Ok(size) = text.parse::<Size>()
        {
            if size.rows() != size.cols() {
                return Err(Fault::AmbiguousSize(text.into()).into());
            }
            self.size = Some(size);
        }
        Ok(())
    }
}

fn role_of(label: &[Token]) -> Option<Role> {
    if label.len() > LONGEST_LABEL {
        return None;
    }
    let says = |initial: &str, stems: &[&str]| {
        label.iter().map(|token| token.text.to_lowercase()).any(|text| {
            let mut words = text.split(|c: char| !c.is_alphabetic());
            text == initial || words.any(|word| stems.iter().any(|stem| word.starts_with(stem)))
        })
    };
    match (says("s", START_WORDS), says("g", GOAL_WORDS)) {
        (true, false) => Some(Role::Start),
        (false, true) => Some(Role::Goal),
        _ => None,
    }
}
