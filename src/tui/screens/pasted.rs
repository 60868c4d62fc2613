//! What to do with pasted moves: scramble the goal by them, or make them on this board.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    text::Line,
};

use super::{NewGame, Next, Offer, Screen};
use crate::{
    game::{Attempt, Opening, Sight},
    puzzle::{Board, Direction, InputError, Puzzle, notation::Moves},
    tui::{
        context::{Context, Look},
        keys::Action::{self, Close, Confirm, Left, Right},
        widgets::{
            grid::Grid,
            page::{self, below, boxed, top},
        },
    },
};

pub struct Pasted {
    goal: Board,
    /// From the goal, and from the board in play.
    readings: [Result<(Vec<Direction>, Board), InputError>; 2],
    selected: usize,
}

impl Pasted {
    pub fn new(moves: &Moves, attempt: &Attempt) -> Self {
        let goal = *attempt.puzzle().goal();
        let readings = [goal, *attempt.board()]
            .map(|board| moves.made_on(&board).map(|moves| (moves.clone(), board.after(&moves))));
        let solves = readings[1].as_ref().is_ok_and(|(_, end)| *end == goal);
        Self { goal, selected: usize::from(solves || readings[0].is_err()), readings }
    }
}

impl Screen for Pasted {
    fn sight(&self, _: &Look) -> Sight<'_> {
        Sight::Board
    }

    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        vec![
            Offer::Bound(&[Left, Right], say.select()),
            Offer::Bound(&[Confirm], say.play()),
            Offer::Bound(&[Close], say.cancel()),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        self.selected ^= usize::from(Action::ARROWS.contains(&action));
        match (action, self.selected, &self.readings[self.selected]) {
            (Confirm, 0, Ok((_, start))) => {
                Next::play(Opening::Board(Puzzle::solved(self.goal).starting_at(*start)))
            }
            (Confirm, _, Ok((moves, _))) => Next::Play(NewGame::Moves(moves.clone())),
            _ => Next::Stay,
        }
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let Look { theme, say, .. } = look;
        let page = page::draw(theme, say.pasted_moves(), (76, 19), buffer);
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(page.body);
        for (at, name) in [say.as_a_scramble(), say.as_moves_here()].into_iter().enumerate() {
            let name = if at == self.selected { theme.highlighted(name) } else { name.into() };
            page::lines([Line::from(name).centered()], top(halves[at], 1), buffer);
            let room = boxed(theme, say.result_box(), below(halves[at], 2), buffer);
            match &self.readings[at] {
                Ok((_, board)) => {
                    if let Some(grid) = Grid::fitting(room, board.size()) {
                        look.board(board, &self.goal, None).draw(&grid, buffer);
                    }
                }
                Err(error) => page::lines(
                    page::wrapped(&say.input_error(error), room.width)
                        .map(|line| line.style(theme.muted)),
                    room,
                    buffer,
                ),
            }
        }
        Some(page.footer)
    }
}
