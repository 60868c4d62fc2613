//! The tables of one frame: for each group, order and slot, bit 1 of the distance.

use memmap2::MmapMut;

use super::{
    frame::GROUPS,
    space::{Placement, Slot, Space},
};
use crate::{
    puzzle::Cell,
    search::{Limit, heuristic::table_cache::Frame, rank::factorial, room},
};

pub struct Tables {
    pub space: Space,
    /// Those past the frame's groups have no tiles.
    pub groups: [Table; GROUPS],
    /// Every group's bits, end to end.
    pub bits: MmapMut,
}

#[derive(Clone, Copy, Default)]
pub struct Table {
    pub tiles: usize,
    /// The slot where the tiles, in order 0, and the blank are all at home.
    pub goal: usize,
    first_bit: u32,
    /// The number of slots, rounded up to whole 64-bit words.
    pub bits_an_order: u32,
}

impl Table {
    pub fn bytes(&self) -> usize {
        factorial(self.tiles) * self.bits_an_order as usize / 8
    }
}

impl Tables {
    /// With all bits clear, ready to be built or loaded.
    pub fn new(frame: Frame) -> Result<Self, Limit> {
        let space = Space::new(frame.size, &frame.groups());
        let mut groups = [Table::default(); GROUPS];
        let mut bytes = 0;
        for (table, homes) in groups.iter_mut().zip(frame.groups()) {
            let tiles = homes.count_ones() as usize;
            let bits_an_order = space.slots[tiles].len().next_multiple_of(64) as u32;
            *table = Table {
                tiles,
                goal: space.slot(homes, frame.blank),
                first_bit: 8 * bytes as u32,
                bits_an_order,
            };
            bytes += table.bytes();
        }
        Ok(Self { space, groups, bits: room::table(bytes)? })
    }

    /// The place of a placement's bit.
    #[inline(always)]
    pub fn entry(&self, group: usize, placement: Placement, blank: Cell) -> u32 {
        let Table { first_bit, bits_an_order, .. } = self.groups[group];
        first_bit
            + u32::from(placement.order) * bits_an_order
            + self.space.slot(placement.occupied, blank) as u32
    }

    /// The distance at `entry`, one move from a placement whose distance is `before`. It is one
    /// more or one less, and those two differ in bit 1.
    #[inline(always)]
    pub fn distance_after(&self, before: u8, entry: u32) -> u8 {
        let bit = self.bits[entry as usize / 8] >> (entry % 8);
        before + 1 - (((before + 1) ^ bit << 1) & 2)
    }

    /// The distance with nothing to go on: the length of a walk that is downhill all the way.
    pub fn distance(&self, group: usize, mut placement: Placement, mut blank: Cell) -> u8 {
        let space = &self.space;
        let Table { tiles, goal, .. } = self.groups[group];
        let slots: &[Slot] = &space.slots[tiles];
        // The distance modulo 4 is enough to tell downhill from up. Bit 1 is in the table, and
        // bit 0 is the parity of the way home.
        let parity = space.parity(placement.occupied) ^ space.parity(slots[goal].occupied);
        let top = self.distance_after(u8::MAX / 2 + parity, self.entry(group, placement, blank));
        let mut height = top;
        loop {
            let slot = space.slot(placement.occupied, blank);
            if slot == goal && placement.order == 0 {
                return top - height;
            }
            (placement, blank) = self.downhill(group, placement, slots[slot], height);
            height -= 1;
        }
    }

    /// The placement, and the blank, after a move that leads nearer than `height`.
    #[inline]
    fn downhill(
        &self,
        group: usize,
        placement: Placement,
        slot: Slot,
        height: u8,
    ) -> (Placement, Cell) {
        for (from, to) in self.space.moves(slot) {
            let next = self.space.slid(placement, from, to);
            if self.distance_after(height, self.entry(group, next, from)) < height {
                return (next, from);
            }
        }
        unreachable!("a solvable board has a way home")
    }
}
