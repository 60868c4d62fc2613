//! `check --answers`: marks files with a board and its answer on each line.

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use encoding_rs::Encoding;

use super::{
    files::{answer_key, read_text, unproven},
    report::{Printer, Report},
};
use crate::{
    cli::{Status, failure},
    marking::{Rules, Sheet, TestSet},
    puzzle::Size,
    reading::boards::Context,
};

pub struct Class<'a> {
    /// The boards that were set, if they are known.
    pub test_set: Option<&'a TestSet>,
    pub context: &'a Context,
    pub rules: &'a Rules,
    pub encoding: &'static Encoding,
}

impl Class<'_> {
    /// A file that cannot be marked is named on stderr, and the others go on.
    pub fn mark_all(&self, paths: &[PathBuf], printer: &mut Printer) -> anyhow::Result<Status> {
        let mut status = Status::Success;
        for path in paths {
            match self.mark(path).with_context(|| path.to_string_lossy().into_owned()) {
                Ok(report) => {
                    printer.print(&report)?;
                    status = status.max(report.status());
                }
                Err(error) => status = status.max(failure::report(&error)),
            }
        }
        Ok(status)
    }

    fn mark(&self, path: &Path) -> anyhow::Result<Report<'_>> {
        let text = read_text(path, self.encoding)?;
        let rules = self.rules;
        let name = path.to_string_lossy().into();
        if let Some(&TestSet { goal, ref questions }) = self.test_set {
            let sheet = Sheet::read(&text, Some(goal.size()));
            let marks =
                sheet.mark(questions.iter().copied().map(Ok), &goal, rules).map_err(unproven)?;
            return Ok(Report { name, program: None, goal, rules, marks, skipped: 0 });
        }
        let goal = self.context.goal.unwrap_or_default();
        let sheet = Sheet::read(&text, self.context.size.or(goal.size()));
        let key = answer_key(&goal, sheet.size().unwrap_or(Size::CLASSIC), rules.metric)?;
        let questions = sheet.boards().into_iter().map(|&start| key.question(start));
        let mut marks = sheet.mark(questions, &key.goal, rules).map_err(unproven)?;
        sheet.add_unreadable_lines(&mut marks);
        Ok(Report { name, program: None, goal: key.goal, rules, marks, skipped: 0 })
    }
}
