//! Prints what was found. For a person, the smallest board that fails comes first.

use std::io::{self, Write};

use super::{Format, data, program::Program};
use crate::{
    cli::{Status, csv, json, limits, say},
    marking::{Expect, Fault, Marks, Question, Rules, Verdict},
    puzzle::{Board, Puzzle, blank_letters, grid_lines, tile_letters},
    reading::routes::Sense,
    search::{Options, solve},
    text::{align_left, printable, width_of, wrap},
};

const LABEL_WIDTH: usize = 10;
const TEXT_WIDTH: usize = 68;
const MOST_LINES: usize = 8;
const FIRST_LINES: usize = 2;

pub struct Report<'a> {
    pub name: String,
    /// `None` for a file of answers.
    pub program: Option<&'a Program>,
    pub goal: Board,
    pub rules: &'a Rules,
    pub marks: Marks,
    /// The boards that were not asked, since the program kept failing in one way.
    pub skipped: usize,
}

pub struct Printer {
    format: Format,
    has_printed: bool,
}

impl Printer {
    pub fn new(format: Format) -> io::Result<Self> {
        if format == Format::Csv {
            csv::write_row(&data::heading(), &mut io::stdout())?;
        }
        Ok(Self { format, has_printed: false })
    }

    pub fn print(&mut self, report: &Report) -> io::Result<()> {
        let Report { name, marks, skipped, .. } = report;
        let out = &mut io::stdout();
        let follows_another = std::mem::replace(&mut self.has_printed, true);
        match self.format {
            Format::Json => json::write_line(&data::Object::new(name, marks, *skipped), out),
            Format::Csv => csv::write_row(&data::row(name, marks), out),
            Format::Text => {
                let gap = if follows_another { "\n" } else { "" };
                writeln!(out, "{gap}{}", printable(&report.lines().join("\n")))
            }
        }
    }
}

impl Report<'_> {
    pub fn status(&self) -> Status {
        if self.marks.is_all_right() { Status::Success } else { Status::Unsolvable }
    }

    fn lines(&self) -> Vec<String> {
        let marks = &self.marks;
        let mut lines = Vec::new();
        if self.program.is_none() {
            lines.push(self.name.clone());
        }
        if let Some(fault) = marks.faults.first() {
            lines.extend(self.smallest_fault(fault));
            lines.push(String::new());
        }
        for &cause in &marks.causes {
            let cause = say().likely_cause(&say().cause(cause));
            // Flags stand on lines of their own, so that they can be copied whole.
            for line in cause.lines() {
                if line.starts_with("--") {
                    lines.push(format!("    {line}"))
                } else {
                    lines.extend(wrap(line, LABEL_WIDTH + TEXT_WIDTH))
                }
            }
            lines.push(String::new());
        }
        lines.push(say().score(marks, self.rules.expect));
        for (&verdict, &count) in &marks.counts {
            let nearest = marks.faults.iter().find(|fault| fault.verdict == verdict);
            let start =
                nearest.and_then(|fault| fault.question).map(|question| question.start.to_string());
            lines.push(format!("  {}", say().verdict_count(verdict, count, start.as_deref())));
        }
        if self.skipped > 0 {
            lines.push(say().stopped_early(self.skipped));
        }
        lines.extend(marks.source.as_ref().map(|source| say().reading_from(source)));
        lines.extend(marks.sense.map(|sense| say().sense_taken(sense).to_owned()));
        lines.extend(marks.comparisons.iter().map(|comparison| say().compared_with(comparison)));
        lines
    }

    fn smallest_fault(&self, fault: &Fault) -> Vec<String> {
        let Some(question) = fault.question else {
            return [
                vec![say().line_has_no_board().into()],
                field(say().it_says(), excerpt(&fault.output)),
            ]
            .concat();
        };
        let puzzle = Puzzle::solved(self.goal).starting_at(question.start);
        let mut lines = vec![say().smallest_failure(question.distance), String::new()];
        lines.extend(grid_lines(&question.start).iter().map(|row| format!("    {row}")));
        lines.push(String::new());
        if let Some(program) = self.program {
            lines.extend(field(say().it_was_sent(), excerpt(&program.input_for(&puzzle))));
        }
        if fault.verdict != Verdict::Missing {
            lines.extend(field(say().it_says(), excerpt(&fault.output)));
        }
        if !fault.errors.trim().is_empty() {
            let errors: Vec<_> = fault.errors.trim().lines().collect();
            lines.extend(field(
                "stderr",
                excerpt(&errors[errors.len().saturating_sub(MOST_LINES)..].join("\n")),
            ));
        }
        lines.extend(field(
            say().what_is_wrong(),
            wrap(&say().fault(fault, self.rules.metric), TEXT_WIDTH),
        ));
        lines.extend(field(
            say().what_is_right(),
            wrap(&self.right_answer(&question, &puzzle), TEXT_WIDTH),
        ));
        if let Some(program) = self.program {
            lines.extend(field(say().to_repeat(), vec![program.repeat(&puzzle)]));
        }
        lines
    }

    fn right_answer(&self, question: &Question, puzzle: &Puzzle) -> String {
        let Some(distance) = question.distance else { return say().right_is_unsolvable().into() };
        if self.rules.expect == Expect::Estimate {
            return say().right_estimate(distance);
        }
        let metric = self.rules.metric;
        let least = say().amount(question.cost.unwrap_or(distance), metric);
        let options = Options { metric, ..limits::usual() };
        let solution = solve(puzzle, &options).ok();
        let Some(solution) = solution.filter(|it| distance > 0 && Some(it.cost()) == question.cost)
        else {
            return least;
        };
        match self.marks.sense {
            Some(Sense::Tile) => say().right_for_the_tile(&least, &tile_letters(solution.moves())),
            _ => say().right_for_the_blank(&least, &blank_letters(solution.moves())),
        }
    }
}

/// The first lines and the last of a program's text, none too long.
fn excerpt(text: &str) -> Vec<String> {
    if text.trim().is_empty() {
        return vec![say().nothing_printed().into()];
    }
    let shortened = |line: &str| {
        let line = printable(&line.replace('\t', " "));
        if width_of(&line) > TEXT_WIDTH { align_left(&line, TEXT_WIDTH - 1) + "…" } else { line }
    };
    let mut lines: Vec<_> = text.trim_end().lines().map(shortened).collect();
    if lines.len() > MOST_LINES + 1 {
        lines.splice(FIRST_LINES..lines.len() + FIRST_LINES - MOST_LINES, ["…".into()]);
    }
    lines
}

fn field(label: &str, lines: Vec<String>) -> Vec<String> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels
        .zip(lines)
        .map(|(label, line)| (align_left(label, LABEL_WIDTH) + &line).trim_end().to_owned())
        .collect()
}
