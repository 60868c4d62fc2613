//! What stands beside the board, or under it on a small screen: hint, game and goal.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    chart,
    hint::hint,
    parts::{self, below, boxed, muted, notices, top},
};
use crate::{
    game::{Moment, review},
    puzzle::{BLANK, Goal, notation::grid_lines},
    search::Tier,
    text::{clock_time, counted},
    tui::{
        App,
        autoplay::Mode,
        keys::Action,
        layout::{GameLayout, Panel, centred},
        play::Hints,
    },
};

const HINT_HEIGHT: u16 = 6;
const GAME_HEIGHT: u16 = 4;

pub fn draw(app: &App, layout: &GameLayout, buffer: &mut Buffer) {
    match layout.panel {
        Panel::Beside(area) => draw_boxes(app, area, buffer),
        Panel::Compact { status, spare } => draw_compact(app, layout.header, status, spare, buffer),
    }
}

fn draw_compact(app: &App, header: Rect, status: Rect, spare: Rect, buffer: &mut Buffer) {
    let (_, lines) = hint(app, status.width);
    let mut first = Line::from_iter(
        lines.into_iter().take(2).flat_map(|line| line.spans.into_iter().chain([" ".into()])),
    );
    first.spans.pop();
    let figures = figures(app).into_iter().flat_map(|[name, value]| [name, value, "  ".into()]);
    let is_wrong = app.hints == Hints::Always
        && matches!(review(&app.game, &app.coach.known)[..], [.., last, _] if last.is_mistake());
    let flag = is_wrong.then(|| Span::styled("✗ mistake", app.theme.bad));
    parts::lines([first, Line::from_iter(figures.chain(flag))], status, buffer);
    let goal = goal_lines(app);
    if fits(&goal, below(spare, 1), 2) {
        let area = centred(spare, goal[0].width().max(4) as u16, goal.len() as u16 + 1);
        parts::lines([Line::from(muted(app, "Goal"))].into_iter().chain(goal), area, buffer);
    }
    let notices = notices(app, status.width);
    let area = top(Rect { height: status.y - header.y, ..header }, notices.len() as u16);
    Clear.render(area, buffer);
    parts::lines(notices, area, buffer);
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
    let last_height = 2 + room.height.min(lines.len() as u16);
    let game_height =
        (rest.height - last_height).min(if app.hints == Hints::Always { u16::MAX } else { 8 });
    let inner = boxed(app, title, top(below(rest, game_height), last_height), buffer);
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
    if app.mode == Mode::Paused || area.height < 3 {
        return;
    }
    let last_lines = below(area, area.height.clamp(4, 5) - 2);
    if let Some(percent) = app.coach.tables() {
        let caption = muted(app, format!("building tables: {percent}%")).into();
        parts::lines(
            [caption, parts::bar(app, f64::from(percent) / 100.0, area.width)],
            last_lines,
            buffer,
        );
    } else if app.hints == Hints::Always && !app.game.moves().is_empty() {
        let moments = review(&app.game, &app.coach.known);
        chart::distances(
            app,
            &moments,
            None,
            below(top(area, area.height - 1), 2 + u16::from(area.height > 8)),
            buffer,
        );
        parts::lines([caption(app, &moments)], below(area, area.height - 1), buffer);
    } else {
        parts::lines(tiles_at_home(app, area.width), last_lines, buffer);
    }
}

fn caption(app: &App, moments: &[Moment]) -> Line<'static> {
    let mistakes = moments.iter().filter(|moment| moment.is_mistake()).count();
    match moments {
        [.., last_move, _] if last_move.is_mistake() => {
            Line::styled("✗ that mistake cost 2", app.theme.bad)
        }
        _ if mistakes > 0 => muted(app, format!("{} so far", counted(mistakes, "mistake"))).into(),
        _ => muted(app, chart::caption(moments)).into(),
    }
}

fn tiles_at_home(app: &App, width: u16) -> [Line<'static>; 2] {
    let (tiles, goal) = (app.game.board().tiles(), app.game.puzzle().goal().tiles());
    let at_home =
        tiles.iter().zip(goal).filter(|&(tile, wanted)| tile == wanted && *tile != BLANK).count();
    let all = tiles.len() - 1;
    [
        muted(app, format!("{at_home} of {all} tiles at home")).into(),
        parts::bar(app, at_home as f64 / all as f64, width),
    ]
}

/// Moves, par and time, each as a name and a value.
pub fn figures(app: &App) -> [[Span<'static>; 2]; 3] {
    let bounds = app.coach.known.bounds(app.game.puzzle().start());
    let par = match (app.coach.par(&app.game), bounds.upper) {
        (Some(par), _) => par.to_string(),
        (None, Some(upper))
            if Tier::of(app.game.board().size()) > Tier::Instant
                && !app.coach.is_searching_for(app.game.puzzle().start()) =>
        {
            format!("≤{upper}")
        }
        _ => "…".to_owned(),
    };
    let time = clock_time(app.game.clock.elapsed(app.now));
    [("Moves ", app.game.moves().len().to_string()), ("Par ", par), ("Time ", time)]
        .map(|(name, value)| [muted(app, name), value.bold()])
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

fn fits(lines: &[Line], room: Rect, margin: usize) -> bool {
    lines.len() <= room.height.into()
        && lines.iter().all(|line| line.width() + margin <= room.width.into())
}
