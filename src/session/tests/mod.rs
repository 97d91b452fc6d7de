//! The whole app without a browser. Tests act as the page does: by actions and events, and by reading what it shows.

mod disk;
mod tab;
mod workers;

mod arena;
mod keys;
mod lab;
mod links;
mod play;
mod pool;
mod position;
mod replay;
mod storage;
