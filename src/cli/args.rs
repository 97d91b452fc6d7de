//! The command line's grammar and help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use super::files;
use crate::engine::Rules;
use crate::error::{Result, bad_input};
use crate::formats::sequence;
use crate::formats::text::Limit;
use crate::lab::FIRST_TUNING_GAME;
use crate::lab::Setup;
use crate::lab::speed::Speed;
use crate::lab::training::Train;
use crate::lab::tune::Plan;

const AFTER_HELP: &str = "\
An agent is NAME or NAME:key=value,... with NAME one of heuristic, pagerank, substate, linear and tbp.

Examples:
  stacklab run --agent pagerank --max-pieces 1000
  stacklab compare --agent heuristic --agent heuristic:v=5 --rules research --height 10
  stacklab inspect 'v115@9gI8AeI8AeI8AeI8KeAgH' --agent linear --piece I";

/// Plays, compares and tunes falling-block agents.
#[derive(Parser)]
#[command(name = "stacklab", version, after_help = AFTER_HELP)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Print the result's table as CSV
    #[arg(long, global = true, conflicts_with = "json")]
    pub csv: bool,
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play games with one agent
    #[command(
        after_help = "Example:\n  stacklab run --agent linear:preset=dt10 --rules research --height 10 --games 100"
    )]
    Run(RunArgs),
    /// Play agents on the same games, and say which is better
    #[command(
        after_help = "Example:\n  stacklab compare --agent heuristic --agent heuristic:v=5 --rules research --height 10"
    )]
    Compare(CompareArgs),
    /// Try one or two parameters over a range
    #[command(
        after_help = "Examples:\n  stacklab sweep --agent heuristic --param v=0:20:5 --rules research\n  stacklab sweep --preset yokota"
    )]
    Sweep(SweepArgs),
    /// Search for better weights, and measure them on unseen games
    #[command(after_help = "Example:\n  stacklab tune --agent linear:preset=dellacherie --rules research --height 7")]
    Tune(TuneArgs),
    /// Teach a sub-state agent from nothing
    #[command(after_help = "Example:\n  stacklab train --agent substate:learner=td --max-pieces 500000 --out td.brain")]
    Train(TrainArgs),
    /// Hold a round-robin tournament
    #[command(after_help = "Example:\n  stacklab match --contest battle --agent pagerank --agent linear:preset=versus")]
    Match(MatchArgs),
    /// Measure a board, and rank a piece's moves on it
    #[command(
        after_help = "Example:\n  printf 'XXXX......\\nX.X.......\\n' | stacklab inspect - --agent heuristic --piece T"
    )]
    Inspect(InspectArgs),
    /// Build a table of surface ranks afresh
    #[command(after_help = "Example:\n  stacklab ranks --range 3 --steps 36")]
    Ranks(RanksArgs),
    /// Count the pieces that pagerank stacks before it must make a hole
    #[command(after_help = "Example:\n  stacklab stack --agent pagerank:range=3 --preview 2 --games 200")]
    Stack(StackArgs),
    /// Check a replay move by move
    #[command(
        after_help = "Example:\n  stacklab run --agent linear --max-pieces 50 --replay game.json && stacklab replay game.json"
    )]
    Replay(ReplayArgs),
    /// Measure speed against the plain reference code
    #[command(after_help = "Example:\n  stacklab bench --ranks")]
    Bench(BenchArgs),
    /// Offer an agent to another program by the Tetris Bot Protocol
    #[command(
        after_help = "Example:\n  stacklab run --agent 'tbp:command=stacklab bot --agent linear' --max-pieces 100"
    )]
    Bot(BotArgs),
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// guideline, research or tetrix [default: guideline; research for inspect and train]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// Visible rows, 6 to 20
    #[arg(long, value_name = "N")]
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
}

impl RuleArgs {
    pub fn or(&self, default: Rules) -> Result<Rules> {
        let Self { rules, height, preview, hold, randomizer, budget, rising } = self;
        let options = [
            ("height", height),
            ("preview", preview),
            ("hold", hold),
            ("randomizer", randomizer),
            ("budget", budget),
            ("rising", rising),
        ];
        let named = rules.as_deref().map_or(Ok(default), str::parse)?;
        options
            .into_iter()
            .try_fold(named, |rules, (key, value)| value.as_deref().map_or(Ok(rules), |value| rules.with(key, value)))
    }
}

#[derive(Args)]
pub(super) struct GameArgs {
    /// Decides every game's pieces
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    seed: u64,
    /// Games for each agent [default: 1 for run, 200 for compare, 100 for sweep, 20 for tune, match and the yokota preset]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    games: Option<u64>,
    /// The index of the first game, to split a run across machines
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..FIRST_TUNING_GAME / 2))]
    first_game: u64,
    /// Stop each game here; 0 for never [default: 10000, but none for research on up to 10 rows]
    #[arg(long, value_name = "N")]
    max_pieces: Option<u64>,
    /// Play one game on this file's pieces; may be repeated
    #[arg(long, value_name = "FILE")]
    sequence: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl GameArgs {
    /// `usual` gives the defaults under the chosen rules.
    pub fn setup(&self, rules: Rules, usual: impl Fn(Rules) -> Setup) -> Result<Setup> {
        let usual = usual(self.rules.or(rules)?);
        if !self.sequence.is_empty() && self.games.is_some_and(|games| games != self.sequence.len() as u64) {
            return Err(bad_input!("each --sequence is one game, so leave out --games"));
        }
        let read = |path: &PathBuf| {
            Ok((path.display().to_string(), files::read_as(path, Limit::FILE, sequence::read)?.into()))
        };
        let setup = Setup {
            seed: self.seed,
            first_game: self.first_game,
            games: self.games.unwrap_or(usual.games),
            max_pieces: self.max_pieces.or(usual.max_pieces).filter(|&limit| limit > 0),
            ..usual
        };
        Ok(setup.on_sequences(self.sequence.iter().map(read).collect::<Result<_>>()?))
    }
}

