use std::{env, path::PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs, HomeDirError, app_strategy::choose_native_strategy};

/// Where files go. Nothing is created until there is something to write.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
}

impl Folders {
    /// Under `NINEFOLD_HOME` if it is set, else the platform's own.
    pub fn find() -> Result<Self, HomeDirError> {
        if let Some(home) = env::var_os("NINEFOLD_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(home));
        }
        let app = AppStrategyArgs { app_name: "ninefold".to_owned(), ..AppStrategyArgs::default() };
        let platform = choose_native_strategy(app)?;
        Ok(Self {
            config: platform.config_dir(),
            data: platform.data_dir(),
            cache: platform.cache_dir(),
        })
    }

    /// The user's own folder for tables. With no home folder, they are built each time.
    pub fn for_tables() -> Option<PathBuf> {
        Self::find().ok().map(|folders| folders.cache)
    }

    pub fn under(home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { config: home.join("config"), data: home.join("data"), cache: home.join("cache") }
    }
}
