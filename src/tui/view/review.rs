use ratatui::{buffer::Buffer, style::Stylize, text::Line};

use super::{
    board::{self, Scene},
    chart,
    hint::move_in_words,
    parts::{self, below, boxed, highlighted, muted, top},
};
use crate::{
    game::{Moment, Verdict, review},
    text::counted,
    tui::{
        App,
        keys::Action,
        layout::{GameLayout, Panel},
    },
};

pub fn draw(app: &App, at: usize, layout: &GameLayout, buffer: &mut Buffer) {
    let moments = review(&app.game, &app.coach.known);
    let moment = &moments[at];
    let (lit, wrong) = match moment.played {
        Some((played, Verdict::Mistake { better })) => (Some(better), Some(played)),
        _ => (None, None),
    };
    board::draw(app, Scene { lit, wrong, ..Scene::of(&moment.board) }, &layout.board, buffer);

    let place = match moment.played {
        Some(_) => format!("Move {} of {}", at + 1, moments.len() - 1),
        None => "The end".to_owned(),
    };
    let (judgement, totals) = (judgement(app, moment), totals(app, &moments));
    match layout.panel {
        Panel::Beside(area) => {
            parts::header(app, "review", layout.header, buffer);
            parts::lines(judgement, below(boxed(app, &place, top(area, 7), buffer), 1), buffer);
            let inner = boxed(app, "Game", below(area, 7), buffer);
            parts::lines(totals, inner, buffer);
            parts::lines(
                [muted(app, chart::caption(&moments)).into()],
                below(inner, inner.height - 1),
                buffer,
            );
            chart::distances(
                app,
                &moments,
                Some(at),
                below(top(inner, inner.height - 1), 3),
                buffer,
            );
        }
        Panel::Compact { status, .. } => {
            parts::header(app, &format!("{place} · {}", totals[0]), layout.header, buffer);
            parts::lines(judgement, status, buffer);
        }
    }
    use Action::*;
    let offers: [parts::Offer; 4] = [
        (&[Left, Right], "step"),
        (&[Confirm], "play from here"),
        (&[Up, Down], "mistakes"),
        (&[Close], "close"),
    ];
    parts::footer(app, &offers, layout.footer, buffer);
}

fn judgement(app: &App, moment: &Moment) -> Vec<Line<'static>> {
    let in_words = |direction| move_in_words(app, &moment.board, direction);
    let distance = match (moment.bounds.exact(), moment.bounds.lower) {
        (Some(0), _) => "The goal is reached".to_owned(),
        (Some(distance), _) => format!("{} from the goal", counted(distance, "move")),
        (None, lower) => format!("at least {lower} to go"),
    };
    let mut lines = match moment.played {
        Some((played, Verdict::Mistake { better })) => vec![
            Line::styled(format!("✗ {} cost 2", in_words(played)), app.theme.bad),
            Line::from(vec!["Better: ".into(), highlighted(app, &in_words(better))]),
        ],
        Some((played, Verdict::Best)) => {
            vec![Line::styled(format!("✓ {} was best", in_words(played)), app.theme.good)]
        }
        Some((played, Verdict::Unproven)) => vec![format!("{}: unproven", in_words(played)).into()],
        None => Vec::new(),
    };
    lines.push(muted(app, distance).into());
    lines
}

fn totals(app: &App, moments: &[Moment]) -> Vec<Line<'static>> {
    let mistakes = moments.iter().filter(|moment| moment.is_mistake()).count();
    let unproven = moments
        .iter()
        .filter(|moment| matches!(moment.played, Some((_, Verdict::Unproven))))
        .count();
    let [moves, par, _] = super::panel::figures(app);
    let figures = Line::from_iter(moves.into_iter().chain(["   ".into()]).chain(par));
    match unproven {
        0 => vec![counted(mistakes, "mistake").bold().into(), figures],
        _ if app.coach.is_searching() => vec![
            "Analysing…".into(),
            figures,
            muted(app, format!("{} to check", counted(unproven, "move"))).into(),
        ],
        _ => vec![
            format!("{} proven", counted(mistakes, "mistake")).bold().into(),
            figures,
            muted(app, format!("{} unproven", counted(unproven, "move"))).into(),
        ],
    }
}
