//! What stands beside the board, or under it on a small screen: hint, game and goal.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::parts::{self, below, boxed, highlighted, muted, top};
use crate::{
    puzzle::{BLANK, Board, Direction, Goal, notation::grid_lines},
    store::Arrows,
    tui::{
        App,
        autoplay::Mode,
        coach::Advice,
        keys::Action,
        layout::{GameLayout, Panel, centred},
    },
    words::{clock_time, counted},
};

const HINT_HEIGHT: u16 = 6;
const GAME_HEIGHT: u16 = 4;

pub fn draw(app: &App, layout: &GameLayout, buffer: &mut Buffer) {
    match layout.panel {
        Panel::Beside(area) => draw_boxes(app, area, buffer),
        Panel::Compact { status, spare } => {
            let (_, lines) = hint(app, status.width);
            let mut first = Line::from_iter(
                lines
                    .into_iter()
                    .take(2)
                    .flat_map(|line| line.spans.into_iter().chain([" ".into()])),
            );
            first.spans.pop();
            let figures =
                figures(app).into_iter().flat_map(|[name, value]| [name, value, "  ".into()]);
            parts::lines([first, Line::from_iter(figures)], status, buffer);
            let goal = goal_lines(app);
            if fits(&goal, below(spare, 1), 2) {
                let area = centred(spare, goal[0].width().max(4) as u16, goal.len() as u16 + 1);
                parts::lines(
                    [Line::from(muted(app, "Goal"))].into_iter().chain(goal),
                    area,
                    buffer,
                );
            }
            let notices = notices(app, status.width);
            let area = top(
                Rect { height: status.y - layout.header.y, ..layout.header },
                notices.len() as u16,
            );
            Clear.render(area, buffer);
            parts::lines(notices, area, buffer);
        }
    }
}

fn draw_boxes(app: &App, area: Rect, buffer: &mut Buffer) {
    let (title, lines) = hint(app, area.width - 4);
    let padding = u16::from(area.height >= 20);
    let inner = boxed(app, title, top(area, HINT_HEIGHT + padding), buffer);
    parts::lines(lines, below(inner, padding), buffer);

    let rest = below(area, HINT_HEIGHT + padding);
    let room = Rect { width: rest.width - 2, ..below(rest, GAME_HEIGHT + 2) };
    let (title, lines) = match (notices(app, area.width - 4), goal_lines(app)) {
        (notices, _) if !notices.is_empty() => ("Note", notices),
        (_, goal) if fits(&goal, room, 0) => {
            ("Goal", goal.into_iter().map(Line::centered).collect())
        }
        _ => ("Goal", vec![goal_in_words(app)]),
    };
    let game_height = rest.height - 2 - room.height.min(lines.len() as u16);
    let inner = boxed(app, title, below(rest, game_height), buffer);
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let inner = if widest > inner.width.into() {
        Rect { x: inner.x - 1, width: inner.width + 2, ..inner }
    } else {
        inner
    };
    parts::lines(lines, inner, buffer);

    draw_game(app, boxed(app, "Game", top(rest, game_height), buffer), buffer);
}

fn draw_game(app: &App, area: Rect, buffer: &mut Buffer) {
    let [moves, par, time] = figures(app).map(Line::from_iter);
    let assisted = Line::from(muted(app, if app.game.assisted { "assisted" } else { "" }));
    parts::lines([moves, time], area, buffer);
    parts::lines([par, assisted], Rect { x: area.x + 14, width: area.width - 14, ..area }, buffer);
    if area.height >= 5 && app.mode != Mode::Paused {
        parts::lines(tiles_at_home(app, area.width), below(area, 3), buffer);
    }
}

fn tiles_at_home(app: &App, width: u16) -> [Line<'static>; 2] {
    let (tiles, goal) = (app.game.board().tiles(), app.game.puzzle().goal().tiles());
    let at_home =
        tiles.iter().zip(goal).filter(|&(tile, wanted)| tile == wanted && *tile != BLANK).count();
    let all = tiles.len() - 1;
    [
        parts::bar(app, at_home as f64 / all as f64, width),
        muted(app, format!("{at_home} of {all} tiles at home")).into(),
    ]
}

/// Moves, par and time, each as a name and a value.
fn figures(app: &App) -> [[Span<'static>; 2]; 3] {
    let bounds = app.coach.atlas.bounds(app.game.puzzle().start());
    let par = match (bounds.exact(), bounds.upper) {
        (Some(par), _) => par.to_string(),
        (None, Some(upper)) if !app.coach.is_searching() || app.wants_hint() => format!("≤{upper}"),
        _ => "…".to_owned(),
    };
    let time = clock_time(app.game.clock.elapsed(app.now));
    [("Moves ", app.game.moves().len().to_string()), ("Par ", par), ("Time ", time)]
        .map(|(name, value)| [muted(app, name), value.bold()])
}

/// The top box's title and lines. A small screen shows the first two.
fn hint(app: &App, width: u16) -> (&'static str, Vec<Line<'static>>) {
    let offer = |action, text: &str| {
        Line::from(vec![app.keymap.label(&[action]).bold(), muted(app, format!(" {text}"))])
    };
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

fn advice_lines(app: &App, advice: Advice, width: u16) -> Vec<Line<'static>> {
    let board = app.game.board();
    let arrow = Action::arrow_for(advice.next, app.settings.arrows);
    let mut first = Line::from(highlighted(app, &move_in_words(app, board, advice.next)));
    let key = app.keymap.label(&[arrow]);
    if key != arrow.symbol() {
        first.spans.extend([muted(app, " press "), key.bold()]);
    }
    let hedge = if advice.is_proven { "" } else { "at most " };
    let upcoming = app.coach.atlas.route(board).skip(1).take(usize::from(width - 4) / 2).take(8);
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
    let par = app.coach.atlas.bounds(app.game.puzzle().start()).exact();
    let mut title = Line::from(highlighted(app, "Solved"));
    let verdict = match par {
        Some(par) if par == played => format!("{}, right on par", counted(played, "move")),
        Some(par) => format!("{played} moves, {} over par", played - par),
        None => counted(played, "move"),
    };
    if let Some(par) = par {
        let stars = 1 + usize::from(played <= 2 * par) + usize::from(played == par);
        title.push_span(Span::styled(
            format!(" {}{}", "★ ".repeat(stars), "☆ ".repeat(3 - stars)),
            app.theme.good,
        ));
    }
    vec![title, verdict.into()]
}

fn goal_lines(app: &App) -> Vec<Line<'static>> {
    let goal = app.game.puzzle().goal();
    let space = if goal.size().cells() <= 10 { "  " } else { " " };
    grid_lines(goal).into_iter().map(|row| row.replace(' ', space).into()).collect()
}

fn goal_in_words(app: &App) -> Line<'static> {
    let name = match Goal::of(app.game.puzzle().goal()) {
        Goal::Last => "gap last",
        Goal::First => "gap first",
        Goal::Snail => "a spiral",
        Goal::Custom(_) => "your own",
    };
    Line::from(vec![
        format!("{name}  ").into(),
        app.keymap.label(&[Action::Goal]).bold(),
        muted(app, " shows it"),
    ])
}

fn notices(app: &App, width: u16) -> Vec<Line<'static>> {
    app.notices.iter().flat_map(|notice| parts::wrapped(notice, width)).collect()
}

fn fits(lines: &[Line], room: Rect, margin: usize) -> bool {
    lines.len() <= room.height.into()
        && lines.iter().all(|line| line.width() + margin <= room.width.into())
}
