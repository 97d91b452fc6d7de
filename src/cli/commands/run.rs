//! `stacklab run`: games of one agent.

use std::path::PathBuf;

use clap::Args;

use crate::cli::files::Destination;
use crate::cli::machine::Machine;
use crate::cli::options::MeasuredGameArgs;
use crate::cli::output::Output;
use crate::cli::{players, terminal};
use crate::engine::{End, Record, Rules};
use crate::error::{Result, bad_input};
use crate::formats::replay;
use crate::lab::compare::Compare;
use crate::lab::defaults::Purpose;
use crate::lab::grid::Arm;
use crate::lab::{Setup, name_in_replay};
use crate::text::grouped;

/// Play games with one agent
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab run --agent linear:preset=dt10 --rules research --height 10 --games 100")]
pub(crate) struct RunArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT")]
    agent: String,
    /// Save the game as a replay; `-` prints it in place of the result
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    #[command(flatten)]
    games: MeasuredGameArgs,
}

pub(super) fn run(machine: &Machine, args: RunArgs) -> Result<Option<Output>> {
    let request = args.games.request()?;
    let players = [players::parse(&args.agent)?];
    let (setup, measure) = request.settle(Purpose::Run, &players);
    let mut job = Compare::new(setup, &players, measure);
    let Some(path) = args.replay else { return machine.run(&mut job).map(Some) };
    if job.grid.setup.games > 1 {
        return Err(bad_input!("--replay saves one game; choose it with --first-game and leave out --games"));
    }
    let destination = Destination::new(&path)?;
    job.grid.arms[0].moves = Some(Vec::new());
    let output = machine.run(&mut job)?;

    let record = first_game(&job.grid.setup, &job.grid.arms[0], replay::MAX_MOVES);
    destination.save((replay::write(&record) + "\n").as_bytes(), output)
}

/// Plays the moves that an arm has kept again, as far as a replay has room for them.
pub(super) fn first_game(setup: &Setup, arm: &Arm, max_moves: usize) -> Record {
    let moves = arm.moves.as_deref().unwrap_or_default();
    if moves.len() > max_moves {
        let most = grouped(max_moves as f64, 0);
        terminal::note(format_args!("the replay ends after {most} moves, which is all that a file can hold"));
    }
    let mut start = setup.start(0);
    // The game sees no further than its held piece, its current one and the preview.
    let seen = max_moves + 2 + Rules::MAX_PREVIEW;
    if start.script.len() > seen {
        start.script = start.script[..seen].to_vec().into();
    }
    let mut record = Record::new(start);
    record.set_player(&name_in_replay(&arm.player));
    for &mv in moves.iter().take(max_moves) {
        record.play(mv);
    }
    let result = arm.results.iter().find(|result| result.game == setup.first_game);
    if result.is_some_and(|result| result.end == End::Forfeited && result.pieces == record.game().pieces()) {
        record.coloured.game.forfeit();
    }
    record
}
