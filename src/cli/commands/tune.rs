//! `stacklab tune`: a search for better weights.

use std::path::PathBuf;

use clap::{Args, value_parser};
use strum::VariantNames;

use crate::agents::AgentSpec;
use crate::cli::files::Destination;
use crate::cli::machine::Machine;
use crate::cli::options::GameArgs;
use crate::cli::output::Output;
use crate::cli::{players, terminal};
use crate::engine::Rules;
use crate::error::{Result, bad_input, pick};
use crate::lab::defaults::{LIFETIME_RULES, Request};
use crate::lab::tune::{Criterion, Tune, TuneOptions};
use crate::lab::{Job, Measure, Setup};

/// Search for better weights, and measure them on unseen games
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab tune --agent linear:preset=dellacherie --rules research --height 7")]
pub(crate) struct TuneArgs {
    /// The agent to start from
    #[arg(long, value_name = "AGENT")]
    agent: String,
    /// Rounds of the search [default: 15; with no rule flags, fewer]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=100_000))]
    generations: Option<u64>,
    /// Weight vectors in each round [default: 40; with no rule flags, fewer]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(4..=10_000))]
    population: Option<u64>,
    /// Unseen games for the final measurement [default: 500; fewer for a slow agent with no rule flags]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=Setup::MAX_GAMES))]
    test_games: Option<u64>,
    /// How far the first round strays, relative to the size of the weights
    #[arg(long, value_name = "X", default_value_t = TuneOptions::default().spread)]
    spread: f64,
    /// What to improve: lines, score, attack, pieces, or lifetime, which is estimated as `stacklab lifetime` does
    /// [default: with no rule flags, the score of a race of 150 pieces; with --dig or --rising, pieces; otherwise lines]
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
    let Some(path) = &args.out else {
        return Ok(Some(machine.run(&mut job(start, &args)?)?));
    };
    if start.source().is_none() {
        return Err(bad_input!("--out saves a formula's text, and the {} agent has none", start.design.name));
    }
    let mut job = job(start.clone(), &args)?;
    let destination = Destination::new(path)?;
    let output = machine.run(&mut job)?;
    let best = job.report().tuned.unwrap_or_else(|| {
        terminal::note("no weights were shown to be better, so the formula is saved as it was");
        start
    });
    destination.save(best.source().unwrap_or_default().as_bytes(), output)
}

fn job(start: AgentSpec, args: &TuneArgs) -> Result<Tune> {
    if !(0.001..=100.0).contains(&args.spread) {
        return Err(bad_input!("--spread must be from 0.001 to 100"));
    }
    let (setup, default) = defaults(&start, args)?;
    let plan = TuneOptions {
        generations: args.generations.unwrap_or(default.generations),
        population: args.population.unwrap_or(default.population),
        test_games: args.test_games.unwrap_or(default.test_games),
        spread: args.spread,
        keys: args.keys.clone().unwrap_or_default(),
        criterion: default.criterion,
    };
    Tune::new(setup, start, plan)
}

/// The games and the criterion that the flags ask for, with the effort that suits those.
fn defaults(start: &AgentSpec, args: &TuneArgs) -> Result<(Setup, TuneOptions)> {
    const LIFETIME: &str = "lifetime";
    if let Some(opponent) = &args.against {
        return Ok(TuneOptions::for_battles(&args.game.request(Rules::GUIDELINE)?, start, players::parse(opponent)?));
    }
    let measures = [Measure::VARIANTS, &[LIFETIME]].concat();
    let measure = args.measure.as_ref().map(|name| pick("measure", name, &measures)).transpose()?;
    match measure.map(|index| measures[index]) {
        Some(LIFETIME) if args.game.chooses_games() => {
            Err(bad_input!("a lifetime is not measured on whole games, so its effort is set by --paths alone"))
        }
        Some(LIFETIME) => {
            let rules = args.game.request(LIFETIME_RULES)?.rules.unwrap_or(LIFETIME_RULES);
            let criterion = Criterion::Lifetime { paths: args.paths.map_or(Criterion::PATHS, |paths| paths as usize) };
            Ok((Setup::open_ended(rules, args.game.seed()), TuneOptions { criterion, ..TuneOptions::default() }))
        }
        _ if args.paths.is_some() => Err(bad_input!("--paths goes with --measure lifetime")),
        name => {
            let request =
                Request { measure: name.map(str::parse).transpose()?, ..args.game.request(Rules::GUIDELINE)? };
            Ok(TuneOptions::for_games(&request, start))
        }
    }
}
