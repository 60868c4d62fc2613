//! Two windows over one folder, whose disk fails or whose program stops at each write in turn.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    fs, io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use jiff::civil::date;
use ninefold::{
    Direction, Options, Puzzle,
    internals::{
        deal::Difficulty,
        game::{
            Attempt, Deal, DealId, GameId, Now, Opening, PlayedDeals, Record, Session,
            SessionEvent, Visible, Wanted,
        },
        store::{Folders, Games, game_file, records},
    },
    solve,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::rng;

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Ends the window, and launches it again with one of the deals or with none.
    Relaunch {
        is_killed: bool,
        deal: Option<usize>,
    },
    /// The first is the daily.
    Deal(usize),
    OwnBoard,
    Move,
    Win,
    Undo,
    Restart,
    Hint,
    /// The latest other game in the menu's list.
    Resume,
    Discard,
}

fn script(seed: u64) -> Vec<(usize, Step)> {
    use Step::*;
    let mut rng = rng(seed);
    let mut steps = Vec::new();
    for _ in 0..24 {
        let deal = rng.random_range(0..DEALS.len());
        let relaunch =
            Relaunch { is_killed: rng.random(), deal: rng.random::<bool>().then_some(deal) };
        let often = [relaunch, Deal(deal), Move, Move, Move, Win];
        let seldom = [OwnBoard, Undo, Restart, Restart, Hint, Resume, Discard];
        let step =
            *if rng.random_bool(0.7) { &often[..] } else { &seldom[..] }.choose(&mut rng).unwrap();
        steps.push((rng.random_range(0..2), step));
    }
    steps
}

const DEALS: [&str; 4] = ["413025786", "123405786", "203156478", "123046758"];

fn dealt(number: usize) -> Opening {
    let deal = match number {
        0 => Deal::daily(Difficulty::Random, date(2026, 1, 1)),
        _ => Deal::seeded(Difficulty::Random, number as u64),
    };
    Opening::Deal(vec![DEALS[number].parse().unwrap()], deal)
}

#[derive(Clone, Copy, Debug)]
enum Fault {
    /// This write fails, and the next ones work.
    Fails(usize),
    /// The window is killed just before this write.
    Stops(usize),
}

/// What the folder should hold of a game.
#[derive(Clone, Debug, PartialEq)]
enum State {
    Absent,
    Unfinished(Vec<Direction>),
    Won(Vec<Direction>),
    Dnf(Vec<Direction>),
}

struct Window {
    session: Session,
    games: Games,
    is_stopped: Arc<AtomicBool>,
    /// The game that its next move gives up.
    doomed: Option<(GameId, Attempt)>,
    /// What it has done since it last knew that all was written.
    unsure_games: Vec<GameId>,
    unsure_help: Vec<DealId>,
}

struct World {
    folders: Folders,
    now: Now,
    fault: Option<Fault>,
    writes: Arc<AtomicUsize>,
    launches: u64,
    /// Of each game, the state last known to be written and those since.
    may_be: HashMap<GameId, Vec<State>>,
    tries: HashMap<DealId, HashSet<GameId>>,
    hinted: HashSet<DealId>,
    surely_helped: HashSet<DealId>,
    must_not_rank: HashSet<GameId>,
}

impl World {
    fn launch(&mut self, deal: Option<usize>) -> Window {
        let mut games = Games::new(self.folders.clone());
        let is_stopped = Arc::new(AtomicBool::new(false));
        let (writes, fault, stops) = (self.writes.clone(), self.fault, is_stopped.clone());
        games.before_write = Box::new(move || {
            let number = writes.fetch_add(1, SeqCst);
            stops.fetch_or(matches!(fault, Some(Fault::Stops(at)) if at == number), SeqCst);
            let fails = matches!(fault, Some(Fault::Fails(at)) if at == number);
            if fails || stops.load(SeqCst) {
                Err(io::ErrorKind::StorageFull.into())
            } else {
                Ok(())
            }
        });
        games.note_leftovers();
        let new = dealt(deal.unwrap_or(1));
        let last = if deal.is_none() { games.take_up(Wanted::LastPlayed) } else { None };
        let resumed = last.or_else(|| games.take_up(new.wanted()?));
        self.launches += 1;
        let opening = resumed.map_or(new, Opening::Resume);
        let session = Session::new(&opening, &games.past(), GameId(1000 * self.launches));
        let (unsure_games, unsure_help) = Default::default();
        Window { session, games, is_stopped, doomed: None, unsure_games, unsure_help }
    }

