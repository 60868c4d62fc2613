//! Where `solve` and `compare` get their boards.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context as _, anyhow, ensure};

use super::{complain, deal::ShapeFlags, say};
use crate::{
    puzzle::{Goal, InputError, Puzzle},
    reading::boards::{Context, MAX_INPUT_BYTES, read_board, read_puzzle},
    text::Language,
};

#[derive(clap::Args)]
pub struct InputFlags {
    #[arg(help = say().help_boards(), value_name = "BOARD", allow_negative_numbers = true)]
    pub boards: Vec<String>,
    #[arg(help = say().help_file(), long, value_name = "F", conflicts_with = "boards")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub shape: ShapeFlags,
}

impl InputFlags {
    pub fn puzzle(&self) -> anyhow::Result<Puzzle> {
        let context = self.shape.context()?;
        if !self.boards.is_empty() {
            return from_arguments(&self.boards, &context).map_err(
                |error| match &self.boards[..] {
                    [name] if Path::new(name).is_file() => {
                        anyhow!(say().use_file_flag(name))
                    }
                    _ => error.into(),
                },
            );
        }
        let mut bytes = Vec::new();
        let source = self.open(Language::type_a_board)?;
        source
            .take(MAX_INPUT_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .with_context(|| self.unreadable())?;
        ensure!(bytes.len() <= MAX_INPUT_BYTES, say().too_long_for_one());
        Ok(read_puzzle(&encoding_rs::UTF_8.decode(&bytes).0, &context)?)
    }

    /// The file or standard input. Someone at a keyboard is first told what to type.
    pub fn open(
        &self,
        prompt: fn(Language, &str) -> String,
    ) -> anyhow::Result<Box<dyn Read + Send>> {
        if let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") {
            return Ok(Box::new(File::open(path).with_context(|| self.unreadable())?));
        }
        if io::stdin().is_terminal() {
            complain(prompt(say(), if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }));
        }
        Ok(Box::new(io::stdin()))
    }

    pub fn unreadable(&self) -> String {
        say().cannot_read(
            &self
                .file
                .as_ref()
                .map_or(say().standard_input().into(), |path| path.to_string_lossy()),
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
