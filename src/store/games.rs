//! One window's way to the unfinished games, each of which is a file in `games/`.
//!
//! A game that has ended stays in its file until its record is written. So any window can finish
//! what a kill or a full disk has left undone, and as the record bears the game's id, none counts twice.

use std::{cmp::Reverse, fs::TryLockError, io};

use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Folders, Notice, StoreError, files,
    game_file::{self, GameFile},
    helped, journey, last_played,
    lock::Lock,
    records,
};
use crate::game::{Attempt, Change, DealId, GameId, News, Past, Record, SavedGame, Wanted};

pub struct Games {
    pub folders: Folders,
    /// On the games that this window is playing.
    locks: FxHashMap<GameId, Lock>,
    /// For each game that this window has noted, whether another had begun its deal first.
    is_second_try: FxHashMap<GameId, bool>,
    news: Vec<News>,
    unwritten: Unwritten,
    /// Called before each write, which an error from it fails. Tests stand in for the disk here.
    pub before_write: Box<dyn FnMut() -> io::Result<()> + Send>,
}

/// Each part stays until it has been written.
#[derive(Default)]
struct Unwritten {
    help: Vec<DealId>,
    /// `None` for a file to remove.
    files: Vec<(GameId, Option<GameFile>)>,
    last_played: Option<GameId>,
    /// Whether any file may hold a game that has ended, and so any lock be stale.
    has_records: bool,
    to_unlock: Vec<GameId>,
}

