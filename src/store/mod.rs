//! All that is kept on disk.

mod files;
mod folders;
mod settings;
mod tables;

pub use folders::Folders;
pub use settings::{Animation, Arrows, Colouring, Settings, ThemeName};
pub use tables::TableFolder;
