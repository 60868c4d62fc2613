//! Rounds of gathering samples and learning from them.

use std::{collections::VecDeque, thread};

use ninefold::internals::search::approximate::score::{features::PHASES, weights};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use crate::{
    model::Model,
    network::{Tables, learn},
    sample::Sample,
    teacher,
};

/// For each phase.
const KEPT_SAMPLES: usize = 40_000;
const STEPS_A_ROUND: usize = 16;
/// For each phase.
const BATCH: usize = 320;
const FIRST_RATE: f32 = 0.0025;

pub struct Plan {
    pub rounds: usize,
    /// Of the beams, in the first round and in the last.
    pub widths: [f64; 2],
    /// In each round.
    pub fresh_samples: usize,
}

/// `report` is told how many rounds are done.
pub fn train(plan: &Plan, report: impl Fn(usize)) -> Model {
    let [first_width, last_width] = plan.widths;
    let mut rng = Rng::seed_from_u64(1);
    let mut model = Model::new(&mut rng);
    let mut kept: [VecDeque<Sample>; PHASES] = Default::default();
    for round in 0..plan.rounds {
        let progress = round as f64 / plan.rounds as f64;
        let width = (first_width * (last_width / first_width).powf(progress)) as usize;
        for sample in gather(&model, width, plan.fresh_samples, &mut rng) {
            let kept = &mut kept[sample.phase];
            if kept.len() == KEPT_SAMPLES {
                kept.pop_front();
            }
            kept.push_back(sample);
        }
        for _ in 0..STEPS_A_ROUND {
            let slopes = in_halves(&mut rng, |half, rng| {
                let phases = half * PHASES / 2..(half + 1) * PHASES / 2;
                phases.map(|phase| slopes(&model, phase, &kept[phase], rng)).collect()
            });
            model.descend(&slopes, FIRST_RATE * (1.01 - progress as f32));
        }
        report(round + 1);
    }
    model
}

/// The weights as the search reads them.
pub fn to_bytes(model: &Model) -> Vec<u8> {
    let mut bytes = Vec::new();
    for phase in 0..PHASES {
        bytes.extend(model.tables(phase).bytes());
    }
    bytes
}

/// At least `count` samples, from whole beams.
fn gather(model: &Model, width: usize, count: usize, rng: &mut Rng) -> Vec<Sample> {
    let weights = weights::from_bytes(&to_bytes(model));
    in_halves(rng, |_, rng| {
        let mut samples = Vec::new();
        while samples.len() < count / 2 {
            samples.extend(teacher::samples(&weights, width, rng));
        }
        samples
    })
}

fn slopes(model: &Model, phase: usize, samples: &VecDeque<Sample>, rng: &mut Rng) -> Vec<f32> {
    let tables = model.tables(phase);
    let mut gradient = Tables::zero();
    for _ in 0..BATCH {
        learn(&samples[rng.random_range(0..samples.len())], &tables, &mut gradient);
    }
    model.slopes(&gradient)
}

/// Always on two threads, so that the weights do not depend on the machine's cores.
fn in_halves<T: Send>(rng: &mut Rng, work: impl Fn(usize, &mut Rng) -> Vec<T> + Sync) -> Vec<T> {
    let mut first = Rng::seed_from_u64(rng.random());
    let mut second = Rng::seed_from_u64(rng.random());
    thread::scope(|scope| {
        let other = scope.spawn(|| work(1, &mut second));
        let mut results = work(0, &mut first);
        results.extend(other.join().unwrap());
        results
    })
}

#[cfg(test)]
mod tests {
    use ninefold::{
        Board, Dealer, Difficulty, Goal,
        internals::search::approximate::score::{Scorer, State, weights::ONE_MOVE},
    };

    use super::*;
    use crate::{network::scores, sample::BOARDS};

    const TINY: Plan = Plan { rounds: 3, widths: [16.0, 16.0], fresh_samples: 2000 };

    fn mean_loss(model: &Model, samples: &[Sample]) -> f32 {
        let tables: Vec<_> = (0..PHASES).map(|phase| model.tables(phase)).collect();
        let mut gradient = Tables::zero();
        let losses =
            samples.iter().map(|sample| learn(sample, &tables[sample.phase], &mut gradient));
        losses.sum::<f32>() / samples.len() as f32
    }

    /// Each is a move on from the last. With them come their scores as a beam has them, in moves.
    fn walk(
        start: Board,
        scorer: &mut Scorer<100>,
        goal: &Board,
        rng: &mut Rng,
    ) -> [(Board, f32); BOARDS] {
        let mut board = start;
        let mut state = State::new(&start, goal);
        std::array::from_fn(|_| {
            let steps: Vec<_> = board.successors().collect();
            let (way, next) = steps[rng.random_range(0..steps.len())];
            let (score, mut figures) = scorer.begin(&state, way, next.blank());
            let change = scorer.finish()[0];
            figures.sum += change;
            let parent = state;
            scorer.slide(&parent, next.blank(), figures, &mut state);
            board = next;
            (board, (score + change) as f32 / ONE_MOVE)
        })
    }

    #[test]
    fn the_trainer_scores_boards_as_the_search_does() {
        let rng = &mut Rng::seed_from_u64(3);
        let model = Model::new(rng);
        let weights = weights::from_bytes(&to_bytes(&model));
        let mut tables = model.tables(0);
        for weight in tables.lanes.iter_mut().flat_map(|lane| &mut lane.0).chain(&mut tables.plain)
        {
            *weight = (*weight * ONE_MOVE).round() / ONE_MOVE;
        }
        let puzzle =
            Dealer::new("6x7".parse().unwrap(), &Goal::Last, Difficulty::Random, 1).unwrap().deal();
        let goal = puzzle.goal();
        for start in [*puzzle.start(), *goal] {
            let walked = walk(start, &mut Scorer::new(goal, &weights[0]), goal, rng);
            let ours = scores(&Sample::new(&walked.map(|(board, _)| board), 1, goal), &tables);
            for (ours_now, (board, theirs)) in ours.into_iter().zip(walked) {
                assert!((ours_now - ours[0] - (theirs - walked[0].1)).abs() < 0.001, "{board}");
            }
        }
    }

    #[test]
    fn a_tiny_run_lowers_the_loss_and_writes_weights_that_the_search_reads() {
        let untrained = train(&Plan { rounds: 0, ..TINY }, drop);
        let trained = train(&TINY, drop);
        let unseen = gather(&trained, 16, 2000, &mut Rng::seed_from_u64(2));

        let before = mean_loss(&untrained, &unseen);
        let after = mean_loss(&trained, &unseen);
        assert!(after < 0.9 * before, "the loss went from {before} to {after}");
    }
}
