//! The words of a hint, or of the result.

use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::parts::{highlighted, muted};
use crate::{
    game::Bests,
    puzzle::{Board, Direction},
    store::Arrows,
    text::counted,
    tui::{App, autoplay::Mode, coach::Advice, keys::Action},
};

/// The top box's title and lines. A small screen shows the first two.
pub fn hint(app: &App, width: u16) -> (&'static str, Vec<Line<'static>>) {
    let offer = |action, text| offer(app, action, text);
    if app.game.is_solved() {
        return ("Result", result(app));
    }
    if app.mode == Mode::Paused {
        return ("Hint", vec![highlighted(app, "Paused").into(), offer(Action::Pause, "to go on")]);
    }
    if !app.wants_hint() {
        let offers = [
            (Action::Hint, "best move"),
            (Action::KeepHints, "keep hints on"),
            (Action::Auto, "watch it solve"),
        ];
        return ("Hint", offers.map(|(action, text)| offer(action, text)).to_vec());
    }
    let mut lines = match app.advice() {
        Some(advice) => advice_lines(app, advice, width),
        None if app.coach.has_failed => vec![
            Line::styled("The solver failed.", app.theme.bad),
            offer(Action::Hint, "try again"),
        ],
        None if app.coach.is_searching() => vec![muted(app, "Thinking…").into()],
        None => vec![muted(app, "No route found in time").into()],
    };
    if !app.mode.is_auto() {
        return ("Hint", lines);
    }
    if app.mode == Mode::AutoPaused {
        lines[0].spans.extend([" ".into(), "Paused".bold()]);
    }
    lines.push(muted(app, format!("speed {} a second", app.speed.moves_a_second())).into());
    ("Auto-solve", lines)
}

fn offer(app: &App, action: Action, text: &str) -> Line<'static> {
    Line::from(vec![app.keymap.label(&[action]).bold(), muted(app, format!(" {text}"))])
}

fn advice_lines(app: &App, advice: Advice, width: u16) -> Vec<Line<'static>> {
    let board = app.game.board();
    let arrow = Action::arrow_for(advice.next, app.settings.arrows);
    let mut first = Line::from(highlighted(app, &move_in_words(app, board, advice.next)));
    let key = app.keymap.label(&[arrow]);
    if key != arrow.symbol() {
        first.spans.extend([muted(app, " press "), key.bold()]);
    }
    let hedge = if advice.is_proven { "" } else { "at most " };
    let upcoming = app.coach.known.route(board).skip(1).take(usize::from(width - 4) / 2).take(8);
    let arrows: Vec<String> =
        upcoming.map(|next| Action::arrow_for(next, app.settings.arrows).symbol()).collect();
    let then = if arrows.is_empty() { String::new() } else { format!("then {}", arrows.join(" ")) };
    vec![
        first,
        format!("{hedge}{} left", counted(advice.moves_left, "move")).into(),
        muted(app, then).into(),
    ]
}

pub fn move_in_words(app: &App, board: &Board, direction: Direction) -> String {
    let arrow = Action::arrow_for(direction, app.settings.arrows).symbol();
    match (app.settings.arrows, board.tile_moved_by(direction)) {
        (Arrows::Tile, Some(tile)) => format!("Slide {tile} {arrow}"),
        _ => format!("Move gap {arrow}"),
    }
}

fn result(app: &App) -> Vec<Line<'static>> {
    let played = app.game.moves().len();
    let par = app.coach.par(&app.game);
    let mut title = Line::from(highlighted(app, "Solved"));
    let verdict = match par {
        Some(par) if par == played => format!("{}, right on par", counted(played, "move")),
        Some(par) => format!("{played} moves, {} over par", played.saturating_sub(par)),
        None => counted(played, "move"),
    };
    if app.game.assisted {
        title.push_span(muted(app, " with help"));
    } else if let Some(par) = par {
        let stars = 1 + usize::from(played <= 2 * par) + usize::from(played == par);
        title.push_span(Span::styled(
            format!(" {}{}", "★ ".repeat(stars), "☆ ".repeat(3 - stars)),
            app.theme.good,
        ));
    }
    let is_daily = app.game.deal.is_some_and(|deal| deal.daily.is_some());
    let news = app.statistics.as_ref().filter(|_| played > 0 && app.save_error.is_none()).and_then(
        |all| match all.latest {
            Bests { time: true, moves: true } => Some("Best time, fewest moves!".to_owned()),
            Bests { time: true, .. } => Some("Your best time yet!".to_owned()),
            Bests { moves: true, .. } => Some("Your fewest moves yet!".to_owned()),
            _ => is_daily.then(|| format!("Streak: {}", counted(all.streak, "day"))),
        },
    );
    let mut lines = vec![title, verdict.into()];
    lines.extend(news.map(|news| Line::styled(news, app.theme.good)));
    lines.extend((played > 0).then(|| offer(app, Action::Review, "review the game")));
    lines
}
