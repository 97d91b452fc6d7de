//! Everything that decides an arena round, which is what its link holds.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::challenge::ChallengeSetup;
use super::stored_as_link;
use crate::agents::AgentSpec;
use crate::agents::spec_text::opening_seats;
use crate::engine::{Aim, Contest, Rules, Start};
use crate::error::{Result, bad_input, pick, pick_variant};
use crate::formats::link::Link;
use crate::lab::Setup;
use crate::lab::challenge::Conditions;
use crate::text;

pub const MAX_SEATS: usize = 6;

/// One of the speeds at which agents can be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(usize);

impl Speed {
    /// Pieces a second, as a link writes them.
    const NAMES: [&str; 11] = ["0.25", "0.5", "1", "2", "3", "5", "10", "30", "100", "1000", "max"];
    /// About what a casual player manages.
    pub const PERSON: Self = Self(2);
    pub const DEFAULT: Self = Self(4);
    /// Fast enough to see a whole game go by.
    pub const BRISK: Self = Self(7);
    pub const TOP: Self = Self(Self::NAMES.len() - 1);

    /// The speed at a notch of the slider.
    pub fn at(notch: usize) -> Self {
        Self(notch).min(Self::TOP)
    }

    pub fn notch(self) -> usize {
        self.0
    }

    pub fn pieces_a_second(self) -> f64 {
        Self::NAMES[self.0].parse().unwrap_or(f64::INFINITY)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[self.0])
    }
}

/// A round, whoever plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundSetup {
    pub rules: Rules,
    pub seed: u64,
    /// Which of the seed's games, from 0.
    pub game: u64,
    pub contest: Contest,
    /// In place of the contest's own, for an experiment's game whose players were told another.
    pub aim: Option<Aim>,
    /// Each seat's limit.
    pub pieces: u64,
    pub speed: Speed,
}

impl Default for RoundSetup {
    fn default() -> Self {
        Self {
            rules: Rules::GUIDELINE,
            seed: Setup::DEFAULT_SEED,
            game: 0,
            contest: Contest::Race,
            aim: None,
            pieces: Contest::Race.info().default_pieces,
            speed: Speed::DEFAULT,
        }
    }
}

impl RoundSetup {
    pub fn start(&self) -> Start {
        let start = self.contest.start(&Start::new(self.rules, self.seed, self.game));
        Start { aim: self.aim.unwrap_or(start.aim), ..start }
    }

    /// The same round under another contest, at that contest's usual length.
    pub fn with_contest(self, contest: Contest) -> Self {
        Self { contest, aim: None, rules: contest.fit(self.rules), pieces: contest.default_limit(self.rules), ..self }
    }

    /// The same round under other rules. A limit that nobody has chosen follows the length of a dig race.
    pub fn with_rules(self, rules: Rules) -> Self {
        let is_default_length = self.pieces == self.contest.default_limit(self.rules);
        let pieces = if is_default_length { self.contest.default_limit(rules) } else { self.pieces };
        Self { rules: self.contest.fit(rules), pieces, ..self }
    }

    /// Whether results under the two can be counted together.
    pub fn is_same_test_as(&self, other: &Self) -> bool {
        self.rules == other.rules
            && self.contest == other.contest
            && self.aim == other.aim
            && self.pieces == other.pieces
    }

    /// People play by the guideline rules only.
    pub fn allows_people(&self) -> bool {
        self.rules.allow_people()
    }

    pub fn read_seed(text: &str) -> Result<u64> {
        text::whole("the seed", text, 0..=u64::MAX)
    }

    pub fn read_game(text: &str) -> Result<u64> {
        text::whole("the game", text, 0..=u64::MAX)
    }
}

/// It is stored as its link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ArenaSetup {
    pub round: RoundSetup,
    pub seats: Vec<AgentSpec>,
    pub challenge: Option<ChallengeSetup>,
}

impl Default for ArenaSetup {
    fn default() -> Self {
        Self::of(opening_seats())
    }
}

impl ArenaSetup {
    /// These agents in the usual round.
    pub fn of(seats: Vec<AgentSpec>) -> Self {
        Self { round: RoundSetup::default(), seats, challenge: None }
    }

    /// A challenge's contest, with this entrant or else its own in the first seat.
    pub fn for_challenge(setup: ChallengeSetup, entrant: Option<AgentSpec>) -> Self {
        let challenge = setup.challenge;
        let Conditions { contest, rules, max_pieces: pieces } = challenge.conditions;
        let seats = std::iter::once(entrant.unwrap_or_else(|| challenge.start())).chain(setup.rivals()).collect();
        Self { round: RoundSetup { contest, rules, pieces, ..RoundSetup::default() }, seats, challenge: Some(setup) }
    }

    /// The shortest link to an agent. With one seat, it also serves as a line of a roster.
    pub fn link_to_agent(spec: &AgentSpec) -> Link {
        let mut link = Link::new("arena");
        link.add("seat", spec);
        link
    }

    pub fn from_link(link: &Link) -> Result<Self> {
        let keys = ["seat", "rules", "seed", "game", "contest", "aim", "pieces", "speed"];
        link.allow(&[&keys[..], &ChallengeSetup::KEYS].concat())?;
        let Conditions { contest, rules, max_pieces: pieces } = Conditions::in_link(link)?;
        let mut round = RoundSetup { contest, rules, pieces, ..RoundSetup::default() };
        if let Some(seed) = link.get("seed") {
            round.seed = RoundSetup::read_seed(seed)?;
        }
        if let Some(game) = link.get("game") {
            round.game = RoundSetup::read_game(game)?;
        }
        if let Some(aim) = link.get("aim") {
            round.aim = Some(pick_variant::<Aim>("aim", aim)?.check(round.rules)?);
        }
        if let Some(speed) = link.get("speed") {
            round.speed = Speed(pick("speed", speed, &Speed::NAMES)?);
        }
        if link.all("seat").count() > MAX_SEATS {
            return Err(bad_input!("the arena has at most {MAX_SEATS} seats"));
        }
        let seats: Vec<AgentSpec> = link.all("seat").map(str::parse).collect::<Result<_>>()?;
        let Some(challenge) = ChallengeSetup::from_link(link)? else {
            return Ok(Self { round, seats: if seats.is_empty() { opening_seats() } else { seats }, challenge: None });
        };
        // A challenge has its own contest and rivals, whatever else the link says.
        let setup = Self::for_challenge(challenge, seats.into_iter().next());
        let RoundSetup { seed, game, speed, .. } = round;
        Ok(Self { round: RoundSetup { seed, game, speed, ..setup.round }, ..setup })
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("arena");
        link.add("rules", self.round.rules);
        link.add("seed", self.round.seed);
        if self.round.game > 0 {
            link.add("game", self.round.game);
        }
        link.add("contest", self.round.contest);
        if let Some(aim) = self.round.aim {
            link.add("aim", aim);
        }
        link.add("pieces", self.round.pieces);
        link.add("speed", self.round.speed);
        for seat in &self.seats {
            link.add("seat", seat);
        }
        if let Some(challenge) = &self.challenge {
            challenge.add_to(&mut link);
        }
        link
    }
}

stored_as_link!(ArenaSetup, link);
