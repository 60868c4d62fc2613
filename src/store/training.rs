//! How far training has come: one line of JSON.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Folders, Notice, StoreError, files, lock::Lock, versions};
use crate::{
    game::{Drill, Missed, Outcome, Training},
    puzzle::{Board, Tile, blank_letters},
    reading::boards::{read_moves, read_plain_board},
    search::placing::{Par, Placing},
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredTraining {
    version: u64,
    done: u32,
    pars: Vec<NextPar>,
    missed: Vec<StoredDrill>,
    met: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct NextPar {
    size: String,
    place: Vec<Tile>,
    par: u16,
}

#[derive(Serialize, Deserialize)]
struct StoredDrill {
    start: String,
    goal: String,
    place: Vec<Tile>,
    keep: Vec<Tile>,
    /// A route at par.
    moves: String,
    due: usize,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.data.join("training.json")
}

pub fn mend(folders: &Folders) -> Option<Notice> {
    versions::mend(&path(folders), VERSION, training_in)
}

pub fn load(folders: &Folders) -> Training {
    let text = files::read_text(&path(folders)).ok().flatten();
    text.and_then(|text| training_in(&text)).unwrap_or_default()
}

/// Adds to what is there, which another ninefold may have added to since it was loaded.
pub fn save(folders: &Folders, drill: &Drill, outcome: Outcome) -> Result<(), StoreError> {
    let _turn = Lock::on_folder(&folders.data)?;
    let mut training: Training = versions::read_to_change(&path(folders), VERSION, training_in)?;
    training.note(drill, outcome);
    let text = serde_json::to_string(&line_of(&training)).map_err(io::Error::from)?;
    Ok(files::replace_text(&path(folders), &(text + "\n"))?)
}

fn line_of(training: &Training) -> StoredTraining {
    let pars = training.pars.iter().map(|((size, place), &par)| NextPar {
        size: format!("{}x{}", size.rows(), size.cols()),
        place: place.clone(),
        par: par as u16,
    });
    let missed = training.missed.iter().map(|Missed { drill, due }| StoredDrill {
        start: drill.start.to_string(),
        goal: drill.placing.goal().to_string(),
        place: drill.placing.place().to_vec(),
        keep: drill.placing.keep().to_vec(),
        moves: blank_letters(&drill.par.route),
        due: *due,
    });
    StoredTraining {
        version: VERSION,
        done: training.done as u32,
        pars: pars.collect(),
        missed: missed.collect(),
        met: training.met.iter().map(Board::to_string).collect(),
    }
}

fn training_in(text: &str) -> Option<Training> {
    let StoredTraining { version: VERSION, done, pars, missed, met } =
        serde_json::from_str(text).ok()?
    else {
        return None;
    };
    let par = |NextPar { size, place, par }| Some(((size.parse().ok()?, place), par.into()));
    Some(Training {
        done: done as usize,
        pars: pars.into_iter().map(par).collect::<Option<_>>()?,
        missed: missed.iter().map(missed_of).collect::<Option<_>>()?,
        met: met.iter().map(|board| read_plain_board(board, None)).collect::<Option<_>>()?,
    })
}

fn missed_of(stored: &StoredDrill) -> Option<Missed> {
    let start = read_plain_board(&stored.start, None)?;
    let goal = read_plain_board(&stored.goal, Some(start.size()))?;
    let placing = Placing::new(&goal, &stored.place, &stored.keep);
    let route = read_moves(&stored.moves).ok()?;
    let is_sound = placing.is_done_by(&start, &route) && !route.is_empty();
    let drill = Drill::new(start, placing, Par { lower_bound: route.len(), route });
    is_sound.then_some(Missed { drill, due: stored.due })
}
