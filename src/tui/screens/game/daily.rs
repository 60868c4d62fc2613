//! A daily deal that is done: the streak, and the result to share.

use ratatui::text::Line;

use super::Game;
use crate::{
    game::{Record, strip},
    text::Language,
    tui::{
        awaited::Awaited,
        context::{Context, View},
        keys::Action,
        widgets::page,
    },
};

impl Game {
    /// The first win at the daily deal on screen, unless another try is under way.
    fn daily_win(&self) -> Option<&Record> {
        let statistics = self.stored.statistics.as_ref()?;
        statistics.daily_like(self.attempt()).filter(|_| !self.attempt().is_under_way())
    }

    pub(super) fn work_out_squares(&mut self, cx: &mut Context) {
        if matches!(self.result.squares, Awaited::Nothing)
            && let Some(record) = self.daily_win().cloned()
        {
            self.result.squares = Awaited::start(cx, move |_, limits| strip(&record, limits));
        }
    }

    pub(super) fn result_to_share(&self, say: Language) -> Option<String> {
        let record = self.daily_win()?;
        let streak = self.stored.statistics.as_ref()?.streak_up_to(record.attempt.deal()?.daily?);
        let squares = self.result.squares.get().map_or(&[][..], Vec::as_slice);
        Some(say.result_to_share(record, streak, squares))
    }
}

pub fn mention(game: &Game, view: &View) -> Option<String> {
    let statistics = game.stored.statistics.as_ref().filter(|_| game.remarks.may_mention_daily)?;
    let is_in_play = game.attempt().deal().is_some_and(|deal| deal.daily == Some(view.today()));
    if is_in_play || statistics.daily_on(view.today()).is_some() {
        return None;
    }
    Some(view.say.offer_daily(&view.keymap.first_key(Action::Daily)?.to_string()))
}

/// What stands in for the keys on a daily deal that has been won before.
pub fn done_lines(game: &Game, view: &View) -> Option<Vec<Line<'static>>> {
    game.daily_win()?;
    let streak = game.stored.statistics.as_ref()?.streak(view.today());
    Some(vec![
        Line::styled(view.say.daily_is_done(), view.theme.good),
        view.say.streak(streak).into(),
    ])
}

/// The title and the lines of a box on a daily deal that is done.
pub fn share_box(game: &Game, view: &View, width: u16) -> Option<(String, Vec<Line<'static>>)> {
    let mut lines: Vec<_> = page::wrapped(&game.result_to_share(view.say)?, width).collect();
    lines.push(view.offer(Action::Copy, view.say.copy_to_share()));
    let streak = game.stored.statistics.as_ref()?.streak(view.today());
    Some((view.say.streak(streak), lines))
}
