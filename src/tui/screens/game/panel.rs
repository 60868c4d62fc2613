//! What stands beside the board, or under it on a small screen: hint, game and goal.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    Game, daily,
    hint_box::{guide_lines, hint, short_cut_line},
    modes, result, speed,
};
use crate::{
    puzzle::{BLANK, Board, Goal, grid_lines},
    settings::Visibility,
    text::{clock_time, hundredths},
    tui::{
        context::View,
        keys::Action,
        layout::{GameLayout, Panel},
        widgets::{
            chart, page,
            page::{Figure, below, boxed, centred, top},
            picture,
        },
    },
};

const HINT_HEIGHT: u16 = 6;
const GUIDE_HEIGHT: u16 = 11;
const GAME_HEIGHT: u16 = 4;

pub fn draw(game: &Game, view: &View, layout: &GameLayout, buffer: &mut Buffer) {
    match layout.panel {
        Panel::Beside(area) if game.shows_speed(view) => {
            speed::draw(game, view, area, layout.recent, buffer)
        }
        Panel::Beside(area) if game.attempt().is_over() => {
            result::draw(game, view, figures(game, view), area, buffer)
        }
        Panel::Beside(area) => draw_boxes(game, view, layout.board.area, area, buffer),
        Panel::Compact { status, spare } => {
            draw_compact(game, view, layout.header, status, spare, buffer)
        }
    }
}

fn draw_compact(
    game: &Game,
    view: &View,
    header: Rect,
    status: Rect,
    spare: Rect,
    buffer: &mut Buffer,
) {
    let guided = game.guidance().map(|guidance| guide_lines(game, view, &guidance, u16::MAX));
    let (lines, words) = match guided {
        Some((title, words, last)) => (vec![title, last], words.into_iter().next()),
        None if let Some(mode) = modes::on_show(game) => {
            (vec![modes::one_line(game, mode, view)], None)
        }
        None => (hint(game, view, status.width).1, short_cut_line(game, view)),
    };
    let mut first = Line::from_iter(
        lines.into_iter().take(2).flat_map(|line| line.spans.into_iter().chain([" ".into()])),
    );
    first.spans.pop();
    let figures =
        figures(game, view).into_iter().flat_map(|[name, value]| [name, value, "  ".into()]);
    let flag = over_par_so_far(game, view);
    page::lines(
        [first, words.unwrap_or_else(|| Line::from_iter(figures.chain(flag)))],
        status,
        buffer,
    );
    let goal = goal_lines(game.attempt().puzzle().goal());
    if fits(&goal, below(spare, 1), 2) {
        let area = centred(spare, goal[0].width().max(4) as u16, goal.len() as u16 + 1);
        page::lines(
            [Line::from(view.theme.muted(view.say.goal()))].into_iter().chain(goal),
            area,
            buffer,
        );
    }
    let notices = view.notice_lines(status.width);
    let area = top(Rect { height: status.y - header.y, ..header }, notices.len() as u16);
    Clear.render(area, buffer);
    page::lines(notices, area, buffer);
}

/// Draws the guide or a hint, and returns the room under it.
pub fn draw_top(game: &Game, view: &View, area: Rect, buffer: &mut Buffer) -> Rect {
    if let Some(guidance) = game.guidance() {
        let (title, words, last) = guide_lines(game, view, &guidance, area.width - 4);
        let wanted = GUIDE_HEIGHT.max(words.len() as u16 + 4);
        let height = wanted.min(area.height.saturating_sub(GAME_HEIGHT + 2));
        let inner = boxed(&view.theme, view.say.guide_box(), top(area, height), buffer);
        page::lines([title].into_iter().chain(words), top(inner, inner.height - 1), buffer);
        page::lines([last], below(inner, inner.height - 1), buffer);
        return below(area, height);
    }
    let (title, lines) = hint(game, view, area.width - 4);
    let padding = u16::from(area.height >= 20);
    let height = (HINT_HEIGHT + padding).max(lines.len() as u16 + 2);
    let inner = boxed(&view.theme, title, top(area, height), buffer);
    let has_room = lines.len() < inner.height.into();
    page::lines(lines, below(inner, padding * u16::from(has_room)), buffer);
    below(area, height)
}

