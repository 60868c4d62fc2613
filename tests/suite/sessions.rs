//! The rules of one window's games, with no screen and no store.

use std::time::Duration;

use jiff::civil::date;
use ninefold::{
    Direction::{Down, Right, Up},
    Puzzle,
    internals::{
        deal::Difficulty,
        game::{
            Attempt, Change, Deal, GameId, Marks, Now, Opening, Past, SavedGame, Session,
            SessionEvent, SessionEvent::*, Visible,
        },
    },
};

const SECOND: Duration = Duration::from_secs(1);

/// Two moves right solve it.
fn puzzle() -> Puzzle {
    "123456078".parse().unwrap()
}

fn seeded() -> Deal {
    Deal::seeded(Difficulty::Random, 20_260_101)
}

struct Player {
    session: Session,
    now: Now,
    changes: Vec<Change>,
}

impl Player {
    fn opening(past: Past, opening: &Opening) -> Self {
        let now = Now::read();
        let session = Session::new(opening, &past, GameId(1));
        let mut player = Self { session, now, changes: Vec::new() };
        player.tell(Shown(Visible::Board));
        player
    }

    fn dealt(deal: Deal) -> Self {
        Self::opening(Past::default(), &Opening::Deal(vec![puzzle()], deal))
    }

    fn tell(&mut self, event: SessionEvent) -> &mut Self {
        self.changes.extend(self.session.tell(event, self.now));
        self
    }

    fn restart(&mut self) -> &mut Self {
        self.tell(Restart).tell(Shown(Visible::Board))
    }

    fn wait(&mut self, seconds: u32) -> &mut Self {
        self.now.instant += SECOND * seconds;
        self
    }

    fn attempt(&self) -> &Attempt {
        self.session.attempt()
    }

    /// The past of a later window.
    fn leaves(&self) -> Past {
        let attempt = self.attempt().stopped(self.now.instant);
        let game = SavedGame { id: GameId(100), attempt, saved_at: self.now.wall, picture: None };
        Past { games: vec![game], ..Past::default() }
    }
}

#[test]
fn each_move_has_the_time_on_the_clock_which_runs_only_in_play() {
    let mut player = Player::dealt(seeded());
    player.wait(5).tell(Move(Up)).wait(2).tell(Move(Down)).wait(1).tell(Shown(Visible::Nothing));
    assert_eq!(player.tell(Move(Right)).tell(Undo).attempt().moves(), [Up, Down]);
    player.wait(60).tell(Shown(Visible::Board)).wait(1).tell(Move(Right)).wait(1).tell(Move(Right));
    let times = [0, 2, 4, 5].map(|seconds| Some(SECOND * seconds));
    assert_eq!(player.wait(9).attempt().timeline().times(), times);
    assert_eq!(player.attempt().clock().elapsed(player.now.instant), SECOND * 5);
}

#[test]
fn only_an_unassisted_first_try_at_a_deal_ranks() {
    let begun = || {
        let mut player = Player::dealt(seeded());
        player.tell(Move(Up));
        player
    };
    let game = begun().attempt().clone();
    assert!(game.is_ranked(false) && !game.is_ranked(true));
    assert!(Player::dealt(seeded()).restart().attempt().is_ranked(false));
    for event in [
        Restart,
        Shown(Visible::Advice),
        Shown(Visible::Solution),
        Shown(Visible::Review(&game)),
        Pasted(&[Down]),
        Learned(ninefold::internals::game::News::Helped(game.deal_id().unwrap())),
        Opened(&Opening::Board(puzzle())),
    ] {
        assert!(!begun().tell(event).attempt().is_ranked(false));
    }
}

#[test]
fn a_restart_is_taken_back_whole_until_the_next_move_gives_the_game_up() {
    let mut player = Player::dealt(seeded());
    let game = player.tell(Move(Up)).wait(1).restart().restart().wait(5).tell(Undo).attempt();
    assert_eq!((game.moves(), game.clock().banked()), (&[Up][..], SECOND));
    assert_eq!(game.marks(), Marks { began_ranked: true, ..Marks::CLEAN });
    assert!(player.changes.iter().all(|change| matches!(change, Change::Save(_))));

    let game = player.restart().tell(Move(Right)).tell(Undo).tell(Undo).attempt();
    assert!(game.moves().is_empty() && !game.marks().first_try);
    let is_dnf = |change: &&Change| matches!(change, Change::GiveUp(GameId(1), Some(_)));
    assert_eq!(player.changes.iter().filter(is_dnf).count(), 1);
}

#[test]
fn a_deal_that_is_under_way_goes_on_and_any_other_try_at_it_is_no_first() {
    let daily = Deal::daily(Difficulty::Random, date(2026, 1, 1));
    let other = Deal::seeded(Difficulty::Random, 7);
    for (saved, dealt, moves, first_try) in [
        (daily, daily, 1, true),
        (seeded(), seeded(), 1, true),
        (daily, seeded(), 0, false),
        (seeded(), daily, 0, false),
        (seeded(), other, 0, true),
    ] {
        let opening = Opening::Deal(vec![puzzle()], dealt);
        let mut first = Player::dealt(saved);
        let second = Player::opening(first.tell(Move(Up)).leaves(), &opening);
        assert_eq!(second.attempt().marks().first_try, dealt == other);
        let game = first.tell(Opened(&opening)).attempt();
        assert_eq!((game.moves().len(), game.marks().first_try), (moves, first_try));
    }
}

#[test]
fn help_is_remembered_once_and_for_its_deal_alone() {
    let mut player = Player::dealt(seeded());
    player.tell(Shown(Visible::Advice)).tell(Shown(Visible::Solution));
    assert!(matches!(player.changes[..], [Change::MarkHelped(_), Change::MarkBoardHelped(_)]));
    for (board, is_assisted) in [("123456708", false), ("123456078", true)] {
        player.tell(Opened(&Opening::Deal(vec![board.parse().unwrap()], seeded())));
        assert_eq!(player.attempt().marks().assisted, is_assisted);
    }
}

#[test]
fn an_undo_never_wins() {
    let route = Attempt::of_route("123456780".parse().unwrap(), &[Up, Down]);
    let mut player = Player::opening(Past::default(), &Opening::Branch(route, 1));
    assert!(!player.tell(Undo).attempt().is_solved());
}