#[derive(Args)]
pub(super) struct RunArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT")]
    pub agent: String,
    /// Save the first game as a replay
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub(super) struct CompareArgs {
    /// Who plays; give two or more
    #[arg(long, value_name = "AGENT", required = true)]
    pub agent: Vec<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub(super) struct SweepArgs {
    /// The agent whose parameters vary
    #[arg(long, value_name = "AGENT", default_value = "heuristic")]
    pub agent: String,
    /// KEY, KEY=from:to:count or KEY=a,b,c; give one or two
    #[arg(long, value_name = "KEY=VALUES", required_unless_present = "preset")]
    pub param: Vec<String>,
    /// Yokota's 22 settings under tetrix rules, beside his published results
    #[arg(long, value_parser = ["yokota"], ignore_case = true, conflicts_with_all = ["agent", "param"])]
    pub preset: Option<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub(super) struct TuneArgs {
    /// The heuristic or linear agent to start from
    #[arg(long, value_name = "AGENT")]
    pub agent: String,
    /// Rounds of the search
    #[arg(long, value_name = "N", default_value_t = Plan::default().generations, value_parser = value_parser!(u64).range(1..=100_000))]
    pub generations: u64,
    /// Weight vectors in each round
    #[arg(long, value_name = "N", default_value_t = Plan::default().population, value_parser = value_parser!(u64).range(4..=10_000))]
    pub population: u64,
    /// Unseen games for the final measurement
    #[arg(long, value_name = "N", default_value_t = Plan::default().test_games, value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    pub test_games: u64,
    /// How far the first round strays, relative to the size of the weights
    #[arg(long, value_name = "X", default_value_t = Plan::default().spread)]
    pub spread: f64,
    /// What to maximise: lines, score or attack
    #[arg(long, value_name = "NAME", default_value = "lines")]
    pub measure: String,
    /// The weights to tune: a,b,c or all [default: the main ones and all that are not zero]
    #[arg(long, value_name = "KEYS")]
    pub keys: Option<String>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub(super) struct TrainArgs {
    /// The substate agent with its learning settings
    #[arg(long, value_name = "AGENT", default_value = "substate")]
    pub agent: String,
    /// Pieces to learn from, in all
    #[arg(long, value_name = "N", default_value_t = Train::PIECES, value_parser = value_parser!(u64).range(1..=1 << 40))]
    pub max_pieces: u64,
    /// Where to write the learned table
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Decides the training games
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    pub seed: u64,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub(super) struct MatchArgs {
    /// Who plays; give two or more
    #[arg(long, value_name = "AGENT", required = true)]
    pub agent: Vec<String>,
    /// race (150 pieces unless --max-pieces says otherwise), survival or battle (1000)
    #[arg(long, value_name = "NAME", default_value = "battle")]
    pub contest: String,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub(super) struct InspectArgs {
    /// A file, `-` for standard input, or a fumen
    pub board: String,
    /// Who ranks the moves [default: linear]
    #[arg(long, value_name = "AGENT")]
    pub agent: Option<String>,
    /// The piece to place, then any previewed ones [default: those of the fumen]
    #[arg(long, value_name = "PIECES")]
    pub piece: Option<String>,
    /// The page of a fumen
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub page: usize,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub(super) struct RanksArgs {
    /// The biggest height difference, 2 to 4
    #[arg(long, value_name = "R", default_value_t = 4, value_parser = value_parser!(u8).range(2..=4))]
    pub range: u8,
    /// Steps of the recurrence
    #[arg(long, value_name = "K", default_value_t = 45, value_parser = value_parser!(u16).range(..=1000))]
    pub steps: u16,
    /// survival or links
    #[arg(long, value_name = "NAME", default_value = "survival")]
    pub ranking: String,
}

#[derive(Args)]
pub(super) struct StackArgs {
    /// A pagerank agent; only its range and ranking matter
    #[arg(long, value_name = "AGENT", default_value = "pagerank")]
    pub agent: String,
    /// Pieces shown ahead
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=6))]
    pub preview: u8,
    /// Runs to average
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    pub games: u64,
    /// Decides every run's pieces
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    pub seed: u64,
    /// The index of the first run
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..FIRST_TUNING_GAME / 2))]
    pub first_game: u64,
    /// Stop each run here; 0 for never
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub max_pieces: u64,
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// The replay, or `-` for standard input
    pub file: PathBuf,
    /// A second replay: find the first move where the two differ
    pub other: Option<PathBuf>,
    /// Print the game as a fumen with a page for each move
    #[arg(long)]
    pub fumen: bool,
}

#[derive(Args)]
pub(super) struct BenchArgs {
    /// Games of 100,000 pieces for each agent
    #[arg(long, value_name = "N", default_value_t = Speed::GAMES, value_parser = value_parser!(u64).range(1..=10_000))]
    pub games: u64,
    /// Also time the range 4 rank table against the per-surface loop, which takes a few minutes
    #[arg(long)]
    pub ranks: bool,
}

#[derive(Args)]
pub(super) struct BotArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT", default_value = "linear:preset=versus")]
    pub agent: String,
}