impl Games {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            locks: FxHashMap::default(),
            is_second_try: FxHashMap::default(),
            news: Vec::new(),
            unwritten: Unwritten::default(),
            before_write: Box::new(|| Ok(())),
        }
    }

    pub fn past(&self) -> Past {
        let games = self.unfinished();
        let ids = games.iter().map(|game| game.id);
        let open_elsewhere = ids.filter(|&id| self.is_open_elsewhere(id)).collect();
        Past { games, open_elsewhere, helped: self.helped() }
    }

    /// Makes a game this window's own, unless another window has it.
    pub fn take_up(&mut self, wanted: Wanted) -> Option<SavedGame> {
        let last_played = last_played::load(&self.folders);
        let mut games = self.unfinished();
        games.retain(|game| wanted.is_met_by(game, last_played));
        games.sort_by_cached_key(|game| !game.attempt.counts_as_dnf());
        games.iter().find_map(|game| match self.lock(game.id) {
            Err(TryLockError::WouldBlock) => None,
            // Where locks fail, only the player can know that no other window has it.
            Err(TryLockError::Error(_)) if !matches!(wanted, Wanted::Chosen(_)) => None,
            _ => self.read_again(game.id),
        })
    }

    pub fn discard(&mut self, id: GameId, time: Timestamp) {
        if let Some(game) = self.take_up(Wanted::Chosen(id)) {
            self.note(Change::giving_up(id, game.attempt, time));
        }
    }

    /// It is written at the next [`Self::flush`]. Returns what its window did not know.
    pub fn note(&mut self, change: Change) -> Vec<News> {
        match change {
            Change::Save(mut game) => {
                self.heed_other_tries(game.id, &mut game.attempt);
                self.unwritten.last_played = Some(game.id);
                self.set_file(game.id, Some(GameFile::Unfinished(game)));
            }
            Change::PutAway(id) => self.unwritten.to_unlock.push(id),
            Change::Finish(id, mut record) => {
                self.heed_other_tries(id, &mut record.attempt);
                self.unwritten.last_played = Some(id);
                self.end(id, record);
            }
            Change::GiveUp(id, Some(record)) if self.is_second_try.get(&id) != Some(&true) => {
                self.end(id, record);
            }
            Change::GiveUp(id, _) => self.remove(id),
            Change::MarkHelped(deal) => self.unwritten.help.push(deal),
            Change::MarkBoardHelped(puzzle) => {
                let helped = self.helped();
                let games = self.unfinished();
                let with_board = games.iter().filter(|game| game.attempt.has_puzzle(&puzzle));
                let deals = with_board.filter_map(|game| game.attempt.deal_id());
                self.unwritten.help.extend(deals.filter(|deal| !helped.contains(deal)));
            }
        }
        std::mem::take(&mut self.news)
    }

    /// Has the next flush record the games that ended in any window, and clear up after kills.
    pub fn note_leftovers(&mut self) {
        self.unwritten.has_records = game_file::folder(&self.folders).is_dir();
    }

    pub fn is_behind(&self) -> bool {
        let Unwritten { help, files, last_played, has_records, to_unlock } = &self.unwritten;
        let lengths = [help.len(), files.len(), to_unlock.len()];
        lengths != [0; 3] || last_played.is_some() || *has_records
    }

    /// Writes all that it can. What fails is tried again at the next flush.
    pub fn flush(&mut self) -> Result<(), Notice> {
        let has_records = self.unwritten.has_records;
        let help = self.write_help().map_err(Notice::HelpNotSaved);
        let mut files = self.write_files();
        let mut records = Ok(());
        if has_records {
            records = self.write_records().map_err(Notice::RecordNotSaved);
            // The files of the recorded games are now to be removed, and any that failed fail again.
            files = self.write_files();
        }
        let last_played = self.write_last_played();
        if has_records || !self.unwritten.to_unlock.is_empty() {
            self.unlock();
        }
        records.and(files.and(last_played).map_err(Notice::GameNotSaved)).and(help)
    }

    /// The last flush, which lets go of every game.
    pub fn close(mut self) -> Result<(), Notice> {
        self.unwritten.to_unlock.extend(self.locks.keys());
        self.flush()
    }

    /// Two windows may have opened one deal before either moved. The first move decides.
    fn heed_other_tries(&mut self, id: GameId, attempt: &mut Attempt) {
        if !self.is_second_try.contains_key(&id) {
            let is_earlier = |other: &SavedGame| other.attempt.is_same_deal(attempt);
            let is_second = self.file(id).is_none() && self.unfinished().iter().any(is_earlier);
            self.is_second_try.insert(id, is_second);
        }
        if self.is_second_try[&id] && attempt.marks().first_try {
            attempt.spend_first_try();
            self.news.push(News::SecondTry(id));
        }
    }

    fn end(&mut self, id: GameId, mut record: Record) {
        let was_assisted = record.attempt.marks().assisted;
        record.attempt.apply_help(&self.helped());
        let is_news = record.attempt.marks().assisted != was_assisted;
        self.news.extend(record.attempt.deal_id().filter(|_| is_news).map(News::Helped));
        self.set_file(id, Some(GameFile::Ended(record)));
        self.unwritten.has_records = true;
        self.unwritten.to_unlock.push(id);
    }

    fn remove(&mut self, id: GameId) {
        self.set_file(id, None);
        self.unwritten.to_unlock.push(id);
    }

    fn set_file(&mut self, id: GameId, file: Option<GameFile>) {
        self.unwritten.files.retain(|(other, _)| *other != id);
        self.unwritten.files.push((id, file));
    }
}

/// Reading, as if all were written.
impl Games {
    fn files(&self) -> Vec<(GameId, GameFile)> {
        let mut ids: FxHashSet<GameId> = game_file::ids(&self.folders, "txt").collect();
        ids.extend(self.unwritten.files.iter().map(|(id, _)| id));
        ids.into_iter().filter_map(|id| Some((id, self.file(id)?))).collect()
    }

    fn file(&self, id: GameId) -> Option<GameFile> {
        match self.unwritten.files.iter().find(|(other, _)| *other == id) {
            Some((_, file)) => file.clone(),
            None => game_file::load(&game_file::path(&self.folders, id), id),
        }
    }

