//! The page: yew components over the session, and the browser's side of everything that the session cannot touch.

// These know nothing of the app.
mod browser;
mod canvas;
mod frames;
mod widgets;

// The session in the browser, and the parts that several views share.
mod agent_editor;
mod agent_picker;
mod formula;
mod items;
mod seat;
mod share;
mod shell;
mod touch;

// One folder a view.
mod arena;
mod lab;
mod learn;
mod mine;
mod play;
mod position;
mod replay;
mod settings;

mod page;

pub use page::main;
