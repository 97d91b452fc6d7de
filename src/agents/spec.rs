//! An agent with a value for each of its parameters.

use std::sync::Arc;

use super::agent::Agent;
use super::design::Design;
use super::network::NetworkId;
use super::param::{Choices, Param, ParamValue};
use super::registry::learned::{LearnedKind, LearnedTable};
use super::registry::loaded::LoadedModel;
use super::registry::model::{ModelId, Models};
use super::settings::Settings;
use super::source::{Language, Outline, SourceError};
use super::substate::Recipe;
use crate::engine::Board;
use crate::error::{Error, ParseError, Result, bad_input, pick, quoted};

/// A built-in agent with its settings, written `NAME` or `NAME:key=value,...`.
///
/// ```
/// let spec: stacklab::AgentSpec = "Heuristic: h=11, v=2.5".parse()?;
/// assert_eq!(spec.to_string(), "heuristic:v=2.5");
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct AgentSpec {
    pub(crate) design: &'static Design,
    settings: Settings,
    /// The network that it plays from, if its design has one.
    network: Option<NetworkId>,
    /// What its owner calls it, which has no effect on its play.
    name: Option<Arc<str>>,
}

/// Its name.
impl AgentSpec {
    /// In characters.
    pub(crate) const MAX_NAME_LENGTH: usize = 60;

    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its name, or else its design's.
    #[doc(hidden)]
    pub fn title(&self) -> &str {
        self.name().unwrap_or(self.design.title)
    }

    /// The same agent under another name, or under none.
    pub(crate) fn with_name(&self, name: Option<&str>) -> Self {
        Self { name: name.map(Arc::from), ..self.clone() }
    }

    /// A name as a person typed it, without the space around it.
    pub(crate) fn checked_name(name: &str) -> Result<&str> {
        let name = name.trim();
        if (1..=Self::MAX_NAME_LENGTH).contains(&name.chars().count()) {
            Ok(name)
        } else {
            Err(bad_input!("a name needs 1 to {} characters", Self::MAX_NAME_LENGTH))
        }
    }
}

/// Reading and changing the settings.
impl AgentSpec {
    pub(crate) fn new(design: &'static Design) -> Self {
        let network = design.plays_network.then_some(NetworkId::DEFAULT);
        let spec = Self { design, settings: Settings::new((design.params)()), network, name: None };
        match design.language {
            Some(language) => spec.with_source(language.examples[0].text).expect("a test reads every example"),
            None => spec,
        }
    }

    pub(crate) fn is(&self, design: &Design) -> bool {
        self.design == design
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn params(&self) -> &[Param] {
        self.settings.params()
    }

    /// The [`ParamValue::number`] of each parameter.
    pub(crate) fn values(&self) -> Vec<f64> {
        self.settings.iter().map(|(_, value)| value.number()).collect()
    }

    /// Finds the parameter that a person has named.
    pub(crate) fn index_of(&self, key: &str) -> Result<usize, ParseError> {
        let what = format!("{} key", self.design.name);
        let keys: Vec<&str> = self.params().iter().map(|param| &*param.key).collect();
        pick(&what, key, &keys).map_err(|error| {
            let Some(meant) = self.param_labelled(key) else { return error };
            let advice = format!("; did you mean `{}` ({})?", meant.key, meant.label);
            ParseError::Unknown { what, word: key.to_owned(), nearest: Some(meant.key.to_string()), advice }
        })
    }

    /// People type the name that they saw on a slider, and the nearest key to that may be another setting.
    fn param_labelled(&self, typed: &str) -> Option<&Param> {
        let letters = |text: &str| text.to_ascii_lowercase().replace(['-', '_', ' '], "");
        let typed = letters(typed);
        self.params().iter().find(|param| typed.len() > 2 && letters(&param.label).starts_with(&typed))
    }

    /// Changes one value. Choosing another base also brings that base's defaults.
    pub(crate) fn set(&mut self, index: usize, value: f64) -> Result<()> {
        if let Some(language) = self.design.language {
            *self = self.with_value_and_source(language, index, value)?;
            return Ok(());
        }
        self.settings.set(index, value)
    }

    pub(crate) fn with(&self, key: &str, value: f64) -> Result<Self> {
        let mut spec = self.clone();
        spec.set(self.index_of(key)?, value)?;
        Ok(spec)
    }

    /// The same agent with another option of one of its choices.
    pub(super) fn choosing(&self, key: &str, option: impl Choices) -> Self {
        self.with(key, option.number()).expect("the option is of this choice")
    }

    /// The defaults that go with this spec's base.
    #[doc(hidden)]
    pub fn base(&self) -> Self {
        let mut base = self.clone();
        base.settings.reset();
        base
    }
}

/// The text of an agent that is written as one.
impl AgentSpec {
    pub(crate) fn source(&self) -> Option<&str> {
        self.settings.source()
    }

