//! `solve --routes`: a puzzle's cheapest routes, each printed as it is found.

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use super::{
    answer::{Answer, write_puzzle},
    json,
    printer::{Format, Printer},
    say,
};
use crate::{
    puzzle::Puzzle,
    search::{Method, Options, Solution, SolveError, cheapest_routes},
};

/// How many routes are wanted.
#[derive(Clone, Copy)]
pub struct Most(u64);

impl Most {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match text.parse() {
            _ if text == "all" => Ok(Self(u64::MAX)),
            Ok(count @ 1..) => Ok(Self(count)),
            _ => Err(say().not_a_route_count()),
        }
    }
}

pub struct Listing<'a> {
    pub puzzle: &'a Puzzle,
    pub options: &'a Options,
    pub printer: Printer,
    pub most: Most,
}

impl<'a> Listing<'a> {
    /// Returns the last answer that it printed. `building` is told the percentage built of any tables.
    pub fn write(
        &self,
        building: &mut dyn FnMut(u8),
        out: &mut dyn Write,
    ) -> io::Result<Answer<'a>> {
        let mut count = 0;
        let mut last = None;
        let outcome = cheapest_routes(self.puzzle, self.options, building, &mut |solution| {
            count += 1;
            let written = self.write_route(solution, count, out);
            let goes_on = written.is_ok() && count < self.most.0;
            last = Some(written);
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let last = last.transpose()?;
        if let Err(error) = outcome {
            return self.write_failure(error, count, out);
        }
        self.end_list(count, count < self.most.0, out)?;
        Ok(last.expect("a solvable puzzle has a route"))
    }

    fn answer(&self, outcome: Result<Solution, SolveError>) -> Answer<'a> {
        let metric = self.options.metric;
        Answer { puzzle: self.puzzle, place: None, method: Method::Auto, metric, outcome }
    }

    fn write_route(
        &self,
        solution: Solution,
        number: u64,
        out: &mut dyn Write,
    ) -> io::Result<Answer<'a>> {
        if self.printer.is_prose() {
            self.write_prose(&solution, number, out)?;
        }
        let answer = self.answer(Ok(solution));
        if self.printer.format == Format::Json {
            json::write_route(&answer, Some(number), out)?;
        } else if self.printer.is_brief() {
            self.write_after(number - 1, &answer, out)?;
        }
        // The next may be long in coming. A batch sends its answers on a board at a time.
        if !self.printer.is_batch {
            out.flush()?;
        }
        Ok(answer)
    }

    fn write_prose(&self, solution: &Solution, number: u64, out: &mut dyn Write) -> io::Result<()> {
        if number == 1 {
            write_puzzle(self.puzzle, out)?;
            writeln!(out, "{}", say().cost_of_each(solution))?;
        }
        writeln!(out, "\n{}", say().route_heading(number))?;
        self.printer.write_moves(self.puzzle.start(), solution.moves(), out)?;
        if self.printer.format == Format::Steps {
            self.printer.write_steps(self.puzzle.start(), solution.moves(), out)?;
        }
        Ok(())
    }

    /// In a batch, a board's routes share a line.
    fn write_after(&self, earlier: u64, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        if self.printer.is_batch && earlier > 0 {
            write!(out, " ")?;
        }
        self.printer.write_briefly(answer, out)?;
        if self.printer.is_batch { Ok(()) } else { writeln!(out) }
    }

    fn end_list(&self, count: u64, is_all: bool, out: &mut dyn Write) -> io::Result<()> {
        if self.printer.is_prose() {
            let line = if is_all { say().all_routes(count) } else { say().first_routes(count) };
            writeln!(out, "\n{line}")?;
        }
        if self.printer.is_batch && self.printer.format != Format::Json {
            writeln!(out)
        } else {
            Ok(())
        }
    }

    fn write_failure(
        &self,
        error: SolveError,
        count: u64,
        out: &mut dyn Write,
    ) -> io::Result<Answer<'a>> {
        let answer = self.answer(Err(error));
        if count == 0 || self.printer.format == Format::Json {
            self.printer.write(&answer, out)?;
            return Ok(answer);
        }
        if self.printer.is_prose() {
            writeln!(out, "\n{}", say().limit_reached())?;
        } else {
            self.write_after(count, &answer, out)?;
        }
        self.end_list(count, false, out)?;
        Ok(answer)
    }
}
