//! The choices around a person's game, which are what its link holds.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray, VariantNames};

use super::arena::RoundSetup;
use super::opponent::Opponent;
use super::pace::Pace;
use super::stored_as_link;
use crate::agents::{AgentSpec, roles};
use crate::engine::{Aim, Rules};
use crate::error::{Result, bad_input, pick_variant, quoted};
use crate::formats::link::Link;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Marathon,
    Sprint,
    Attack,
    Versus,
    Dig,
    Practice,
}

impl Mode {
    pub fn title(self) -> &'static str {
        match self {
            Self::Marathon => "Marathon",
            Self::Sprint => "Sprint",
            Self::Attack => "Score attack",
            Self::Versus => "Versus",
            Self::Dig => "Dig race",
            Self::Practice => "Practice",
        }
    }

    pub fn goal(self) -> &'static str {
        match self {
            Self::Marathon => "Clear 150 lines while the pieces fall faster and faster.",
            Self::Sprint => "Clear 40 lines as fast as you can.",
            Self::Attack => "Score all you can in two minutes.",
            Self::Versus => "Clears send garbage to an agent, and its clears to you.",
            Self::Dig => "Clear every grey row with as few pieces as you can.",
            Self::Practice => "Take your time, take moves back, and ask for hints.",
        }
    }

    /// What an agent that helps or opposes the person should try for.
    pub fn aim(self) -> Aim {
        match self {
            Self::Marathon | Self::Attack | Self::Practice => Aim::Points,
            Self::Sprint => Aim::Survival,
            Self::Versus => Aim::Battle,
            Self::Dig => Aim::Dig,
        }
    }

    /// The lines that end the game.
    pub fn line_goal(self) -> Option<u64> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Attack | Self::Versus | Self::Dig | Self::Practice => None,
        }
    }

    /// The seconds that end the game.
    pub fn time_limit(self) -> Option<f64> {
        (self == Self::Attack).then_some(120.0)
    }
}

/// When practice shows the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Hints {
    Request,
    Mistake,
    Always,
}

impl Hints {
    pub fn title(self) -> &'static str {
        match self {
            Self::Request => "on request",
            Self::Mistake => "after a mistake",
            Self::Always => "always",
        }
    }
}

/// It is stored as its link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlaySetup {
    pub mode: Mode,
    /// The opponent, who also stands in.
    pub agent: AgentSpec,
    pub pace: Pace,
    /// `None` for new pieces in every game.
    pub seed: Option<u64>,
    /// The length of a dig race: one of [`Rules::DIG_RACES`].
    pub rows: u16,
    /// In practice, the level whose gravity pulls the pieces, or 0 for none.
    pub gravity: u8,
    pub hints: Hints,
}

impl Default for PlaySetup {
    fn default() -> Self {
        Self {
            mode: Mode::Marathon,
            agent: roles::opponent(),
            pace: Pace::Casual,
            seed: None,
            rows: Rules::DIG_RACES[0],
            gravity: 0,
            hints: Hints::Request,
        }
    }
}

impl PlaySetup {
    pub const MAX_GRAVITY: u8 = 20;

    /// The mode's title, with the length of a dig race.
    pub fn title(&self) -> String {
        match self.mode {
            Mode::Dig => format!("{}, {} rows", self.mode.title(), self.rows),
            mode => mode.title().to_owned(),
        }
    }

    /// The named opponent that it is a battle against, if it is one.
    pub fn opponent(&self) -> Option<Opponent> {
        let is_it = |opponent: &Opponent| opponent.pace() == self.pace && opponent.agent() == self.agent;
        Opponent::VARIANTS.iter().copied().find(|opponent| self.mode == Mode::Versus && is_it(opponent))
    }

    /// What the agent is called here.
    pub fn agent_title(&self) -> String {
        self.opponent().map_or_else(|| self.agent.title().to_owned(), |opponent| opponent.to_string())
    }

    /// The same choices in another mode. A named opponent stays in Versus, since it would make a poor stand-in.
    pub fn in_mode(&self, mode: Mode) -> Self {
        let Self { agent, pace, .. } =
            if mode != self.mode && self.opponent().is_some() { Self::default() } else { self.clone() };
        Self { mode, agent, pace, ..self.clone() }
    }

    pub fn against(&self, agent: AgentSpec, pace: Pace) -> Self {
        Self { mode: Mode::Versus, agent, pace, ..self.clone() }
    }

    /// Whether the visitor has chosen neither an agent nor a pace.
    pub fn has_default_agent(&self) -> bool {
        let default = Self::default();
        self.agent == default.agent && self.pace == default.pace
    }

    /// The name under which its results are kept.
    pub fn history_name(&self) -> String {
        match self.mode {
            Mode::Dig => format!("{}-{}", self.mode, self.rows),
            mode => mode.to_string(),
        }
    }

    pub fn from_link(link: &Link) -> Result<Self> {
        link.allow(&["mode", "agent", "pace", "seed", "rows", "gravity", "hints"])?;
        let mut setup = Self::default();
        if let Some(mode) = link.get("mode") {
            setup.mode = pick_variant("mode", mode)?;
        }
        if let Some(agent) = link.get("agent") {
            setup.agent = agent.parse()?;
        }
        if let Some(pace) = link.get("pace") {
            setup.pace = pick_variant("pace", pace)?;
        }
        setup.seed = link.get("seed").map(RoundSetup::read_seed).transpose()?;
        if let Some(rows) = link.get("rows") {
            setup.rows = read_rows(rows)?;
        }
        if let Some(gravity) = link.get("gravity") {
            setup.gravity = text::whole("`gravity`", gravity, 0..=Self::MAX_GRAVITY.into())? as u8;
        }
        if let Some(hints) = link.get("hints") {
            setup.hints = pick_variant("choice of hints", hints)?;
        }
        Ok(setup)
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("play");
        link.add("mode", self.mode);
        link.add("agent", &self.agent);
        link.add("pace", self.pace);
        if let Some(seed) = self.seed {
            link.add("seed", seed);
        }
        // The choices of a single mode are written only once they have been changed.
        let default = Self::default();
        if self.rows != default.rows {
            link.add("rows", self.rows);
        }
        if self.gravity != default.gravity {
            link.add("gravity", self.gravity);
        }
        if self.hints != default.hints {
            link.add("hints", self.hints);
        }
        link
    }
}

fn read_rows(written: &str) -> Result<u16> {
    let [short, middle, long] = Rules::DIG_RACES;
    let rows = written.trim().parse().ok().filter(|rows| Rules::DIG_RACES.contains(rows));
    rows.ok_or_else(|| bad_input!("`rows` must be {short}, {middle} or {long}, not {}", quoted(written)))
}

stored_as_link!(PlaySetup, link);
