//! The parts that views are made of. Each takes plain values and callbacks, and knows nothing of the app.

mod bar_chart;
mod board_import;
mod button;
mod dialog;
mod exhibit;
mod file_picker;
mod grid_key;
mod heat_map;
mod line_chart;
mod marker;
mod menu;
mod rules_editor;
mod scale;
mod sheet_table;
mod size;
mod slider;
mod text;
mod text_field;
mod undo;

pub(super) use bar_chart::{Bar, BarChart};
pub(super) use board_import::BoardImport;
pub(super) use button::{Button, Fold, Look, Switch};
pub(super) use dialog::Dialog;
pub(super) use exhibit::ExhibitView;
pub(super) use file_picker::{File, FilePicker};
pub(super) use grid_key::GridKey;
pub(super) use heat_map::HeatMap;
pub(super) use line_chart::{ChartLine, LineChart};
pub(super) use marker::{Marker, colour_class};
pub(super) use menu::{Choice, Labelled, Menu, MenuOption};
pub(super) use rules_editor::{DigRowsChoice, RulesEditor};
pub(super) use sheet_table::SheetTable;
pub(super) use slider::{Limits, Range, Slider};
pub(super) use text::{Code, Facts, Heading, Progress, Term};
pub(super) use text_field::{Commit, TextField, TextInput};
pub(super) use undo::{UndoBar, UndoButtons};
