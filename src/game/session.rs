//! One window's play, from its launch to its end. It alone decides what is help, what is a first
//! try, what is a DNF, when the clock runs and what is saved. docs/playing.md gives the rules.

use std::time::Instant;

use super::{
    Attempt, Change, Deal, DealId, Now, Past, Place, Record, SavedGame, WindowId, attempt::Presence,
};
use crate::puzzle::{Direction, Puzzle};

pub struct Session {
    window: WindowId,
    attempt: Attempt,
    /// Whether the attempt is this window's saved game. One that is only looked at is not.
    is_kept: bool,
    /// This window's saved game, as it was last saved.
    saved: Option<Attempt>,
    past: Past,
    /// The windows whose games the next save takes the place of.
    replaced: Vec<WindowId>,
    changes: Vec<Change>,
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
    Opened(&'a Opening),
    /// The store knows of help on this deal, from another window.
    HelpFound(DealId),
}

/// What the player can see.
#[derive(Clone, Copy, Debug)]
pub enum Sight<'a> {
    /// Nothing of any game.
    Nothing,
    /// The board in play, drawn or written out.
    Board,
    /// That board, with a hint, the guide or auto-solve.
    Advice,
    /// That board's solution, at the player's own pace.
    Solution,
    /// A game with its best moves: the one in play, or any other.
    Review(&'a Attempt),
}

/// A game to put on screen.
#[derive(Clone, Debug)]
pub enum Opening {
    Deal(Puzzle, Deal),
    /// A board that the player brought.
    Board(Puzzle),
    Resume(SavedGame),
    /// A reviewed game, as it stood after so many moves.
    Branch(Attempt, usize),
}

impl Opening {
    fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Deal(puzzle, _) | Self::Board(puzzle) => puzzle,
            Self::Resume(SavedGame { attempt, .. }) | Self::Branch(attempt, _) => attempt.puzzle(),
        }
    }
}

impl Session {
    /// Nothing is stored until it is told something.
    pub fn new(window: WindowId, past: Past, opening: &Opening, now: Now) -> Self {
        let mut session = Self {
            window,
            attempt: Attempt::new(*opening.puzzle(), None),
            is_kept: false,
            saved: None,
            past,
            replaced: Vec::new(),
            changes: Vec::new(),
        };
        session.open(opening, now);
        session
    }

