//! The `stacklab` command.

mod commands;
mod files;
mod machine;
mod options;
mod output;
mod players;
mod settings_list;
mod signals;
mod table_cache;
mod tbp;
mod terminal;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, value_parser};

use self::commands::Command;
use self::machine::Machine;
use crate::error::{Error, Result};

const AFTER_HELP: &str = "\
An agent is written NAME or NAME:key=value,... and `stacklab agents` lists them all.

Examples:
  stacklab run --agent pagerank --max-pieces 1000
  stacklab compare --agent heuristic --agent heuristic:v=5 --rules research --height 10
  stacklab inspect 'v115@9gI8AeI8AeI8AeI8KeAgH' --agent linear --piece I";

/// Plays, compares and tunes falling-block agents.
#[derive(Parser)]
#[command(name = "stacklab", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Print the result's table as CSV
    #[arg(long, global = true, conflicts_with = "json")]
    csv: bool,
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// Runs the command line. Exits with 2 for bad input and 1 for any other failure.
pub fn main() -> ExitCode {
    signals::clean_up_when_stopped();
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.exit()
        }
        Err(error) => Err(one_line(&error)),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    terminal::error(&error);
    ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
}

/// clap's cause and tip, without its usage text.
fn one_line(error: &clap::Error) -> Error {
    let text = error.to_string();
    let mut cause = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if line.starts_with("Usage:") || line.starts_with("For more") {
            break;
        }
        cause.push(line);
    }
    Error::Input(cause.join(" ").trim_start_matches("error: ").replace(" tip:", ";"))
}

fn run(cli: Cli) -> Result<()> {
    let mut machine = Machine::new(cli.threads.map(usize::from))?;
    machine.keeps_every_game = cli.json;
    machine.prints_csv = cli.csv;
    match cli.command.run(&machine)? {
        Some(output) => output.print(cli.json, cli.csv),
        None => Ok(()),
    }
}
