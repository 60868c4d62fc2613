//! Passes what happens to the session and its changes to the store, and hears back from that.

use super::{Game, Remark, journey::Reveal};
use crate::{
    game::{Change, Opening, SavedGame, SessionEvent, Statistics},
    picture::{Picture, Source},
    settings::{Panels, Settings},
    store::{Reply, Request},
    tui::{artwork::Artwork, awaited::Awaited, context::Context},
};

/// What the store has said.
#[derive(Default)]
pub struct Stored {
    /// Why the last save failed, if it did.
    pub error: Option<String>,
    /// As of the last win or daily deal, once they are read.
    pub statistics: Option<Statistics>,
    has_asked: bool,
    /// Of a game that is resumed, or why it cannot be shown.
    picture: Awaited<Result<Picture, String>>,
}

impl Game {
    pub(super) fn tell(&mut self, event: SessionEvent, cx: &mut Context) {
        let mut wants_statistics = !self.stored.has_asked
            && self.attempt().deal().is_some_and(|deal| deal.daily.is_some());
        for mut change in self.session.tell(event, cx.moment()) {
            if let Change::Save(game) = &mut change {
                game.picture = picture_on_tiles(cx).cloned();
            }
            if let Change::Finish(_, record) = &mut change {
                record.par = self.hints.par_at_once(&record.attempt, cx);
                self.result.reveal =
                    record.attempt.journey_board().map(|board| Reveal::of(board, cx));
                cx.view.journey.note(&record.attempt);
                self.result.total_par = record.par;
                self.stored.statistics = None;
                wants_statistics = true;
            }
            wants_statistics |= self.recent.may_miss_dnf(&change);
            cx.store(Request::Game(Box::new(change)));
        }
        if wants_statistics {
            self.stored.has_asked = true;
            cx.store(Request::LoadStatistics);
        }
    }

    pub(super) fn take_reply(&mut self, reply: &Reply, cx: &mut Context) {
        match reply {
            Reply::Saved => self.stored.error = None,
            Reply::NotSaved(notice) => {
                // A disk that stays full is announced once, not every second.
                let error = notice.in_words(cx.view.say);
                if self.stored.error.as_ref() != Some(&error) {
                    cx.notify(&error);
                }
                self.stored.error = Some(error);
            }
            Reply::Notice(notice) => cx.notify_of(notice),
            Reply::Resumed(game) => self.resume(game, cx),
            Reply::Past(past) => self.tell(SessionEvent::Found(past), cx),
            &Reply::News(news) => self.tell(SessionEvent::Learned(news), cx),
            Reply::Journey(progress) => cx.view.journey.merge(progress),
            Reply::Training(_) | Reply::Reset(_) => {}
            Reply::Statistics(loaded) => {
                self.stored.statistics = Some(Statistics::clone(loaded));
                self.recent.statistics = Some(Statistics::clone(loaded));
                self.work_out_squares(cx);

                if cx.view.settings.view.is_none()
                    && self.attempt().is_solved()
                    && !cx.has_faulty_settings
                    && loaded.looks_like_a_racer()
                {
                    self.remarks.make(Remark::SpeedView, cx.now());
                    cx.change_settings(Settings {
                        view: Some(Panels::Simple),
                        ..cx.view.settings.clone()
                    });
                }
            }
        }
    }

    fn resume(&mut self, game: &SavedGame, cx: &mut Context) {
        self.begin(SessionEvent::Opened(&Opening::Resume(game.clone())), cx);
        self.remarks.make(Remark::Resumed, cx.now());
        if let Some(source) = game.picture.clone()
            && picture_on_tiles(cx) != Some(&source)
        {
            let say = cx.view.say;
            self.stored.picture = Awaited::start(cx, move |_, _| {
                Picture::load(&source).map_err(|error| say.picture_error(&source, &error))
            });
        }
    }

    pub(super) fn receive_picture(&mut self, cx: &mut Context) {
        match self.stored.picture.take(cx) {
            Some(Ok(picture)) => cx.set_picture(picture),
            Some(Err(cause)) => cx.notify(&cause),
            None => {}
        }
    }
}

fn picture_on_tiles(cx: &Context) -> Option<&Source> {
    cx.view.artwork.as_ref().and_then(Artwork::source)
}
