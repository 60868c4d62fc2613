//! The files that `check` is given, and the right answers to their boards.

use std::{
    collections::HashSet,
    fs::File,
    io::{Cursor, Read},
    path::Path,
};

use anyhow::{Context as _, anyhow, ensure};
use encoding_rs::{Encoding, UTF_8};

use crate::{
    cli::{lines::Lines, say},
    marking::{AnswerKey, TestSet, Unproven},
    puzzle::{Goal, Place, Puzzle, Size},
    reading::boards::{Batch, Context},
    search::Metric,
    store::Folders,
};

const MOST_MIB: usize = 16;
pub const MOST_BOARDS: u32 = 200_000;

pub fn read_text(path: &Path, encoding: &'static Encoding) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MOST_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_MIB << 20, say().answers_too_long(MOST_MIB));
    Ok(encoding.decode(&bytes).0.into_owned())
}

/// Fails if the goal is of another size.
pub fn answer_key(goal: &Goal, size: Size, metric: Metric) -> anyhow::Result<AnswerKey> {
    let goal = *Puzzle::new(Goal::Last.board(size), goal.board(size))?.goal();
    Ok(AnswerKey { goal, metric, table_folder: Folders::for_tables() })
}

pub fn unproven(Unproven(board): Unproven) -> anyhow::Error {
    anyhow!(say().cannot_prove(&board.to_string()))
}

/// The boards that were set, each once, from the goal outward. They are written as a batch is.
pub fn read_test_set(path: &Path, context: &Context, metric: Metric) -> anyhow::Result<TestSet> {
    let test_set = || {
        let puzzles = read_puzzles(read_text(path, UTF_8)?, context)?;
        let goal = *puzzles[0].goal();
        ensure!(puzzles.iter().all(|puzzle| *puzzle.goal() == goal), say().boards_have_two_goals());
        let key = answer_key(&Goal::Custom(goal), goal.size(), metric)?;
        let questions = puzzles.iter().map(|puzzle| key.question(*puzzle.start()));
        let mut questions: Vec<_> = questions.collect::<Result<_, _>>().map_err(unproven)?;
        questions.sort_by_cached_key(|question| question.distance.unwrap_or(usize::MAX));
        Ok(TestSet { goal, questions })
    };
    test_set().with_context(|| path.to_string_lossy().into_owned())
}

/// One or more.
fn read_puzzles(text: String, context: &Context) -> anyhow::Result<Vec<Puzzle>> {
    let mut batch = Batch::new(*context, false);
    let mut puzzles = Vec::new();
    let mut starts = HashSet::new();
    let mut take_entries = |batch: &mut Batch| {
        for (line, puzzle) in batch.entries() {
            let puzzle = puzzle.map_err(|error| error.within(Place::Line(line)))?;
            if starts.insert(*puzzle.start()) {
                puzzles.push(puzzle);
            }
            ensure!(puzzles.len() <= MOST_BOARDS as usize, say().too_many_set(MOST_BOARDS));
        }
        anyhow::Ok(())
    };
    let mut lines = Lines::new(Box::new(Cursor::new(text)));
    while let chunk = lines.chunk(usize::MAX)?
        && chunk.len() > 0
    {
        for (number, line) in chunk.lines() {
            batch.push(number, line.as_deref());
        }
        take_entries(&mut batch)?;
    }
    let finished = batch.finish();
    take_entries(&mut batch)?;
    finished?;
    Ok(puzzles)
}
