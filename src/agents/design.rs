//! How an agent describes itself: its words, its parameters, the models that it needs, and how it is built.

use super::agent::Agent;
use super::param::Param;
use super::registry::learned::LearnedTable;
use super::registry::model::{ModelId, Models};
use super::settings::Settings;
use super::source::{Language, Translation};
use crate::engine::Board;
use crate::error::Result;

type Build = fn(&Settings, Models) -> Result<Box<dyn Agent>>;
type BoardFigures = fn(&Settings, &Board, u8) -> Vec<(&'static str, f64)>;

/// Sliders, specs, links and sweeps all derive from this. A small agent needs only [`Design::new`].
#[derive(Debug)]
pub struct Design {
    /// Its name in a spec.
    pub name: &'static str,
    pub title: &'static str,
    /// What it does, in two or three everyday words.
    pub nickname: &'static str,
    /// The idea and its author, in a line.
    pub summary: &'static str,
    /// How to read what it draws on its board.
    pub legend: &'static str,
    pub params: fn() -> Vec<Param>,
    pub build: Build,
    /// Ready-made settings, as a label and the `key=value` list.
    pub presets: &'static [(&'static str, &'static str)],
    /// The `key=value` list of its best setting in a score race, if it has one.
    pub strongest: Option<&'static str>,
    /// The models that follow from its settings.
    pub needs: fn(&Settings) -> Vec<ModelId>,
    /// Each of its specs names a network.
    pub plays_network: bool,
    /// What a live agent of this design has learned.
    pub learned_table: fn(&dyn Agent) -> Option<LearnedTable>,
    /// Named figures by which it judges a board with so many visible rows.
    pub board_figures: BoardFigures,
    /// If it has one, each of its specs carries a text in that language.
    pub language: Option<&'static Language>,
    /// Writes out an agent of this design as a formula.
    pub as_formula: fn(&Settings) -> Option<Translation>,
}

impl Design {
    /// A design with no presets, models or drawings.
    pub const fn new(
        name: &'static str,
        title: &'static str,
        summary: &'static str,
        params: fn() -> Vec<Param>,
        build: Build,
    ) -> Self {
        Self {
            name,
            title,
            nickname: title,
            summary,
            legend: "",
            params,
            build,
            presets: &[],
            strongest: None,
            needs: |_| Vec::new(),
            plays_network: false,
            learned_table: |_| None,
            board_figures: |_, _, _| Vec::new(),
            language: None,
            as_formula: |_| None,
        }
    }
}

impl PartialEq for Design {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