    /// The same agent with another text, which is kept exactly as it is given.
    pub(crate) fn with_source(&self, text: &str) -> Result<Self, SourceError> {
        let Some(language) = self.design.language else {
            return Err(SourceError::new(text, 0..0, format!("`{}` is not written as text", self.design.name)));
        };
        let checked = (language.check)(text)?;
        let params = [(self.design.params)(), checked.params].concat();
        let settings = self.settings.with_source(text, params, checked.tables_read);
        (language.check_cost)(&settings)?;
        Ok(Self { settings, ..self.clone() })
    }

    /// What its text holds. It is empty if there is no text.
    pub(crate) fn outline(&self) -> Outline {
        let written = self.design.language.zip(self.source());
        written.map(|(language, text)| (language.outline)(text)).unwrap_or_default()
    }

    /// The same agent, drawing another of its outline's drawable terms on the board.
    #[doc(hidden)]
    pub fn with_drawn(&self, term: &str) -> Result<Self> {
        match self.design.language.zip(self.source()) {
            Some((language, text)) => Ok(self.with_source(&(language.with_drawn)(text, term))?),
            None => Err(bad_input!("`{}` has no terms to draw", self.design.name)),
        }
    }

    /// Changes one value, in the text if that is where it stands.
    fn with_value_and_source(&self, language: &Language, index: usize, value: f64) -> Result<Self> {
        let mut changed = self.clone();
        changed.settings.set(index, value)?;
        let param = &self.params()[index];
        let value = changed.settings.value(index);
        if param.is_in_source && value != param.default {
            let text = (language.with_constant)(self.source().unwrap_or_default(), &param.key, value.number());
            return Ok(self.with_source(&text)?);
        }
        // The fault is in the new value, so a place in the text would mislead.
        (language.check_cost)(&changed.settings).map_err(|error| Error::Input(error.cause))?;
        Ok(changed)
    }
}

/// Models and learning.
impl AgentSpec {
    /// The models that its host must build, or have built in.
    #[doc(hidden)]
    pub fn needed_models(&self) -> Vec<ModelId> {
        let mut ids = (self.design.needs)(&self.settings);
        ids.extend(self.network.filter(|_| self.own_network().is_none()).map(ModelId::Network));
        ids
    }

    /// The network that it names, if only the visitor can have that.
    #[doc(hidden)]
    pub fn own_network(&self) -> Option<NetworkId> {
        self.network.filter(|id| matches!(id, NetworkId::Checksum(_)))
    }

    /// The error of building it without the network that it names.
    #[doc(hidden)]
    pub fn missing_network(&self, id: NetworkId) -> Error {
        bad_input!(
            "the network {} ({id}) is not here, since a link does not carry it. Drop its file on the arena, or on the \
             command line give `network:file=PATH`",
            quoted(self.title())
        )
    }

    /// Whether it can play from a model of the visitor's as it is.
    #[doc(hidden)]
    pub fn suits(&self, model: &LoadedModel) -> bool {
        match model {
            LoadedModel::Learned(table) => self.learned_kind() == Some(table.kind()),
            LoadedModel::Network(network) => self.network == Some(NetworkId::of(network)),
        }
    }

