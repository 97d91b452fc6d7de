mod contest;
mod defaults;
mod experiments;
mod lifetimes;
mod one_measure;
mod statistics;
