//! Makes puzzles of the boards that are read, and checks their number against the batch's count.

use crate::puzzle::{
    Fault, InputError, Puzzle,
    notation::{Context, Labelled},
};

/// A puzzle or a fault, with the number of the line that it begins on.
pub type Entry = (u64, Result<Puzzle, InputError>);

/// The batch opens with a count, and holds another number of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miscount {
    pub stated: usize,
    pub found: usize,
    pub looks_like_pairs: bool,
}

#[derive(Default)]
pub struct Tally {
    pub context: Context,
    pub entries: Vec<Entry>,
    pub stated_count: Option<usize>,
    pub takes_pairs: bool,
    /// As the header says.
    pub is_goal_first: bool,
    /// A start that waits for its goal.
    start: Option<(u64, Result<Labelled, InputError>)>,
    found: usize,
    has_goals: bool,
}

impl Tally {
    pub fn new(context: Context, takes_pairs: bool) -> Self {
        Self { context, takes_pairs, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.found == 0 && self.start.is_none()
    }

    pub fn add(&mut self, line: u64, boards: Result<&[Labelled], &InputError>) {
        let boards = boards.map_err(InputError::clone);
        let count = boards.as_ref().map_or(1, |boards| boards.len());
        self.has_goals |= count > 1;
        let entry = match (self.start.take(), boards) {
            (None, boards) if self.takes_pairs && count == 1 => {
                return self.start = Some((line, boards.map(|boards| boards[0])));
            }
            (Some((first, Ok(start))), Ok(rest)) => {
                (first, self.context.puzzle(&[&[start], rest].concat()))
            }
            (Some((first, Err(error))), _) => (first, Err(error)),
            (_, Ok(&[goal @ (None, _), start @ (None, _)])) if self.is_goal_first => {
                (line, self.context.puzzle(&[start, goal]))
            }
            (_, boards) => (line, boards.and_then(|boards| self.context.puzzle(boards))),
        };
        self.found += 1;
        self.entries.push(entry);
    }

    pub fn finish(&mut self) -> Option<Miscount> {
        if let Some((line, _)) = self.start {
            self.add(line, Err(&Fault::StartAlone.into()));
        }
        let stated = self.stated_count?;
        let found = self.found;
        let looks_like_pairs = found == 2 * stated && !self.has_goals && !self.takes_pairs;
        let counts_boards = self.takes_pairs && stated == 2 * found;
        (stated != found && !counts_boards).then_some(Miscount { stated, found, looks_like_pairs })
    }
}
