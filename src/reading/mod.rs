//! Reading boards, goals and routes as people write them. Where it would have to guess, it refuses.

pub mod boards;
mod goal;
#[cfg(feature = "app")]
pub mod routes;
