//! What stands in for `signals.rs` on Windows, where Ctrl-Z does nothing.

use std::{io, sync::mpsc::Sender};

use super::Message;

pub fn survive_file_size_limit() {}

pub fn listen(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
}

pub fn stop_job() -> bool {
    false
}

pub fn stop_self() -> io::Result<()> {
    Ok(())
}

pub fn is_in_background() -> bool {
    false
}
