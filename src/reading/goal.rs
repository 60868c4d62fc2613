//! Reading a goal: a name, or a board.

use std::str::FromStr;

use crate::{
    puzzle::{Fault, Goal, InputError, Place, Size},
    reading::boards,
};

impl Goal {
    /// Reads a name or a board. `size` gives a shape to a board written without rows.
    pub(crate) fn read(text: &str, size: Option<Size>) -> Result<Self, InputError> {
        let is_named = |goal: &Self| goal.to_string().eq_ignore_ascii_case(text.trim());
        match Self::NAMED.into_iter().find(is_named) {
            Some(goal) => Ok(goal),
            None if !text.contains(char::is_numeric) => Err(Fault::NotAGoal(text.into()).into()),
            None => {
                boards::read_board(text, size).map(Self::Custom).map_err(|e| e.within(Place::Goal))
            }
        }
    }
}

impl FromStr for Goal {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::read(text, None)
    }
}