    /// The same agent, set to play from a model of the visitor's.
    #[doc(hidden)]
    pub fn playing(&self, model: &LoadedModel) -> Result<Self> {
        match model {
            LoadedModel::Learned(table) => self.suited_to(table.kind()),
            LoadedModel::Network(network) => self.with_network(NetworkId::of(network)),
        }
    }

    pub(crate) fn network(&self) -> Option<NetworkId> {
        self.network
    }

    pub(crate) fn with_network(&self, id: NetworkId) -> Result<Self> {
        match self.network {
            Some(_) => Ok(Self { network: Some(id), ..self.clone() }),
            None => Err(bad_input!("`{}` does not play from a network", self.design.name)),
        }
    }

    /// How its learned table comes about, if it plays from one.
    pub(crate) fn recipe(&self) -> Option<Recipe> {
        self.needed_models().into_iter().find_map(|id| match id {
            ModelId::Learned(recipe) => Some(recipe),
            ModelId::Ranks(_) | ModelId::Network(_) => None,
        })
    }

    pub(crate) fn learned_kind(&self) -> Option<LearnedKind> {
        self.recipe().map(|recipe| LearnedKind(recipe.kind()))
    }

    /// The same agent on a smaller rank table, to suggest when memory is short.
    #[doc(hidden)]
    pub fn with_smaller_table(&self) -> Option<Self> {
        let (key, value) = self.needed_models().into_iter().find_map(ModelId::smaller_setting)?;
        self.with(key, value).ok()
    }

    /// The same agent, set to play from a learned table of this kind.
    #[doc(hidden)]
    pub fn suited_to(&self, kind: LearnedKind) -> Result<Self> {
        let mut spec = self.clone();
        if self.source().is_some() {
            // A text decides for itself which table it reads.
            let is_suited = self.learned_kind() == Some(kind);
            return if is_suited { Ok(spec) } else { Err(bad_input!("this formula reads no table for {kind}")) };
        }
        for (key, value) in kind.settings() {
            let index = spec.index_of(key)?;
            // Choosing the same base again would reset the settings that go with it.
            if spec.values()[index] != value {
                spec.set(index, value)?;
            }
        }
        Ok(spec)
    }

    fn learning_switch(&self) -> Option<usize> {
        self.params().iter().position(|param| param.switches_learning)
    }

    pub(crate) fn can_learn(&self) -> bool {
        self.learning_switch().is_some()
    }

    /// Whether it explores and changes its learned table as it plays.
    #[doc(hidden)]
    pub fn is_learning(&self) -> bool {
        self.learning_switch().is_some_and(|index| self.settings.value(index) == ParamValue::Switch(true))
    }

    /// The same agent, not learning, so that its games are independent.
    pub(crate) fn frozen(&self) -> Self {
        self.with_learning(false)
    }

    /// The same agent, learning if it can.
    pub(crate) fn learning(&self) -> Self {
        self.with_learning(true)
    }

    fn with_learning(&self, is_on: bool) -> Self {
        let mut spec = self.clone();
        if let Some(index) = self.learning_switch() {
            spec.settings.put(index, ParamValue::Switch(is_on));
        }
        spec
    }

    /// The table of a live agent that was built from this spec, with all that it has learned since.
    pub(crate) fn learned_table_of(&self, agent: &dyn Agent) -> Option<LearnedTable> {
        (self.design.learned_table)(agent)
    }
}

impl AgentSpec {
    /// Makes the agent from the models that it needs.
    #[doc(hidden)]
    pub fn build_with(&self, models: Models) -> Result<Box<dyn Agent>> {
        if let (Some(id), None) = (self.own_network(), &models.network) {
            return Err(self.missing_network(id));
        }
        (self.design.build)(&self.settings, models)
    }

    /// Named figures by which this agent judges a board with `rows` visible rows.
    #[doc(hidden)]
    pub fn board_figures(&self, board: &Board, rows: u8) -> Vec<(&'static str, f64)> {
        (self.design.board_figures)(&self.settings, board, rows)
    }
}
