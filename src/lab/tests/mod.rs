mod experiments;
mod lifetimes;
mod statistics;
