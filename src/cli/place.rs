//! `--place`: the tiles to bring home, such as `1,2,3` or `1-3`.

use super::say;
use crate::puzzle::{Size, Tile};

#[derive(Clone)]
pub struct Tiles(Vec<Tile>);

impl Tiles {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let mut tiles = Vec::new();
        let is_separator = |c: char| c.is_whitespace() || ",，、".contains(c);
        for item in text.split(is_separator).filter(|item| !item.is_empty()) {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            match (first.parse::<Tile>(), last.parse()) {
                (Ok(first @ 1..), Ok(last)) if first <= last => tiles.extend(first..=last),
                _ => return Err(say().not_tiles()),
            }
        }
        tiles.sort_unstable();
        tiles.dedup();
        if tiles.is_empty() { Err(say().not_tiles()) } else { Ok(Self(tiles)) }
    }

    pub fn all(&self) -> &[Tile] {
        &self.0
    }

    /// The first that a board of this size does not have.
    pub fn missing_from(&self, size: Size) -> Option<Tile> {
        self.0.iter().copied().find(|&tile| usize::from(tile) >= size.cells())
    }
}
