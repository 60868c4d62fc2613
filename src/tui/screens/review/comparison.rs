//! One moment of a game: the player's way beside a better one, each played on a board.

use std::time::{Duration, Instant};

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::Line,
};

use crate::{
    game::{Moment, Timeline},
    puzzle::Board,
    search::Route,
    tui::{
        context::View,
        pane::BoardPane,
        playback::Playback,
        widgets::{
            grid::Grid,
            page::{self, below, top},
        },
    },
};

/// Time to take in the position, before the first move.
const LEAD_IN: Duration = Duration::from_millis(1200);
const BEAT: Duration = Duration::from_millis(500);
/// Once the better way has ended, there is less to follow.
const QUICK_BEAT: Duration = Duration::from_millis(200);

pub struct Comparison {
    /// Its place among the moments, from 0.
    pub number: usize,
    pub moment: Moment,
    /// The player's way, and then the better one.
    ways: [Way; 2],
    /// The moves made on each, as far as it has any.
    made: usize,
    playback: Playback,
}

struct Way {
    route: Route,
    board: Board,
    pane: BoardPane,
}

impl Comparison {
    /// It begins to play by itself.
    pub fn new(number: usize, moment: &Moment, timeline: &Timeline, now: Instant) -> Self {
        let routes = [timeline.moves()[moment.moves.clone()].to_vec(), moment.better.clone()];
        let ways = routes.map(|route| Way {
            route,
            board: moment.drill.start,
            pane: BoardPane::default(),
        });
        let mut playback = Playback::new(&[1.0], 0);
        playback.step_after(now, LEAD_IN);
        Self { number, moment: moment.clone(), ways, made: 0, playback }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_playing()
    }

    pub fn is_over(&self) -> bool {
        self.ways.iter().all(|way| self.made >= way.route.len())
    }

    pub fn pause(&mut self) {
        self.playback.stop();
    }

    pub fn resume(&mut self, now: Instant) {
        self.playback.step_at(now);
    }

    pub fn update(&mut self, view: &View) {
        if self.playback.overdue(view.now).is_none() {
            return;
        }
        let beat = if self.made + 1 < self.moment.better.len() { BEAT } else { QUICK_BEAT };
        for Way { route, board, pane } in &mut self.ways {
            if let Some(&direction) = route.get(self.made) {
                pane.glide_from(*board, view);
                pane.slow_down(beat);
                *board = board.after(&[direction]);
            }
        }
        self.made += 1;
        if self.is_over() { self.playback.stop() } else { self.playback.step_after(view.now, beat) }
    }

    pub fn next_change(&self, now: Instant) -> Option<Instant> {
        self.ways
            .iter()
            .filter_map(|way| way.pane.next_change(now, self.playback.next_step()))
            .min()
    }

    pub fn draw(&self, view: &View, area: Rect, buffer: &mut Buffer) {
        let View { theme, say, .. } = view;
        let width = area.width.saturating_sub(2) / 2;
        let halves = [area.x, area.right() - width].map(|x| Rect { x, width, ..area });
        let [played, better] = &self.ways;
        let better_title = match better.route.len() {
            0 => say.better_not_to_move().into(),
            moves => say.better_way(moves),
        };
        let titles = [(say.your_way(played.route.len()), Style::new()), (better_title, theme.good)];
        for (side, (title, style)) in titles.into_iter().enumerate() {
            let way = &self.ways[side];
            let room = below(halves[side], 1);
            let Some(grid) =
                Grid::fitting(top(room, room.height.saturating_sub(2)), way.board.size())
            else {
                continue;
            };
            way.pane.board(&way.board, self.moment.drill.placing.goal(), view).draw(&grid, buffer);
            let over = Rect { y: grid.area.y - 1, height: 1, ..room };
            page::lines([Line::styled(title, style).bold().centered()], over, buffer);

            let mut lines = vec![super::view::arrows(
                &way.route,
                self.made,
                view,
                grid.area.width.max(room.width / 2),
            )];
            if let Some(left) = self.moment.left_after.map(|left| left[side]) {
                lines.push(theme.muted(say.leaves_to_go(left, way.route.len() + left)).into());
            }
            page::lines(
                lines.into_iter().map(Line::centered),
                below(room, grid.area.bottom() - room.y),
                buffer,
            );
        }
    }
}
