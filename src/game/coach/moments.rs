//! Finds the positions of a game from which a better way shortens the whole of it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Drill, GoalDistances, StageLoss, Why};
use crate::{
    game::Timeline,
    puzzle::{Board, Direction},
    search::{
        Budget, DistanceTable, Route, Tier,
        placing::{Distances, Par, Placer, Placing},
    },
};

#[derive(Clone, Debug)]
pub struct Moment {
    /// The player's moves that the better way replaces.
    pub moves: Range<usize>,
    pub better: Route,
    /// The fewest moves that solve the board after the player's way, and after the better one.
    /// `None` where both end on the same board.
    pub left_after: Option<[usize; 2]>,
    /// In the whole game.
    pub saves: usize,
    pub why: Why,
    /// It begins at the moment's position.
    pub drill: Drill,
}

/// How many of a stage's wrong turns are tried, and how many shortest ways from each. Above 9 cells,
/// every one of those costs a search.
const TRIED_BY_TABLE: (usize, usize) = (16, 32);
const TRIED_BY_SEARCH: (usize, usize) = (3, 2);

pub(super) fn find(
    timeline: &Timeline,
    stages: &[StageLoss],
    whole: &mut GoalDistances,
    placer: &Placer,
) -> Vec<Moment> {
    let has_table = Tier::of(timeline.puzzle().size()) == Tier::Instant;
    let (turns_tried, ways_tried) = if has_table { TRIED_BY_TABLE } else { TRIED_BY_SEARCH };
    let boards = timeline.positions().collect();
    let mut finder = Finder {
        boards,
        moves: timeline.moves(),
        whole,
        turns_tried,
        ways_tried,
        found: Vec::new(),
    };
    let table_of = |placing| placer.distances(placing, &Budget::unlimited());

    for (number, StageLoss { split, lost }) in stages.iter().enumerate() {
        let placing = &split.stage.placing;
        let Some(stage) = lost.filter(|&lost| lost > 0).and_then(|_| table_of(placing)) else {
            continue;
        };
        // A stage ends at its tiles' last move, so they may have been home before that.
        let first_home = split.moves.clone().find(|&at| placing.is_done(&finder.boards[at]));
        let next_stage =
            stages.get(number + 1).and_then(|next| table_of(&next.split.stage.placing));
        if let Some((home, next_stage)) = first_home.zip(next_stage) {
            finder.add_detours(split.moves.start..home, &stage);
            finder.add_break_up(home..split.moves.end, placing, &next_stage);
        } else {
            finder.add_detours(split.moves.clone(), &stage);
        }
    }
    if has_table {
        finder.add_moves_away(timeline.puzzle().goal());
    }
    finder.found
}

struct Finder<'a> {
    /// The start, and the board after each move.
    boards: Vec<Board>,
    moves: &'a [Direction],
    whole: &'a mut GoalDistances,
    turns_tried: usize,
    ways_tried: usize,
    found: Vec<Moment>,
}

/// A shortest way to finish a stage, and the fewest moves that then solve the board.
struct Way {
    route: Route,
    left_after: usize,
}

impl Way {
    fn total(&self) -> usize {
        self.route.len() + self.left_after
    }
}

