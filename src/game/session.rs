//! One window's play, from its launch to its end. It alone decides what is help, what is a first
//! try, what is a DNF, when the clock runs and what is saved. docs/playing.md gives the rules.

use std::time::Instant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Attempt, Change, Deal, DealId, Finding, GameMode, Now, Past, Place, Record, SavedGame,
    WindowId, attempt::Presence, past::saved_try_at,
};
use crate::puzzle::{Board, Direction, Puzzle};

pub struct Session {
    window: WindowId,
    /// The game on screen.
    attempt: Attempt,
    /// This window's saved game, as it was last saved.
    saved: Option<Attempt>,
    /// Whether those two are one game. A new one is only a preview until its first move.
    is_saved_game_on_screen: bool,
    /// The closed window whose game a first move here replaces.
    previous: Option<WindowId>,
    left: Option<Left>,
    helped_deals: FxHashSet<DealId>,
    last_helped_board: Option<Puzzle>,
    /// The modes in which this window has dealt each deal.
    looks: FxHashMap<DealId, Vec<Option<GameMode>>>,
    changes: Vec<Change>,
}

/// The game that a new deal has just pushed off the screen. Undo brings it back, and its DNF waits,
/// for as long as the new one is on show and untouched.
struct Left {
    attempt: Attempt,
    is_saved_game: bool,
}

