//! Two sessions over one folder, doing anything in any order, against what must always hold.

use std::{
    collections::{HashSet, VecDeque},
    time::Duration,
};

use jiff::civil::date;
use ninefold::{
    Direction, Options, Puzzle,
    deal::Difficulty,
    game::{
        Attempt, ChangeWriter, Deal, DealId, Happening, Now, Opening, Place, Record, SavedGame,
        Session, Sight, WindowId,
    },
    solve,
    store::{
        Folders, records,
        windows::{self, WindowStore},
    },
};
use proptest::prelude::*;

use crate::support::seeded;

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Kills the window, and launches it again with one of the deals or with none.
    Relaunch(Option<usize>),
    Kill,
    Deal(usize),
    Move(Direction),
    Win,
    Undo,
    Restart,
    Hint,
    /// Opens a replay, and plays on from its start.
    Replay,
    Pause,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let step = prop_oneof![
        3 => prop::option::of(0..3_usize).prop_map(Step::Relaunch),
        1 => Just(Step::Kill),
        3 => (0..3_usize).prop_map(Step::Deal),
        9 => (0..4_usize).prop_map(|way| Step::Move(Direction::ALL[way])),
        6 => prop::sample::select(
            &[Step::Win, Step::Undo, Step::Restart, Step::Hint, Step::Replay, Step::Pause][..]
        ),
    ];
    prop::collection::vec((0..2_usize, step), 5..40)
}

fn deal(number: usize) -> Opening {
    let puzzle = ["413025786", "123405786", "203156478"][number].parse().unwrap();
    match number {
        0 => Opening::Deal(vec![puzzle], Deal::daily(Difficulty::Random, date(2026, 1, 1))),
        _ => Opening::Deal(vec![puzzle], Deal::seeded(Difficulty::Random, number as u64)),
    }
}

struct Window {
    session: Session,
    writer: ChangeWriter<WindowStore>,
    /// The windows that had closed when it was launched.
    closed_before: Vec<WindowId>,
    has_moved: bool,
}

struct World {
    folders: Folders,
    now: Now,
    windows: [Option<Window>; 2],
    launches: u32,
    closed: Vec<WindowId>,
    helped: HashSet<DealId>,
    /// The deals that had a move made before any help.
    begun_unaided: HashSet<DealId>,
}

impl World {
    fn tell(&mut self, side: usize, happening: Happening) {
        let window = self.windows[side].as_mut().unwrap();
        let is_move = match happening {
            Happening::Move(_) => true,
            // Else it brings back the game that a deal pushed away.
            Happening::Undo => window.session.left_game().is_none(),
            _ => false,
        };
        let before = *window.session.attempt().board();
        // As in the program, a finding is heard only after the changes that are already waiting.
        let mut changes = VecDeque::from(window.session.tell(happening, self.now));
        while let Some(change) = changes.pop_front() {
            if let Some(finding) = window.writer.write(change).unwrap() {
                changes.extend(window.session.tell(Happening::Found(&finding), self.now));
            }
        }
        window.has_moved |= is_move && *window.session.attempt().board() != before;
    }

    fn kill(&mut self, side: usize) {
        self.closed.extend(self.windows[side].take().map(|window| window.session.window()));
    }

    fn launch(&mut self, side: usize, number: Option<usize>) {
        self.launches += 1;
        let id = WindowId(self.launches);
        let past = windows::past(&self.folders);
        let opening = match (number, past.game_to_resume()) {
            (None, Some(game)) => Opening::Resume(game.clone()),
            _ => deal(number.unwrap_or(1)),
        };
        self.windows[side] = Some(Window {
            session: Session::new(id, past, &opening, self.now),
            writer: ChangeWriter::new(WindowStore::new(self.folders.clone(), id)),
            closed_before: self.closed.clone(),
            has_moved: false,
        });
    }

    fn attempt(&self, side: usize) -> Attempt {
        self.windows[side].as_ref().unwrap().session.attempt().clone()
    }

