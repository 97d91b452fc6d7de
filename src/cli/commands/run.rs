//! `stacklab run`: games of one agent.

use std::path::PathBuf;

use clap::Args;

use crate::cli::machine::Machine;
use crate::cli::options::GameArgs;
use crate::cli::output::Output;
use crate::cli::{files, players};
use crate::engine::{Record, Rules};
use crate::error::{Result, bad_input};
use crate::formats::replay;
use crate::lab::Setup;
use crate::lab::compare::Compare;

/// Play games with one agent
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab run --agent linear:preset=dt10 --rules research --height 10 --games 100")]
pub(super) struct RunArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT")]
    agent: String,
    /// Save the first game as a replay
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

pub(super) fn run(machine: &Machine, args: RunArgs) -> Result<Output> {
    let setup = args.game.setup(Rules::GUIDELINE, |rules| Setup::new(rules, 1))?;
    let mut job = Compare::new(setup, &[players::parse(&args.agent)?]);
    let Some(path) = args.replay else { return machine.run(&mut job) };
    if job.grid.setup.games > 1 {
        return Err(bad_input!("--replay saves one game; choose it with --first-game and leave out --games"));
    }
    files::check_writable(&path)?;
    job.grid.arms[0].moves = Some(Vec::new());
    let output = machine.run(&mut job)?;

    let arm = &job.grid.arms[0];
    let mut record = Record::new(job.grid.setup.start(0));
    // A replay names no file or command.
    record.set_player(&arm.player.spec().map_or("an outside bot".to_owned(), ToString::to_string));
    for &mv in arm.moves.iter().flatten() {
        record.play(mv);
    }
    files::write(&path, &[replay::write(&record).as_bytes(), b"\n"])?;
    Ok(output)
}
