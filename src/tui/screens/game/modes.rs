//! What the game screen shows, and holds back, in each mode.

use ratatui::{layout::Rect, text::Line};

use super::Game;
use crate::{
    game::{GameMode, Timeline},
    text::{Language, align_left, align_right, hundredths},
    tui::{
        context::{Context, View},
        keys::Action,
        screens::KeyHint,
        widgets::page::wrapped,
    },
};

/// Says so if it does.
pub fn refuses_to_show_tiles(game: &Game, cx: &mut Context) -> bool {
    if game.attempt().hides_tiles() {
        cx.notify(cx.view.say.not_while_blind());
    }
    game.attempt().hides_tiles()
}

/// Whether the screen of this command would show what the game hides. Says so if it would.
pub fn refuses(game: &Game, action: Action, cx: &mut Context) -> bool {
    let solves = matches!(action, Action::Review | Action::Compare);
    if solves && game.attempt().hides_par() {
        cx.notify(cx.view.say.not_before_handing_in());
        return true;
    }
    (solves || action == Action::Copy) && refuses_to_show_tiles(game, cx)
}

/// The footer's keys besides those of any game.
pub fn footer_keys(game: &Game, say: Language) -> Vec<KeyHint> {
    match game.attempt().mode() {
        Some(GameMode::Blind) if game.attempt().can_be_handed_in() => {
            vec![KeyHint::Bound(&[Action::Confirm], say.say_solved())]
        }
        Some(GameMode::Fewest) => vec![
            KeyHint::Bound(&[Action::Confirm], say.hand_in()),
            KeyHint::Bound(&[Action::Restart], say.again()),
        ],
        _ => Vec::new(),
    }
}

/// The mode, while its words stand in the place of the offers of help.
pub fn on_show(game: &Game) -> Option<GameMode> {
    let is_covered = game.attempt().is_over() || game.is_paused || game.wants_hint();
    game.attempt().mode().filter(|_| !is_covered)
}

/// For a small screen, whose footer has the keys.
pub fn one_line(game: &Game, mode: GameMode, View { theme, say, .. }: &View) -> Line<'static> {
    let attempt = game.attempt();
    match mode {
        _ if let Some(best) = attempt.best_try() => {
            Line::styled(say.best_try(best.moves().len()), theme.good)
        }
        GameMode::Fewest => say.fewest_in_short().into(),
        GameMode::Blind if attempt.hides_tiles() => say.numbers_are_hidden().into(),
        GameMode::Blind => say.blind_in_short().into(),
        GameMode::Marathon(_) | GameMode::Relay => {
            let place = say.board_of(attempt.board_number() + 1, attempt.board_count());
            theme.highlighted(&place).into()
        }
    }
}

pub fn lines(game: &Game, mode: GameMode, view: &View, width: u16) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let attempt = game.attempt();
    if let Some(best) = attempt.best_try() {
        return vec![
            Line::styled(say.best_try(best.moves().len()), theme.good),
            view.offer(Action::Confirm, say.hand_in()),
            view.offer(Action::Restart, say.try_afresh()),
        ];
    }
    if attempt.hides_tiles() {
        return vec![
            say.numbers_are_hidden().into(),
            view.offer(Action::Confirm, say.say_solved()),
        ];
    }
    let mut lines = Vec::new();
    if attempt.board_count() > 1 {
        lines.push(
            theme
                .highlighted(&say.board_of(attempt.board_number() + 1, attempt.board_count()))
                .into(),
        );
    }
    if attempt.board_number() == 0 {
        lines.extend(wrapped(say.about_mode(mode), width).map(|line| line.style(theme.muted)));
    } else {
        let splits = split_lines(game, view, width);
        lines.extend(splits[..attempt.board_number()].iter().rev().take(3).cloned());
    }
    lines
}

/// The last line tells of the boards that there is no room for.
pub fn splits_that_fit(game: &Game, view: &View, room: Rect) -> Vec<Line<'static>> {
    let mut lines = split_lines(game, view, room.width);
    let height = usize::from(room.height);
    if lines.len() > height {
        let left_out = lines.split_off(height.saturating_sub(1));
        lines.push(view.theme.muted(view.say.more_boards(left_out.len())).into());
    }
    lines
}

/// Each board's time and moves.
fn split_lines(game: &Game, View { theme, say, .. }: &View, width: u16) -> Vec<Line<'static>> {
    let line = |(number, timeline): (usize, &Timeline)| {
        let name = say.board_split(number, &timeline.puzzle().size().to_string());
        Line::from(vec![
            align_left(&name, usize::from(width.min(40)).saturating_sub(14)).into(),
            align_right(&hundredths(timeline.duration()), 8).into(),
            theme.muted(align_right(&timeline.moves().len().to_string(), 6)),
        ])
    };
    (1..).zip(game.attempt().timelines()).map(line).collect()
}
