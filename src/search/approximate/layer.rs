//! The boards that a beam holds at one depth, and how they give way to their children.
//!
//! Its hot methods are inlined, so that they are compiled for each CPU that the beam is.

use super::{
    recent::Recent,
    score::{Figures, SLOTS, Scorer, State, weights::ONE_MOVE},
};
use crate::{
    puzzle::{Cell, Direction, Puzzle},
    search::{Limit, automaton, budget::Budget, moves::OpenMoves, room},
};

/// So many boards are expanded together, which keeps their children in the cache.
const BATCH: usize = 32;

pub struct Layer<const AREA: usize> {
    nodes: Vec<Node<AREA>>,
    /// The last layer's room, to be used again.
    spare: Vec<Node<AREA>>,
    children: Vec<Child>,
    /// By the blank's cell, the best score among the children.
    lowest: [i32; SLOTS],
    recent: Recent,
    moves: OpenMoves,
    /// What each turn adds to the score of every board after it.
    toll: i32,
}

#[derive(Clone, Copy)]
struct Node<const AREA: usize> {
    state: State<AREA>,
    hash: u64,
    history: automaton::State,
    came_by: Option<Direction>,
    /// The tolls on the way to it.
    paid: i32,
}

impl<const AREA: usize> Node<AREA> {
    #[inline(always)]
    fn paid_after(&self, direction: Direction, toll: i32) -> i32 {
        self.paid + toll * i32::from(self.came_by != Some(direction))
    }
}

#[derive(Clone, Copy)]
struct Child {
    /// With its tolls.
    score: i32,
    hash: u64,
    figures: Figures,
    parent: u32,
    direction: Direction,
    blank: u8,
}

/// What became of a layer's children.
pub struct Advance {
    /// For each parent, one bit for each direction whose child was kept.
    pub kept: Vec<u8>,
    /// The lowest score in the new layer, without tolls.
    pub best_score: i32,
    pub best_place: usize,
}

impl<const AREA: usize> Layer<AREA> {
    /// The start alone, in a beam of about this width.
    pub fn new(puzzle: &Puzzle, width: usize, toll: i32) -> Result<Self, Limit> {
        let state = State::new(puzzle.start(), puzzle.goal());
        Ok(Self {
            nodes: vec![Node {
                state,
                hash: 0,
                history: automaton::State::START,
                came_by: None,
                paid: 0,
            }],
            spare: Vec::new(),
            children: Vec::new(),
            lowest: [i32::MAX; SLOTS],
            recent: Recent::new(width)?,
            moves: OpenMoves::on(puzzle.size()),
            toll,
        })
    }

    pub fn boards(&self) -> usize {
        self.nodes.len()
    }

    /// The Manhattan distance of a board, which the others are near. There must be one.
    pub fn manhattan(&self) -> usize {
        self.nodes[0].state.figures.manhattan.into()
    }

    pub fn score_again(&mut self, scorer: &Scorer<AREA>, budget: &Budget) -> Result<(), Limit> {
        let first = self.nodes[0].state;
        for nodes in self.nodes.chunks_mut(BATCH) {
            budget.check()?;
            for node in nodes {
                scorer.adopt(&mut node.state, &first);
            }
        }
        Ok(())
    }

    /// Scores each child whose Manhattan distance is below `too_far`.
    #[inline(always)]
    pub fn expand(
        &mut self,
        scorer: &mut Scorer<AREA>,
        too_far: usize,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        // Only the start has a fourth move that undoes none.
        room::clear_for(&mut self.children, 3 * self.nodes.len() + 1)?;
        self.lowest = [i32::MAX; SLOTS];
        for first in (0..self.nodes.len()).step_by(BATCH) {
            let begun = self.children.len();
            self.begin_children(first, scorer, budget)?;
            self.finish_children(begun, scorer.finish(), too_far);
        }
        Ok(())
    }

    /// Of the batch of boards from `first`.
    #[inline(always)]
    fn begin_children(
        &mut self,
        first: usize,
        scorer: &mut Scorer<AREA>,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        // The moves are listed first, with no branch, so that the work on one can overlap the next.
        let mut listed = [(0, Direction::Up, 0); 4 * BATCH];
        let mut count = 0;
        for parent in first..self.nodes.len().min(first + BATCH) {
            budget.expand()?;
            let blank = Cell::from(self.nodes[parent].state.blank);
            let open = self.moves.bits(blank, self.nodes[parent].history);
            for way in 0..4 {
                let (direction, cell) = self.moves.step(blank, Direction::ALL[way]);
                listed[count] = (parent as u32, direction, cell as u8);
                count += usize::from(open >> way & 1);
            }
        }
        for &(parent, direction, blank) in &listed[..count] {
            let node = &self.nodes[parent as usize];
            let (score, figures) = scorer.begin(&node.state, direction, blank.into());
            let score = score + node.paid_after(direction, self.toll);
            let hash = self.recent.hash_after(node.hash, &node.state, blank.into());
            self.children.push(Child { score, hash, figures, parent, direction, blank });
        }
        Ok(())
    }

