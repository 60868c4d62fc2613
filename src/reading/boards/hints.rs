//! What the words of a text say about its boards, apart from which is which.

use super::{labels::names_a_goal, line::Line, shapes::Found};
use crate::puzzle::{Fault, InputError, Size};

/// What code says, in small letters and with no spaces, when it lists a board column by column.
const BY_COLUMNS: [&str; 9] = [
    "cbind(",
    "order='f'",
    "order=\"f\"",
    ").t;",
    "].'",
    "column1:",
    "reshape([",
    "dataframe({",
    "{\"0\":[",
];

#[derive(Default)]
pub struct Hints {
    /// The first line that says there is a goal.
    pub goal_named_on: Option<u64>,
    /// Why no board can be taken as it is written.
    pub warning: Option<InputError>,
    speaks_of_positions: bool,
    /// The last that was named.
    size: Option<Size>,
}

impl Hints {
    pub fn heed(&mut self, line: &Line) {
        if !line.has_words && line.comment.is_empty() && !line.text.contains(['\'', '"']) {
            return;
        }
        let text = format!("{};{}", line.text, line.comment);
        if self.goal_named_on.is_none() && names_a_goal(&text) {
            self.goal_named_on = Some(line.number);
        }
        let code = line.text.to_lowercase().replace(' ', "") + ";";
        let is_transposed = code.contains("]';")
            && code.matches('\'').count() == 1
            && code.matches(';').count() > 2;
        let is_filled_as_r_does = code.contains("matrix(c(") && !code.contains("byrow");
        if is_transposed || is_filled_as_r_does || BY_COLUMNS.iter().any(|mark| code.contains(mark))
        {
            self.warning = Some(Fault::ByColumns.into());
        }
        self.speaks_of_positions |= code.contains("positions");
        self.size = size_named(&text).or(sides_listed(line)).or(self.size);
    }

    /// Whether a board with no rows could be refused for them.
    pub fn bear_on_flat_boards(&self) -> bool {
        self.warning.is_some()
            || self.speaks_of_positions
            || self.size.is_some_and(|size| !size.is_square())
    }

    pub fn against(&self, found: &Found, given: Option<Size>) -> Option<InputError> {
        if self.warning.is_some() {
            return self.warning.clone();
        }
        let size = found.size()?;
        let fault = match self.size.filter(|&named| named != size && given.is_none()) {
            _ if self.speaks_of_positions && found.is_flat => Fault::Positions,
            Some(named) if found.is_flat && named.cells() == size.cells() => {
                Fault::AmbiguousSize(named)
            }
            Some(named) if found.square_above() == Some(named) => {
                Fault::OtherSize { found: size, given: named }
            }
            _ => return None,
        };
        Some(fault.into())
    }
}

/// As in `4x2:` or `8-puzzle`.
fn size_named(text: &str) -> Option<Size> {
    let words = text.split(|c: char| !c.is_ascii_digit() && !"x×".contains(c));
    let size = words.filter(|word| word.contains(['x', '×'])).find_map(|word| word.parse().ok());
    size.or(text.contains("8-puzzle").then_some(Size::CLASSIC))
}

/// As in `reshape(2, 8)`.
fn sides_listed(line: &Line) -> Option<Size> {
    line.runs.iter().filter(|run| !run.is_data).find_map(|run| match &run.cells[..] {
        [(_, rows), (_, cols)] => Size::new(rows.number()?, cols.number()?).ok(),
        _ => None,
    })
}