    fn unfinished(&self) -> Vec<SavedGame> {
        let files = self.files().into_iter();
        let mut games: Vec<_> = files.filter_map(|(_, file)| file.unfinished()).collect();
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// Its last window may have played on since it was listed, or have been killed as it ended.
    fn read_again(&mut self, id: GameId) -> Option<SavedGame> {
        let Some(game) = self.file(id).and_then(GameFile::unfinished) else {
            self.unwritten.to_unlock.push(id);
            return None;
        };
        if records::has_come_since(&self.folders, id, game.saved_at) {
            self.remove(id);
            return None;
        }
        self.unwritten.to_unlock.retain(|&other| other != id);
        Some(game)
    }

    fn helped(&self) -> FxHashSet<DealId> {
        let mut deals = helped::load(&self.folders);
        deals.extend(&self.unwritten.help);
        deals
    }
}

/// Writing.
impl Games {
    fn write_help(&mut self) -> Result<(), StoreError> {
        while let Some(&deal) = self.unwritten.help.last() {
            (self.before_write)()?;
            helped::append(&self.folders, deal)?;
            self.unwritten.help.pop();
        }
        Ok(())
    }

    fn write_files(&mut self) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        for (id, file) in std::mem::take(&mut self.unwritten.files) {
            if let Err(error) = self.write_file(id, file.as_ref()) {
                self.unwritten.files.push((id, file));
                outcome = Err(error);
            }
        }
        outcome
    }

    fn write_file(&mut self, id: GameId, file: Option<&GameFile>) -> Result<(), StoreError> {
        let path = game_file::path(&self.folders, id);
        (self.before_write)()?;
        let Some(file) = file else { return Ok(files::remove(&path)?) };
        if matches!(file, GameFile::Unfinished(_)) {
            // A game is worth more than its lock.
            let _ = self.lock(id);
        }
        game_file::write(&path, id, file)
    }

    /// In the order that they ended, since only the first record of a deal can rank.
    fn write_records(&mut self) -> Result<(), StoreError> {
        let _turn = Lock::on_folder(&self.folders.data);
        let files = self.files().into_iter();
        let mut ended: Vec<_> = files.filter_map(|(id, file)| Some((id, file.ended()?))).collect();
        ended.sort_by_key(|(id, record)| (record.finished, id.0));
        let mut outcome = Ok(());
        for (id, record) in ended {
            (self.before_write)()?;
            records::append_once(&self.folders, id, &record)?;
            // A game stays until its stars are kept too, and holds up no other.
            match journey::note(&self.folders, &record.attempt) {
                Ok(()) => self.set_file(id, None),
                Err(error) => outcome = Err(error),
            }
        }
        self.unwritten.has_records = outcome.is_err();
        outcome
    }

    fn write_last_played(&mut self) -> Result<(), StoreError> {
        if let Some(id) = self.unwritten.last_played
            && last_played::load(&self.folders) != Some(id)
        {
            (self.before_write)()?;
            last_played::save(&self.folders, id)?;
        }
        self.unwritten.last_played = None;
        Ok(())
    }
}

/// Locks. A game's own file is replaced at every save, so its lock is a file beside it. Those are
/// made and removed in turn, so that no window locks one that another is removing.
impl Games {
    fn lock(&mut self, id: GameId) -> Result<(), TryLockError> {
        if !self.locks.contains_key(&id) {
            let _turn = Lock::on_folder(&self.folders.data);
            self.locks.insert(id, Lock::take(&game_file::lock_path(&self.folders, id))?);
        }
        Ok(())
    }

    fn is_open_elsewhere(&self, id: GameId) -> bool {
        !self.locks.contains_key(&id) && Lock::is_held(&game_file::lock_path(&self.folders, id))
    }

    /// Lets go of the games that are written, and removes every lock that no window holds.
    fn unlock(&mut self) {
        for id in std::mem::take(&mut self.unwritten.to_unlock) {
            if self.unwritten.files.iter().any(|(other, _)| *other == id) {
                self.unwritten.to_unlock.push(id);
            } else {
                self.locks.remove(&id);
            }
        }
        let _turn = Lock::on_folder(&self.folders.data);
        for id in game_file::ids(&self.folders, "lock") {
            let is_free = !self.locks.contains_key(&id) && !self.is_open_elsewhere(id);
            if is_free && (self.before_write)().is_ok() {
                let _ = files::remove(&game_file::lock_path(&self.folders, id));
            }
        }
    }
}
