//! The flags that several commands share.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::files;
use crate::engine::Rules;
use crate::error::{Result, bad_input};
use crate::formats::sequence;
use crate::lab::defaults::Request;
use crate::lab::{FIRST_TUNING_GAME, Measure, Setup};
use crate::text::Limit;

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// guideline, research or tetrix [default: guideline; research for inspect, lifetime and train]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    #[arg(long, value_name = "N", help = format!("Visible rows, {} to {}", Rules::MIN_ROWS, Rules::MAX_ROWS))]
    height: Option<String>,
    /// Pieces shown ahead, 0 to 6
    #[arg(long, value_name = "N")]
    preview: Option<String>,
    /// Allow hold
    #[arg(long, value_name = "on|off")]
    hold: Option<String>,
    /// uniform, bag or history
    #[arg(long, value_name = "NAME")]
    randomizer: Option<String>,
    /// The move budget: the piece falls a row with each key press
    #[arg(long, value_name = "on|off")]
    budget: Option<String>,
    /// Garbage that rises faster and faster
    #[arg(long, value_name = "on|off")]
    rising: Option<String>,
    /// The dig race: clear this many rows of garbage in the fewest pieces, such as 10, 18 or 100
    #[arg(long, value_name = "N")]
    dig: Option<String>,
}

impl RuleArgs {
    /// The rules that the flags give, starting from `default` if they name no rule set.
    pub fn or_default(&self, default: Rules) -> Result<Rules> {
        Ok(self.given(default)?.unwrap_or(default))
    }

    /// The same, or nothing if there is no flag.
    fn given(&self, default: Rules) -> Result<Option<Rules>> {
        let Self { rules, height, preview, hold, randomizer, budget, rising, dig } = self;
        let options = [
            ("height", height),
            ("preview", preview),
            ("hold", hold),
            ("randomizer", randomizer),
            ("budget", budget),
            ("rising", rising),
            ("dig", dig),
        ];
        if rules.is_none() && options.iter().all(|(_, value)| value.is_none()) {
            return Ok(None);
        }
        let mut rules = match rules {
            Some(text) => text.parse()?,
            None => default,
        };
        for (key, value) in options {
            if let Some(value) = value {
                rules = rules.with(key, value)?;
            }
        }
        Ok(Some(rules))
    }
}

#[derive(Args)]
pub(super) struct GameArgs {
    /// Decides every game's pieces [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Games for each agent [default: 1 for run, 200 for compare, 100 for sweep, otherwise 20; with no rule flags,
    /// fewer for tune and for slow agents]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    games: Option<u64>,
    /// The index of the first game, to split a run across machines
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..FIRST_TUNING_GAME / 2))]
    first_game: u64,
    /// Stop each game here; 0 for never [default: 10000, or 10 for each row to dig if that is more; none for research on up to 10 rows;
    /// in a contest, its own limit]
    #[arg(long, value_name = "N")]
    max_pieces: Option<u64>,
    /// Play one game on this file's pieces; may be repeated
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    sequence: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl GameArgs {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(Setup::DEFAULT_SEED)
    }

    /// Whether any flag says which games to play, or for how long.
    pub fn chooses_games(&self) -> bool {
        self.games.is_some() || self.first_game > 0 || self.max_pieces.is_some() || !self.sequence.is_empty()
    }

    /// What the flags ask for. Those that name no rule set change `rules`.
    pub fn request(&self, rules: Rules) -> Result<Request> {
        let rules = self.rules.given(rules)?;
        if !self.sequence.is_empty() && self.games.is_some_and(|games| games != self.sequence.len() as u64) {
            return Err(bad_input!("each --sequence is one game, so leave out --games"));
        }
        let mut sequences = Vec::new();
        for path in &self.sequence {
            let pieces = files::read_as(path, Limit::FILE, sequence::read)?;
            sequences.push((path.display().to_string(), pieces.into()));
        }
        Ok(Request {
            rules,
            measure: None,
            max_pieces: self.max_pieces,
            games: self.games,
            seed: self.seed,
            first_game: self.first_game,
            sequences,
        })
    }
}

/// The games of an experiment, and what they are judged by.
#[derive(Args)]
pub(super) struct MeasuredGameArgs {
    /// What the games are judged by: lines, score, attack or pieces [default: with no rule flags, the score of a race
    /// of 150 pieces; with --dig or --rising, pieces; otherwise lines. For run: lines, or with --dig pieces]
    #[arg(long, value_name = "NAME")]
    measure: Option<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

impl MeasuredGameArgs {
    pub fn request(&self) -> Result<Request> {
        let measure: Option<Measure> = self.measure.as_deref().map(str::parse).transpose()?;
        Ok(Request { measure, ..self.game.request(Rules::GUIDELINE)? })
    }
}
