//! The formats that an answer is printed in.

use std::io::{self, Write};

use clap::ValueEnum;

use super::{
    answer::{Answer, Letters, write_puzzle},
    json, say, stages,
};
use crate::{
    puzzle::{BLANK, Board, Direction, Tile},
    search::SolveError,
    text::{Language, short_time},
};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    #[value(help = say().help_solve_text())]
    #[default]
    Text,
    #[value(help = say().help_solve_steps())]
    Steps,
    #[value(help = say().help_solve_length())]
    Length,
    #[value(help = say().help_solve_moves())]
    Moves,
    #[value(help = say().help_solve_json())]
    Json,
}

#[derive(Clone, Copy)]
pub struct Printer {
    pub format: Format,
    pub letters: Letters,
    pub is_batch: bool,
}

impl Printer {
    pub fn write(self, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Json => json::write_answer(answer, out),
            Format::Text | Format::Steps => self.write_prose(answer, out),
            Format::Length | Format::Moves => {
                self.write_briefly(answer, out)?;
                out.write_all(b"\n")
            }
        }
    }

    pub fn is_prose(self) -> bool {
        matches!(self.format, Format::Text | Format::Steps)
    }

    pub fn is_brief(self) -> bool {
        matches!(self.format, Format::Length | Format::Moves)
    }

    /// As `length` or `moves`, with no line break.
    pub fn write_briefly(self, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        match &answer.outcome {
            Err(SolveError::Unsolvable(_)) => write!(out, "No solution"),
            Err(_) => write!(out, "Limit reached"),
            Ok(solution) if self.format == Format::Moves => {
                self.letters.write(solution.moves(), out)
            }
            Ok(solution) if solution.is_optimal() => write!(out, "{}", solution.cost()),
            Ok(solution) => write!(out, "<={}", solution.cost()),
        }
    }

    /// What stands in a batch for a line that is not a board.
    pub fn write_error(
        self,
        message: impl Fn(Language) -> String,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        match self.format {
            Format::Json => json::write_error(&message(Language::En), out),
            Format::Text | Format::Steps => {
                writeln!(out, "{}\n", say().error_line(&message(say())))
            }
            Format::Length | Format::Moves => writeln!(out, "Error"),
        }
    }

    /// What belongs on stderr.
    pub fn note(self, answer: &Answer) -> Option<String> {
        match &answer.outcome {
            Ok(solution) if self.format == Format::Moves && !solution.is_optimal() => {
                Some(say().route_cost(solution))
            }
            Ok(_) | Err(SolveError::Unsolvable(_)) => None,
            Err(error) => Some(say().failure(error, answer.method, answer.puzzle.size())),
        }
    }

    fn write_prose(self, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        write_puzzle(answer.puzzle, out)?;
        if let Some(tiles) = answer.place {
            writeln!(out, "{}", say().place_line(&spaced(tiles)))?;
        }
        self.write_outcome(answer, out)
    }

    pub fn write_outcome(self, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        let start = answer.puzzle.start();
        match &answer.outcome {
            Err(SolveError::Unsolvable(reason)) => writeln!(out, "{}", say().unsolvable(reason))?,
            Err(_) => writeln!(out, "{}", say().limit_reached())?,
            Ok(solution) => {
                writeln!(out, "{}", say().length_and_cost(solution))?;
                let moves = solution.moves();
                let effort = solution.effort();
                self.write_moves(start, moves, out)?;
                if answer.has_stages() {
                    stages::write(answer.puzzle, self.letters, out)?;
                }
                if self.format == Format::Steps {
                    self.write_steps(start, moves, out)?;
                } else if effort.expanded > 0 {
                    let method = answer.method.to_string();
                    let time = short_time(effort.elapsed);
                    writeln!(out, "{}", say().search_line(&method, effort.expanded, &time))?;
                    if let Some(((generated, frontier), branching)) =
                        effort.textbook_counts().zip(solution.branching())
                    {
                        writeln!(
                            out,
                            "{}",
                            say().counts_line(
                                generated,
                                frontier,
                                &format!("{branching:.2}"),
                                effort.max_depth
                            )
                        )?;
                    }
                }
            }
        }
        if self.is_batch { writeln!(out) } else { Ok(()) }
    }

    /// As letters, and as tiles.
    pub fn write_moves(
        self,
        start: &Board,
        moves: &[Direction],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let convention = match self.letters {
            Letters::Blank => say().blank_convention(),
            Letters::Tile => say().tile_convention(),
        };
        let or_none = |text: String| if text.is_empty() { say().none().to_owned() } else { text };
        writeln!(out, "{}", say().moves_line(&or_none(self.letters.spell(moves)), convention))?;
        writeln!(out, "{}", say().tiles_line(&or_none(spaced(&start.tiles_slid(moves)))))
    }

    pub fn write_steps(
        self,
        start: &Board,
        moves: &[Direction],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        writeln!(out, "\n{}", say().first_step())?;
        write_grid(start, None, out)?;
        let steps = start.along(moves).skip(1).zip(moves).zip(start.tiles_slid(moves));
        for (number, ((board, &direction), tile)) in (1..).zip(steps) {
            let way = say().way(direction.opposite());
            let letter = self.letters.spell(&[direction]);
            writeln!(out, "\n{}", say().later_step(number, tile, way, &letter))?;
            write_grid(&board, Some(tile), out)?;
        }
        Ok(())
    }
}

/// A depth-first route may have millions of moves, too many to keep a string for each.
fn spaced(tiles: &[Tile]) -> String {
    let mut text: String = tiles.iter().map(|tile| format!("{tile} ")).collect();
    text.pop();
    text
}

fn write_grid(board: &Board, marked: Option<Tile>, out: &mut dyn Write) -> io::Result<()> {
    let width = (board.size().cells() - 1).to_string().len();
    let cell = |&tile: &Tile| match tile {
        BLANK => format!(" {:>width$} ", "_"),
        _ if Some(tile) == marked => format!("[{tile:>width$}]"),
        _ => format!(" {tile:>width$} "),
    };
    board.rows().try_for_each(|row| {
        writeln!(out, " {}", row.iter().map(cell).collect::<String>().trim_end())
    })
}