    pub fn window(&self) -> WindowId {
        self.window
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Returns what to store, in order.
    pub fn tell(&mut self, happening: Happening, now: Now) -> Vec<Change> {
        let instant = now.instant;
        match happening {
            Happening::Shown(sight) => self.show(sight, instant),
            Happening::Move(direction) => self.play(now, |game| game.play(direction, instant)),
            Happening::Undo => self.play(now, |game| game.undo(instant)),
            Happening::Redo => self.play(now, |game| game.redo(instant)),
            Happening::Pasted(moves) => {
                self.take_help();
                for &direction in moves {
                    self.play(now, |game| game.play(direction, instant));
                }
            }
            Happening::Restart => {
                self.put_down(instant);
                self.look_at(self.attempt.restarted(instant));
            }
            Happening::Opened(opening) => self.open(opening, now),
            Happening::HelpFound(deal) => {
                self.past.helped.insert(deal);
                self.heed_earlier_help();
            }
        }
        self.save_if_changed(instant);
        std::mem::take(&mut self.changes)
    }

    fn show(&mut self, sight: Sight, now: Instant) {
        match sight {
            Sight::Nothing | Sight::Board => {}
            Sight::Advice | Sight::Solution => self.take_help(),
            Sight::Review(game) => self.study(game),
        }
        let presence = match sight {
            Sight::Nothing | Sight::Review(_) => Presence::Away,
            Sight::Solution => Presence::Studying,
            Sight::Board | Sight::Advice => Presence::Playing,
        };
        self.attempt.set_presence(presence, now);
    }

    /// Help counts until the end. After it, the game may be studied freely.
    fn take_help(&mut self) {
        if !self.attempt.is_solved() {
            self.attempt.mark_assisted();
            self.remember_help(self.attempt.deal_id());
        }
    }

    fn study(&mut self, game: &Attempt) {
        if game.puzzle() == self.attempt.puzzle() {
            self.take_help();
        }
        if !game.is_solved() {
            self.remember_help(game.deal_id());
        }
    }

    fn remember_help(&mut self, deal: Option<DealId>) {
        if let Some(deal) = deal
            && self.past.helped.insert(deal)
        {
            self.changes.push(Change::MarkHelped(deal));
        }
    }

    fn heed_earlier_help(&mut self) {
        if self.attempt.deal_id().is_some_and(|deal| self.past.helped.contains(&deal)) {
            self.attempt.mark_assisted();
        }
    }

    fn play(&mut self, now: Now, change: impl FnOnce(&mut Attempt)) {
        let before = *self.attempt.board();
        change(&mut self.attempt);
        if *self.attempt.board() == before {
            return;
        }
        if !self.is_kept {
            self.replace_saved_games(now);
        }
        if self.attempt.is_solved() {
            self.finish(now);
        }
    }

    /// The first move of a game takes the place of this window's last one, of the one that a plain
    /// launch would have resumed, and of other tries at its deal. An open window's game is its own.
    fn replace_saved_games(&mut self, now: Now) {
        self.give_up(now);
        let is_replaced = |game: &mut SavedGame| match game.place {
            Place::Saved => true,
            Place::Displaced => game.attempt.is_same_deal(&self.attempt),
            Place::Open => false,
        };
        for SavedGame { window, attempt, .. } in self.past.games.extract_if(.., is_replaced) {
            if attempt.is_at_stake() {
                self.changes.push(Change::GiveUp(window, Record::of(attempt, now.wall)));
            }
            self.replaced.push(window);
        }
        self.saved = None;
        self.is_kept = true;
    }

    /// Makes this window's saved game a DNF, once. It stays saved until another replaces it.
    fn give_up(&mut self, now: Now) {
        let Some(saved) = self.saved.as_mut().filter(|saved| saved.is_at_stake()) else { return };
        let record = Record::of(saved.clone(), now.wall);
        saved.give_up();
        let game = saved.clone();
        self.save(game);
        self.changes.push(Change::GiveUp(self.window, record));
    }

    fn finish(&mut self, now: Now) {
        let record = Record::of(self.attempt.stopped(now.instant), now.wall);
        self.changes.push(Change::Finish { record, replaced: std::mem::take(&mut self.replaced) });
        self.saved = None;
        self.is_kept = false;
    }

    fn open(&mut self, opening: &Opening, now: Now) {
        self.put_down(now.instant);
        match opening {
            &Opening::Deal(puzzle, deal) => self.deal(Attempt::new(puzzle, Some(deal)), now),
            &Opening::Board(puzzle) => {
                self.give_up(now);
                self.look_at(Attempt::new(puzzle, None));
            }
            Opening::Resume(game) => self.resume(game.clone(), now),
            Opening::Branch(game, moves) if self.attempt.is_under_way_as(game) => {
                self.attempt.rewind(*moves);
            }
            Opening::Branch(game, moves) => self.look_at(game.branched(*moves)),
        }
    }

    /// If the deal has a saved game, a daily goes on with that and any other restarts it.
    fn deal(&mut self, new: Attempt, now: Now) {
        if let Some(saved) = self.saved.clone().filter(|saved| saved.is_same_deal(&new)) {
            let goes_on = saved.is_same_daily(&new);
            self.look_at(if goes_on { saved } else { new.as_restart_of(&saved, now.instant) });
            self.is_kept = goes_on;
            return;
        }
        self.give_up(now);
        match self.past.games.iter().find(|game| game.attempt.is_same_deal(&new)).cloned() {
            Some(game) if game.attempt.is_same_daily(&new) => self.resume(game, now),
            Some(game) => self.look_at(new.as_restart_of(&game.attempt, now.instant)),
            None => self.look_at(new),
        }
    }

    /// This window takes the game over, unless another has it open: then it looks at a copy.
    fn resume(&mut self, game: SavedGame, now: Now) {
        self.give_up(now);
        self.look_at(game.attempt);
        if game.place != Place::Open {
            self.past.take_over(game.window);
            self.replaced.push(game.window);
            self.saved = Some(self.attempt.clone());
            self.is_kept = true;
        }
    }

    fn put_down(&mut self, now: Instant) {
        self.attempt.set_presence(Presence::Away, now);
        self.save_if_changed(now);
    }

    fn look_at(&mut self, attempt: Attempt) {
        self.attempt = attempt;
        self.is_kept = false;
        self.heed_earlier_help();
    }

    /// At each change and each second, and as soon as a resumed game is on show.
    fn save_if_changed(&mut self, now: Instant) {
        let is_saved = self.saved.as_ref().is_some_and(|saved| self.attempt.is_as(saved, now));
        let is_taking_over = !self.replaced.is_empty() && self.attempt.clock().is_running();
        if self.is_kept && (!is_saved || is_taking_over) {
            self.save(self.attempt.stopped(now));
        }
    }

    fn save(&mut self, game: Attempt) {
        self.saved = Some(game.clone());
        self.changes.push(Change::Save { game, replaced: std::mem::take(&mut self.replaced) });
    }
}
