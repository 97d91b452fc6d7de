//! The editor of an agent that is written as text. All that it knows of the language comes from the agent's design.

mod code_field;
mod editor;
mod offer;
mod reference;
mod section;

pub(super) use editor::FormulaEditor;
pub(super) use reference::Reference;
pub(super) use section::{EditAsFormula, FormulaSection};
