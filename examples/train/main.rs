//! Makes `assets/score.bin`, the weights of the beam's score, from seeded deals:
//!
//! ```sh
//! cargo run --release --example train assets/score.bin
//! ```
//!
//! The score teaches itself. A beam's route passes through one board of each layer, which the beam
//! chose in the light of the dozens of moves that followed. So the score learns to rank that board
//! above the others of its layer, and the better score then guides wider beams.

mod network;
mod samples;
mod turning;

use std::{collections::VecDeque, error::Error, thread};

use network::{Model, Tables, add_gradient, difference, value};
use ninefold::search::approximate::score::weights::Weights;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use samples::{Rival, Sample};
use turning::Turning;

const ROUNDS: usize = 600;
/// In the first round and in the last.
const WIDTHS: [f64; 2] = [128.0, 1024.0];
const FRESH_SAMPLES: usize = 4000;
const KEPT_SAMPLES: usize = 240_000;
const STEPS_A_ROUND: usize = 20;
const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.004;
/// A board that scores this many moves worse is taken to be e times less likely to win.
const TEMPERATURE: f32 = 1.5;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write")?;
    let mut rng = Rng::seed_from_u64(1);
    let mut model = Model::new(&mut rng);
    let mut kept = VecDeque::new();
    for round in 0..ROUNDS {
        let weights = Weights::from_bytes(&model.tables().to_bytes());
        let progress = round as f64 / ROUNDS as f64;
        let width = (WIDTHS[0] * (WIDTHS[1] / WIDTHS[0]).powf(progress)) as usize;
        let fresh = in_halves(&mut rng, |rng| {
            let beams = std::iter::repeat_with(|| samples::from_beam(&weights, width, rng));
            Vec::from_iter(beams.flatten().take(FRESH_SAMPLES / 2))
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
        eprint!("\r{} / {ROUNDS}", round + 1);
    }
    Ok(std::fs::write(path, model.tables().to_bytes())?)
}

/// Always on two threads, so that the weights do not depend on the machine's cores.
fn in_halves<T: Send>(rng: &mut Rng, work: impl Fn(&mut Rng) -> T + Sync) -> [T; 2] {
    let [mut first, mut second] = [(); 2].map(|()| Rng::seed_from_u64(rng.random()));
    thread::scope(|scope| {
        let other = scope.spawn(|| work(&mut second));
        [work(&mut first), other.join().unwrap()]
    })
}

/// Adds the gradient of the cross-entropy of picking the winner from among its rivals.
fn learn(sample: &Sample, way: u8, tables: &Tables, gradient: &mut Tables) {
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
        rival
            .plain
            .iter()
            .for_each(|&(at, amount)| gradient.plain[usize::from(at)] -= odds / total * amount);
    }
}
