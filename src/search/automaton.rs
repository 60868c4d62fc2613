//! Spots a sequence of moves that another sequence, no longer, does just as well (Taylor and Korf's method).
//!
//! A depth-first search remembers no boards, so it reaches one board by many paths: `rdlurd` and
//! `druldr` both turn a 2×2 block half round. A sequence is redundant if an earlier one, by length and
//! then by alphabet, has the same effect and strays no farther, for then it fits wherever the sequence
//! does. The earliest shortest route holds no redundant sequence, so pruning them loses nothing.

use std::{collections::VecDeque, sync::LazyLock};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzle::Direction;

/// Reads moves one at a time. A state stands for the last few.
pub struct Automaton {
    /// By state, then direction.
    next: Vec<[State; 4]>,
}

#[derive(Clone, Copy)]
pub struct State {
    index: u16,
    /// One bit for each direction that completes no redundant sequence.
    pub allowed: u8,
}

impl State {
    pub const START: Self = Self { index: 0, allowed: 0b1111 };
}

/// Knows short sequences only, and is built in no time.
pub static QUICK: LazyLock<Automaton> = LazyLock::new(|| Automaton::new(6, Ties::Pruned));
/// Prunes a tenth more, and takes some milliseconds to build. Longer sequences gain less than they cost.
pub static THOROUGH: LazyLock<Automaton> = LazyLock::new(|| Automaton::new(8, Ties::Pruned));
/// Loses no shortest route at all.
pub static KEEPING_TIES: LazyLock<Automaton> = LazyLock::new(|| Automaton::new(8, Ties::Kept));

/// What becomes of a sequence that an earlier one of its own length does just as well.
#[derive(Clone, Copy, PartialEq)]
enum Ties {
    Pruned,
    Kept,
}

impl Automaton {
    #[inline(always)]
    pub fn after(&self, state: State, direction: Direction) -> State {
        self.next[usize::from(state.index)][direction as usize]
    }

    /// Each state is the longest ending of the moves so far that begins some redundant sequence.
    fn new(longest: u32, ties: Ties) -> Self {
        let redundant = redundant_sequences(longest, ties);
        let mut beginnings: Vec<Sequence> =
            redundant.iter().flat_map(|sequence| sequence.beginnings()).collect();
        beginnings.sort_unstable();
        beginnings.dedup();
        let state_after = |sequence: Sequence| {
            let index = sequence
                .endings()
                .filter_map(|ending| beginnings.binary_search(&ending).ok())
                .max()
                .unwrap_or(0);
            let is_allowed = |&next: &Direction| {
                !sequence.then(next).endings().any(|ending| redundant.contains(&ending))
            };
            let allowed =
                Direction::ALL.into_iter().filter(is_allowed).map(|next| 1 << next as u8).sum();
            State { index: index as u16, allowed }
        };
        Self {
            next: beginnings
                .iter()
                .map(|sequence| Direction::ALL.map(|next| state_after(sequence.then(next))))
                .collect(),
        }
    }
}

fn redundant_sequences(longest: u32, ties: Ties) -> FxHashSet<Sequence> {
    let mut redundant = FxHashSet::default();
    let mut kept =
        FxHashMap::from_iter([(Sequence::EMPTY.trace().0, (0, Sequence::EMPTY.trace().1))]);
    let mut queue = VecDeque::from([Sequence::EMPTY]);
    while let Some(shorter) = queue.pop_front() {
        for sequence in Direction::ALL.map(|direction| shorter.then(direction)) {
            if sequence.endings().any(|ending| redundant.contains(&ending)) {
                continue;
            }
            let (effect, reach) = sequence.trace();
            let earlier = kept.get(&effect);
            if earlier.is_some_and(|&(length, earlier)| {
                let fits = earlier.iter().zip(reach).all(|(&earlier, this)| earlier <= this);
                fits && (length < sequence.len() || ties == Ties::Pruned)
            }) {
                redundant.insert(sequence);
                continue;
            }
            kept.entry(effect).or_insert((sequence.len(), reach));
            if sequence.len() < longest {
                queue.push_back(sequence);
            }
        }
    }
    redundant
}

/// Up to 15 moves, two bits each, after a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sequence(u32);

/// Each cell whose content a sequence changes, with the cell that the content came from, in order.
type Effect = Vec<(i16, i16)>;
/// How far the blank strays from its start in each direction.
type Reach = [i8; 4];

impl Sequence {
    const EMPTY: Self = Self(1);

    fn len(self) -> u32 {
        self.0.ilog2() / 2
    }

    fn then(self, direction: Direction) -> Self {
        Self(self.0 << 2 | direction as u32)
    }

    /// Shortest first, and not the whole sequence.
    fn beginnings(self) -> impl Iterator<Item = Self> {
        (1..=self.len()).rev().map(move |dropped| Self(self.0 >> (2 * dropped)))
    }

    /// Shortest first, up to the whole sequence.
    fn endings(self) -> impl Iterator<Item = Self> + Clone {
        (1..=self.len())
            .map(|kept| 1 << (2 * kept))
            .map(move |lead| Self(lead | self.0 & (lead - 1)))
    }

    /// Plays the sequence on a board with no edges.
    fn trace(self) -> (Effect, Reach) {
        let mut effect = vec![(0, 0)];
        let mut reach = Reach::default();
        let mut offset = Reach::default();
        let mut blank = 0;
        for direction in (0..self.len()).rev().map(|at| (self.0 >> (2 * at) & 3) as usize) {
            offset[direction] += 1;
            offset[direction ^ 1] -= 1;
            reach[direction] = reach[direction].max(offset[direction]);
            let cell = effect[blank].0 + [-32, 32, -1, 1][direction];
            let at = effect.iter().position(|&(known, _)| known == cell).unwrap_or_else(|| {
                effect.push((cell, cell));
                effect.len() - 1
            });
            let blanks_origin = effect[blank].1;
            effect[blank].1 = effect[at].1;
            effect[at].1 = blanks_origin;
            blank = at;
        }
        effect.retain(|(cell, origin)| cell != origin);
        effect.sort_unstable();
        (effect, reach)
    }
}
