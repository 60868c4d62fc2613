//! A student's program: how it is given boards, and where its answers are.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, SystemTime},
};

use anyhow::Context;
use encoding_rs::Encoding;

use crate::{
    cli::say,
    marking::{Ending, Placeholders, Reply},
    puzzle::Puzzle,
    reading::routes,
    runner::Runner,
};

const MOST_BYTES_OF_A_BATCH: usize = 64 << 20;
const FILE_NAMES: [&str; 2] = ["board.txt", "answer.txt"];

pub struct Program {
    pub command: Vec<OsString>,
    /// The template for one board.
    pub input: String,
    pub blank: String,
    pub is_batch: bool,
    pub output: Option<PathBuf>,
    pub after: Option<String>,
    pub encoding: &'static Encoding,
    pub time_limit: Duration,
}

pub struct Execution {
    output: String,
    /// Where the answer begins in it, or else its end.
    answer_start: usize,
    errors: String,
    ending: Ending,
}

impl Execution {
    pub fn reply(&self) -> Reply<'_> {
        let answer = Some(&self.output[self.answer_start..]);
        Reply { output: &self.output, answer, errors: &self.errors, ending: self.ending }
    }
}

impl Program {
    pub fn name(&self) -> String {
        quoted(&self.command)
    }

    pub fn input_for(&self, puzzle: &Puzzle) -> String {
        Placeholders { blank: &self.blank, files: None }.fill(&self.input, puzzle)
    }

    fn has(&self, placeholder: &str) -> bool {
        self.command
            .iter()
            .any(|argument| argument.to_str().is_some_and(|text| text.contains(placeholder)))
    }

    fn command_for(&self, puzzle: &Puzzle, files: [&str; 2]) -> Vec<OsString> {
        let placeholders = Placeholders { blank: &self.blank, files: Some(files) };
        let fill = |argument: &OsString| {
            argument
                .to_str()
                .map_or(argument.clone(), |text| placeholders.fill(text, puzzle).into())
        };
        self.command.iter().map(fill).collect()
    }

    /// A line for a POSIX shell that runs it on this board again.
    pub fn repeat(&self, puzzle: &Puzzle) -> String {
        let lines: Vec<_> = self.input_for(puzzle).lines().map(OsString::from).collect();
        let print = format!("printf '%s\\n' {}", quoted(&lines));
        let command = quoted(&self.command_for(puzzle, FILE_NAMES));
        match FILE_NAMES {
            [file, _] if self.has("{file}") => format!("{print} > {file} && {command} < {file}"),
            _ => format!("{print} | {command}"),
        }
    }

    /// `puzzle` fills the arguments. It fails only if the program cannot be started.
    pub fn run(
        &self,
        runner: &Runner,
        puzzle: &Puzzle,
        input: String,
    ) -> anyhow::Result<Execution> {
        let folder =
            (self.has("{file}") || self.has("{out}")).then(tempfile::tempdir).transpose()?;
        let paths = FILE_NAMES
            .map(|name| folder.as_ref().map_or(name.into(), |folder| folder.path().join(name)));
        if self.has("{file}") {
            fs::write(&paths[0], &input)?;
        }
        let arguments =
            self.command_for(puzzle, [&paths[0].to_string_lossy(), &paths[1].to_string_lossy()]);
        let mut command = Command::new(&arguments[0]);
        command.args(&arguments[1..]);
        let answer_file = self
            .output
            .as_ref()
            .or(self.has("{out}").then_some(&paths[1]))
            .map(|path| AnswerFile::before_run(path));
        let most_bytes = if self.is_batch { MOST_BYTES_OF_A_BATCH } else { routes::MAX_BYTES };
        let ran = runner.run(command, input, self.time_limit, most_bytes);
        let written = answer_file.map(|file| file.after_run(most_bytes));
        let mut finished =
            ran.with_context(|| say().cannot_start(&arguments[0].to_string_lossy()))?;

        let has_answer = !matches!(written, Some(None));
        finished.output = written.flatten().unwrap_or(finished.output);
        if finished.output.len() > most_bytes {
            finished.ending = Ending::TooMuchOutput;
        }
        let output = self.encoding.decode(&finished.output).0.into_owned();
        let after = self.after.as_deref().unwrap_or_default();
        let answer_start = output.find(after).map(|at| at + after.len()).filter(|_| has_answer);
        let answer_start = answer_start.unwrap_or(output.len());
        Ok(Execution {
            output,
            answer_start,
            errors: self.encoding.decode(&finished.errors).0.into_owned(),
            ending: finished.ending,
        })
    }
}

fn quoted(words: &[OsString]) -> String {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    shlex::Quoter::new().allow_nul(true).join(words.iter().map(AsRef::as_ref)).unwrap_or_default()
}

/// An old answer must not pass for a new one, and a file named by mistake must not be harmed. So the
/// file is only dated back for the run.
struct AnswerFile<'a> {
    path: &'a Path,
    modified: Option<SystemTime>,
}

impl<'a> AnswerFile<'a> {
    fn before_run(path: &'a Path) -> Self {
        let file = Self { path, modified: modified(path) };
        file.date(SystemTime::UNIX_EPOCH);
        file
    }

    fn date(&self, time: SystemTime) {
        if self.modified.is_some()
            && let Ok(file) = File::options().append(true).open(self.path)
        {
            let _ = file.set_modified(time);
        }
    }

    /// `None` unless the run wrote it.
    fn after_run(self, most_bytes: usize) -> Option<Vec<u8>> {
        if modified(self.path)? == SystemTime::UNIX_EPOCH {
            self.date(self.modified?);
            return None;
        }
        let mut bytes = Vec::new();
        File::open(self.path).ok()?.take(most_bytes as u64 + 1).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}

/// Of a plain file alone, since opening a pipe may wait for ever.
fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok().filter(|metadata| metadata.is_file())?.modified().ok()
}
