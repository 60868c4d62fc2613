//! Stepping through a game, move by move.

use std::time::Instant;

use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line};

use super::{Next, Offer, Screen};
use crate::{
    game::{Attempt, Coach, Moment, Needs, Verdict, review},
    tui::{
        analysis::Analysis,
        context::{Context, Look},
        keys::Action::{self, Close, Confirm, Down, Left, Right, StepBack, StepForward, Up},
        layout::{GameLayout, Panel},
        motion::Glide,
        widgets::{
            board::TileMark,
            chart,
            page::{self, below, boxed, top},
        },
    },
};

pub struct Review {
    attempt: Attempt,
    analysis: Analysis,
    /// The number of moves made on the board being shown.
    at: usize,
    glide: Option<Glide>,
}

impl Review {
    /// It starts from what `coach` knows already.
    pub fn new(attempt: Attempt, coach: Coach) -> Self {
        Self { attempt, analysis: Analysis::new(coach), at: 0, glide: None }
    }

    fn moments(&self) -> Vec<Moment> {
        review(self.attempt.timeline(), &self.analysis.coach.known)
    }

    fn totals(&self, Look { say, theme, .. }: &Look, moments: &[Moment]) -> Vec<Line<'static>> {
        let mistakes = moments.iter().filter(|moment| moment.is_mistake()).count();
        let is_unproven = |moment: &&Moment| matches!(moment.played, Some((_, Verdict::Unproven)));
        let figures = Line::from_iter(
            (page::figure(theme, say.moves_label(), self.attempt.moves().len().to_string())
                .into_iter())
            .chain(["   ".into()])
            .chain(page::figure(
                theme,
                say.par_label(),
                self.analysis.par_in_figures(&self.attempt),
            )),
        );
        match moments.iter().filter(is_unproven).count() {
            0 => vec![say.mistakes(mistakes).bold().into(), figures],
            unproven if self.analysis.is_searching() => {
                vec![
                    say.analysing().into(),
                    figures,
                    theme.muted(say.moves_to_check(unproven)).into(),
                ]
            }
            unproven => vec![
                say.mistakes_proven(mistakes).bold().into(),
                figures,
                theme.muted(say.moves_unproven(unproven)).into(),
            ],
        }
    }
}

impl Screen for Review {
    fn keys(&self, Look { say, .. }: &Look) -> Vec<Offer> {
        vec![
            Offer::Bound(&[Left, Right], say.step()),
            Offer::Bound(&[Confirm], say.play_from_here()),
            Offer::Bound(&[Up, Down], say.to_mistakes()),
            Offer::Bound(&[Close], say.close()),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let (moments, at) = (self.moments(), self.at);
        let is_mistake = |&at: &usize| moments[at].is_mistake();
        let next = match action {
            Left | StepBack => at.checked_sub(1),
            Right | StepForward => Some(at + 1).filter(|&next| next < moments.len()),
            Up => (0..at).rev().find(is_mistake),
            Down => (at + 1..moments.len()).find(is_mistake),
            Confirm if at + 1 == moments.len() => return Next::Close,
            Confirm => return Next::play(self.attempt.branched(at)),
            _ => None,
        };
        if let Some(next) = next {
            self.glide = (next.abs_diff(at) == 1).then(|| cx.look.glide_from(moments[at].board));
            self.at = next;
        }
        Next::Stay
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        self.analysis.receive(self.attempt.timeline(), cx);
        self.analysis.plan(self.attempt.timeline(), Needs { hint: false, history: true }, cx);
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.glide?.span.next_frame(now)
    }

    fn draw(&self, look: &Look, buffer: &mut Buffer) -> Option<Rect> {
        let Look { theme, say, .. } = look;
        let layout = GameLayout::new(buffer.area, self.attempt.puzzle().size())?;
        let moments = self.moments();
        let moment = &moments[self.at];
        let mut board = look.board(&moment.board, self.attempt.puzzle().goal(), self.glide);
        if let Some((played, Verdict::Mistake { better })) = moment.played {
            board.suggest(better, look.settings.arrows);
            board
                .tiles
                .extend(moment.board.tile_moved_by(played).map(|tile| (tile, TileMark::Wrong)));
        }
        board.draw(&layout.board, buffer);

        let place = match moment.played {
            Some(_) => say.move_of(self.at + 1, moments.len() - 1),
            None => say.the_end().to_owned(),
        };
        let (judgement, totals) = (judgement(look, moment), self.totals(look, &moments));
        match layout.panel {
            Panel::Beside(area) => {
                page::header(theme, say.review(), layout.header, buffer);
                page::lines(
                    judgement,
                    below(boxed(theme, &place, top(area, 7), buffer), 1),
                    buffer,
                );
                let inner = boxed(theme, say.game_box(), below(area, 7), buffer);
                page::lines(totals, inner, buffer);
                let caption = theme.muted(chart::caption(*say, &moments));
                page::lines([caption.into()], below(inner, inner.height - 1), buffer);
                let plot = below(top(inner, inner.height - 1), 3);
                chart::distances(theme, &moments, Some(self.at), plot, buffer);
            }
            Panel::Compact { status, .. } => {
                page::header(theme, &format!("{place} · {}", totals[0]), layout.header, buffer);
                page::lines(judgement, status, buffer);
            }
        }
        Some(layout.footer)
    }
}

fn judgement(look: &Look, moment: &Moment) -> Vec<Line<'static>> {
    let Look { theme, say, .. } = look;
    let in_words = |direction| look.move_in_words(&moment.board, direction);
    let distance = match (moment.bounds.exact(), moment.bounds.lower) {
        (Some(0), _) => say.goal_reached().to_owned(),
        (Some(distance), _) => say.from_the_goal(distance),
        (None, lower) => say.at_least_to_go(lower),
    };
    let mut lines = match moment.played {
        Some((played, Verdict::Mistake { better })) => vec![
            Line::styled(say.move_cost_two(&in_words(played)), theme.bad),
            Line::from(vec![say.better().into(), theme.highlighted(&in_words(better))]),
        ],
        Some((played, Verdict::Best)) => {
            vec![Line::styled(say.move_was_best(&in_words(played)), theme.good)]
        }
        Some((played, Verdict::Unproven)) => vec![say.move_unproven(&in_words(played)).into()],
        None => Vec::new(),
    };
    lines.push(theme.muted(distance).into());
    lines
}
