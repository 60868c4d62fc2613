//! The unfinished games, to resume or to discard. It shows no board, since no clock is running.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::{KeyHint, NewGame, Next, Screen};
use crate::{
    game::{GameId, SavedGame},
    store::{Reply, Request},
    tui::{
        Effect, Input,
        context::{Context, View},
        keys::Action::{self, Close, Confirm, Discard, Down, Up},
        widgets::{
            menu::{in_ring, in_view},
            page::{self, below, boxed, top},
        },
    },
};

const SIZE: (u16, u16) = (76, 18);
/// Under the list.
const NOTE_HEIGHT: u16 = 3;

pub struct Unfinished {
    in_play: GameId,
    rows: Vec<Row>,
    selected: usize,
    is_asking_to_discard: bool,
}

struct Row {
    game: SavedGame,
    is_open_elsewhere: bool,
}

impl Unfinished {
    pub fn new(in_play: GameId, cx: &mut Context) -> Self {
        cx.emit(Effect::ListGames);
        Self { in_play, rows: Vec::new(), selected: 0, is_asking_to_discard: false }
    }

    /// The selected game, if this window may have it.
    fn chosen(&self) -> Option<&SavedGame> {
        let row = self.rows.get(self.selected)?;
        (!row.is_open_elsewhere).then_some(&row.game)
    }

    fn note(&self, View { say, .. }: &View) -> &'static str {
        match self.chosen() {
            None if self.rows.is_empty() => say.no_unfinished_games(),
            None => say.open_in_another_window(),
            Some(_) if !self.is_asking_to_discard => "",
            Some(game) if game.attempt.counts_as_dnf() => say.ask_to_discard_as_dnf(),
            Some(_) => say.ask_to_discard(),
        }
    }
}

impl Screen for Unfinished {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        if self.is_asking_to_discard {
            return vec![
                KeyHint::Bound(&[Confirm], say.discard()),
                KeyHint::Bound(&[Close], say.cancel()),
            ];
        }
        let mut keys = Vec::new();
        if self.rows.len() > 1 {
            keys.push(KeyHint::Bound(&[Up, Down], say.select()));
        }
        if self.chosen().is_some() {
            keys.push(KeyHint::Bound(&[Confirm], say.resume()));
            keys.push(KeyHint::Bound(&[Discard], say.discard()));
        }
        keys.push(KeyHint::Bound(&[Close], say.close()));
        keys
    }

    /// Closing takes back the question, and leaves the list open.
    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let &Input::Key(key) = input else { return None };
        if !self.is_asking_to_discard || cx.view.keymap.action(key.into()) != Some(Close) {
            return None;
        }
        self.is_asking_to_discard = false;
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let was_asking = std::mem::take(&mut self.is_asking_to_discard);
        self.selected = in_ring(self.selected, action.rows_down().unwrap_or(0), self.rows.len());
        let Some(id) = self.chosen().map(|game| game.id) else { return Next::Stay };
        match action {
            Confirm if was_asking => {
                cx.store(Request::Discard(id, cx.view.wall));
                cx.store(Request::LoadStatistics);
                cx.emit(Effect::ListGames);
            }
            Confirm => return Next::Play(NewGame::Saved(id)),
            Discard => self.is_asking_to_discard = true,
            _ => {}
        }
        Next::Stay
    }

    fn on_store_reply(&mut self, reply: &Reply, _: &mut Context) {
        let Reply::Past(past) = reply else { return };
        let others = past.games.iter().filter(|game| game.id != self.in_play);
        let row = |game: &SavedGame| Row {
            game: game.clone(),
            is_open_elsewhere: past.open_elsewhere.contains(&game.id),
        };
        self.rows = others.map(row).collect();
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.unfinished_games(), SIZE, buffer);
        let mut rest = page.body;
        if !self.rows.is_empty() {
            let most = rest.height.saturating_sub(NOTE_HEIGHT).max(3);
            let height = self.rows.len().saturating_add(2).min(most.into()) as u16;
            let room = boxed(theme, say.latest_first(), top(rest, height), buffer);
            let line = |(at, row): (usize, &Row)| {
                let style = match row {
                    _ if at == self.selected => theme.highlight,
                    Row { is_open_elsewhere: true, .. } => theme.muted,
                    _ => Style::new(),
                };
                Line::styled(say.unfinished_game(&row.game, room.width.into()), style)
            };
            let rows = in_view(self.rows.iter().enumerate(), self.selected, room.height.into());
            page::lines(rows.map(line), room, buffer);
            rest = below(rest, height + 1);
        }
        let mut lines = view.notice_lines(rest.width);
        lines.extend(page::wrapped(self.note(view), rest.width));
        page::lines(lines, rest, buffer);
        Some(page.footer)
    }
}
