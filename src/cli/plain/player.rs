//! Carries out each order, and says what came of it.

use std::{
    io::{self, Write},
    time::Duration,
};

use super::order::Order;
use crate::{
    cli::{complain, limits, say},
    deal::{Recipe, StableRng},
    game::{Attempt, Change, Coach, Deal, Now, Opening, Session, SessionEvent, Visible},
    puzzle::{BLANK, Board, Direction, Goal, Tile},
    search::{Options, Tier, solve},
    settings::{Settings, Visibility},
    store::{Folders, Notice, Reply, Request, StoreWorker},
    text::hundredths,
};

/// For par, and for a hint. Here the player waits for both.
const SEARCH_TIME: Duration = Duration::from_secs(2);

pub struct Player {
    session: Session,
    store: StoreWorker,
    settings: Settings,
    coach: Coach,
    /// A disk that stays full is announced once.
    last_failure: Option<String>,
}

impl Player {
    pub fn new(session: Session, store: StoreWorker, settings: Settings) -> Self {
        let coach = Coach::new(session.attempt().puzzle().goal());
        Self { session, store, settings, coach, last_failure: None }
    }

    pub fn greet(&mut self, is_resumed: bool) -> anyhow::Result<()> {
        print(say().plain_welcome())?;
        if is_resumed {
            print(say().game_resumed())?;
        } else if self.attempt().deal().is_some() {
            print(say().game_dealt())?;
        }
        self.introduce()
    }

    pub fn obey(&mut self, order: Order) -> anyhow::Result<()> {
        match order {
            Order::Board => self.print_board(),
            Order::Help => print(&say().plain_help(say().plain_ways(self.settings.arrows))),
            Order::New => self.deal(),
            Order::Unknown(text) => print(&say().plain_unknown(&text)),
            _ if self.attempt().is_solved() => print(say().plain_after_the_end()),
            Order::Tile(number) => {
                let board = self.attempt().board();
                let cell = board.tiles().iter().position(|&tile| usize::from(tile) == number);
                self.play(&cell.map(|cell| board.run_to(cell)).unwrap_or_default())
            }
            Order::Way(way) => self.play(&[self.settings.arrows.pointing(way)]),
            Order::Hint => self.hint(),
            Order::Undo => self.undo(),
            Order::Quit => Ok(()),
        }
    }

    pub fn let_time_pass(&mut self) {
        self.tell(SessionEvent::Shown(Visible::Board));
    }

    pub fn take_reply(&mut self, reply: &Reply) {
        match reply {
            &Reply::News(news) => self.tell(SessionEvent::Learned(news)),
            Reply::Notice(notice) => complain(notice.in_words(say())),
            Reply::NotSaved(notice) => {
                let words = notice.in_words(say());
                if self.last_failure.as_ref() != Some(&words) {
                    complain(&words);
                }
                self.last_failure = Some(words);
            }
            _ => {}
        }
    }

    /// Returns why anything is left unsaved.
    pub fn leave(mut self) -> Option<Notice> {
        self.tell(SessionEvent::Shown(Visible::Nothing));
        self.store.finish()
    }

    fn attempt(&self) -> &Attempt {
        self.session.attempt()
    }

    fn tell(&mut self, event: SessionEvent) {
        for mut change in self.session.tell(event, Now::read()) {
            if let Change::Finish(_, record) = &mut change {
                record.par = self.coach.par(&record.attempt);
            }
            self.store.ask(Request::Game(Box::new(change)));
        }
    }

    /// Par is worked out before the board is printed, so that the wait is off the clock.
    fn introduce(&mut self) -> anyhow::Result<()> {
        let puzzle = *self.attempt().puzzle();
        self.coach = Coach::new(puzzle.goal());
        if Tier::of(puzzle.size()) < Tier::Large {
            self.search_from(*puzzle.start());
        }
        if Goal::of(puzzle.goal()) != Goal::Last {
            print(&say().plain_goal(&puzzle.goal().to_string()))?;
        }
        if let Some(par) = self.coach.par(self.attempt())
            && self.settings.par == Visibility::Shown
        {
            print(&say().plain_par(par))?;
        }
        self.print_board()
    }

