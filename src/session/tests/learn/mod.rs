//! Learn: its addresses, what it leaves alone, and that each figure's numbers are the agents' and the lab's own.

mod frame;
mod luck;
mod moves;
mod reader;
mod rewards;
mod surfaces;
