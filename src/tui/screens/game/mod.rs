//! The main screen: the session's game, and all that is on show around it.

mod auto_solve;
mod commands;
mod daily;
mod help_on_show;
mod hint_box;
mod journey;
mod keys;
mod modes;
mod moves;
mod panel;
mod recent;
mod remarks;
mod result;
mod speed;
mod storing;
mod view;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{KeyHint, Next, Screen, Section, pasted};
use crate::{
    game::{
        Attempt, Coach, Deal, GameId, Lineup, Needs, Opening, Session, SessionEvent, Visible,
        Wandering, Wanted,
    },
    puzzle::{Direction, Goal, Puzzle, Size},
    search::HumanMethod,
    store::Reply,
    tui::{
        Effect, Input,
        context::{Context, View},
        hint::{Asked, Hints},
        job::Ticket,
        keys::Action,
        layout::GameLayout,
        pane::BoardPane,
    },
};

use auto_solve::AutoSolve;
use recent::Recent;
pub use remarks::Remark;
use remarks::Remarks;
use result::GameResult;
use storing::Stored;

const TENTH: Duration = Duration::from_millis(100);

pub struct Game {
    session: Session,
    hints: Hints,
    result: GameResult,
    stored: Stored,
    recent: Recent,
    /// The board is then hidden, so that a pause is no free time to think.
    is_paused: bool,
    auto: AutoSolve,
    /// While it is on, hints and auto-solve follow it rather than the shortest route.
    guide: Option<HumanMethod>,
    dealing: Option<(Ticket<Vec<Puzzle>>, Deal)>,
    pane: BoardPane,
    pub remarks: Remarks,
    wandering: Wandering,
}

/// What another screen can ask to have played.
pub enum NewGame {
    Ready(Box<Opening>),
    Deal {
        size: Size,
        goal: Goal,
        deal: Deal,
    },
    Saved(GameId),
    /// The same game, after these moves.
    Moves(Vec<Direction>),
}

impl Game {
    pub fn new(session: Session) -> Self {
        Self {
            hints: Hints::new(Coach::new(session.attempt().puzzle().goal())),
            result: GameResult::default(),
            stored: Stored::default(),
            recent: Recent::default(),
            session,
            is_paused: false,
            auto: AutoSolve::new(),
            guide: None,
            dealing: None,
            pane: BoardPane::default(),
            remarks: Remarks::default(),
            wandering: Wandering::default(),
        }
    }

    pub fn attempt(&self) -> &Attempt {
        self.session.attempt()
    }

    pub fn menu(is_covered: bool, view: &View) -> Vec<Section> {
        commands::sections(is_covered, view.say)
    }

    /// A command from the menu. Choosing any ends a pause, and the way back does no more than that.
    pub fn command(&mut self, action: Action, cx: &mut Context) -> Next {
        self.is_paused = false;
        if action == Action::Pause { Next::Stay } else { self.act(action, cx) }
    }

    pub fn would_cost_stars(&self, visible: Visible) -> bool {
        self.session.would_cost_stars(visible)
    }