    fn tell(&mut self, window: &mut Window, event: SessionEvent) {
        self.now.instant += Duration::from_millis(10);
        self.now.wall += Duration::from_micros(1);
        for event in [SessionEvent::Shown(Visible::Board), event] {
            let mut changes = VecDeque::from(window.session.tell(event, self.now));
            while let Some(change) = changes.pop_front() {
                for news in window.games.note(change) {
                    changes.extend(window.session.tell(SessionEvent::Learned(news), self.now));
                }
            }
        }
    }

    fn expect(&mut self, window: &mut Window, id: GameId, state: State) {
        self.may_be.entry(id).or_insert(vec![State::Absent]).push(state);
        window.unsure_games.push(id);
    }

    fn expect_given_up(&mut self, window: &mut Window, id: GameId, game: &Attempt) {
        let state =
            if game.counts_as_dnf() { State::Dnf(game.moves().to_vec()) } else { State::Absent };
        self.expect(window, id, state);
    }

    fn play(&mut self, window: &mut Window, event: SessionEvent) {
        let before = *window.session.attempt().board();
        let is_first_move = !window.session.attempt().has_begun();
        let others = window.games.past().games;
        self.tell(window, event);
        let id = window.session.id();
        let game = window.session.attempt().clone();
        if *game.board() == before {
            return;
        }
        if let Some((id, game)) = window.doomed.take() {
            self.expect_given_up(window, id, &game);
        }
        let moves = game.moves().to_vec();
        self.expect(
            window,
            id,
            if game.is_solved() { State::Won(moves) } else { State::Unfinished(moves) },
        );
        if let Some(deal) = game.deal_id() {
            self.tries.entry(deal).or_default().insert(id);
            let is_under_way = others.iter().any(|other| other.attempt.deal_id() == Some(deal));
            if self.surely_helped.contains(&deal) || is_first_move && is_under_way {
                self.must_not_rank.insert(id);
            }
        }
    }

    /// Tells it something that pushes the game off the screen, unless it goes on with it.
    fn leave(&mut self, window: &mut Window, event: SessionEvent) {
        let id = window.session.id();
        let game = window.session.attempt().clone();
        self.tell(window, event);
        if window.session.attempt().has_begun() {
            window.doomed = None;
        } else if game.is_under_way() {
            window.doomed = Some((id, game));
        }
    }

    fn fetch(&mut self, window: &mut Window, wanted: Option<Wanted>) {
        if let Some(game) = wanted.and_then(|wanted| window.games.take_up(wanted)) {
            window.doomed = None;
            self.tell(window, SessionEvent::Opened(&Opening::Resume(game)));
        }
        self.tell(window, SessionEvent::Found(&window.games.past()));
    }

    fn take(&mut self, window: &mut Window, step: Step) {
        let game = window.session.attempt().clone();
        let past = window.games.past();
        let other = past.games.iter().find(|other| other.id != window.session.id());
        match step {
            Step::Relaunch { .. } => {}
            Step::Deal(number) => {
                self.leave(window, SessionEvent::Opened(&dealt(number)));
                if number == 0 {
                    window.doomed = None;
                }
                if !window.session.attempt().has_begun() {
                    self.fetch(window, dealt(number).wanted());
                }
            }
            Step::OwnBoard => {
                window.doomed = None;
                self.tell(
                    window,
                    SessionEvent::Opened(&Opening::Board("123456078".parse().unwrap())),
                );
            }
            Step::Restart => self.leave(window, SessionEvent::Restart),
            Step::Undo if window.session.left_game().is_some() => {
                window.doomed = None;
                self.tell(window, SessionEvent::Undo);
            }
            Step::Undo => self.play(window, SessionEvent::Undo),
            Step::Move => {
                let way = Direction::ALL.into_iter().find(|&way| game.board().moved(way).is_some());
                self.play(window, SessionEvent::Move(way.unwrap()));
            }
            Step::Win => {
                let rest = Puzzle::new(*game.board(), *game.puzzle().goal()).unwrap();
                for &direction in solve(&rest, &Options::default()).unwrap().moves() {
                    self.play(window, SessionEvent::Move(direction));
                }
            }
            Step::Hint => {
                let deal = game.deal_id().filter(|_| !game.is_over());
                self.hinted.extend(deal);
                window.unsure_help.extend(deal);
                self.tell(window, SessionEvent::Shown(Visible::Advice));
            }
            Step::Resume => self.fetch(window, other.map(|other| Wanted::Chosen(other.id))),
            Step::Discard => {
                let Some(other) = other else { return };
                window.games.discard(other.id, self.now.wall);
                if !past.open_elsewhere.contains(&other.id) {
                    window.doomed.take_if(|(id, _)| *id == other.id);
                    self.expect_given_up(window, other.id, &other.attempt);
                }
                self.fetch(window, None);
            }
        }
    }