fn draw_boxes(game: &Game, view: &View, board: Rect, area: Rect, buffer: &mut Buffer) {
    let rest = draw_top(game, view, area, buffer);
    if game.shows_graph() && view.notices.is_empty() && rest.height >= GAME_HEIGHT + 6 {
        let inner = boxed(&view.theme, view.say.game_box(), top(rest, GAME_HEIGHT + 1), buffer);
        draw_game(game, view, inner, buffer);
        let boards: Vec<_> = game.attempt().timeline().positions().collect();
        return chart::moves_left(
            &boards,
            &game.hints.coach.known,
            None,
            view,
            below(rest, GAME_HEIGHT + 1),
            buffer,
        );
    }
    let room = Rect { width: rest.width - 2, ..below(rest, GAME_HEIGHT + 2) };
    if let Some(art) = view.picture().filter(|_| view.notices.is_empty() && room.height >= 2) {
        draw_game(
            game,
            view,
            boxed(&view.theme, view.say.game_box(), top(rest, GAME_HEIGHT), buffer),
            buffer,
        );
        let title = view.say.goal_or_numbers(&view.keymap.label(&[Action::Picture]));
        let room = boxed(&view.theme, &title, below(rest, GAME_HEIGHT), buffer);
        let height = room.height.min(room.width * board.height / board.width);
        let frame = centred(room, height * board.width / board.height, height);
        return picture::draw_whole(&art.filling(frame), frame, view.theme.is_ascii, buffer);
    }
    let (title, lines) =
        match (view.notice_lines(area.width - 4), goal_lines(game.attempt().puzzle().goal())) {
            (notices, _) if !notices.is_empty() => (view.say.note_box().into(), notices),
            _ if let Some(share) = daily::share_box(game, view, area.width - 4) => share,
            (_, goal) if fits(&goal, room, 0) => {
                (view.say.goal().into(), goal.into_iter().map(Line::centered).collect())
            }
            _ => {
                (view.say.goal().into(), vec![goal_in_words(game.attempt().puzzle().goal(), view)])
            }
        };
    let last_height = 2 + room.height.min(lines.len() as u16);
    let game_height = (rest.height - last_height).min(8);
    let inner = boxed(&view.theme, &title, top(below(rest, game_height), last_height), buffer);
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let inner = if widest > inner.width.into() {
        Rect { x: inner.x - 1, width: inner.width + 2, ..inner }
    } else {
        inner
    };
    page::lines(lines, inner, buffer);

    draw_game(
        game,
        view,
        boxed(&view.theme, view.say.game_box(), top(rest, game_height), buffer),
        buffer,
    );
}

fn draw_game(game: &Game, view: &View, area: Rect, buffer: &mut Buffer) {
    let [moves, par, time] = figures(game, view).map(Line::from_iter);
    let assisted = Line::from(view.theme.muted(if game.attempt().marks().assisted {
        view.say.assisted()
    } else {
        ""
    }));
    let shows_par = par.width() > 0;
    page::lines([moves, time], area, buffer);
    page::lines([par, assisted], Rect { x: area.x + 14, width: area.width - 14, ..area }, buffer);
    if game.is_paused || area.height < 3 {
        return;
    }
    let last_lines = below(area, area.height.clamp(4, 5) - 2);
    if let Some(percent) = game.hints.tables() {
        page::lines(
            [view.theme.muted(view.say.building_tables(percent)).into()],
            last_lines,
            buffer,
        );
    } else if let Some(words) = over_par_so_far(game, view) {
        page::lines([words.into()], last_lines, buffer);
    } else if !game.attempt().has_begun() && shows_par {
        page::lines(
            page::wrapped(view.say.what_par_is(), area.width)
                .map(|line| line.style(view.theme.muted)),
            last_lines,
            buffer,
        );
    } else if !game.attempt().hides_tiles() {
        page::lines(tiles_at_home(game, view, area.width), last_lines, buffer);
    }
}

/// While hints are kept on.
fn over_par_so_far(game: &Game, View { theme, say, .. }: &View) -> Option<Span<'static>> {
    let over = game.hints.coach.over_par_so_far(game.attempt()).filter(|_| game.shows_graph())?;
    Some(match over {
        0 => Span::styled(say.on_course_for_par(), theme.good),
        _ => Span::styled(say.over_par_so_far(over), theme.bad),
    })
}

fn tiles_at_home(game: &Game, view: &View, width: u16) -> [Line<'static>; 2] {
    let tiles = game.attempt().board().tiles();
    let goal = game.attempt().puzzle().goal().tiles();
    let at_home =
        tiles.iter().zip(goal).filter(|&(tile, wanted)| tile == wanted && *tile != BLANK).count();
    let all = tiles.len() - 1;
    [
        view.theme.muted(view.say.tiles_at_home(at_home, all)).into(),
        page::bar(&view.theme, at_home as f64 / all as f64, width),
    ]
}

/// Moves, par and time. One that is hidden is empty.
pub fn figures(game: &Game, View { theme, say, now, settings, .. }: &View) -> [Figure; 3] {
    let attempt = game.attempt();
    let written = if attempt.is_over() { hundredths } else { clock_time };
    let figure = |visibility, name, value| match visibility {
        Visibility::Hidden if !attempt.is_over() => Figure::default(),
        Visibility::Hidden | Visibility::Shown => page::figure(theme, name, value),
    };
    // A game of several boards shows the one in play, and at its end their totals.
    let shows_totals = attempt.board_count() > 1 && attempt.is_over();
    let moves = if shows_totals { attempt.length() } else { attempt.moves().len() };
    let par = if shows_totals {
        game.par().map_or("–".into(), |par| par.to_string())
    } else {
        game.hints.par_in_figures(attempt)
    };
    let par_visibility = if attempt.hides_par() { Visibility::Hidden } else { settings.par };
    [
        figure(Visibility::Shown, say.moves_label(), moves.to_string()),
        figure(par_visibility, say.par_label(), par),
        figure(settings.clock, say.time(), written(attempt.clock().elapsed(*now))),
    ]
}

fn goal_lines(goal: &Board) -> Vec<Line<'static>> {
    let space = if goal.size().cells() <= 10 { "  " } else { " " };
    grid_lines(goal).into_iter().map(|row| row.replace(' ', space).into()).collect()
}

fn goal_in_words(goal: &Board, view: &View) -> Line<'static> {
    let mut line = view.offer(Action::Goal, view.say.shows_it());
    line.spans.insert(0, format!("{}  ", view.say.goal_name(&Goal::of(goal))).into());
    line
}

fn fits(lines: &[Line], room: Rect, margin: usize) -> bool {
    lines.len() <= room.height.into()
        && lines.iter().all(|line| line.width() + margin <= room.width.into())
}
