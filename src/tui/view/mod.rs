//! Drawing. Each view reads the [`App`] and writes to a buffer.

mod board;
mod canvas;
mod chart;
mod confetti;
mod editor;
mod game;
mod help;
mod hint;
mod menu;
mod panel;
mod parts;
mod race;
mod review;
mod statistics;

use ratatui::{
    buffer::Buffer,
    text::Line,
    widgets::{Paragraph, Widget},
};

use super::{
    App,
    app::Screen,
    layout::{GameLayout, centred},
};

pub fn draw(app: &App, buffer: &mut Buffer) {
    let Some(layout) = GameLayout::new(buffer.area, app.game.board().size()) else {
        return too_small(app, buffer);
    };
    match &app.screen {
        Screen::Game => game::draw(app, &layout, buffer),
        Screen::Editor(editor) => editor::draw(app, editor, buffer),
        Screen::Race(race) => race::draw(app, race, buffer),
        Screen::Chooser(menu) => menu::draw_chooser(app, menu, buffer),
        Screen::Settings(menu) => menu::draw_settings(app, menu, buffer),
        Screen::Review { at } => review::draw(app, *at, &layout, buffer),
        Screen::Statistics { selected } => statistics::draw(app, *selected, buffer),
        Screen::Goal => game::draw_goal(app, &layout, buffer),
        Screen::Help { scroll } => help::draw(app, *scroll, buffer),
    }
}

fn too_small(app: &App, buffer: &mut Buffer) {
    let note =
        format!("Please make the window a little larger to play {}.", app.game.board().size());
    let lines: Vec<Line> = parts::wrapped(&note, buffer.area.width).collect();
    let area = centred(buffer.area, buffer.area.width, lines.len() as u16);
    Paragraph::new(lines).centered().render(area, buffer);
}
