//! Each folder as it shows itself to the others.

pub mod deal {
    pub use crate::deal::*;
}

pub mod game {
    pub use crate::game::*;
}

pub mod marking {
    pub use crate::marking::*;
}

pub mod picture {
    pub use crate::picture::*;
}

pub mod puzzle {
    pub use crate::puzzle::*;
}

pub mod reading {
    pub use crate::reading::*;
}

pub mod search {
    pub use crate::search::*;
}

pub mod settings {
    pub use crate::settings::*;
}

pub mod store {
    pub use crate::store::*;
}

pub mod text {
    pub use crate::text::*;
}

pub mod tui {
    pub use crate::tui::*;
}
