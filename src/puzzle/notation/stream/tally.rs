//! Makes puzzles of the boards that are read, and checks their number against the batch's count.

use crate::puzzle::{
    Board, Fault, InputError, Puzzle,
    notation::{Context, Read, readings::Boards},
};

/// A puzzle or a fault, with the number of the line that it begins on.
pub type Entry = (u64, Result<Read, InputError>);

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
    start: Option<(u64, Result<Boards, InputError>)>,
    found: usize,
    has_goals: bool,
    /// A puzzle in the strict form, whose goal the next of its size can share.
    plain: Option<Puzzle>,
}

impl Tally {
    pub fn new(context: Context, takes_pairs: bool) -> Self {
        Self { context, takes_pairs, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.found == 0 && self.start.is_none()
    }

    pub fn add(&mut self, line: u64, boards: Result<Boards, InputError>) {
        let is_pair = boards.as_ref().is_ok_and(|boards| boards.labelled.len() > 1);
        self.has_goals |= is_pair;
        match self.start.take() {
            None if self.takes_pairs && !is_pair => self.start = Some((line, boards)),
            None => self.enter(line, boards),
            Some((first_line, start)) => {
                let both = start.and_then(|start| Ok(start.followed_by(boards?)));
                self.enter(first_line, both);
            }
        }
    }

    fn enter(&mut self, line: u64, boards: Result<Boards, InputError>) {
        let read = boards.and_then(|Boards { mut labelled, left_out, .. }| {
            if self.is_goal_first && matches!(labelled[..], [(None, _), (None, _)]) {
                labelled.reverse();
            }
            Ok(Read { puzzle: self.context.puzzle(&labelled)?, left_out })
        });
        self.found += 1;
        self.entries.push((line, read));
    }

    /// The same for a board in the strict form, which batches have by the million.
    pub fn add_plain(&mut self, line: u64, board: Board) {
        if self.takes_pairs {
            return self.add(line, Ok(Boards::of(board)));
        }
        let puzzle = self.plain_puzzle(board);
        self.found += 1;
        self.entries.push((line, puzzle.map(|puzzle| Read { puzzle, left_out: Vec::new() })));
    }

    fn plain_puzzle(&mut self, board: Board) -> Result<Puzzle, InputError> {
        if let Some(last) = self.plain.as_ref().filter(|last| last.size() == board.size()) {
            return Ok(last.starting_at(board));
        }
        let puzzle = self.context.puzzle(&[(None, board)])?;
        self.plain = Some(puzzle);
        Ok(puzzle)
    }

    pub fn finish(&mut self) -> Option<Miscount> {
        if let Some((line, _)) = self.start {
            self.add(line, Err(Fault::StartAlone.into()));
        }
        let stated = self.stated_count?;
        let found = self.found;
        let looks_like_pairs = found == 2 * stated && !self.has_goals && !self.takes_pairs;
        let counts_boards = self.takes_pairs && stated == 2 * found;
        (stated != found && !counts_boards).then_some(Miscount { stated, found, looks_like_pairs })
    }
}