    fn search_from(&mut self, board: Board) {
        let timeline = self.session.attempt().timeline();

        let options = Options { time_limit: Some(SEARCH_TIME), ..limits::usual() };
        if let Ok(solution) = solve(&timeline.puzzle().starting_at(board), &options) {
            self.coach.learn(&board, &solution, timeline);
        }
    }

    fn print_board(&mut self) -> anyhow::Result<()> {
        self.let_time_pass();
        print(&say().plain_moves(self.attempt().moves().len()))?;
        for row in self.attempt().board().rows() {
            print(&row.iter().map(Tile::to_string).collect::<Vec<_>>().join(" "))?;
        }
        if self.attempt().is_solved() { self.print_result() } else { Ok(()) }
    }

    fn print_result(&self) -> anyhow::Result<()> {
        let attempt = self.attempt();
        let par = self.coach.par(attempt);
        print(&say().plain_solved(attempt.moves().len(), &hundredths(attempt.clock().banked())))?;
        if let Some(par) = par {
            print(&say().plain_par(par))?;
        }
        match attempt.stars(par) {
            0 => print(say().plain_with_help())?,
            stars => print(&say().plain_stars(stars))?,
        }
        print(say().plain_after_the_end())
    }

    fn play(&mut self, moves: &[Direction]) -> anyhow::Result<()> {
        let board = *self.attempt().board();
        if moves.is_empty() || board.apply(moves).is_err() {
            let beside = Direction::ALL.into_iter().filter_map(|way| board.tile_moved_by(way));
            return print(&say().plain_cannot_move(&say().tile_list(&beside.collect::<Vec<_>>())));
        }
        self.coach.known.link_all(&board, moves);
        for &direction in moves {
            self.tell(SessionEvent::Move(direction));
        }
        self.print_board()
    }

    fn undo(&mut self) -> anyhow::Result<()> {
        let before = *self.attempt().board();
        let goes_back = self.session.left_game().is_some();
        self.tell(SessionEvent::Undo);
        if goes_back {
            print(say().game_resumed())?;
            self.introduce()
        } else if *self.attempt().board() == before {
            print(say().plain_nothing_to_undo())
        } else {
            self.print_board()
        }
    }

    fn hint(&mut self) -> anyhow::Result<()> {
        let board = *self.attempt().board();
        let can_be_proven = Tier::of(board.size()) < Tier::Large;
        if self.coach.advice(&board).is_none_or(|advice| can_be_proven && !advice.is_proven) {
            self.search_from(board);
        }
        let Some(advice) = self.coach.advice(&board) else {
            return print(say().no_route_in_time());
        };
        self.tell(SessionEvent::Shown(Visible::Advice));
        let tile = board.tile_moved_by(advice.next).unwrap_or(BLANK);
        let left = if advice.is_proven {
            say().moves_left(advice.moves_left)
        } else {
            say().at_most_left(advice.moves_left)
        };
        print(&say().plain_hint(tile, &left))
    }

    fn deal(&mut self) -> anyhow::Result<()> {
        let goal = *self.attempt().puzzle().goal();
        let difficulty = self.attempt().deal().map_or(self.settings.level, |deal| deal.difficulty);
        let deal = Deal::seeded(difficulty, StableRng::new(rand::random()).short_seed());
        let recipe = Recipe::new(goal.size(), &Goal::Custom(goal), difficulty)?;
        let puzzle = recipe.dealer(deal.seed).with_table_folder(Folders::for_tables()).deal();
        self.tell(SessionEvent::Opened(&Opening::Deal(vec![puzzle], deal)));
        print(say().game_dealt())?;
        if self.session.left_game().is_some_and(Attempt::is_under_way) {
            print(&say().last_game_can_return("u"))?;
        }
        self.introduce()
    }
}

fn print(line: &str) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
