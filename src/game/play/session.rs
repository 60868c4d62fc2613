//! One window's play, from its launch to its end. It decides what is help, what is a first try, what
//! is given up, when the clock runs and what is saved. docs/playing.md gives the rules.

use rustc_hash::{FxHashMap, FxHashSet};

use super::attempt::Presence;
use crate::{
    game::{
        Attempt, Change, Deal, DealId, GameId, GameMode, News, Now, Opening, Past, Record,
        SavedGame,
    },
    puzzle::{Board, Direction, Puzzle},
};

pub struct Session {
    /// The one on screen.
    game: Game,
    left: Option<Left>,
    last_id: GameId,
    helped_deals: FxHashSet<DealId>,
    last_helped_board: Option<Puzzle>,
    /// The modes in which this window has dealt each deal.
    looks: FxHashMap<DealId, Vec<Option<GameMode>>>,
    changes: Vec<Change>,
}

struct Game {
    id: GameId,
    attempt: Attempt,
    /// As it was last saved. It is saved only from its first move to its end.
    saved: Option<Attempt>,
    /// Whether it has been reopened. It has its record, and is stored no more.
    is_recorded: bool,
}

/// The game that a deal or a restart has pushed off the screen. Until the next move, undo brings
/// it back.
struct Left {
    game: Game,
    fate: Fate,
}

/// What the next move does to a game that was left.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    GivenUp,
}

