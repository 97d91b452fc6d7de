//! The page's side of its workers: the pool that hands out work, and the clients that have some.

mod client;
mod pool;
mod query;
mod runner;

pub use client::{Client, Lane, Scope, Worker};
pub use pool::{Building, Order, Pool};
pub use query::Query;
pub use runner::Runner;
