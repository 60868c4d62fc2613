//! The fewest moves that bring a few tiles home, from every position.

use super::floor::{Floor, Position, Spot};
use crate::search::{Budget, Limit, room};

pub struct Table {
    spots: usize,
    /// Each distance plus one, so that zero is a position not reached.
    entries: Vec<u8>,
}

impl Table {
    /// A position's spots are the digits of its index, which leaves some entries unused.
    pub fn entries_for(spots: usize, tiles: usize) -> usize {
        spots.saturating_pow(tiles as u32 + 1)
    }

    /// Breadth first, from the tiles at home and the blank anywhere.
    pub fn build(floor: &Floor, homes: &[Spot], budget: &Budget) -> Result<Self, Limit> {
        let spots = floor.spots();
        let mut table =
            Self { spots, entries: room::zeros(Self::entries_for(spots, homes.len()))? };
        let blanks = (0..spots as Spot).filter(|blank| !homes.contains(blank));
        let mut layer: Vec<_> = blanks.filter_map(|blank| Position::new(blank, homes)).collect();
        let mut entry = 1;
        for goal in &layer {
            let index = table.index(goal.blank(), homes);
            table.entries[index] = entry;
        }
        let mut next_layer = Vec::new();
        while !layer.is_empty() {
            budget.check()?;
            entry = entry.saturating_add(1);
            for from in layer.drain(..) {
                for (_, to) in floor.successors(from) {
                    let index = table.index(to.blank(), &to.tiles()[..homes.len()]);
                    if table.entries[index] == 0 {
                        table.entries[index] = entry;
                        next_layer.push(to);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Ok(table)
    }

    pub fn bytes(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn distance(&self, blank: Spot, tiles: &[Spot]) -> usize {
        self.entries[self.index(blank, tiles)].wrapping_sub(1).into()
    }

    /// The blank is the last digit: most moves change nothing else, and so stay in one cache line.
    #[inline]
    fn index(&self, blank: Spot, tiles: &[Spot]) -> usize {
        let tiles = tiles.iter().fold(0, |index, &spot| index * self.spots + usize::from(spot));
        tiles * self.spots + usize::from(blank)
    }
}
