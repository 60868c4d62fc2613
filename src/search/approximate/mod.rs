//! Routes that come quickly and prove nothing.

pub mod beam;
pub mod human;
mod layer;
mod recent;
pub mod score;
pub mod shorten;
pub mod trail;
