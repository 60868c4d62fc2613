//! Routes that come quickly and prove nothing.

pub mod beam;
pub mod human;
pub mod score;
pub mod shorten;
pub mod trail;
