//! Copies a text in every way that there may be, since none of them works everywhere.

use std::{
    env,
    io::{self, Write},
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use crossterm::{clipboard::CopyToClipboard, execute};

use super::Message;
use crate::{search::threads, tui::Event};

/// For a clipboard manager to take the text over.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Clipboard {
    messages: Sender<Message>,
    system: Option<SystemClipboard>,
    last_copied: Option<String>,
}

/// It is served on a thread of its own, since a display may be slow to answer.
struct SystemClipboard {
    texts: Sender<String>,
    /// It closes when the thread ends.
    done: Receiver<()>,
}

impl Clipboard {
    pub fn new(messages: Sender<Message>) -> Self {
        Self { messages, system: None, last_copied: None }
    }

    pub fn copy(&mut self, text: String) {
        // This way also works over SSH, but xterm and VTE ignore it, and no terminal says.
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
        let system = self.system.get_or_insert_with(|| SystemClipboard::open(&self.messages));
        let _ = system.texts.send(text.clone());
        self.last_copied = Some(text);
    }
}

impl Drop for Clipboard {
    fn drop(&mut self) {
        // With no clipboard manager a copy ends with its program, so the shell's window has it too.
        if let Some(text) = &self.last_copied {
            let _ = writeln!(io::stdout(), "{text}");
        }
        if let Some(SystemClipboard { texts, done }) = self.system.take() {
            drop(texts);
            let _ = done.recv_timeout(LONGEST_WAIT);
        }
    }
}

impl SystemClipboard {
    fn open(messages: &Sender<Message>) -> Self {
        let (texts, to_copy) = mpsc::channel();
        let (alive, done) = mpsc::channel();
        let messages = messages.clone();
        let _ = threads::start(move || {
            serve(&to_copy, &messages);
            drop(alive);
        });
        Self { texts, done }
    }
}

/// arboard hands its text to a clipboard manager when it is dropped, at the end of this.
fn serve(texts: &Receiver<String>, messages: &Sender<Message>) {
    let Ok(mut clipboard) = arboard::Clipboard::new() else { return };
    // Over SSH, this machine's clipboard need not be the player's.
    let is_players_own = env::var_os("SSH_CONNECTION").is_none();
    for text in texts {
        if clipboard.set_text(&text).is_ok() && is_players_own {
            let _ = messages.send(Event::Copied(text).into());
        }
    }
    // Xfce's manager never finishes that hand-over, and then saves no other program's copy.
    if env::var("XDG_CURRENT_DESKTOP").is_ok_and(|desktop| desktop.contains("XFCE")) {
        std::mem::forget(clipboard);
    }
}
