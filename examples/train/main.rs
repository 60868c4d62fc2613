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
mod training;
mod turning;

use std::error::Error;

use training::{Plan, train};

const PLAN: Plan = Plan { rounds: 600, widths: [128.0, 1024.0], fresh_samples: 4000 };

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write")?;
    let tables = train(&PLAN, |done| eprint!("\r{done} / {}", PLAN.rounds));
    Ok(std::fs::write(path, tables.to_bytes())?)
}
