//! Routes that come quickly and prove nothing.

pub mod beam;
pub mod human;
