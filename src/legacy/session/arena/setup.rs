//! Everything that decides an arena round, which is what its link holds.

use crate::agents::{AgentSpec, DESIGNS};
use crate::engine::Contest;
use crate::engine::{Rules, Start};
use crate::error::{Result, bad_input, pick};
use crate::formats::link::Link;
use crate::formats::text;
use crate::lab::Setup;

pub(crate) const MAX_SEATS: usize = 6;
/// Every game keeps its moves for its replay, so even open play ends.
pub(crate) const MAX_PIECES: u64 = 250_000;
/// Pieces a second, as written in a link.
pub(crate) const SPEEDS: [&str; 11] = ["0.25", "0.5", "1", "2", "3", "5", "10", "30", "100", "1000", "max"];
pub(crate) const CONTESTS: [&str; 4] = ["race", "survival", "battle", "open"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ArenaSetup {
    pub rules: Rules,
    pub seed: u64,
    pub game: u64,
    /// `None` is open play.
    pub contest: Option<Contest>,
    pub pieces: u64,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub seats: Vec<AgentSpec>,
}

impl Default for ArenaSetup {
    fn default() -> Self {
        Self {
            rules: Rules::GUIDELINE,
            seed: Setup::DEFAULT_SEED,
            game: 0,
            contest: Some(Contest::Race),
            pieces: Contest::Race.pieces(),
            speed: 4,
            seats: DESIGNS[..3].iter().map(|design| AgentSpec::new(design)).collect(),
        }
    }
}

impl ArenaSetup {
    /// An index into [`CONTESTS`].
    pub fn contest_index(&self) -> usize {
        self.contest.map_or(Contest::ALL.len(), |contest| contest as usize)
    }

    /// Changes the contest, with its usual length.
    pub fn set_contest(&mut self, index: usize) {
        self.contest = Contest::ALL.get(index).copied();
        self.pieces = self.contest.map_or(MAX_PIECES, Contest::pieces);
    }

    pub fn pace(&self) -> f64 {
        text::number(SPEEDS[self.speed]).unwrap_or(f64::INFINITY)
    }

    pub fn start(&self) -> Start {
        Start::new(self.contest.map_or(self.rules, |contest| contest.rules(self.rules)), self.seed, self.game)
    }

    /// Changes one value as a link writes it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "rules" => self.rules = value.parse()?,
            "seed" => self.seed = text::whole("the seed", value, 0..=u64::MAX)?,
            "game" => self.game = text::whole("the game", value, 0..=u64::MAX)?,
            "contest" => self.set_contest(pick("contest", value, &CONTESTS)?),
            "pieces" => self.pieces = text::whole("pieces", value, 1..=MAX_PIECES)?,
            _ => self.speed = pick("speed", value, &SPEEDS)?,
        }
        Ok(())
    }

    pub fn from_link(link: &Link) -> Result<Self> {
        const KEYS: [&str; 7] = ["seat", "rules", "seed", "game", "contest", "pieces", "speed"];
        link.allow(&KEYS)?;
        let mut setup = Self::default();
        KEYS[1..].iter().try_for_each(|key| link.get(key).map_or(Ok(()), |value| setup.set(key, value)))?;
        match link.all("seat").count() {
            0 => {}
            1..=MAX_SEATS => setup.seats = link.all("seat").map(str::parse).collect::<Result<_>>()?,
            _ => return Err(bad_input!("the arena has at most {MAX_SEATS} seats")),
        }
        Ok(setup)
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("arena");
        link.add("rules", self.rules);
        link.add("seed", self.seed);
        if self.game > 0 {
            link.add("game", self.game);
        }
        link.add("contest", CONTESTS[self.contest_index()]);
        link.add("pieces", self.pieces);
        link.add("speed", SPEEDS[self.speed]);
        self.seats.iter().for_each(|seat| link.add("seat", seat));
        link
    }
}