    #[inline(always)]
    fn finish_children(&mut self, first: usize, changes: &[i32], too_far: usize) {
        let mut kept = first;
        for (at, &change) in changes.iter().enumerate() {
            let mut child = self.children[first + at];
            child.score += change;
            child.figures.sum += change;
            if usize::from(child.figures.manhattan) < too_far {
                let lowest = &mut self.lowest[usize::from(child.blank) % SLOTS];
                *lowest = child.score.min(*lowest);
                self.children[kept] = child;
                kept += 1;
            }
        }
        self.children.truncate(kept);
    }

    /// Keeps only the goal, if it is among the children, and says whether it is.
    #[inline(always)]
    pub fn keep_goal(&mut self) -> bool {
        let Some(&goal) = self.children.iter().find(|child| child.figures.manhattan == 0) else {
            return false;
        };
        self.children = vec![goal];
        true
    }

    /// Keeps about the `count` best, in their order. A board is forgiven the share `leniency` of what
    /// the best board with its blank on the same cell lags by, so that the beam works all over the board.
    #[inline(always)]
    pub fn keep_best(&mut self, count: usize, leniency: f32) {
        const BINS: usize = 1024;
        const BIN: i32 = ONE_MOVE as i32 / 32;
        let Self { children, lowest, .. } = self;
        if children.len() <= count {
            return;
        }
        let best = lowest.iter().copied().fold(i32::MAX, i32::min);
        let floors = lowest
            .map(|low| best + (leniency * low.saturating_sub(best).min(1 << 20) as f32) as i32);
        let bin = |child: &Child| {
            (((child.score - floors[usize::from(child.blank) % SLOTS]) / BIN) as usize)
                .min(BINS - 1)
        };
        let mut tally = [0_u32; BINS];
        for child in children.iter() {
            tally[bin(child)] += 1;
        }
        let mut last = 0;
        let mut spaces = count as u32;
        while tally[last] < spaces {
            spaces -= tally[last];
            last += 1;
        }
        let mut kept = 0;
        for at in 0..children.len() {
            let child = children[at];
            let is_last = (bin(&child) == last) & (spaces > 0);
            children[kept] = child;
            spaces -= u32::from(is_last);
            kept += usize::from((bin(&child) < last) | is_last);
        }
        children.truncate(kept);
    }

    /// With no branch on a child, so that the waits for memory overlap.
    #[inline(always)]
    pub fn drop_repeats(&mut self) {
        let mut kept = 0;
        for at in 0..self.children.len() {
            let child = self.children[at];
            let is_new = !self.recent.meet(child.hash);
            self.children[kept] = child;
            kept += usize::from(is_new);
        }
        self.children.truncate(kept);
    }

    /// The children that are left become the layer.
    #[inline(always)]
    pub fn advance(&mut self, scorer: &Scorer<AREA>) -> Result<Advance, Limit> {
        let automaton = &*automaton::QUICK;
        let mut advance =
            Advance { kept: room::zeros(self.nodes.len())?, best_score: i32::MAX, best_place: 0 };
        room::clear_for(&mut self.spare, self.children.len())?;
        for child in &self.children {
            let parent = &self.nodes[child.parent as usize];
            let cell = Cell::from(child.blank);
            let place = self.spare.len();
            let paid = parent.paid_after(child.direction, self.toll);
            if child.score - paid < advance.best_score {
                advance.best_score = child.score - paid;
                advance.best_place = place;
            }
            advance.kept[child.parent as usize] |= 1 << child.direction as u8;
            // `push` would copy it twice.
            self.spare.extend_from_slice(std::slice::from_ref(parent));
            let node = &mut self.spare[place];
            scorer.slide(&parent.state, cell, child.figures, &mut node.state);
            node.hash = child.hash;
            node.came_by = Some(child.direction);
            node.paid = paid;
            node.history = automaton.after(parent.history, child.direction);
        }
        std::mem::swap(&mut self.nodes, &mut self.spare);
        Ok(advance)
    }
}
