//! The whole app without a browser. Tests act as the page does: by actions and events, and by reading what it shows.

mod disk;
mod tab;
mod workers;

mod arena;
mod challenges;
mod class;
mod commentary;
mod dig_contest;
mod forecast;
mod formula;
mod front_page;
mod fuzz;
mod history;
mod keys;
mod lab;
mod learn;
mod learning;
mod links;
mod lost_work;
mod mine;
mod named_agents;
mod networks;
mod play;
mod pool;
mod position;
mod practice;
mod random;
mod replay;
mod review;
mod rounds;
mod samples;
mod storage;
mod words;
