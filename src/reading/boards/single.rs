//! One puzzle: its boards, and the few numbers that may stand beside them.

use super::{
    Context, MAX_INPUT_BYTES,
    cells::Row,
    grids::Piece,
    labels::Label,
    read_plain_board,
    scanner::Scanner,
    shapes::Found,
    tokens::{folded, tokens},
};
use crate::puzzle::{Board, Fault, Goal, InputError, Place, Puzzle, Size};

/// Ample for two 10×10s in any form.
const MOST_CELLS: usize = 1000;
/// As many as a line of a batch can have.
const MOST_TOKENS: usize = 64 << 10;

/// Reads a start, or a start and a goal.
pub fn read_puzzle(text: &str, context: &Context) -> Result<Puzzle, InputError> {
    if let Some(start) = read_plain_board(text.trim_start(), context.size) {
        return context.toward_goal(start);
    }
    let mut scanner = scan(text, context.size)?;
    match &boards(&mut scanner, text)?[..] {
        [start] => alone(start, scanner.hints.goal_named_on, context),
        // Each label may have been written under its board.
        [first, _] if first.label == Label::None && scanner.label.is_known() => {
            Err(Fault::Labels.into())
        }
        [first, second] => pair(first, second, context),
        boards => Err(Fault::TooManyBoards(boards.len()).into()),
    }
}

/// Reads exactly one board.
pub fn read_board(text: &str, size: Option<Size>) -> Result<Board, InputError> {
    if let Some(board) = read_plain_board(text.trim_start(), size) {
        return Ok(board);
    }
    match &boards(&mut scan(text, size)?, text)?[..] {
        [found] => found.board.clone(),
        boards => Err(Fault::NotOneBoard(boards.len()).into()),
    }
}

/// A start with no goal beside it.
pub(super) fn alone(
    found: &Found,
    goal_named_on: Option<u64>,
    context: &Context,
) -> Result<Puzzle, InputError> {
    let start = found.board.clone()?;
    match goal_named_on {
        _ if found.label.may_be_goal() => Err(Fault::GoalAlone.into()),
        Some(line) if context.goal.is_none() => Err(Fault::GoalNotRead { line }.into()),
        _ => context.toward_goal(start),
    }
}

/// The start comes first, unless a label says otherwise.
pub(super) fn pair(first: &Found, second: &Found, context: &Context) -> Result<Puzzle, InputError> {
    let is_goal_first = first.label.may_be_goal() || second.label == Label::Start;
    let [start, goal] = if is_goal_first { [second, first] } else { [first, second] };
    let start = start.board.clone().map_err(|error| error.within(Place::Start))?;
    let goal = goal.board.clone().map_err(|error| error.within(Place::Goal))?;
    if first.has_highest_as_blank != second.has_highest_as_blank {
        return Err(Fault::OtherBlank.into());
    }
    match (&first.label, &second.label) {
        (Label::Start, Label::Start) => Err(Fault::Labels.into()),
        (one, other) if one.may_be_goal() && other.may_be_goal() => Err(Fault::Labels.into()),
        (one, other) if one.is_known() || other.is_known() => context.pair(start, goal),
        (_, Label::Other(words) | Label::Doubtful(words)) | (Label::Doubtful(words), _) => {
            Err(Fault::UnknownLabel(words.as_str().into()).into())
        }
        // The words may be a title, or call the first board the goal.
        (Label::Other(words), _)
            if !first.label.may_be_start()
                && is_a_usual_goal(&start)
                && !is_a_usual_goal(&goal) =>
        {
            Err(Fault::UnknownLabel(words.as_str().into()).into())
        }
        _ => context.pair(start, goal),
    }
}

fn is_a_usual_goal(board: &Board) -> bool {
    !matches!(Goal::of(board), Goal::Custom(_))
}

fn scan(text: &str, size: Option<Size>) -> Result<Scanner, InputError> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Fault::TooLong.into());
    }
    let mut scanner = Scanner::new(size);
    let mut cells = 0;
    for (number, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        if text.len() > MOST_TOKENS && tokens(&folded(text)).nth(MOST_TOKENS).is_some() {
            return Err(Fault::LineTooLong.into());
        }
        let line = scanner.parse(number, text);
        cells += line.cells().map(|cell| cell.joined_length().unwrap_or(1)).sum::<usize>();
        if cells > MOST_CELLS {
            return Err(Fault::TooManyNumbers(MOST_CELLS).into());
        }
        scanner.take(&line);
    }
    scanner.flush();
    if scanner.comments.is_open() { Err(Fault::OpenComment.into()) } else { Ok(scanner) }
}

/// One or more. Each fault has its line, and lone numbers that could be tiles are one.
fn boards(scanner: &mut Scanner, text: &str) -> Result<Vec<Found>, InputError> {
    let has_lines = text.trim().contains(['\n', '\r']);
    let on_line =
        |error: InputError, line| if has_lines { error.within(Place::Line(line)) } else { error };
    let mut boards: Vec<Found> = Vec::new();
    let mut numbers: Vec<Row> = Vec::new();
    let mut strays = Vec::new();
    for piece in scanner.pieces.drain(..) {
        match piece {
            Piece::Numbers(row) => numbers.push(row),
            Piece::Board(found) => {
                strays.extend(
                    numbers.drain(..).filter(|row| !is_header(row, &found, boards.is_empty())),
                );
                let line = found.line();
                boards.push(Found {
                    board: found.board.map_err(|error| on_line(error, line)),
                    ..found
                });
            }
        }
    }
    strays.extend(
        numbers
            .into_iter()
            .filter(|row| boards.is_empty() || !row.is_ending() && !row.is_no_tile()),
    );
    let fault = boards.iter().find_map(|found| found.board.clone().err());
    match (fault, strays.first()) {
        (Some(fault), _) if boards.len() > 2 => Err(fault),
        (Some(_), _) => Ok(boards),
        (None, Some(row)) if row.numbers() == Some(vec![boards.len()]) && boards.len() > 1 => {
            Err(Fault::TooManyBoards(boards.len()).into())
        }
        (None, Some(row)) => Err(on_line(row.stray(), row.line)),
        (None, None) if boards.is_empty() => Err(Fault::Empty.into()),
        (None, None) => Ok(boards),
    }
}

/// A size that agrees. Before the first board, also a count of one, or a number too large for a size.
fn is_header(row: &Row, next: &Found, is_first: bool) -> bool {
    let is_no_size =
        row.cells[0].number().is_none_or(|number| number <= 1 || number > Size::MAX_CELLS);
    next.size().is_some_and(|size| row.states(size)) || is_first && row.is_no_tile() && is_no_size
}
