//! The editor of an agent that is written as text. All that it knows of the language comes from the agent's design.

mod button;
mod code_field;
mod completions;
mod editor;
mod reference;

pub(super) use button::EditAsFormula;
pub(super) use editor::FormulaEditor;
pub(super) use reference::Reference;
