//! All that is kept on disk.

mod settings;

pub use settings::{Animation, Arrows, Colouring, Settings, ThemeName};
