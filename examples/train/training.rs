//! Rounds of gathering samples and learning from them.

use std::{collections::VecDeque, thread};

use ninefold::internals::search::approximate::score::weights::Weights;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

use crate::{
    network::{Model, Tables, add_gradient, difference, value},
    samples::{self, Rival, Sample},
    turning::Turning,
};

const KEPT_SAMPLES: usize = 240_000;
const STEPS_A_ROUND: usize = 20;
const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.004;
/// A board that scores this many moves worse is taken to be e times less likely to win.
const TEMPERATURE: f32 = 1.5;

pub struct Plan {
    pub rounds: usize,
    /// Of the beams, in the first round and in the last.
    pub widths: [f64; 2],
    /// In each round.
    pub fresh_samples: usize,
}

/// `report` is told how many rounds are done.
pub fn train(plan: &Plan, report: impl Fn(usize)) -> Tables {
    let [first_width, last_width] = plan.widths;
    let mut rng = Rng::seed_from_u64(1);
    let mut model = Model::new(&mut rng);
    let mut kept = VecDeque::new();
    for round in 0..plan.rounds {
        let weights = Weights::from_bytes(&model.tables().to_bytes());
        let progress = round as f64 / plan.rounds as f64;
        let width = (first_width * (last_width / first_width).powf(progress)) as usize;
        let fresh = in_halves(&mut rng, |rng| {
            let beams = std::iter::repeat_with(|| samples::from_beam(&weights, width, rng));
            Vec::from_iter(beams.flatten().take(plan.fresh_samples / 2))
        });
        kept.extend(fresh.into_iter().flatten());
        kept.drain(..kept.len().saturating_sub(KEPT_SAMPLES));
        for _ in 0..STEPS_A_ROUND {
            let tables = model.tables();
            let [mut gradient, other] = in_halves(&mut rng, |rng| {
                let mut gradient = Tables::zero();
                for _ in 0..BATCH / 2 {
                    learn(
                        &kept[rng.random_range(0..kept.len())],
                        rng.random(),
                        &tables,
                        &mut gradient,
                    );
                }
                gradient
            });
            gradient.add(&other);
            model.descend(&gradient, FIRST_RATE * (1.01 - progress as f32));
        }
        report(round + 1);
    }
    model.tables()
}

/// Always on two threads, so that the weights do not depend on the machine's cores.
fn in_halves<T: Send>(rng: &mut Rng, work: impl Fn(&mut Rng) -> T + Sync) -> [T; 2] {
    let [mut first, mut second] = [(); 2].map(|()| Rng::seed_from_u64(rng.random()));
    thread::scope(|scope| {
        let other = scope.spawn(|| work(&mut second));
        [work(&mut first), other.join().unwrap()]
    })
}

/// Adds the gradient of the cross-entropy of picking the winner from among its rivals, and returns
/// that loss.
fn learn(sample: &Sample, way: u8, tables: &Tables, gradient: &mut Tables) -> f32 {
    let turning = Turning::new(&sample.goal, way);
    let winner = turning.walled(&sample.winner);
    let against_winner = |rival: &Rival| {
        let windows = difference(&turning.walled(&rival.board), &winner);
        let plain: f32 =
            rival.plain.iter().map(|&(at, amount)| amount * tables.plain[usize::from(at)]).sum();
        ((-(value(tables, &windows) + plain) / TEMPERATURE).min(20.0).exp(), windows)
    };
    let rivals = Vec::from_iter(sample.rivals.iter().map(against_winner));
    let total = 1.0 + rivals.iter().map(|(odds, _)| odds).sum::<f32>();
    for (rival, (odds, windows)) in sample.rivals.iter().zip(&rivals) {
        add_gradient(tables, windows, -odds / total, gradient);
        for &(at, amount) in &rival.plain {
            gradient.plain[usize::from(at)] -= odds / total * amount;
        }
    }
    total.ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TINY: Plan = Plan { rounds: 2, widths: [32.0, 32.0], fresh_samples: 4000 };

    fn mean_loss(tables: &Tables, samples: &[Sample]) -> f32 {
        let mut gradient = Tables::zero();
        let losses = samples.iter().map(|sample| learn(sample, 0, tables, &mut gradient));
        losses.sum::<f32>() / samples.len() as f32
    }

    #[test]
    fn a_tiny_run_lowers_the_loss_and_writes_weights_that_the_search_reads() {
        let untrained = train(&Plan { rounds: 0, ..TINY }, drop);
        let trained = train(&TINY, drop);

        let weights = Weights::from_bytes(&trained.to_bytes());
        let mut rng = Rng::seed_from_u64(2);
        let unseen =
            Vec::from_iter((0..40).flat_map(|_| samples::from_beam(&weights, 32, &mut rng)));

        let before = mean_loss(&untrained, &unseen);
        let after = mean_loss(&trained, &unseen);
        assert!(after < 0.9 * before, "the loss went from {before} to {after}");
    }
}