    /// What this screen shows, while no other is over it.
    pub fn visible_board(&self, view: &View) -> Visible<'static> {
        if self.is_paused || self.layout(view.area, view).is_none() {
            Visible::Nothing
        } else if self.auto.is_paused() {
            Visible::Solution
        } else if self.wants_hint() || self.guide.is_some() {
            Visible::Advice
        } else {
            Visible::Board
        }
    }

    pub fn show(&mut self, visible: Visible, cx: &mut Context) {
        self.tell(SessionEvent::Shown(visible), cx);
    }

    pub fn open(&mut self, new_game: NewGame, cx: &mut Context) {
        let (size, goal, deal) = match new_game {
            NewGame::Ready(opening) => return self.open_ready(&opening, cx),
            NewGame::Deal { size, goal, deal } => (size, goal, deal),
            NewGame::Saved(id) => return cx.emit(Effect::Resume(Wanted::Chosen(id))),
            NewGame::Moves(moves) => return self.take_over(SessionEvent::Pasted(&moves), cx),
        };
        let lineup = match Lineup::new(size, &goal, deal.difficulty, deal.mode) {
            Ok(lineup) => lineup,
            Err(error) => return cx.notify(&cx.view.say.deal_error(&error)),
        };

        if lineup.is_slow() {
            let ticket = cx.start(move |limits, report| {
                if let Some(puzzles) = lineup.deal(deal.seed, &limits) {
                    report(puzzles);
                }
            });
            self.dealing = Some((ticket, deal));
        } else if let Some(puzzles) = lineup.deal(deal.seed, &cx.limits) {
            self.deal(puzzles, deal, cx);
        }
    }

    /// A saved game of the same board goes on in its place.
    fn open_ready(&mut self, opening: &Opening, cx: &mut Context) {
        if let &Opening::Journey(board) = opening
            && self.attempt().journey_board() == Some(board)
            && !self.attempt().is_over()
        {
            return;
        }
        self.begin(SessionEvent::Opened(opening), cx);
        if !self.attempt().has_begun()
            && let Some(wanted) = opening.wanted()
        {
            cx.emit(Effect::Resume(wanted));
        }
    }

    fn deal(&mut self, puzzles: Vec<Puzzle>, deal: Deal, cx: &mut Context) {
        let opening = Opening::Deal(puzzles, deal);
        // Any other deal here has a fresh seed, and so no saved game.
        if deal.daily.is_some() {
            self.open_ready(&opening, cx);
        } else {
            self.begin(SessionEvent::Opened(&opening), cx);
        }
    }

    /// For a restart, an opening, or an undo that brings the last game back.
    fn begin(&mut self, event: SessionEvent, cx: &mut Context) {
        // Help that was left on would spoil the next game.
        if !matches!(event, SessionEvent::Restart) || self.attempt().journey_board().is_some() {
            self.hints.asked = Asked::No;
            self.guide = None;
        }
        let before = *self.attempt().puzzle();
        self.tell(event, cx);
        if *self.attempt().puzzle() != before {
            self.meet_board();
        }
        self.remarks = Remarks::default();
        if self.session.left_game().is_some_and(Attempt::is_under_way) {
            self.remarks.make(Remark::LastGameCanReturn, cx.now());
        }
        self.hints.spend();
        self.is_paused = false;
        self.auto.stop();
        self.pane.lift_pointer();
        self.pane.settle();

        self.dealing = None;
        self.result = GameResult::default();
        self.work_out_squares(cx);
    }

    /// Forgets what was known of the last board.
    fn meet_board(&mut self) {
        let goal = *self.attempt().puzzle().goal();
        let asked = self.hints.asked;
        self.hints = Hints::new(Coach::new(&goal));
        self.hints.ask(asked);
        self.wandering = Wandering::default();
        if self.guide.is_some() {
            self.guide = Some(HumanMethod::new(&goal));
        }
        self.pane.settle();
        self.pane.lift_pointer();
    }

    /// Of the board in play or, once it is won, of the whole game.
    fn par(&self) -> Option<usize> {
        if self.attempt().board_count() > 1 && self.attempt().is_over() {
            self.result.total_par
        } else {
            self.hints.coach.par(self.attempt())
        }
    }

    fn receive_deal(&mut self, cx: &mut Context) {
        let Some((ticket, deal)) = &mut self.dealing else { return };
        let deal = *deal;
        match cx.receive(ticket) {
            Some(puzzles) => self.deal(puzzles, deal, cx),
            None if ticket.is_over => self.dealing = None,
            None => {}
        }
    }

    /// A game of several boards has their splits in any view.
    fn shows_speed(&self, view: &View) -> bool {
        view.settings.is_for_speed() || self.attempt().board_count() > 1 && self.attempt().is_over()
    }

    fn layout(&self, screen: Rect, view: &View) -> Option<GameLayout> {
        let size = self.attempt().puzzle().size();
        if view.settings.is_for_speed() {
            GameLayout::with_recent(screen, size, view.settings.scale)
        } else {
            GameLayout::new(screen, size, view.settings.scale)
        }
    }
}

impl Screen for Game {
    fn keys(&self, view: &View) -> Vec<KeyHint> {
        keys::footer(self, view)
    }

    fn about(&self, view: &View) -> Vec<&'static str> {
        vec![view.say.how_to_play()]
    }

    fn own_keys(&self, view: &View) -> Vec<KeyHint> {
        if self.attempt().is_over() {
            vec![KeyHint::Bound(&[Action::Confirm], view.say.way_on(self.way_on(view)))]
        } else {
            commands::own_keys(view)
        }
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        if !matches!(input, Input::Point { .. }) {
            self.remarks.note_key(cx.now());
        }
        match input {
            Input::Key(_) | Input::Burst(_) => return None,
            Input::Paste(_) if modes::refuses_to_show_tiles(self, cx) => {}
            Input::Paste(text) => return Some(pasted::open(text, self.attempt(), cx)),
            Input::Click(_) | Input::Point { .. } => self.point(input, cx),
        }
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        keys::act(self, action, cx)
    }

    fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) {
        self.take_reply(reply, cx);
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        // A deal waits for the game to be on show, so that no other screen has its game swapped.
        if is_on_show {
            self.receive_deal(cx);
        } else {
            self.pane.lift_pointer();
        }
        self.recent.follow_setting(cx);
        self.receive_picture(cx);
        self.result.fewest_runs.receive(cx);
        self.result.squares.receive(cx);
        self.hints.receive(self.session.attempt().timeline(), cx);
        if is_on_show && self.layout(cx.view.area, &cx.view).is_some() {
            self.autoplay(cx);
        }

        let needs = Needs {
            hint: self.wants_hint() && self.guide.is_none(),
            history: (is_on_show && self.shows_graph()).then(|| self.attempt().moves().len()),
        };
        self.hints.plan(self.session.attempt().timeline(), needs, cx);
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        let next_frame = self.result.celebration.and_then(|span| span.next_frame(now));
        let next_tenth =
            self.attempt().clock().next_tick(TENTH, now).filter(|_| self.recent.is_wanted);
        let next_move = self.auto.next_move_at(now);
        let next_step = [next_frame, next_move, self.remarks.bump_end(now), next_tenth]
            .into_iter()
            .flatten()
            .min();
        self.pane.next_change(now, next_step)
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let layout = self.layout(buffer.area, view)?;
        view::draw(self, view, &layout, buffer);

        Some(layout.footer)
    }
}
