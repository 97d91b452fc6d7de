//! `stacklab tune`: a search for better weights.

use std::path::PathBuf;

use clap::{Args, value_parser};
use strum::VariantNames;

use crate::agents::AgentSpec;
use crate::cli::files::Destination;
use crate::cli::machine::Machine;
use crate::cli::options::GameArgs;
use crate::cli::output::Output;
use crate::cli::players;
use crate::engine::{Contest, Rules};
use crate::error::{Result, bad_input, pick};
use crate::lab::tune::{Plan, Tune, TuneLifetime, TuneWins};
use crate::lab::{Job, Measure, Setup};

/// Search for better weights, and measure them on unseen games
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab tune --agent linear:preset=dellacherie --rules research --height 7")]
pub(crate) struct TuneArgs {
    /// The agent to start from
    #[arg(long, value_name = "AGENT")]
    agent: String,
    /// Rounds of the search
    #[arg(long, value_name = "N", default_value_t = Plan::default().generations, value_parser = value_parser!(u64).range(1..=100_000))]
    generations: u64,
    /// Weight vectors in each round
    #[arg(long, value_name = "N", default_value_t = Plan::default().population, value_parser = value_parser!(u64).range(4..=10_000))]
    population: u64,
    /// Unseen games for the final measurement
    #[arg(long, value_name = "N", default_value_t = Plan::default().test_games, value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    test_games: u64,
    /// How far the first round strays, relative to the size of the weights
    #[arg(long, value_name = "X", default_value_t = Plan::default().spread)]
    spread: f64,
    /// What to improve: lines, score, attack, pieces, or lifetime, which is estimated as `stacklab lifetime` does
    /// [default: lines; in a dig race, the fewest pieces]
    #[arg(long, value_name = "NAME")]
    measure: Option<String>,
    /// Tune for battles won against this agent, in place of a measure
    #[arg(long, value_name = "AGENT", conflicts_with_all = ["measure", "paths"])]
    against: Option<String>,
    /// With --measure lifetime: the paths from each level of danger, for each weight vector [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(10..=100_000))]
    paths: Option<u32>,
    /// The weights to tune: a,b,c or all [default: the main ones and all that are not zero]
    #[arg(long, value_name = "KEYS")]
    keys: Option<String>,
    /// Where to write a tuned formula's text; `-` prints it in place of the result
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

pub(super) fn run(machine: &Machine, args: TuneArgs) -> Result<Option<Output>> {
    let start = players::parse(&args.agent)?.spec()?.clone();
    let Some(path) = args.out.clone() else {
        return Ok(Some(machine.run(&mut *job(start, args)?)?));
    };
    if start.source().is_none() {
        return Err(bad_input!("--out saves a formula's text, and the {} agent has none", start.design.name));
    }
    let mut job = job(start, args)?;
    let destination = Destination::new(&path)?;
    let output = machine.run(&mut *job)?;
    let tuned: AgentSpec = output.json["agent"].as_str().unwrap_or_default().parse()?;
    destination.write(tuned.source().unwrap_or_default().as_bytes())?;
    Ok((!destination.is_standard_output()).then_some(output))
}

/// The kind of tuning that the flags ask for.
fn job(start: AgentSpec, args: TuneArgs) -> Result<Box<dyn Job>> {
    let TuneArgs { generations, population, test_games, spread, measure, against, paths, keys, game, .. } = args;
    if !(0.001..=100.0).contains(&spread) {
        return Err(bad_input!("--spread must be from 0.001 to 100"));
    }
    let plan = Plan { generations, population, test_games, spread, keys: keys.unwrap_or_default(), ..Plan::default() };
    if let Some(opponent) = against {
        let usual = |rules| Setup { max_pieces: Some(Contest::Battle.info().usual_pieces), ..Setup::new(rules, 20) };
        let setup = game.setup(Rules::GUIDELINE, usual)?;
        return Ok(Box::new(TuneWins::new(setup, start, players::parse(&opponent)?, plan)?));
    }
    let setup = game.setup(Rules::GUIDELINE, |rules| Setup::new(rules, 20))?;
    let measure = measure.unwrap_or_else(|| Measure::usual(setup.rules).to_string());
    let measures = [Measure::VARIANTS, &["lifetime"]].concat();
    let measure = measures[pick("measure", &measure, &measures)?];
    if measure == "lifetime" {
        if game.chooses_games() {
            return Err(bad_input!("a lifetime is not measured on whole games, so its effort is set by --paths alone"));
        }
        let paths = paths.map_or(TuneLifetime::PATHS, |paths| paths as usize);
        return Ok(Box::new(TuneLifetime::new(setup.rules, setup.seed, start, plan, paths)?));
    }
    if paths.is_some() {
        return Err(bad_input!("--paths goes with --measure lifetime"));
    }
    Ok(Box::new(Tune::new(setup, start, Plan { measure: measure.parse()?, ..plan })?))
}
