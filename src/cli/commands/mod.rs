//! The commands. Each has a file with its flags, its help and a `run` function, and a line in each list here.

mod agents;
mod bench;
mod bot;
mod challenge;
mod compare;
mod imitate;
mod inspect;
mod lifetime;
mod perft;
mod ranks;
mod replay;
mod review;
mod run;
mod stack;
mod sweep;
mod tournament;
mod train;
mod train_planner;
mod tune;

use clap::Subcommand;

use super::machine::Machine;
use super::output::Output;
use crate::error::Result;

#[derive(Subcommand)]
pub(super) enum Command {
    Agents(agents::AgentsArgs),
    Run(run::RunArgs),
    Compare(compare::CompareArgs),
    Sweep(sweep::SweepArgs),
    Tune(tune::TuneArgs),
    Lifetime(lifetime::LifetimeArgs),
    Train(train::TrainArgs),
    TrainPlanner(train_planner::TrainPlannerArgs),
    Match(tournament::MatchArgs),
    Challenge(challenge::ChallengeArgs),
    Inspect(inspect::InspectArgs),
    Ranks(ranks::RanksArgs),
    Stack(stack::StackArgs),
    Replay(replay::ReplayArgs),
    Review(review::ReviewArgs),
    Imitate(imitate::ImitateArgs),
    Perft(perft::PerftArgs),
    Bench(bench::BenchArgs),
    Bot(bot::BotArgs),
}

impl Command {
    /// Gives the result to print, unless the command has already said all that it has to.
    pub fn run(self, machine: &Machine) -> Result<Option<Output>> {
        let output = match self {
            Self::Agents(args) => agents::run(args)?,
            Self::Run(args) => return run::run(machine, args),
            Self::Compare(args) => return compare::run(machine, args),
            Self::Sweep(args) => sweep::run(machine, args)?,
            Self::Tune(args) => return tune::run(machine, args),
            Self::Lifetime(args) => lifetime::run(machine, args)?,
            Self::Train(args) => return train::run(machine, args),
            Self::TrainPlanner(args) => return train_planner::run(args).map(|()| None),
            Self::Match(args) => return tournament::run(machine, args),
            Self::Challenge(args) => challenge::run(machine, args)?,
            Self::Inspect(args) => inspect::run(machine, args)?,
            Self::Ranks(args) => ranks::run(args)?,
            Self::Stack(args) => stack::run(machine, args)?,
            Self::Replay(args) => replay::run(args)?,
            Self::Review(args) => review::run(machine, args)?,
            Self::Imitate(args) => imitate::run(args)?,
            Self::Perft(args) => perft::run(args)?,
            Self::Bench(args) => bench::run(machine, args)?,
            Self::Bot(args) => return bot::run(machine, args).map(|()| None),
        };
        Ok(Some(output))
    }
}
