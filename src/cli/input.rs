//! Where `solve` and `compare` get their boards.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context as _, anyhow, ensure};

use super::{complain, deal::ShapeFlags};
use crate::puzzle::{
    Goal, InputError, Puzzle,
    notation::{Context, MAX_INPUT_BYTES, read_board, read_puzzle},
};

#[derive(clap::Args)]
pub struct InputFlags {
    /// The start, then the goal if there is one. Without them, --file or standard input is read
    #[arg(value_name = "BOARD", allow_negative_numbers = true)]
    pub boards: Vec<String>,
    /// Read from this file
    #[arg(long, value_name = "F")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub shape: ShapeFlags,
}

impl InputFlags {
    pub fn puzzle(&self) -> anyhow::Result<Puzzle> {
        let context = self.shape.context()?;
        if !self.boards.is_empty() {
            if self.file.is_some() {
                complain("ninefold: --file is not read when a board is given");
            }
            return from_arguments(&self.boards, &context).map_err(
                |error| match &self.boards[..] {
                    [name] if Path::new(name).is_file() => {
                        anyhow!("to read a file, use --file {name}")
                    }
                    _ => error.into(),
                },
            );
        }
        let mut bytes = Vec::new();
        let source = self.open("Type a board such as 1 2 3/4 5 6/7 0 8, and a goal if you like")?;
        source
            .take(MAX_INPUT_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .with_context(|| self.unreadable())?;
        ensure!(
            bytes.len() <= MAX_INPUT_BYTES,
            "the input is longer than 1 MiB; for many boards, use --batch"
        );
        Ok(read_puzzle(&encoding_rs::UTF_8.decode(&bytes).0, &context)?)
    }

    /// The file or standard input. Someone at a keyboard is first told what to type.
    pub fn open(&self, prompt: &str) -> anyhow::Result<Box<dyn Read + Send>> {
        if let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            return Ok(Box::new(File::open(path).with_context(|| self.unreadable())?));
        }
        if io::stdin().is_terminal() {
            complain(format_args!(
                "{prompt}; end with {}.",
                if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
            ));
        }
        Ok(Box::new(io::stdin()))
    }

    pub fn unreadable(&self) -> String {
        format!(
            "cannot read {}",
            self.file.as_ref().map_or("standard input".into(), |path| path.to_string_lossy())
        )
    }
}

/// Two arguments of which the first is a board are BOARD and GOAL. Otherwise they are one text:
/// unquoted tiles on one line, or quoted rows on a line each.
pub fn from_arguments(arguments: &[String], context: &Context) -> Result<Puzzle, InputError> {
    if let [start, goal] = arguments
        && let Ok(start) = read_board(start, context.size)
    {
        let goal = Goal::read(goal, context.size)?.board(start.size());
        return context.pair(start, goal);
    }
    let has_rows = arguments.iter().any(|argument| argument.trim().contains([' ', ',', '\n']));
    read_puzzle(&arguments.join(if has_rows { "\n" } else { " " }), context)
}
