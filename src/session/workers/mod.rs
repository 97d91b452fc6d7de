//! The page's side of its workers: the pool that hands out work, and the clients that have some.

mod client;
mod pool;
mod query;
mod runner;

pub(crate) use client::{Client, Lane, Scope, Worker};
pub(crate) use pool::{Building, Order, Pool};
pub(crate) use query::Query;
pub(crate) use runner::Runner;