    fn take(&mut self, side: usize, step: Step) {
        let game = self.attempt(side);
        match step {
            Step::Kill | Step::Relaunch(_) => {}
            Step::Deal(number) => self.tell(side, Happening::Opened(&deal(number))),
            Step::Move(direction) => self.tell(side, Happening::Move(direction)),
            Step::Undo => self.tell(side, Happening::Undo),
            Step::Restart => self.tell(side, Happening::Restart),
            Step::Win => {
                let rest = Puzzle::new(*game.board(), *game.puzzle().goal()).unwrap();
                for &direction in solve(&rest, &Options::default()).unwrap().moves() {
                    self.tell(side, Happening::Move(direction));
                }
            }
            Step::Hint => {
                self.helped.extend(game.deal_id().filter(|_| !game.is_solved()));
                self.tell(side, Happening::Shown(Sight::Advice));
            }
            Step::Replay => {
                let shown = Attempt::of_route("123456078".parse().unwrap(), &[Direction::Right; 2]);
                self.tell(side, Happening::Shown(Sight::Review(&shown)));
                self.tell(side, Happening::Opened(&Opening::Branch(shown, 0)));
            }
            Step::Pause => {
                let time = game.clock().elapsed(self.now.instant);
                self.tell(side, Happening::Shown(Sight::Nothing));
                self.now.instant += Duration::from_secs(60);
                assert_eq!(self.attempt(side).clock().elapsed(self.now.instant), time);
            }
        }
        self.tell(side, Happening::Shown(Sight::Board));
    }

    fn records(&self) -> Vec<Record> {
        let mut all = Vec::new();
        let keep = |record| {
            all.push(record);
            Ok(())
        };
        assert!(records::Reader::default().read_on(&self.folders, keep).unwrap().is_none());
        all
    }

    /// Takes a step, and checks what it did to the store.
    fn check(&mut self, side: usize, step: Step) {
        if matches!(step, Step::Kill | Step::Relaunch(_)) {
            self.kill(side);
        }
        match step {
            Step::Kill => return,
            Step::Relaunch(number) => self.launch(side, number),
            _ if self.windows[side].is_none() => return,
            _ => {}
        }
        let before = windows::past(&self.folders).games;
        let earlier_records = self.records().len();
        self.windows[side].as_mut().unwrap().has_moved = false;
        self.take(side, step);
        let after = windows::past(&self.folders).games;
        let recorded = self.records().split_off(earlier_records);
        let window = self.windows[side].as_ref().unwrap();
        let game = window.session.attempt();
        let is_own = |saved: &SavedGame| saved.window == window.session.window();
        let is_closed = |saved: &SavedGame| saved.place != Place::Open;
        let may_replace = |saved: &SavedGame| {
            let is_same_deal = saved.attempt.deal_id() == game.deal_id();
            is_own(saved)
                || window.closed_before.contains(&saved.window)
                || is_closed(saved) && is_same_deal
        };
        if window.has_moved {
            self.begun_unaided.extend(game.deal_id().filter(|deal| !self.helped.contains(deal)));
        }

        // No game is lost: one under way is saved, and a save goes only for a move.
        let is_begun = window.has_moved || game.is_under_way() && game.deal().is_some();
        if is_begun && !game.is_solved() {
            assert!(after.iter().any(|saved| is_own(saved) && is_same(&saved.attempt, game)));
        }
        for old in &before {
            if !after.iter().any(|new| is_same(&new.attempt, &old.attempt)) {
                assert!(window.has_moved && may_replace(old), "{old:?}");
            }
        }

        // The daily goes on from where a closed window left it, however lately.
        let is_left = |old: &SavedGame| is_closed(old) && old.attempt.deal() == game.deal();
        if matches!(step, Step::Deal(0) | Step::Relaunch(Some(0))) && before.iter().any(is_left) {
            assert!(game.is_under_way() && before.iter().any(|old| is_same(&old.attempt, game)));
        }

        // A deal has one first try, so no two games can excuse each other's DNF.
        let mut deals_at_stake = HashSet::new();
        for saved in after.iter().filter(|saved| saved.attempt.is_at_stake()) {
            assert!(deals_at_stake.insert(saved.attempt.deal_id()), "{saved:?}");
        }

        // A game at stake stays so, or has a record.
        for old in before.iter().filter(|old| old.attempt.is_at_stake()) {
            let deal = old.attempt.deal_id();
            let lives =
                |new: &SavedGame| new.attempt.deal_id() == deal && new.attempt.is_at_stake();
            let is_recorded = recorded.iter().any(|record| record.attempt.deal_id() == deal);
            assert!(is_recorded || after.iter().any(lives), "{old:?}");
        }

        for Record { attempt, .. } in &recorded {
            if attempt.is_solved() {
                // None is ranked after help, nor called assisted without it.
                let was_helped = attempt.deal_id().map(|deal| self.helped.contains(&deal));
                assert!(was_helped.is_none_or(|was| was == attempt.marks().assisted));
            } else {
                // None is given up by another window.
                let mut others = after.iter().filter(|saved| !is_own(saved));
                assert!(!others.any(|saved| {
                    saved.attempt.deal_id() == attempt.deal_id() && saved.attempt.is_at_stake()
                }));
                assert!(
                    before.iter().any(|old| is_same(&old.attempt, attempt) && may_replace(old))
                );
                // Nor is one that never ranked.
                assert!(self.begun_unaided.contains(&attempt.deal_id().unwrap()));
            }
        }
    }
}

