//! The commands that run a job of the lab.

use super::args::{CompareArgs, MatchArgs, RunArgs, SweepArgs, TrainArgs, TuneArgs};
use super::{Machine, Output, files, players};
use crate::engine::Contest;
use crate::engine::{Record, Rules};
use crate::error::{Result, bad_input, pick};
use crate::formats::{brain, replay};
use crate::lab::Setup;
use crate::lab::compare::Compare;
use crate::lab::stats::Measure;
use crate::lab::sweep::{Axis, Sweep};
use crate::lab::tournament::Tournament;
use crate::lab::training::Train;
use crate::lab::tune::{Plan, Tune};
use crate::lab::yokota::Yokota;
use crate::lab::{Job, Player};

fn complete(machine: &Machine, job: &mut dyn Job) -> Result<Output> {
    machine.complete(job.schedule())?;
    Ok(Output::of(job))
}

pub(super) fn run(machine: &Machine, args: RunArgs) -> Result<Output> {
    let setup = args.game.setup(Rules::GUIDELINE, |rules| Setup::new(rules, 1))?;
    let mut job = Compare::new(setup, &[players::parse(&args.agent)?]);
    let Some(path) = args.replay else { return complete(machine, &mut job) };
    if job.grid.setup.games > 1 {
        return Err(bad_input!("--replay saves one game; choose it with --first-game and leave out --games"));
    }
    files::check_writable(&path)?;
    job.grid.arms[0].moves = Some(Vec::new());
    let output = complete(machine, &mut job)?;
    let (arm, mut record) = (&job.grid.arms[0], Record::new(job.grid.setup.start(0)));
    // A replay names no file or command.
    record.set_player(&arm.player.spec().map_or("an outside bot".to_owned(), ToString::to_string));
    arm.moves.iter().flatten().for_each(|&mv| _ = record.play(mv));
    files::write(&path, &[replay::write(&record).as_bytes(), b"\n"])?;
    Ok(output)
}

pub(super) fn compare(machine: &Machine, args: CompareArgs) -> Result<Output> {
    let players = players::parse_all(&args.agent)?;
    if !(2..=26).contains(&players.len()) {
        return Err(bad_input!("compare needs --agent from 2 to 26 times"));
    }
    complete(machine, &mut Compare::new(args.game.setup(Rules::GUIDELINE, |rules| Setup::new(rules, 200))?, &players))
}

pub(super) fn sweep(machine: &Machine, args: SweepArgs) -> Result<Output> {
    if args.preset.is_some() {
        return complete(
            machine,
            &mut Yokota::new(args.game.setup(Rules::TETRIX, |rules| Setup { rules, ..Yokota::setup(20) })?)?,
        );
    }
    let base = players::parse(&args.agent)?;
    let axes = args.param.iter().map(|axis| Axis::parse(base.spec()?, axis)).collect::<Result<_>>()?;
    complete(machine, &mut Sweep::new(args.game.setup(Rules::GUIDELINE, |rules| Setup::new(rules, 100))?, base, axes)?)
}

pub(super) fn tune(machine: &Machine, args: TuneArgs) -> Result<Output> {
    let TuneArgs { agent, generations, population, test_games, spread, measure, keys, game } = args;
    if !(0.001..=100.0).contains(&spread) {
        return Err(bad_input!("--spread must be from 0.001 to 100"));
    }
    let measure = Measure::ALL[pick("measure", &measure, &Measure::NAMES)?];
    let plan = Plan { generations, population, test_games, spread, measure, keys: keys.unwrap_or_default() };
    let setup = game.setup(Rules::GUIDELINE, |rules| Setup::new(rules, 20))?;
    complete(machine, &mut Tune::new(setup, players::parse(&agent)?.spec()?.clone(), plan)?)
}

pub(super) fn train(machine: &Machine, args: TrainArgs) -> Result<Output> {
    let Player::Agent(spec, None) = players::parse(&args.agent)? else {
        return Err(bad_input!("train starts a substate agent from nothing, so it takes no `brain=` or `tbp:`"));
    };
    let mut job = Train::new(spec, args.rules.or(Rules::RESEARCH)?, args.seed, args.max_pieces)?;
    files::check_writable(&args.out)?;
    let output = complete(machine, &mut job)?;
    files::write(&args.out, &[&brain::write(&job.table())])?;
    Ok(output)
}

pub(super) fn tournament(machine: &Machine, args: MatchArgs) -> Result<Output> {
    let contest: Contest = args.contest.parse()?;
    let setup = args.game.setup(Rules::GUIDELINE, |rules| Setup {
        max_pieces: Some(contest.info().usual_pieces),
        ..Setup::new(rules, 20)
    })?;
    complete(machine, &mut Tournament::new(contest, setup, &players::parse_all(&args.agent)?)?)
}
