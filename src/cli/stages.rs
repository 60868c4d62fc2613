//! The human method's route, stage by stage, with its advice.

use std::io::{self, Write};

use serde::Serialize;

use super::{answer::Letters, say};
use crate::{
    puzzle::{Puzzle, Tile},
    search::{HumanMethod, Route, Step},
    text::{Language, align_left},
};

#[derive(Serialize)]
pub struct StageLine {
    tiles: Vec<Tile>,
    moves: String,
    advice: String,
}

/// For programs, and so in English.
pub fn lines(puzzle: &Puzzle) -> Vec<StageLine> {
    let method = HumanMethod::new(puzzle.goal());
    let say = Language::En;
    let stages = method.solution(*puzzle.start()).map(|(stage, steps)| {
        let advice: Vec<_> = patterns(&steps).map(|run| say.instruction(run[0].pattern)).collect();
        StageLine {
            tiles: stage.tiles.clone(),
            moves: Letters::Blank.spell(&route(&steps)),
            advice: if steps.is_empty() { say.already_home().into() } else { advice.join(" ") },
        }
    });
    stages.collect()
}

pub fn write(puzzle: &Puzzle, letters: Letters, out: &mut dyn Write) -> io::Result<()> {
    let method = HumanMethod::new(puzzle.goal());
    for (number, (stage, steps)) in (1..).zip(method.solution(*puzzle.start())) {
        let title = say().place_tiles(&stage.tiles);
        let length = say().moves(steps.len());
        writeln!(out, "\n{}", say().stage_line(number, &title, &length))?;
        if steps.is_empty() {
            writeln!(out, "  {}", say().already_home())?;
        }
        for run in patterns(&steps) {
            let moves = letters.spell(&route(run));
            let moves = align_left(&moves, moves.len().max(12));
            writeln!(out, "  {moves} {}", say().instruction(run[0].pattern))?;
        }
    }
    Ok(())
}

fn patterns(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(Step::leads_on_to)
}

fn route(steps: &[Step]) -> Route {
    steps.iter().map(|step| step.direction()).collect()
}
