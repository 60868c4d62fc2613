//! The flags that bound a search, which `solve` and `compare` share.

use std::time::Duration;

use super::{number_in, say};
use crate::{search::Options, store::Folders};

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(help = say().help_time_limit(), long, value_name = "SECONDS", value_parser = time_limit, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    #[arg(help = say().help_memory_limit(), long, value_name = "MIB", default_value_t = 1024, value_parser = number_in(1..=u32::MAX))]
    memory_limit: u32,
}

impl LimitFlags {
    pub fn options(&self, default_time_limit: Duration) -> Options {
        Options {
            time_limit: Some(self.time_limit.unwrap_or(default_time_limit)),
            memory_limit: (self.memory_limit as usize).saturating_mul(1 << 20),
            ..usual()
        }
    }
}

pub fn time_limit(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        _ if text == "none" => Ok(Duration::MAX),
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(say().not_a_time_limit()),
    }
}

/// The library's limits, with the user's own folder for tables.
pub fn usual() -> Options {
    Options { table_folder: Folders::for_tables(), ..Options::default() }
}