impl Finder<'_> {
    /// For moves that end with the stage's tiles home: the wrong turn that cost the most, and the
    /// circles before it.
    fn add_detours(&mut self, moves: Range<usize>, stage: &Distances) {
        let stops = self.stops(moves.clone());
        let mut end_of_circles = moves.end;
        if let Some((at, way)) = self.costliest_turn(&stops, stage) {
            let why = Why::of_detour(
                &self.boards[at],
                stage.placing(),
                &self.moves[at..moves.end],
                &way.route,
            );
            self.add(at..moves.end, way, stage.placing(), why);
            end_of_circles = at;
        }
        for circle in
            stops.into_iter().filter(|stop| !stop.is_empty() && stop.end <= end_of_circles)
        {
            let start = self.boards[circle.start];
            let drill = drill(start, stage.placing(), stage.route(&start));
            let saves = circle.len();
            self.found.push(Moment {
                moves: circle,
                better: Route::new(),
                left_after: None,
                saves,
                why: Why::Circle,
                drill,
            });
        }
    }

    /// Each board of the way that is left once its circles are cut out, as the moves from arriving
    /// there to leaving it for the last time.
    fn stops(&self, moves: Range<usize>) -> Vec<Range<usize>> {
        let last_visit: FxHashMap<_, _> =
            (moves.start..=moves.end).map(|at| (&self.boards[at], at)).collect();
        let mut stops = Vec::new();
        let mut arrival = moves.start;
        while arrival <= moves.end {
            let departure = last_visit[&self.boards[arrival]];
            stops.push(arrival..departure);
            arrival = departure + 1;
        }
        stops
    }

    /// Where leaving the player's way gains the most, circles apart. Of equals, the latest.
    fn costliest_turn(
        &mut self,
        stops: &[Range<usize>],
        stage: &Distances,
    ) -> Option<(usize, Way)> {
        let left_after = self.whole.of(&self.boards[stops.last()?.end])?;
        let is_wrong_turn = |&number: &usize| {
            let at = stops[number].end;
            stage.from(&self.boards[at + 1]) >= stage.from(&self.boards[at])
        };
        let turns: Vec<_> =
            (0..stops.len() - 1).filter(is_wrong_turn).take(self.turns_tried).collect();
        let mut best = None;
        let mut most_gained = 1;
        for number in turns {
            let at = stops[number].end;
            let way = self.best_way(at, stage)?;
            let played = stops.len() - 1 - number;
            let gained = (played + left_after).saturating_sub(way.total());
            if gained >= most_gained {
                most_gained = gained;
                best = Some((at, way));
            }
        }
        best
    }

    /// The better way leaves the tiles alone, and goes on to the next stage.
    fn add_break_up(&mut self, moves: Range<usize>, broken: &Placing, next_stage: &Distances) {
        if let Some(way) = self.best_way(moves.start, next_stage) {
            self.add(moves, way, next_stage.placing(), Why::BrokeUp(broken.place().to_vec()));
        }
    }

    /// Of the shortest ways to finish the stage, the one that leaves the least to do.
    fn best_way(&mut self, at: usize, stage: &Distances) -> Option<Way> {
        let start = self.boards[at];
        let measured =
            |route: Route| Some(Way { left_after: self.whole.of(&start.after(&route))?, route });
        stage
            .shortest_routes(&start, self.ways_tried)
            .into_iter()
            .map_while(measured)
            .min_by_key(Way::total)
    }

    /// Unless the way saves nothing.
    fn add(&mut self, moves: Range<usize>, way: Way, placing: &Placing, why: Why) {
        let Some(left_after) = self.whole.of(&self.boards[moves.end]) else { return };
        let saves = (moves.len() + left_after).saturating_sub(way.total());
        if saves > 0 {
            let drill = drill(self.boards[moves.start], placing, way.route.clone());
            let left_after = Some([left_after, way.left_after]);
            self.found.push(Moment { moves, better: way.route, left_after, saves, why, drill });
        }
    }

    /// Each move that led away from the goal, where no other moment covers it.
    fn add_moves_away(&mut self, goal: &Board) {
        let mut is_covered = vec![false; self.moves.len()];
        for moment in &self.found {
            is_covered[moment.moves.clone()].fill(true);
        }
        let table = DistanceTable::toward(goal);
        let whole_puzzle = Placing::new(goal, goal.tiles(), &[]);
        for at in (0..self.moves.len()).filter(|&at| !is_covered[at]) {
            let start = self.boards[at];
            let route = table.route(&start);
            let left = table.distance(&self.boards[at + 1]);
            if let Some(&nearer) = route.first().filter(|_| left > route.len()) {
                let why = Why::LedAway {
                    slid: self.boards[at + 1].tile(start.blank()),
                    better: start.after(&[nearer]).tile(start.blank()),
                };
                let left_after = Some([left, route.len() - 1]);
                let drill = drill(start, &whole_puzzle, route);
                self.found.push(Moment {
                    moves: at..at + 1,
                    better: vec![nearer],
                    left_after,
                    saves: 2,
                    why,
                    drill,
                });
            }
        }
    }
}

fn drill(start: Board, placing: &Placing, shortest: Route) -> Drill {
    Drill::new(start, placing.clone(), Par { lower_bound: shortest.len(), route: shortest })
}
