//! Pictures of a search, as SVG and as Graphviz.

mod card;
pub mod dot;
mod drawing;
mod figure;
mod layout;
pub mod route;
pub mod svg;
pub mod tree;

pub use drawing::Drawing;
pub use figure::{Captions, Figure};
