//! The tables of one frame: for each painting and track, bit 1 of the turns to the goal's row.

use memmap2::MmapMut;

use super::{
    build::fill,
    ranking::Colours,
    tracks::{Axis, Tracks},
};
use crate::{
    puzzle::Cell,
    search::{
        Limit,
        heuristic::table_cache::{Cached, Frame},
        room, threads,
    },
};

/// What a row and a column each add to a cell's height.
type Slope = [usize; 2];

/// Each cuts the goal's tiles in half along one slope, and each half along another. Paintings that
/// are unlike each other and their own mirror images do best.
const SLOPES: [[Slope; 2]; PAINTINGS] =
    [[[100, 1], [11, 10]], [[10, 21], [10, 21]], [[10, 11], [100, 1]]];
pub const PAINTINGS: usize = 3;

pub struct Tables {
    pub tracks: Tracks,
    /// By painting: the goal's tiles, row by row.
    pub goals: [Colours; PAINTINGS],
    blank: Cell,
    /// Every painting's bits, end to end.
    bits: MmapMut,
}

impl Tables {
    /// The turns left at `entry`, one turn from a track that has `before`. They are one more or one
    /// less, and those two differ in bit 1.
    #[inline(always)]
    pub fn turns_after(&self, before: u8, painting: usize, entry: usize) -> u8 {
        let at = painting * self.tracks.count() + entry;
        let bit = self.bits[at / 8] >> (at % 8);
        before + 1 - (((before + 1) ^ bit << 1) & 2)
    }

    /// The turns with nothing to go on: those of a walk that is downhill all the way.
    pub fn turns(
        &self,
        painting: usize,
        mut axis: Axis,
        mut blank: Cell,
        mut colours: Colours,
    ) -> u8 {
        let tracks = &self.tracks;
        let goal = self.goal_entry(painting);
        // The count modulo 4 is enough to tell downhill from up. Bit 0 of it is the axis.
        let before = u8::MAX / 2 + axis as u8;
        let top = self.turns_after(before, painting, tracks.entry(axis, blank, colours));
        let mut height = top;
        while tracks.entry(axis, blank, colours) != goal {
            let is_downhill = |&cell: &Cell| {
                let entry = tracks.entry(axis.other(), cell, tracks.turned(axis, cell, colours));
                self.turns_after(height, painting, entry) < height
            };
            let mut line = axis.line_through(tracks.size, blank);
            blank = line.find(is_downhill).expect("a solvable board has a way home");
            colours = tracks.turned(axis, blank, colours);
            axis = axis.other();
            height -= 1;
        }
        top - height
    }

    fn goal_entry(&self, painting: usize) -> usize {
        self.tracks.entry(Axis::Row, self.blank, self.goals[painting])
    }
}

impl Cached for Tables {
    const NAME: &str = "patterns-runs-v1";

    fn empty(frame: Frame) -> Result<Self, Limit> {
        let goals = SLOPES.map(|slopes| painted(frame, slopes));
        let tracks = Tracks::new(frame.size, goals[0]);
        let bits = room::table(PAINTINGS * tracks.count() / 8)?;
        Ok(Self { tracks, goals, blank: frame.blank, bits })
    }

    fn bits(&mut self) -> &mut [u8] {
        &mut self.bits
    }

    fn build(&mut self, filled: &(dyn Fn(usize) + Sync)) -> Result<(), Limit> {
        let goals: [usize; PAINTINGS] = std::array::from_fn(|painting| self.goal_entry(painting));
        let tracks = &self.tracks;
        let jobs = self.bits.chunks_mut(tracks.count() / 8).zip(goals).collect();
        threads::each(jobs, &|(bits, goal)| fill(tracks, goal, bits, filled))
    }
}

fn painted(Frame { size, blank }: Frame, [halving, quartering]: [Slope; 2]) -> Colours {
    let height = |cell: Cell, [down, across]: Slope| {
        let (row, col) = size.row_col(cell);
        down * row + across * col
    };
    let mut homes: Vec<_> = (0..size.cells()).filter(|&cell| cell != blank).collect();
    homes.sort_by_cached_key(|&cell| height(cell, halving));
    let mut colours = 0;
    for (half, homes) in (0..).zip(homes.chunks_mut(size.cells() / 2)) {
        homes.sort_by_cached_key(|&cell| height(cell, quartering));
        for (quarter, homes) in (0..).zip(homes.chunks(homes.len().div_ceil(2))) {
            for &home in homes {
                let place = home - usize::from(home > blank);
                colours |= (2 * half + quarter) << (2 * place);
            }
        }
    }
    colours
}