/// All that a session needs to be told.
pub enum Happening<'a> {
    /// Told after every event, so that it also marks the passing of time.
    Shown(Sight<'a>),
    Move(Direction),
    Undo,
    Redo,
    /// Moves that the player did not make by hand.
    Pasted(&'a [Direction]),
    Restart,
    /// The player says that a blind game is solved, or hands in the best try at fewest moves.
    HandIn,
    Opened(&'a Opening),
    Found(&'a Finding),
}

/// What the player can see.
#[derive(Clone, Copy, Debug)]
pub enum Sight<'a> {
    /// Nothing of any game.
    Nothing,
    /// The board in play, drawn or written out.
    Board,
    /// A board of this puzzle written out, which may or may not be the one in play.
    BoardOf(&'a Puzzle),
    /// The board in play, with a hint, the guide or auto-solve.
    Advice,
    /// That board's solution, at the player's own pace.
    Solution,
    /// A game with its best moves: the one in play, or any other.
    Review(&'a Attempt),
    /// A drill that begins at this board.
    Drill(&'a Board),
}

/// A game to put on screen.
#[derive(Clone, Debug)]
pub enum Opening {
    /// One board, or those of a marathon or a relay.
    Deal(Vec<Puzzle>, Deal),
    /// A board that the player brought.
    Board(Puzzle),
    Resume(SavedGame),
    /// A reviewed game, as it stood after so many moves.
    Branch(Attempt, usize),
}

impl Opening {
    fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Deal(puzzles, _) => &puzzles[0],
            Self::Board(puzzle) => puzzle,
            Self::Resume(SavedGame { attempt, .. }) | Self::Branch(attempt, _) => attempt.puzzle(),
        }
    }

    /// The saved game that goes on, if a window is launched with this.
    pub fn resumed_game<'a>(&'a self, past: &'a Past) -> Option<&'a SavedGame> {
        match self {
            Self::Resume(game) => Some(game),
            Self::Deal(puzzles, deal) => {
                let new = dealt(puzzles, *deal);
                saved_try_at(new.deal_id()?, &past.games).filter(|saved| goes_on(saved, &new))
            }
            Self::Board(_) | Self::Branch(..) => None,
        }
    }
}

fn dealt(puzzles: &[Puzzle], deal: Deal) -> Attempt {
    Attempt::new(puzzles[0], Some(deal)).followed_by(&puzzles[1..])
}

/// Whether dealing `new` resumes a saved try at the same deal, rather than restarting it.
fn goes_on(saved: &SavedGame, new: &Attempt) -> bool {
    saved.place != Place::Open && saved.attempt.is_same_daily(new)
}

impl Session {
    /// Nothing is stored until it is told something.
    pub fn new(window: WindowId, past: Past, opening: &Opening, now: Now) -> Self {
        let latest = past.games.iter().find(|game| game.place == Place::Latest);
        let mut session = Self {
            window,
            attempt: Attempt::new(*opening.puzzle(), None),
            saved: None,
            is_saved_game_on_screen: false,
            previous: latest.map(|game| game.window),
            left: None,
            helped_deals: past.helped,
            last_helped_board: None,
            looks: FxHashMap::default(),
            changes: Vec::new(),
        };
        session.open(opening, now);
        session.left = None;
        if let Some(deal) = session.attempt.deal_id()
            && let Some(saved) = saved_try_at(deal, &past.games)
        {
            session.heed_saved_try(saved, now);
        }
        session
    }

    pub fn window(&self) -> WindowId {
        self.window
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The game that an undo would bring back, in place of the one on screen.
    pub fn left_game(&self) -> Option<&Attempt> {
        self.left.as_ref().map(|left| &left.attempt)
    }

    /// Returns what to store, in order.
    pub fn tell(&mut self, happening: Happening, now: Now) -> Vec<Change> {
        let instant = now.instant;
        match happening {
            Happening::Shown(sight) => self.show(sight, now),
            Happening::Move(direction) => self.play(now, |game| game.play(direction, instant)),
            Happening::Undo if let Some(left) = self.left.take() => {
                self.preview(left.attempt);
                self.is_saved_game_on_screen = left.is_saved_game;
            }
            Happening::Undo => self.play(now, |game| game.undo(instant)),
            Happening::Redo => self.play(now, |game| game.redo(instant)),
            Happening::Pasted(moves) => {
                self.take_help();
                for &direction in moves {
                    self.play(now, |game| game.play(direction, instant));
                }
            }
            // Tries at fewest moves are free, and the study of a blind game is not to be had again.
            Happening::Restart if self.attempt.hides_par() => self.attempt.rewind(0),
            Happening::Restart
                if self.attempt.mode() == Some(GameMode::Blind) && !self.attempt.has_begun() => {}
            Happening::HandIn if self.attempt.can_be_handed_in() => {
                self.adopt(now);
                self.attempt.hand_in(instant);
                self.finish(now);
            }
            Happening::HandIn => {}
            Happening::Restart => {
                self.settle(now);
                if self.attempt.hides_tiles() {
                    self.take_help();
                }
                self.stop_and_save(instant);
                self.preview(self.attempt.restarted(instant));
            }
            Happening::Opened(opening) => {
                self.open(opening, now);
                self.look_up_daily();
            }
            Happening::Found(finding) => self.heed(finding, now),
        }
        self.save_if_changed(instant);
        std::mem::take(&mut self.changes)
    }

    fn show(&mut self, sight: Sight, now: Now) {
        if !matches!(sight, Sight::Board | Sight::Advice) {
            self.settle(now);
        }
        match sight {
            Sight::Nothing | Sight::Board | Sight::BoardOf(_) => {}
            Sight::Advice | Sight::Solution => self.take_help(),
            Sight::Review(game) => self.study(game),
            Sight::Drill(start) => {
                if [self.attempt.puzzle().start(), self.attempt.board()].contains(&start) {
                    self.take_help();
                }
            }
        }
        let presence = match sight {
            Sight::Nothing | Sight::Review(_) | Sight::Drill(_) => Presence::Away,
            Sight::Solution => Presence::Studying,
            Sight::BoardOf(puzzle) if puzzle != self.attempt.puzzle() => Presence::Away,
            Sight::Board | Sight::BoardOf(_) | Sight::Advice => Presence::Playing,
        };
        self.attempt.set_presence(presence, now.instant);
    }

    /// Help counts until the end. After it, the game may be studied freely.
    fn take_help(&mut self) {
        if !self.attempt.is_over() {
            self.attempt.mark_assisted();
            self.remember_help(self.attempt.deal_id());
            self.remember_help_on_board(*self.attempt.puzzle());
        }
    }

    fn study(&mut self, game: &Attempt) {
        if self.attempt.has_puzzle(game.puzzle()) {
            self.take_help();
        }
        if !game.is_solved() {
            self.remember_help(game.deal_id());
        }
        self.remember_help_on_board(*game.puzzle());
    }

    fn remember_help(&mut self, deal: Option<DealId>) {
        if let Some(deal) = deal
            && self.helped_deals.insert(deal)
        {
            self.changes.push(Change::MarkHelped(deal));
        }
    }

    fn remember_help_on_board(&mut self, puzzle: Puzzle) {
        if self.last_helped_board != Some(puzzle) {
            self.last_helped_board = Some(puzzle);
            self.changes.push(Change::MarkBoardHelped(puzzle));
        }
    }

    fn heed(&mut self, finding: &Finding, now: Now) {
        match finding {
            &Finding::Help(deal) => {
                self.helped_deals.insert(deal);
                self.heed_earlier_help();
            }
            &Finding::EarlierTry(deal) => {
                if self.attempt.deal_id() == Some(deal) {
                    self.attempt.spend_first_try();
                }
            }
            Finding::SavedGame(saved) => self.heed_saved_try(saved, now),
        }
    }

    /// A deal that has had no move yet gives way to another window's try at it.
    fn heed_saved_try(&mut self, saved: &SavedGame, now: Now) {
        if self.attempt.has_begun() || !self.attempt.is_same_deal(&saved.attempt) {
            return;
        }
        if goes_on(saved, &self.attempt) {
            return self.resume(saved, now);
        }
        if self.attempt.gives_away(&saved.attempt) {
            self.take_help();
        }
        if saved.place == Place::Open {
            // Not a restart, since undoing that would show the other window's position.
            self.attempt.spend_first_try();
        } else {
            self.preview(self.attempt.as_restart_of(&saved.attempt, now.instant));
        }
    }

    fn heed_earlier_help(&mut self) {
        if self.attempt.deal_id().is_some_and(|deal| self.helped_deals.contains(&deal)) {
            self.attempt.mark_assisted();
        }
    }

    fn play(&mut self, now: Now, change: impl FnOnce(&mut Attempt)) {
        let before = self.attempt.position();
        change(&mut self.attempt);
        if self.attempt.position() == before {
            return;
        }
        self.adopt(now);
        if self.attempt.is_over() {
            self.finish(now);
        }
    }

    /// At its first move, a game becomes this window's saved game.
    fn adopt(&mut self, now: Now) {
        if self.is_saved_game_on_screen {
            return;
        }
        self.give_up(now);
        let game = self.attempt.stopped(now.instant);
        self.changes.push(Change::Begin { game, time: now.wall, previous: self.previous.take() });
        self.saved = None;
        self.is_saved_game_on_screen = true;
    }

    /// Puts the game on screen aside for a new deal.
    fn leave(&mut self) {
        if self.left.is_none() && !self.attempt.is_over() {
            let attempt = self.attempt.clone();
            self.left = Some(Left { attempt, is_saved_game: self.is_saved_game_on_screen });
        }
    }

    /// Ends the chance to bring a game back.
    fn settle(&mut self, now: Now) {
        if self.left.is_some() {
            self.give_up(now);
        }
    }

    /// Makes this window's saved game a DNF, once. It stays saved until another replaces it.
    fn give_up(&mut self, now: Now) {
        self.left = None;
        let Some(mut game) = self.saved.clone().filter(Attempt::is_at_stake) else { return };
        let record = Record::of(game.clone(), now.wall);
        game.spend_first_try();
        self.save(game);
        self.changes.push(Change::GiveUp(record));
    }

    fn finish(&mut self, now: Now) {
        self.changes.push(Change::Finish(Record::of(self.attempt.stopped(now.instant), now.wall)));
        self.saved = None;
        self.is_saved_game_on_screen = false;
    }

    fn open(&mut self, opening: &Opening, now: Now) {
        self.stop_and_save(now.instant);
        match opening {
            Opening::Deal(puzzles, deal) => self.deal(dealt(puzzles, *deal), now.instant),
            // No way back: it may be a copy of the game, to study off the clock and with hints.
            &Opening::Board(puzzle) => {
                self.give_up(now);
                self.preview(Attempt::new(puzzle, None));
            }
            Opening::Resume(game) => self.resume(game, now),
            Opening::Branch(game, moves) if self.attempt.is_same_unfinished_game(game) => {
                self.attempt.rewind(*moves);
            }
            Opening::Branch(game, moves) => self.preview(game.branched(*moves)),
        }
    }

    /// If this window's saved game is of that deal, a daily goes on and any other restarts.
    fn deal(&mut self, new: Attempt, now: Instant) {
        match self.saved.clone() {
            Some(saved) if saved.is_same_daily(&new) => {
                self.left = None;
                self.preview(saved);
                self.is_saved_game_on_screen = true;
            }
            Some(saved) if saved.is_same_deal(&new) => {
                self.left = None;
                self.preview(new.as_restart_of(&saved, now));
                if new.gives_away(&saved) {
                    self.take_help();
                }
            }
            _ => {
                self.leave();
                self.preview(new);
                self.heed_other_looks();
            }
        }
    }

    /// The daily can be dealt again in any mode, which must not give free study or tell par.
    fn heed_other_looks(&mut self) {
        let Some(deal) = self.attempt.deal_id() else { return };
        let mode = self.attempt.mode();
        let looks = self.looks.entry(deal).or_default();
        if looks.iter().any(|&look| self.attempt.is_spoiled_by_look_in(look)) {
            self.attempt.spend_first_try();
        }
        looks.push(mode);
        if let Some(left) = &mut self.left
            && left.attempt.is_same_deal(&self.attempt)
            && left.attempt.is_spoiled_by_look_in(mode)
        {
            left.attempt.spend_first_try();
        }
    }

    /// Another window may have left it unfinished since this one opened.
    fn look_up_daily(&mut self) {
        let is_daily = self.attempt.deal().is_some_and(|deal| deal.daily.is_some());
        if is_daily && let Some(deal) = self.attempt.deal_id() {
            self.changes.push(Change::LookUp(deal));
        }
    }

    /// The game is this window's at once, and takes the place of no other.
    fn resume(&mut self, game: &SavedGame, now: Now) {
        self.give_up(now);
        self.preview(game.attempt.clone());
        self.is_saved_game_on_screen = true;
        self.previous = None;
        self.changes.push(Change::TakeOver(game.clone()));
        self.save(self.attempt.clone());
    }

    fn stop_and_save(&mut self, now: Instant) {
        self.attempt.set_presence(Presence::Away, now);
        self.save_if_changed(now);
    }

    /// Puts a game on screen, and leaves the saved one as it is.
    fn preview(&mut self, attempt: Attempt) {
        self.attempt = attempt;
        self.is_saved_game_on_screen = false;
        self.heed_earlier_help();
    }

    /// At each change and each second.
    fn save_if_changed(&mut self, now: Instant) {
        let is_current =
            self.saved.as_ref().is_some_and(|saved| self.attempt.matches_save(saved, now));
        if self.is_saved_game_on_screen && !is_current {
            self.save(self.attempt.stopped(now));
        }
    }

    fn save(&mut self, game: Attempt) {
        self.saved = Some(game.clone());
        self.changes.push(Change::Save(game));
    }
}