/// All that a session needs to be told.
pub enum SessionEvent<'a> {
    /// Told after every event, so that it also marks the passing of time.
    Shown(Visible<'a>),
    Move(Direction),
    Undo,
    Redo,
    /// Moves that the player did not make by hand.
    Pasted(&'a [Direction]),
    Restart,
    /// Takes back the last move of a game that is won.
    Reopen,
    /// The player says that a blind game is solved, or hands in the best try at fewest moves.
    HandIn,
    Opened(&'a Opening),
    /// What the store holds now.
    Found(&'a Past),
    Learned(News),
}

/// What the player can see.
#[derive(Clone, Copy, Debug)]
pub enum Visible<'a> {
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

impl Game {
    /// `id` serves unless it has one already.
    fn opened(opening: &Opening, id: GameId) -> Self {
        let attempt = opening.attempt();
        match opening {
            Opening::Resume(game) => {
                Self { id: game.id, saved: Some(attempt.clone()), attempt, is_recorded: false }
            }
            _ => Self { id, attempt, saved: None, is_recorded: false },
        }
    }

    fn save(&mut self, now: Now) -> Change {
        let attempt = self.attempt.stopped(now.instant);
        self.saved = Some(attempt.clone());
        Change::Save(SavedGame { id: self.id, attempt, saved_at: now.wall, picture: None })
    }

    /// At each change and each second.
    fn save_if_changed(&mut self, now: Now) -> Option<Change> {
        let is_current = self.attempt.matches_save(self.saved.as_ref()?, now.instant);
        (!is_current).then(|| self.save(now))
    }
}

impl Session {
    /// Its games are numbered from `first_id`, which should be random. Nothing is stored until it
    /// is told something.
    pub fn new(opening: &Opening, past: &Past, first_id: GameId) -> Self {
        let mut session = Self {
            game: Game::opened(opening, first_id),
            left: None,
            last_id: first_id,
            helped_deals: FxHashSet::default(),
            last_helped_board: None,
            looks: FxHashMap::default(),
            changes: Vec::new(),
        };
        session.note_look();
        session.apply_past(past);
        session
    }

    pub fn id(&self) -> GameId {
        self.game.id
    }

    pub fn attempt(&self) -> &Attempt {
        &self.game.attempt
    }

    /// The game that an undo would bring back, in place of the one on screen.
    pub fn left_game(&self) -> Option<&Attempt> {
        self.left.as_ref().map(|left| &left.game.attempt)
    }

    /// Returns what to store, in order.
    pub fn tell(&mut self, event: SessionEvent, now: Now) -> Vec<Change> {
        let instant = now.instant;
        match event {
            SessionEvent::Shown(visible) => self.show(visible, now),
            SessionEvent::Move(direction) => self.play(now, |game| game.play(direction, instant)),
            SessionEvent::Undo if self.left.is_some() => self.go_back(),
            SessionEvent::Undo => self.play(now, |game| game.undo(instant)),
            SessionEvent::Redo => self.play(now, |game| game.redo(instant)),
            SessionEvent::Pasted(moves) => {
                self.take_help();
                for &direction in moves {
                    self.play(now, |game| game.play(direction, instant));
                }
            }
            SessionEvent::Restart => self.restart(now),
            SessionEvent::Reopen => {
                let moves = self.attempt().moves().len().saturating_sub(1);
                self.game.attempt = self.attempt().branched(moves);
                self.game.is_recorded = true;
            }
            SessionEvent::HandIn if self.attempt().can_be_handed_in() => {
                self.game.attempt.hand_in(instant);
                self.finish(now);
            }
            SessionEvent::HandIn => {}
            SessionEvent::Opened(opening) => self.open(opening, now),
            SessionEvent::Found(past) => self.apply_past(past),
            SessionEvent::Learned(News::Helped(deal)) => {
                self.helped_deals.insert(deal);
                self.apply_earlier_help();
            }
            SessionEvent::Learned(News::SecondTry(id)) if id == self.game.id => {
                self.game.attempt.spend_first_try();
            }
            SessionEvent::Learned(News::SecondTry(_)) => {}
        }
        self.changes.extend(self.game.save_if_changed(now));
        std::mem::take(&mut self.changes)
    }

    fn play(&mut self, now: Now, change: impl FnOnce(&mut Attempt)) {
        let before = self.attempt().position();
        change(&mut self.game.attempt);
        if self.attempt().position() == before {
            return;
        }
        match self.left.take() {
            Some(Left { game: Game { id, saved: Some(attempt), .. }, fate: Fate::GivenUp }) => {
                self.changes.push(Change::giving_up(id, attempt, now.wall));
            }
            Some(left) => self.put_away(&left.game),
            None => {}
        }
        if self.game.is_recorded {
            return;
        }
        if self.attempt().is_over() {
            self.finish(now);
        } else {
            self.changes.push(self.game.save(now));
        }
    }

    fn finish(&mut self, now: Now) {
        let record = Record::of(self.attempt().stopped(now.instant), now.wall);
        self.changes.push(Change::Finish(self.game.id, record));
        self.game.saved = None;
    }

    fn restart(&mut self, now: Now) {
        let attempt = self.attempt();
        // Tries at fewest moves are free.
        if attempt.hides_par() {
            return self.game.attempt.rewind(0);
        }
        let sheds_help = attempt.journey_board().is_some() && attempt.marks().assisted;
        if !attempt.has_begun() && !sheds_help {
            return;
        }
        if attempt.hides_tiles() {
            self.take_help();
        }
        self.step_away(now);
        let game = Game {
            id: self.new_id(),
            attempt: self.attempt().restarted(),
            saved: None,
            is_recorded: false,
        };
        self.leave_for(game, Fate::GivenUp);
    }

    fn open(&mut self, opening: &Opening, now: Now) {
        self.step_away(now);
        self.last_helped_board = None;
        let game = Game::opened(opening, self.new_id());
        match opening {
            Opening::Deal(puzzles, deal) => self.deal(game, *deal, &puzzles[0]),
            Opening::Branch(played, moves) if self.attempt().is_same_unfinished_game(played) => {
                self.game.attempt.rewind(*moves);
            }
            _ => {
                let before = std::mem::replace(&mut self.game, game);
                self.put_away(&before);
                if let Some(left) = self.left.take() {
                    self.put_away(&left.game);
                }
            }
        }
        self.apply_earlier_help();
    }

    fn deal(&mut self, game: Game, deal: Deal, puzzle: &Puzzle) {
        let goes_on = |attempt: &Attempt| attempt.is_under_way() && attempt.is_of(deal, puzzle);
        if self.left_game().is_some_and(goes_on) {
            self.go_back();
        } else if !goes_on(self.attempt()) {
            self.leave_for(game, if deal.daily.is_some() { Fate::Kept } else { Fate::GivenUp });
            self.note_look();
            if let Some(left) = self.left_game().filter(|left| left.has_begun()).cloned() {
                self.apply_other_try(&left);
            }
        }
    }

    /// After several deals with no move, the way back still leads to the game before the first.
    fn leave_for(&mut self, game: Game, fate: Fate) {
        let before = std::mem::replace(&mut self.game, game);
        match &mut self.left {
            Some(left) if fate == Fate::Kept => left.fate = fate,
            None if !before.attempt.is_over() => self.left = Some(Left { game: before, fate }),
            _ => {}
        }
    }

    fn go_back(&mut self) {
        if let Some(left) = self.left.take() {
            self.game = left.game;
            self.apply_earlier_help();
        }
    }

    fn put_away(&mut self, game: &Game) {
        if game.saved.is_some() && game.id != self.game.id {
            self.changes.push(Change::PutAway(game.id));
        }
    }

    fn step_away(&mut self, now: Now) {
        self.game.attempt.set_presence(Presence::Away, now.instant);
        self.changes.extend(self.game.save_if_changed(now));
    }

    fn new_id(&mut self) -> GameId {
        self.last_id = self.last_id.next();
        self.last_id
    }
}

/// Help, and first tries.
impl Session {
    /// Whether the game in play would lose its stars if this were shown.
    pub fn would_cost_stars(&self, visible: Visible) -> bool {
        self.attempt().has_stars_at_stake() && self.is_help(visible)
    }

    fn is_help(&self, visible: Visible) -> bool {
        let attempt = self.attempt();
        match visible {
            Visible::Nothing | Visible::Board | Visible::BoardOf(_) => false,
            Visible::Advice | Visible::Solution => true,
            Visible::Review(game) => attempt.has_puzzle(game.puzzle()),
            Visible::Drill(start) => [attempt.puzzle().start(), attempt.board()].contains(&start),
        }
    }

    fn show(&mut self, visible: Visible, now: Now) {
        if self.is_help(visible) {
            self.take_help();
        }
        if let Visible::Review(game) = visible {
            self.study(game);
        }
        let presence = match visible {
            Visible::Nothing | Visible::Review(_) | Visible::Drill(_) => Presence::Away,
            Visible::Solution => Presence::Studying,
            Visible::BoardOf(puzzle) if puzzle != self.attempt().puzzle() => Presence::Away,
            Visible::Board | Visible::BoardOf(_) | Visible::Advice => Presence::Playing,
        };
        self.game.attempt.set_presence(presence, now.instant);
    }

    /// Help counts until the end. After it, the game may be studied freely.
    fn take_help(&mut self) {
        if !self.attempt().is_over() {
            self.game.attempt.mark_assisted();
            self.remember_help(self.attempt().deal_id());
            self.remember_help_on_board(*self.attempt().puzzle());
        }
    }

    fn study(&mut self, game: &Attempt) {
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
        if let Some(left) = &mut self.left
            && left.game.attempt.has_puzzle(&puzzle)
        {
            left.game.attempt.mark_assisted();
        }
        if self.last_helped_board != Some(puzzle) {
            self.last_helped_board = Some(puzzle);
            self.changes.push(Change::MarkBoardHelped(puzzle));
        }
    }

    fn apply_past(&mut self, past: &Past) {
        self.helped_deals.extend(&past.helped);
        if !self.attempt().is_over() {
            self.apply_earlier_help();
        }
        let is_gone = |game: &Game| past.games.iter().all(|saved| saved.id != game.id);
        self.left.take_if(|left| left.game.saved.is_some() && is_gone(&left.game));
        for other in &past.games {
            self.apply_other_try(&other.attempt);
        }
    }

    /// A deal has one first try, and a second must not show what the first is hiding.
    fn apply_other_try(&mut self, other: &Attempt) {
        if self.attempt().has_begun() || !self.attempt().is_same_deal(other) {
            return;
        }
        self.game.attempt.spend_first_try();
        if self.attempt().gives_away(other) {
            self.take_help();
        }
    }

    fn apply_earlier_help(&mut self) {
        self.game.attempt.apply_help(&self.helped_deals);
    }

    /// The daily can be dealt again in any mode, which must not give free study or tell par.
    fn note_look(&mut self) {
        let attempt = &mut self.game.attempt;
        let Some(deal) = attempt.deal_id() else { return };
        let looks = self.looks.entry(deal).or_default();
        if looks.iter().any(|&look| attempt.is_spoiled_by_look_in(look)) {
            attempt.spend_first_try();
        }
        looks.push(attempt.mode());
        if let Some(Left { game: Game { attempt: left, saved: None, .. }, .. }) = &mut self.left
            && left.is_same_deal(attempt)
            && left.is_spoiled_by_look_in(attempt.mode())
        {
            left.spend_first_try();
        }
    }
}
