//! What a paste opens. Moves may scramble the goal, or be made on this board.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    text::Line,
};

use super::{KeyHint, NewGame, Next, Review, Screen, editor::Editor};
use crate::{
    game::{Attempt, Opening, Visible},
    puzzle::{Board, Puzzle},
    reading::{
        boards,
        routes::{Route, RouteError, Style, has_directions, read_route, read_shared},
    },
    tui::{
        context::{Context, View},
        keys::{
            Action,
            Action::{Close, Confirm, Left, Right},
        },
        widgets::{
            grid::Grid,
            page,
            page::{below, boxed, top},
        },
    },
};

/// A scramble with its solution is played back, and moves are offered. The editor has the rest.
pub fn open(text: &str, attempt: &Attempt, cx: &mut Context) -> Next {
    let Some(shared) = read_shared(text, &boards::Context::default(), Style::default()) else {
        return Pasted::new(text, attempt)
            .map_or_else(|| Next::open(Editor::with(text)), Next::open);
    };
    match shared.and_then(|(puzzle, route)| Ok((puzzle, route.legal()?))) {
        Ok((puzzle, route)) => {
            let solve = Attempt::of_route(puzzle, &route.moves);
            Next::open(Review::of_game(solve, cx).playing(cx.now()))
        }
        Err(error) => {
            cx.notify(&cx.view.say.route_error(&error));
            Next::Stay
        }
    }
}

struct Pasted {
    goal: Board,
    /// From the goal, and from the board in play.
    readings: [Result<Route, RouteError>; 2],
    selected: usize,
}

impl Pasted {
    /// None for a puzzle, and for numbers that do not solve this one: they may be a faulty board.
    fn new(text: &str, attempt: &Attempt) -> Option<Self> {
        let goal = *attempt.puzzle().goal();
        let readings = [goal, *attempt.board()].map(|board| {
            read_route(text, &attempt.puzzle().starting_at(board), Style::default())?.legal()
        });
        let solves = readings[1].as_ref().is_ok_and(|route| route.end == goal);
        let makes_moves = readings[1].as_ref().is_ok_and(|route| !route.moves.is_empty());
        let is_route = solves && makes_moves || has_directions(text);
        if !is_route || text.parse::<Puzzle>().is_ok() {
            return None;
        }
        Some(Self { goal, selected: usize::from(solves || readings[0].is_err()), readings })
    }
}

impl Screen for Pasted {
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::Board
    }

    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Left, Right], say.select()),
            KeyHint::Bound(&[Confirm], say.play()),
            KeyHint::Bound(&[Close], say.cancel()),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        self.selected ^= usize::from(Action::ARROWS.contains(&action));
        match (action, self.selected, &self.readings[self.selected]) {
            (Confirm, 0, Ok(route)) => {
                Next::play(Opening::Board(Puzzle::solved(self.goal).starting_at(route.end)))
            }
            (Confirm, _, Ok(route)) => Next::Play(NewGame::Moves(route.moves.clone())),
            _ => Next::Stay,
        }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.pasted_moves(), (76, 19), buffer);
        let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(page.body);
        for (at, name) in [say.as_a_scramble(), say.as_moves_here()].into_iter().enumerate() {
            let name = if at == self.selected { theme.highlighted(name) } else { name.into() };
            page::lines([Line::from(name).centered()], top(halves[at], 1), buffer);
            let room = boxed(theme, say.result_box(), below(halves[at], 2), buffer);
            match &self.readings[at] {
                Ok(Route { end: board, .. }) => {
                    if let Some(grid) = Grid::fitting(room, board.size()) {
                        view.board(board, &self.goal).draw(&grid, buffer);
                    }
                }
                Err(error) => page::lines(
                    page::wrapped(&say.route_error(error), room.width)
                        .map(|line| line.style(theme.muted)),
                    room,
                    buffer,
                ),
            }
        }
        Some(page.footer)
    }
}
