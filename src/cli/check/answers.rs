//! `check --answers`: marks files with a board and its answer on each line.

use std::{
    fs::File,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context as _, bail, ensure};

use super::report::{Printer, Report};
use crate::{
    cli::{Status, failure, say},
    marking::{self, Entry, Paper, Question, Reply, Rules, entries},
    puzzle::{Puzzle, notation::Context},
    search::{Options, SolveError, Tier, solve},
    store::Folders,
};

const MOST_MIB: usize = 16;

/// A file that cannot be marked is named on stderr, and the others go on.
pub fn mark_all(
    paths: &[PathBuf],
    context: &Context,
    rules: &Rules,
    printer: &mut Printer<impl Write>,
) -> anyhow::Result<Status> {
    let mut status = Status::Success;
    for path in paths {
        let name = path.to_string_lossy();
        match mark(path, context, rules).with_context(|| name.into_owned()) {
            Ok(report) => {
                printer.print(&report)?;
                status = status.max(report.status());
            }
            Err(error) => status = status.max(failure::report(&error)),
        }
    }
    Ok(status)
}

fn mark(path: &Path, context: &Context, rules: &Rules) -> anyhow::Result<Report<'static>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MOST_MIB << 20) as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MOST_MIB << 20, say().answers_too_long(MOST_MIB));
    let text = super::decoded(&bytes);
    let goal = context.goal.unwrap_or_default();
    let mut answers = Vec::new();
    let mut unreadable = Vec::new();
    for entry in entries(&text, context.size.or(goal.size())) {
        match entry {
            Entry::Answer(start, answer) => answers.push((start, format!("{answer}\n"))),
            Entry::NoBoard(line) => unreadable.push(line),
        }
    }
    let (first, _) = answers.first().context(say().no_answers())?;
    let goal = goal.board(first.size());
    let mut paper = Paper { goal, questions: Vec::new() };
    for &(start, _) in &answers {
        paper.questions.push(Question { start, distance: distance(&Puzzle::new(start, goal)?)? });
    }
    let replies = Vec::from_iter(answers.iter().map(|(_, answer)| Reply::of(answer)));
    let mut marks = marking::mark_all(&paper, &replies, rules);
    for line in unreadable {
        marks.add_unreadable(line);
    }
    Ok(Report {
        name: path.to_string_lossy().into(),
        program: None,
        goal,
        expect: rules.expect,
        marks,
        skipped: 0,
    })
}

fn distance(puzzle: &Puzzle) -> anyhow::Result<Option<usize>> {
    let time_limit = Some(Tier::of(puzzle.size()).time_limit());
    match solve(
        puzzle,
        &Options { time_limit, table_folder: Folders::for_tables(), ..Options::default() },
    ) {
        Ok(solution) if solution.is_optimal() => Ok(Some(solution.moves().len())),
        Err(SolveError::Unsolvable(_)) => Ok(None),
        _ => bail!(say().cannot_prove(&puzzle.start().to_string())),
    }
}
