//! The end of a set of drills: how it went, and what has improved.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use super::{KeyHint, Next, Screen, training};
use crate::{
    game::{DoneDrill, DrillSet, Outcome},
    puzzle::Size,
    text::align_left,
    tui::{
        context::{Context, View},
        keys::Action::{self, Close, Confirm, Pause},
        widgets::page,
    },
};

pub struct SetResult {
    pub set: DrillSet,
    pub size: Option<Size>,
}

fn drill_line(drill: &DoneDrill, View { theme, say, .. }: &View) -> Line<'static> {
    let mut line = Line::from(align_left(&say.drill_part(drill.part), 14));
    line.extend(page::figure(theme, say.par_label(), align_left(&drill.par.to_string(), 4)));
    line.push_span(match drill.outcome {
        Outcome::Met => Span::styled(say.drill_met(), theme.good),
        Outcome::Missed => theme.muted(say.drill_will_return()),
    });
    line
}

impl Screen for SetResult {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![KeyHint::Bound(&[Confirm], say.five_more()), KeyHint::Bound(&[Close], say.close())]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Confirm | Pause => {
                Next::Replace(Box::new(training::screen(self.size, cx.rng.short_seed(), cx)))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.training(), (56, 16), buffer);
        let drills = self.set.done.iter().map(|drill| drill_line(drill, view)).collect();
        let title = say.set_went(self.set.met(), self.set.done.len());
        let rest = page::stack(theme, &title, drills, page.body, buffer);
        let mut gains: Vec<_> = self.set.done.iter().filter_map(|drill| say.gain(drill)).collect();
        if gains.is_empty() {
            gains.push(say.no_gain_yet().into());
        }
        let lines = gains.iter().flat_map(|gain| page::wrapped(gain, rest.width - 4)).collect();
        let rest = page::stack(theme, say.what_has_improved(), lines, rest, buffer);
        page::lines([Line::default(), view.way_on(say.five_more()).centered()], rest, buffer);
        Some(page.footer)
    }
}