fn is_same(one: &Attempt, other: &Attempt) -> bool {
    one.puzzle() == other.puzzle() && one.moves() == other.moves()
}

fn check_all(steps: impl IntoIterator<Item = (usize, Step)>) {
    let home = tempfile::tempdir().unwrap();
    let mut world = World {
        folders: Folders::under(home.path()),
        now: Now::read(),
        windows: [None, None],
        launches: 0,
        closed: Vec::new(),
        helped: HashSet::new(),
        begun_unaided: HashSet::new(),
    };
    for (side, step) in steps {
        world.check(side, step);
    }
}

const DAILY: Step = Step::Relaunch(Some(0));
const SEEDED: Step = Step::Relaunch(Some(1));
const PLAIN: Step = Step::Relaunch(None);
const MOVE: Step = Step::Move(Direction::Up);

#[test]
fn going_back_to_the_daily_keeps_the_game_that_was_left() {
    check_all([
        (0, DAILY),
        (0, MOVE),
        (1, SEEDED),
        (1, MOVE),
        (0, Step::Kill),
        (1, PLAIN),
        (1, Step::Deal(0)),
    ]);
}

#[test]
fn the_daily_goes_on_from_a_save_made_since_the_launch() {
    check_all([(0, SEEDED), (1, DAILY), (1, MOVE), (1, Step::Kill), (0, Step::Deal(0))]);
}

#[test]
fn only_the_first_window_to_move_has_a_first_try() {
    check_all([(0, SEEDED), (1, SEEDED), (0, MOVE), (1, MOVE)]);
}

#[test]
fn two_saves_of_a_deal_do_not_excuse_each_other() {
    check_all([
        (0, SEEDED),
        (0, MOVE),
        (1, PLAIN),
        (1, Step::Move(Direction::Left)),
        (1, Step::Kill),
        (0, SEEDED),
        (0, MOVE),
    ]);
}

#[test]
fn help_elsewhere_before_the_first_move_leaves_nothing_at_stake() {
    check_all([(0, SEEDED), (1, SEEDED), (1, Step::Hint), (0, MOVE), (0, Step::Deal(2))]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_game_is_lost_ranked_after_help_or_given_up_by_another_window(steps in steps()) {
        check_all([(0, DAILY), (1, PLAIN)].into_iter().chain(steps));
    }
}