    fn note_written(&mut self, games: Vec<GameId>, help: Vec<DealId>) {
        self.surely_helped.extend(help);
        for id in games {
            let states = self.may_be.get_mut(&id).unwrap();
            states.drain(..states.len() - 1);
        }
    }

    fn quit(&mut self, window: Window) {
        // The one write that fails may be the very last, which nothing can try again.
        if window.games.close().is_ok() {
            self.note_written(window.unsure_games, window.unsure_help);
        }
    }

    fn run(&mut self, script: &[(usize, Step)]) {
        let mut windows: [Option<Window>; 2] = [None, None];
        for &(side, step) in script {
            let mut window = match (windows[side].take(), step) {
                (Some(window), Step::Relaunch { is_killed, deal }) => {
                    if is_killed {
                        drop(window)
                    } else {
                        self.quit(window)
                    }
                    self.launch(deal)
                }
                (Some(window), _) => window,
                (None, _) => self.launch(None),
            };
            self.take(&mut window, step);
            let other = windows[1 - side].as_ref().map(|other| other.session.id());
            assert_ne!(other, Some(window.session.id()), "one game is in two windows");
            if window.games.flush().is_ok() {
                let games = std::mem::take(&mut window.unsure_games);
                self.note_written(games, std::mem::take(&mut window.unsure_help));
            }
            windows[side] = Some(window).filter(|window| !window.is_stopped.load(SeqCst));
        }
        for window in windows.into_iter().flatten() {
            self.quit(window);
        }
    }

    fn records(&self) -> Vec<(GameId, Record)> {
        let text = fs::read_to_string(records::path(&self.folders)).unwrap_or_default();
        let lines = crate::support::objects(&text);
        let mut ids = lines.iter().map(|line| line["id"].as_str().unwrap().parse().unwrap());
        let mut all = Vec::new();
        let keep = |record| {
            all.push((ids.next().unwrap(), record));
            Ok(())
        };
        assert!(records::Reader::default().read_on(&self.folders, keep).unwrap().is_none());
        all
    }

    /// What a last launch finds, once it has cleared up.
    fn check(&self) {
        let mut games = Games::new(self.folders.clone());
        games.note_leftovers();
        games.flush().unwrap();
        assert_eq!(game_file::ids(&self.folders, "lock").count(), 0);

        let mut found = HashMap::new();
        for game in games.past().games {
            found.insert(game.id, State::Unfinished(game.attempt.moves().to_vec()));
        }
        let mut played = PlayedDeals::default();
        let mut ranked_deals = HashSet::new();
        for (id, record) in self.records() {
            let moves = record.attempt.moves().to_vec();
            let is_won = record.attempt.is_solved();
            let state = if is_won { State::Won(moves) } else { State::Dnf(moves) };
            assert_eq!(found.insert(id, state), None, "{id} is doubled");
            let is_ranked = record.is_ranked(played.is_repeat(&record));
            let Some(deal) = record.attempt.deal_id() else {
                assert!(is_won && !is_ranked);
                continue;
            };
            assert!(!is_ranked || ranked_deals.insert(deal), "{id} is a second first try");
            assert!(!(is_ranked && is_won && self.must_not_rank.contains(&id)), "{id} had help");
            let is_clean = !self.hinted.contains(&deal) && self.tries[&deal].len() == 1;
            assert!(is_ranked || !is_clean, "{id} should rank");
        }
        for (id, states) in &self.may_be {
            let state = found.remove(id).unwrap_or(State::Absent);
            assert!(states.contains(&state), "{id} is {state:?}, and none of {states:?}");
        }
        assert!(found.is_empty(), "{found:?}");
    }
}

/// Returns the number of writes.
fn check(script: &[(usize, Step)], fault: Option<Fault>) -> usize {
    // A real disk would take most of the time, in making each write durable.
    let home = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
    let mut world = World {
        folders: Folders::under(home.path()),
        now: Now::read(),
        fault,
        writes: Arc::default(),
        launches: 0,
        may_be: HashMap::new(),
        tries: HashMap::new(),
        hinted: HashSet::new(),
        surely_helped: HashSet::new(),
        must_not_rank: HashSet::new(),
    };
    println!("{fault:?} in {script:?}");
    world.run(script);
    world.check();
    world.writes.load(SeqCst)
}

#[test]
fn no_game_is_lost_doubled_or_wrongly_ranked_whichever_write_fails_or_stops() {
    let mut faults = 0;
    for script in (0..12).map(script) {
        for write in 0..check(&script, None) {
            check(&script, Some(Fault::Fails(write)));
            check(&script, Some(Fault::Stops(write)));
            faults += 2;
        }
    }
    assert!(faults > 400, "{faults}");
}

#[test]
fn nor_in_many_more_games_with_no_fault() {
    for script in (12..300).map(script) {
        check(&script, None);
    }
}
