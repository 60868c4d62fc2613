//! Training: a set of the trainer's drills.

use super::{
    Next,
    drill::{DrillScreen, Drills},
    set_result::SetResult,
};
use crate::{
    game::{Drill, DrillSet, DrillTry, Statistics, Trainer, Training},
    puzzle::Size,
    store::{Reply, Request, Update},
    text::Language,
    tui::{awaited::Awaited, context::Context},
};

pub struct TrainingRun {
    size: Option<Size>,
    seed: u64,
    /// What the trainer is made from, as the store sends it.
    statistics: Option<Statistics>,
    training: Option<Training>,
    /// It is away on another thread while it deals.
    trainer: Option<Trainer>,
    dealing: Awaited<(Trainer, Drill)>,
    is_a_return: bool,
    is_noted: bool,
    dealt: usize,
    set: DrillSet,
}

/// With no size, it is that of the latest win.
pub fn screen(size: Option<Size>, seed: u64, cx: &mut Context) -> DrillScreen<TrainingRun> {
    cx.store(Request::LoadTraining);
    cx.store(Request::LoadStatistics);
    let run = TrainingRun {
        size,
        seed,
        statistics: None,
        training: None,
        trainer: None,
        dealing: Awaited::Nothing,
        is_a_return: false,
        is_noted: false,
        dealt: 0,
        set: DrillSet::default(),
    };
    DrillScreen::new(run, cx)
}

/// The trainer comes back with its drill.
fn deal_by(mut trainer: Trainer) -> (Trainer, Drill) {
    let drill = trainer.deal();
    (trainer, drill)
}

impl TrainingRun {
    fn start_dealing(&mut self, cx: &mut Context) {
        if let Some(trainer) = self.trainer.take() {
            self.dealing = Awaited::start(cx, |_, _| deal_by(trainer));
        } else if self.statistics.is_some()
            && let Some(training) = self.training.take()
            && let Some(statistics) = self.statistics.take()
        {
            let size = self.size.or(statistics.latest_size()).unwrap_or(cx.view.settings.size);
            let seed = self.seed;
            self.dealing = Awaited::start(cx, move |placer, limits| {
                deal_by(Trainer::new(size, &statistics, training, placer.clone(), limits, seed))
            });
        }
    }
}

impl Drills for TrainingRun {
    fn header(&self, say: Language) -> String {
        match self.set.done.len() {
            0 => say.training().into(),
            done => say.training_so_far(self.set.met(), done),
        }
    }

    fn words(&self, drill: &Drill, say: Language) -> (String, String) {
        let origin = match drill.game {
            _ if self.is_a_return => say.missed_before().into(),
            Some(game) => say.drill_of_your_game(game),
            None => String::new(),
        };
        (say.drill_title(self.dealt, drill.part()), origin)
    }

    fn way_on(&self, say: Language) -> &'static str {
        if self.set.is_complete() { say.see_how_it_went() } else { say.next_drill() }
    }

    fn deal(&mut self, cx: &mut Context) -> Option<Drill> {
        self.start_dealing(cx);
        let (trainer, drill) = self.dealing.take(cx)?;
        self.is_a_return = trainer.was_a_return();
        self.trainer = Some(trainer);
        self.is_noted = false;
        self.dealt += 1;
        Some(drill)
    }

    fn follow(&mut self, current: &DrillTry, cx: &mut Context) {
        if !self.is_noted
            && let Some(outcome) = current.outcome()
            && let Some(trainer) = &mut self.trainer
        {
            let gain = trainer.note(current.drill(), outcome);
            self.set.note(current.drill(), outcome, gain);
            cx.save(Update::Drill(Box::new(current.drill().clone()), outcome));
            self.is_noted = true;
        }
    }

    fn exit(&mut self, _: &mut Context) -> Option<Next> {
        if !self.set.is_complete() {
            return None;
        }
        Some(Next::Replace(Box::new(SetResult {
            set: std::mem::take(&mut self.set),
            size: self.size,
        })))
    }

    fn on_store_reply(&mut self, reply: &Reply) {
        match reply {
            Reply::Statistics(loaded) => self.statistics = Some(Statistics::clone(loaded)),
            Reply::Training(training) => self.training = Some(training.clone()),
            _ => {}
        }
    }
}
