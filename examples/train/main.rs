//! Makes `assets/score.bin`, the weights of the beam's score, from seeded deals:
//!
//! ```sh
//! cargo run --release --example train assets/score.bin
//! ```
//!
//! The score teaches itself. Few boards of a beam's layer have descendants dozens of moves later, and
//! the beam chose those in the light of all that followed. So the score learns to rank them above the
//! others of their layer, and the better score then guides wider beams.

mod adam;
mod model;
mod network;
mod sample;
mod symmetry;
mod teacher;
mod training;

use std::{error::Error, fs::File};

use training::{Plan, to_bytes, train};

const PLAN: Plan = Plan { rounds: 2000, widths: [64.0, 1280.0], fresh_samples: 8000 };

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write")?;
    // Better to hear of a bad path now than in an hour.
    File::options().append(true).create(true).open(&path)?;
    let model = train(&PLAN, |done| eprint!("\r{done} / {}", PLAN.rounds));
    Ok(std::fs::write(path, to_bytes(&model))?)
}
