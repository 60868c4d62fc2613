//! One value that is worked out on another thread.

use super::{context::Context, job::Ticket};
use crate::search::{Options, placing::Placer};

/// Replacing one that is under way cancels its work.
#[derive(Default)]
pub enum Awaited<T> {
    #[default]
    Nothing,
    UnderWay(Ticket<T>),
    Ready(T),
}

impl<T: Send + 'static> Awaited<T> {
    pub fn start(
        cx: &mut Context,
        work: impl FnOnce(&Placer, &Options) -> T + Send + 'static,
    ) -> Self {
        let placer = cx.placer.clone();
        Self::UnderWay(cx.start(move |limits, report| report(work(&placer, &limits))))
    }

    /// Call it at every update.
    pub fn receive(&mut self, cx: &mut Context) {
        let Self::UnderWay(ticket) = self else { return };
        match cx.receive(ticket) {
            Some(value) => *self = Self::Ready(value),
            None if ticket.is_over => *self = Self::Nothing,
            None => {}
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::UnderWay(_))
    }

    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Ready(value) => Some(value),
            Self::Nothing | Self::UnderWay(_) => None,
        }
    }

    /// Receives the value, and hands it over once.
    pub fn take(&mut self, cx: &mut Context) -> Option<T> {
        self.receive(cx);
        match std::mem::take(self) {
            Self::Ready(value) => return Some(value),
            waiting => *self = waiting,
        }
        None
    }
}
