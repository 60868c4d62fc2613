//! The tables of one frame: for each slot and order, bit 1 of the distance.

use std::sync::Arc;

use memmap2::MmapMut;

use super::{
    frame::Frame,
    space::{Placement, Space},
};
use crate::puzzle::Cell;

pub struct Tables {
    pub groups: Vec<Table>,
    /// Every group's bits, end to end.
    pub bits: MmapMut,
}

pub struct Table {
    pub space: Arc<Space>,
    /// The slot where the tiles, in order 0, and the blank are all at home.
    pub goal: usize,
    /// Where its bits begin, and how many each slot has, in whole 64-bit words.
    pub offset: usize,
    pub slot_bytes: usize,
}

impl Table {
    pub fn bytes(&self) -> usize {
        self.space.slots.len() * self.slot_bytes
    }
}

impl Tables {
    /// With all bits clear, ready to be built or loaded.
    pub fn empty(frame: Frame) -> Self {
        let (mut groups, mut offset): (Vec<Table>, _) = (Vec::new(), 0);
        for homes in frame.groups() {
            let tiles = homes.count_ones();
            let twin = groups.iter().find(|table| table.space.slots[0].0.count_ones() == tiles);
            let space = twin.map_or_else(
                || Arc::new(Space::new(frame.size, tiles as usize)),
                |twin| twin.space.clone(),
            );
            let table = Table {
                goal: space.slot(homes, frame.blank),
                offset,
                slot_bytes: space.orders.div_ceil(64) * 8,
                space,
            };
            offset += table.bytes();
            groups.push(table);
        }
        let bits = MmapMut::map_anon(offset).expect("there is memory for the pattern tables");
        // Look-ups land all over the tables, and would miss the TLB on small pages. It is only advice.
        #[cfg(target_os = "linux")]
        let _ = bits.advise(memmap2::Advice::HugePage);
        Self { groups, bits }
    }

    /// The distance of a placement one move from one whose distance is `beside`. It is one more or
    /// one less, and those two differ in bit 1.
    #[inline(always)]
    pub fn distance_beside(
        &self,
        table: &Table,
        placement: Placement,
        blank: Cell,
        beside: u16,
    ) -> u16 {
        let (slot, order) = (table.space.slot(placement.occupied, blank), placement.order);
        let bit =
            u16::from(self.bits[table.offset + slot * table.slot_bytes + usize::from(order / 8)])
                >> (order % 8);
        let more = beside + 1;
        more - ((more ^ bit << 1) & 2)
    }

    /// The distance with nothing to go on: the length of a walk that is downhill all the way.
    pub fn distance(&self, table: &Table, mut placement: Placement, mut blank: Cell) -> u16 {
        let (space, mut walked) = (&table.space, 0);
        // The distance modulo 4 is enough to tell downhill from up, and its low bit is the parity
        // of the tiles' way home. The 4 keeps it from going below zero.
        let parity = space.parity(placement.occupied) ^ space.parity(space.slots[table.goal].0);
        let mut height = 4 + self.distance_beside(table, placement, blank, parity + 1) % 4;
        loop {
            let slot = space.slot(placement.occupied, blank);
            if slot == table.goal && placement.order == 0 {
                return walked;
            }
            let mut steps =
                space.moves(slot).map(|(from, to)| (space.slid(placement, from, to), from));
            (placement, blank) = steps
                .find(|&(next, blank)| self.distance_beside(table, next, blank, height) < height)
                .expect("a solvable board has a way home");
            (walked, height) = (walked + 1, 4 + (height - 1) % 4);
        }
    }
}
