//! The `stacklab` command.

mod args;
mod bench;
mod experiments;
mod files;
mod inspect;
mod machine;
mod output;
mod players;
mod ranks;
mod replay;
mod tbp;

use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use self::args::{Cli, Command};
use self::machine::Machine;
use self::output::Output;
use crate::error::{Error, Result};

/// Runs the command line. Exits with 2 for bad input and 1 for any other failure.
pub fn main() -> ExitCode {
    files::finish_writes_on_interrupt();
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        Err(error) => Err(one_line(&error)),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {}", error.to_string().replace(char::is_control, " "));
    ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
}

/// clap's cause and tip, without its usage text.
fn one_line(error: &clap::Error) -> Error {
    let text = error.to_string();
    let lines =
        text.lines().map(str::trim).take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let joined = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    Error::Input(joined.trim_start_matches("error: ").replace(" tip:", ";"))
}

fn run(cli: Cli) -> Result<()> {
    let machine = Machine::new(cli.threads.map(usize::from))?;
    let output: Output = match cli.command {
        Command::Run(args) => experiments::run(&machine, args)?,
        Command::Compare(args) => experiments::compare(&machine, args)?,
        Command::Sweep(args) => experiments::sweep(&machine, args)?,
        Command::Tune(args) => experiments::tune(&machine, args)?,
        Command::Train(args) => experiments::train(&machine, args)?,
        Command::Match(args) => experiments::tournament(&machine, args)?,
        Command::Inspect(args) => inspect::inspect(&machine, args)?,
        Command::Ranks(args) => ranks::ranks(args)?,
        Command::Stack(args) => ranks::stack(&machine, args)?,
        Command::Replay(args) => replay::replay(args)?,
        Command::Bench(args) => bench::bench(&machine, args)?,
        Command::Bot(args) => return tbp::serve(&machine, &players::parse(&args.agent)?),
    };
    output.print(cli.json, cli.csv)
}
