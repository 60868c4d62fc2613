//! Where a picture comes from.

use std::{ffi::OsStr, fmt, path::PathBuf};

use strum::VariantArray;

use super::scenes::Scene;
use crate::puzzle::by_name;

/// It displays as, and is made from, a built-in picture's name or a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(Scene),
    File(PathBuf),
}

impl Source {
    /// `None` for `none`.
    pub fn named(name: impl AsRef<OsStr>) -> Option<Self> {
        let name = name.as_ref();
        if name.is_empty() || name == "none" {
            return None;
        }
        match by_name(&name.to_string_lossy(), Scene::VARIANTS, Into::into) {
            Ok(scene) => Some(Self::BuiltIn(scene)),
            Err(_) => Some(Self::File(name.into())),
        }
    }

    /// The text that [`Self::named`] turns back into this. A path that is not UTF-8 has none.
    pub fn exact_name(&self) -> Option<&str> {
        match self {
            Self::BuiltIn(scene) => Some(scene.into()),
            Self::File(path) => path.to_str(),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(scene) => f.write_str(scene.into()),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
