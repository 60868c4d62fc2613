//! The list of unfinished games, and what a game is called.

use super::{Language, align_left, align_right, clock_time, width_of};
use crate::{
    deal::Difficulty,
    game::{Attempt, Deal, SavedGame, local_date},
};

impl Language {
    /// The parts of a game's name, the least needed last.
    pub fn game_name(self, attempt: &Attempt, has_seed: bool) -> Vec<String> {
        let mut parts = vec![attempt.first_puzzle().size().to_string()];
        if let Some(board) = attempt.journey_board() {
            return vec![
                self.journey().into(),
                self.board_name(board).into(),
                self.pack_name(board.pack()).into(),
            ];
        }
        let Some(Deal { difficulty, seed, daily, mode, .. }) = attempt.deal() else {
            parts.push(self.your_board().into());
            return parts;
        };
        parts.extend(mode.map(|mode| self.mode(mode)));
        // A level is a range of pars.
        if difficulty != Difficulty::Random && !attempt.hides_par() {
            parts.push(self.difficulty(difficulty));
        }
        match daily {
            Some(date) => parts.push(self.daily_of(&date.to_string())),
            None if has_seed => parts.push(self.seed(seed)),
            None => {}
        }
        parts
    }

    /// Its name, and on the right as many of its figures as fit in the width.
    pub fn unfinished_game(self, game: &SavedGame, width: usize) -> String {
        let name = format!(" {} ", self.game_name(&game.attempt, true).join(" · "));
        let figures = [
            align_right(&self.moves(game.attempt.length()), 10),
            align_right(&clock_time(game.attempt.clock().banked()), 8),
            format!("   {} ", local_date(game.saved_at)),
        ];
        let room = width.saturating_sub(width_of(&name));
        let mut choices = (1..=figures.len()).rev().map(|count| figures[..count].concat());
        let figures = choices.find(|text| width_of(text) <= room).unwrap_or_default();
        align_left(&name, width - width_of(&figures)) + &figures
    }
}

sentences! {
    unfinished_games {
        En: "unfinished games";
        Zh: "未完成的对局";
    }
    latest_first {
        En: "Latest first";
        Zh: "最近的在前";
    }
    no_unfinished_games {
        En: "There are no others. A game that you leave for another board waits here.";
        Zh: "没有其他未完成的对局。中途去玩别的棋盘时，原来那一局会留在这里。";
    }
    open_in_another_window {
        En: "This game is open in another window.";
        Zh: "这一局正在另一个窗口里进行。";
    }
    discard {
        En: "discard";
        Zh: "放弃";
    }
    ask_to_discard {
        En: "Discard this game?";
        Zh: "要放弃这一局吗？";
    }
    ask_to_discard_as_dnf {
        En: "Discard this game? It began ranked, so it will be a DNF.";
        Zh: "要放弃这一局吗？它开局时算正式成绩，放弃会记为 DNF。";
    }
}
