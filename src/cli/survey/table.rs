use std::io::{self, Write};

use super::{Cell, Survey};
use crate::{
    cli::say,
    text::{align_right, grouped, width_of},
};

pub fn write(survey: &Survey, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", survey.title())?;
    write_one(
        survey,
        say().boards_generated(),
        |cell| Some(grouped(cell.generated?.round() as u64)),
        out,
    )?;
    write_one(
        survey,
        say().branching_factor(),
        |cell| Some(format!("{:.2}", cell.branching?)),
        out,
    )?;
    let may_fail = survey.methods.iter().any(|method| method.is_local());
    if may_fail || survey.cells.iter().any(|cell| cell.solved.is_some_and(|share| share < 1.0)) {
        let percent = |cell: &Cell| Some(format!("{:.1}%", 100.0 * cell.solved?));
        write_one(survey, say().boards_solved(), percent, out)?;
    }
    if survey.cells.iter().any(|cell| cell.generated.is_none()) {
        writeln!(out, "\n{}", say().about_survey_limit())?;
    }
    Ok(())
}

fn write_one(
    survey: &Survey,
    title: &str,
    figure: fn(&Cell) -> Option<String>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let names: Vec<_> = survey.methods.iter().map(ToString::to_string).collect();
    let line = |depth: &str, figures: &[String]| {
        let columns = figures
            .iter()
            .zip(&names)
            .map(|(figure, name)| align_right(figure, width_of(name).max(11) + 2));
        align_right(depth, 5) + &columns.collect::<String>()
    };
    writeln!(out, "\n{title}\n{}", line(say().depth(), &names))?;
    survey.rows().try_for_each(|row| {
        let figures = row.iter().map(|cell| figure(cell).unwrap_or(say().survey_limit().into()));
        writeln!(out, "{}", line(&row[0].depth.to_string(), &figures.collect::<Vec<_>>()))
    })
}
