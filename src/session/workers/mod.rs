//! Both ends of the page's talk with its workers, with no browser in either.

mod client;
mod pool;
mod query;
mod runner;

pub(crate) use client::{Client, Lane, Scope, Worker};
pub(crate) use pool::{Building, Order, Pool};
pub(crate) use query::Query;
pub(crate) use runner::Runner;
