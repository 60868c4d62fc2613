//! One stage with a par, and a player's tries at it. It has no part in the save or the records.

use crate::{
    deal::StableRng,
    game::{Part, Timeline},
    puzzle::{Board, Direction, Puzzle},
    search::{
        Budget, Route,
        placing::{Par, Placer, Placing, Reach},
        reversed,
    },
};

#[derive(Clone, Debug)]
pub struct Drill {
    pub start: Board,
    pub placing: Placing,
    /// A longer way that finishes it too, where choosing between the two is the drill.
    pub other_choice: Option<Placing>,
    pub par: Par,
    /// The number that `replay --game` takes, if the position is from a game.
    pub game: Option<usize>,
}

impl Drill {
    /// Random boards that are tried for one that is far enough from done.
    const TRIES: usize = 24;

    pub fn new(start: Board, placing: Placing, par: Par) -> Self {
        Self { start, placing, other_choice: None, par, game: None }
    }

    /// A position whose proven par is `moves`, or as near below as can be found.
    pub fn fresh(placing: &Placing, moves: usize, placer: &Placer, rng: &mut StableRng) -> Self {
        let mut farthest = Self::shuffled(placing, placer, rng);
        for _ in 1..Self::TRIES {
            if farthest.par.moves() >= moves {
                break;
            }
            let next = Self::shuffled(placing, placer, rng);
            if next.par.moves() > farthest.par.moves() {
                farthest = next;
            }
        }
        let mut drill = farthest.with_moves_left(moves, placer);
        while !drill.par.is_proven() {
            drill = drill.with_moves_left(drill.par.moves() * 3 / 4, placer);
        }
        drill
    }

    /// Any position with the kept tiles home.
    pub fn shuffled(placing: &Placing, placer: &Placer, rng: &mut StableRng) -> Self {
        let mut start = *placing.goal();
        let mut walk = Route::new();
        let cells = start.size().cells() - placing.keep().len();
        // Long enough to mix the tiles. It varies, since in a 2×2 its length alone decides the board.
        let length = 4 * cells * cells + rng.below(3 * cells);
        for _ in 0..length {
            let is_onward = |way: &Direction| walk.last() != Some(&way.opposite());
            let ways = Direction::ALL.into_iter().filter(|&way| placing.allows(&start, way));
            let ways: Vec<_> = ways.filter(is_onward).collect();
            walk.push(ways[rng.below(ways.len())]);
            start = start.after(&walk[walk.len() - 1..]);
        }
        Self::measured(start, placing, &reversed(&walk).collect::<Vec<_>>(), placer)
    }

    /// `known` is any route that does the placing.
    pub fn measured(start: Board, placing: &Placing, known: &[Direction], placer: &Placer) -> Self {
        let par = placer.par(&start, placing, known, Reach::QUICK, &mut Budget::unlimited());
        Self::new(start, placing.clone(), par)
    }

    fn with_moves_left(&self, moves: usize, placer: &Placer) -> Self {
        let (skipped, rest) = self.par.route.split_at(self.par.moves().saturating_sub(moves));
        Self::measured(self.start.after(skipped), &self.placing, rest, placer)
    }

    /// The line that it finishes, or the last stage. A stored drill has only its tiles to tell by.
    pub fn part(&self) -> Option<Part> {
        let goal = self.placing.goal();
        let size = goal.size();
        let place = self.placing.place();
        if place.len() + self.placing.keep().len() + 1 == size.cells() {
            return Some(Part::Last);
        }
        let (row, col) = size.row_col(goal.cell_of(place[0]));
        let (next_row, _) = size.row_col(goal.cell_of(*place.get(1)?));
        Some(if next_row == row { Part::Row(row + 1) } else { Part::Column(col + 1) })
    }

    fn is_done(&self, board: &Board) -> bool {
        let is_done = |placing: &Placing| placing.is_done(board);
        is_done(&self.placing) || self.other_choice.as_ref().is_some_and(is_done)
    }
}

/// How a drill went. Only the first try that is finished, helped or left counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Met,
    Missed,
}

#[derive(Clone)]
pub struct DrillTry {
    drill: Drill,
    timeline: Timeline,
    is_helped: bool,
    outcome: Option<Outcome>,
}

impl DrillTry {
    pub fn new(drill: Drill) -> Self {
        let puzzle = Puzzle::solved(*drill.placing.goal()).starting_at(drill.start);
        Self { timeline: Timeline::new(puzzle), drill, is_helped: false, outcome: None }
    }

    pub fn drill(&self) -> &Drill {
        &self.drill
    }

    pub fn board(&self) -> &Board {
        self.timeline.board()
    }

    pub fn moves(&self) -> usize {
        self.timeline.moves().len()
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn is_done(&self) -> bool {
        self.drill.is_done(self.board())
    }

    pub fn is_at_par(&self) -> bool {
        self.is_done() && self.moves() <= self.drill.par.moves()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the move would slide a tile that must stay.
    pub fn is_barred(&self, direction: Direction) -> bool {
        self.board().moved(direction).is_some()
            && !self.drill.placing.allows(self.board(), direction)
    }

    pub fn play(&mut self, direction: Direction) {
        if !self.is_done() && !self.is_barred(direction) {
            self.timeline.play(direction, None);
        }
        if self.is_done() {
            self.outcome.get_or_insert(if self.is_at_par() {
                Outcome::Met
            } else {
                Outcome::Missed
            });
        }
    }

    pub fn undo(&mut self) {
        if !self.is_at_par() {
            self.timeline.undo();
        }
    }

    pub fn restart(&mut self) {
        self.timeline = Timeline::new(*self.timeline.puzzle());
        self.is_helped = false;
    }

    pub fn take_help(&mut self) {
        self.is_helped = true;
        self.leave();
    }

    /// To go on to another drill without meeting this one is to miss it.
    pub fn leave(&mut self) {
        self.outcome.get_or_insert(Outcome::Missed);
    }

    /// The shortest way found from where the tiles are now. It may take a search.
    pub fn way_on(&self, placer: &Placer, budget: &mut Budget) -> Par {
        let back = reversed(self.timeline.moves());
        let known: Vec<_> = back.chain(self.drill.par.route.iter().copied()).collect();
        let par = placer.par(self.board(), &self.drill.placing, &known, Reach::CAREFUL, budget);
        let Some(other) = &self.drill.other_choice else { return par };
        match placer.distances(other, budget).map(|distances| distances.route(self.board())) {
            Some(route) if route.len() < par.moves() => Par { lower_bound: route.len(), route },
            _ => par,
        }
    }
}
