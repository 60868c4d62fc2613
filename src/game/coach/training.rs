//! How far training has come, which is all that is stored of it.

use std::collections::BTreeMap;

use crate::{
    game::{Drill, Outcome},
    puzzle::{Board, Size, Tile},
    search::placing::Placing,
};

/// So many other drills come before a missed one is back.
const DRILLS_BETWEEN: usize = 3;
/// What a met drill adds to the par of its stage's next one, and a missed one takes off.
const STEP: usize = 2;
/// Of each list, the oldest are forgotten past this.
const MOST_KEPT: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Training {
    /// The drills that were met or missed.
    pub done: usize,
    /// The par for the next fresh drill, by its size and the tiles to place.
    pub pars: BTreeMap<(Size, Vec<Tile>), usize>,
    pub missed: Vec<Missed>,
    /// The positions from games that are done with.
    pub met: Vec<Board>,
}

#[derive(Clone, Debug)]
pub struct Missed {
    pub drill: Drill,
    /// It comes back when so many drills are done.
    pub due: usize,
}

impl Training {
    pub fn note(&mut self, drill: &Drill, outcome: Outcome) {
        self.done += 1;
        self.missed.retain(|missed| !missed.is_at(&drill.start, &drill.placing));
        let stage = stage_of(&drill.placing);
        match outcome {
            // A game's position has whatever par it has, which says nothing of the next step up.
            Outcome::Met if drill.game.is_some() => push_latest(&mut self.met, drill.start),
            Outcome::Met => {
                let par = self.pars.entry(stage).or_default();
                *par = (drill.par.moves() + STEP).max(*par);
            }
            Outcome::Missed => {
                self.pars.entry(stage).and_modify(|par| *par = par.saturating_sub(STEP));
                let missed = Missed { drill: drill.clone(), due: self.done + DRILLS_BETWEEN };
                push_latest(&mut self.missed, missed);
            }
        }
    }

    pub(super) fn par_for(&self, placing: &Placing) -> Option<usize> {
        self.pars.get(&stage_of(placing)).copied()
    }

    pub(super) fn due(&self, size: Size) -> Option<&Drill> {
        let is_due =
            |missed: &&Missed| missed.due <= self.done && missed.drill.start.size() == size;
        self.missed.iter().find(is_due).map(|missed| &missed.drill)
    }

    /// Whether a position has been met, or is waiting to come back.
    pub(super) fn has_had(&self, start: &Board, placing: &Placing) -> bool {
        self.met.contains(start) || self.missed.iter().any(|missed| missed.is_at(start, placing))
    }
}

impl Missed {
    fn is_at(&self, start: &Board, placing: &Placing) -> bool {
        self.drill.start == *start && self.drill.placing == *placing
    }
}

fn stage_of(placing: &Placing) -> (Size, Vec<Tile>) {
    (placing.goal().size(), placing.place().to_vec())
}

fn push_latest<T>(list: &mut Vec<T>, item: T) {
    list.push(item);
    list.drain(..list.len().saturating_sub(MOST_KEPT));
}
