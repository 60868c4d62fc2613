//! `--plain`: the game by lines, for a screen reader, a dumb terminal or a pipe. It has the same
//! session and store as the full screen, and so the same rules and records.

mod order;
mod player;

use std::{
    io,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    time::Duration,
};

use super::{Status, complain, launch::Launch, lines::Lines, say};
use crate::{
    game::Opening,
    search::threads,
    store::{Reply, StoreWorker},
};
use order::Order;
use player::Player;

/// The game is saved this often while the player thinks, so that a kill wins no time.
const TICK: Duration = Duration::from_secs(1);

enum Message {
    Line(String),
    EndOfInput,
    Store(Reply),
}

pub fn run(launch: Launch, opening: &Opening) -> anyhow::Result<Status> {
    if let Err(mistake) = &launch.bindings {
        complain(say().in_settings(&mistake.in_words(say())));
    }
    let is_resumed = matches!(opening, Opening::Resume(_));
    let session = launch.session(opening);
    let (sender, messages) = mpsc::channel();
    let replies = sender.clone();
    let store = StoreWorker::start(launch.games, move |reply| {
        _ = replies.send(Message::Store(reply));
    })?;
    threads::start(move || read_lines(&sender))?;
    let mut player = Player::new(session, store, launch.settings);
    let mut outcome = player.greet(is_resumed);
    while outcome.is_ok() {
        match messages.recv_timeout(TICK) {
            Ok(Message::Line(line)) => match Order::read(&line) {
                Order::Quit => break,
                order => outcome = player.obey(order),
            },
            Ok(Message::Store(reply)) => player.take_reply(&reply),
            Err(RecvTimeoutError::Timeout) => player.let_time_pass(),
            Ok(Message::EndOfInput) | Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let failure = player.leave();
    for message in messages.try_iter() {
        if let Message::Store(Reply::Notice(notice)) = message {
            complain(notice.in_words(say()));
        }
    }
    if let Some(notice) = failure {
        complain(notice.in_words(say()));
    }
    outcome.map(|()| Status::Success)
}

/// Its thread is never joined, since it may be waiting for a line when the game ends.
fn read_lines(sender: &Sender<Message>) {
    let mut lines = Lines::new(Box::new(io::stdin()));
    while let Some(chunk) = lines.chunk(1).ok().filter(|chunk| chunk.len() > 0) {
        for (_, line) in chunk.lines() {
            let _ = sender.send(Message::Line(line.unwrap_or("…".into()).into_owned()));
        }
    }
    let _ = sender.send(Message::EndOfInput);
}
