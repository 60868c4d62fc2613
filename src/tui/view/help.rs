use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line};

use super::parts::{self, Offer, below, muted};
use crate::{
    store::Arrows,
    tui::{App, keys::Action},
};

const COLUMN_WIDTH: u16 = 37;

pub fn draw(app: &App, scroll: usize, buffer: &mut Buffer) {
    use Action::*;
    let arrows = if app.settings.arrows == Arrows::Tile {
        "slide a tile into the gap"
    } else {
        "move the gap"
    };
    let play = section(
        app,
        "Play",
        &[
            (&Action::ARROWS, arrows),
            (&[Undo, Redo], "undo, redo"),
            (&[Restart], "restart this board"),
            (&[New], "new deal"),
            (&[Choose], "choose size, level and goal"),
            (&[Edit], "type or paste a board"),
            (&[Goal], "show the goal"),
            (&[Pause], "pause"),
        ],
    );
    let program = section(
        app,
        "More",
        &[
            (&[Stats], "statistics"),
            (&[Settings], "settings"),
            (&[Close], "close what is open"),
            (&[Quit], "quit"),
        ],
    );
    let learn = section(
        app,
        "Learn",
        &[
            (&[Hint], "hint for this position"),
            (&[KeepHints], "keep hints on"),
            (&[Review], "review this game"),
            (&[Compare], "compare search methods"),
            (&[Auto], "auto-solve, or stop it"),
        ],
    );
    let auto = section(
        app,
        "While it solves",
        &[
            (&[Pause], "pause"),
            (&[StepBack, StepForward], "step back, step on"),
            (&[Faster, Slower], "faster, slower"),
            (&Action::ARROWS, "take over"),
        ],
    );

    let page = parts::page(app, "help", (2 * COLUMN_WIDTH, 19), buffer);
    let aim = "Slide the tiles until the board matches the goal. Par is the fewest moves that can do it. \
               Click a tile to slide it, or a whole run of them.";
    let aim: Vec<Line> = parts::wrapped(aim, page.body.width).chain([Line::default()]).collect();
    if page.body.width == 2 * COLUMN_WIDTH && page.body.height >= 18 {
        let columns = below(page.body, aim.len() as u16);
        parts::lines([aim, play, program].concat(), page.body, buffer);
        parts::lines(
            [learn, auto].concat(),
            Rect { x: columns.x + COLUMN_WIDTH + 2, width: COLUMN_WIDTH - 2, ..columns },
            buffer,
        );
        parts::footer(app, &[(&[Close], "close"), (&[Quit], "quit")], page.footer, buffer);
    } else {
        let all = [play, learn, auto, program, aim].concat();
        let first = scroll.min(all.len().saturating_sub(page.body.height.into()));
        parts::lines(all.into_iter().skip(first), page.body, buffer);
        parts::footer(app, &[(&[Up, Down], "scroll"), (&[Close], "close")], page.footer, buffer);
    }
}

fn section(app: &App, title: &'static str, offers: &[Offer]) -> Vec<Line<'static>> {
    let row = |(actions, text): &Offer| {
        Line::from(vec![
            format!("{:<6} ", app.keymap.label(actions)).bold(),
            text.to_string().into(),
        ])
    };
    [Line::from(muted(app, title))]
        .into_iter()
        .chain(offers.iter().map(row))
        .chain([Line::default()])
        .collect()
}
