//! Copies a text in every way that there may be, since none of them works everywhere.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Sender},
    thread,
};

use crossterm::{clipboard::CopyToClipboard, execute};

#[derive(Default)]
pub struct Clipboard {
    system: Option<Sender<String>>,
    last_copied: Option<String>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        // This way also works over SSH, but xterm and VTE ignore it.
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text));
        let system = self.system.get_or_insert_with(serve_system_clipboard);
        let _ = system.send(text.clone());
        self.last_copied = Some(text);
    }
}

impl Drop for Clipboard {
    /// Leaves the text in the shell's window, since X11 may forget a copy when its program ends.
    fn drop(&mut self) {
        if let Some(text) = &self.last_copied {
            let _ = writeln!(io::stdout(), "{text}");
        }
    }
}

/// On a thread of its own, since a display may be slow to answer.
fn serve_system_clipboard() -> Sender<String> {
    let (sender, texts) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || {
        let Ok(mut clipboard) = arboard::Clipboard::new() else { return };
        for text in texts {
            let _ = clipboard.set_text(text);
        }
    });
    sender
}
