//! The flags that choose a deal, which `play` and `shuffle` share.

use anyhow::anyhow;
use jiff::{Timestamp, civil::Date};

use super::say;
use crate::{
    deal::{Difficulty, Level, Recipe, StableRng},
    game::{Deal, local_date},
    puzzle::{Goal, InputError, Size},
    reading::boards::Context,
};

#[derive(clap::Args, Default, PartialEq)]
pub struct ShapeFlags {
    #[arg(help = say().help_goal(), long, value_name = "G")]
    goal: Option<String>,
    #[arg(help = say().help_size(), long, value_name = "S")]
    size: Option<Size>,
}

impl ShapeFlags {
    pub fn context(&self) -> Result<Context, InputError> {
        let goal = self.goal.as_ref().map(|text| Goal::read(text, self.size)).transpose()?;
        Ok(Context { size: self.size, goal })
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct DealFlags {
    #[command(flatten)]
    pub shape: ShapeFlags,
    #[arg(help = say().help_level(), long, value_name = "L", value_parser = super::named::<Level>())]
    level: Option<Level>,
    #[arg(help = say().help_moves(), long, value_name = "N", conflicts_with = "level")]
    moves: Option<usize>,
    #[arg(help = say().help_seed(), long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = say().help_daily(), long, conflicts_with = "seed")]
    daily: bool,
    #[arg(help = say().help_date(), long, value_name = "YYYY-MM-DD", conflicts_with = "seed", value_parser = date)]
    date: Option<Date>,
}

/// A date alone: one with a time or a zone could mean either of two days.
fn date(text: &str) -> Result<Date, &'static str> {
    let date = Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() >= 1000);
    date.ok_or(say().not_a_date())
}

impl DealFlags {
    /// The size and difficulty given here stand in where no flag says otherwise.
    pub fn choose(&self, size: Size, difficulty: Difficulty) -> anyhow::Result<(Recipe, Deal)> {
        let context = self.shape.context()?;
        let goal = context.goal.unwrap_or_default();
        let difficulty = (self.level.map(Difficulty::Level))
            .or(self.moves.map(Difficulty::Moves))
            .unwrap_or(difficulty);
        let recipe = Recipe::new(context.size.or(goal.size()).unwrap_or(size), &goal, difficulty)?;
        let deal = match self.seed {
            Some(seed) => Deal::seeded(difficulty, seed),
            None if self.daily || self.date.is_some() => {
                let today = local_date(Timestamp::now());
                let date = self.date.unwrap_or(today);
                Deal::daily_by(difficulty, date, today).ok_or_else(|| {
                    anyhow!(say().day_to_come(&date.to_string(), &today.to_string()))
                })?
            }
            None => Deal::seeded(difficulty, StableRng::new(rand::random()).short_seed()),
        };
        Ok((recipe, deal))
    }

    /// Whether the deal must be the same for everyone, whatever their settings.
    pub fn is_repeatable(&self) -> bool {
        self.daily || self.date.is_some() || self.seed.is_some()
    }
}
