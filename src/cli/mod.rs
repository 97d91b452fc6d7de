//! The `stacklab` command.

mod caller;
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

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::error::{ContextKind, ErrorKind};
use clap::{Parser, value_parser};

pub use self::caller::Caller;
use self::commands::Command;
use self::files::Destination;
use self::machine::Machine;
use self::output::Format;
use crate::agents::Network;
use crate::error::{Error, Result};
use crate::text::Limit;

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

/// Runs the command that `words` give, such as `run --agent linear`, and returns its JSON.
///
/// # Errors
/// As the command line reports them, or from the caller.
pub fn call(words: &[String], caller: Arc<dyn Caller>) -> Result<String> {
    let line = std::iter::once("stacklab").chain(words.iter().map(String::as_str));
    let cli = Cli::try_parse_from(line).map_err(|error| one_line(&error))?;
    let machine = Machine::new(cli.threads.map(usize::from), Format::Json)?.working_for(caller);
    files::forget_inputs();
    Ok(cli.command.run(&machine)?.unwrap_or_default().json.to_string())
}

/// Writes a network's file, whole or not at all.
///
/// # Errors
/// If it cannot be written.
pub fn save_network(path: &Path, network: &Network) -> Result<()> {
    Destination::even_if_read(path)?.write(network.bytes())
}

/// Reads a network's file.
///
/// # Errors
/// If it cannot be read, or is refused.
pub fn load_network(path: &Path) -> Result<Network> {
    files::read_as(path, Limit::NETWORK, Network::read)
}

/// What clap found wrong, on one line.
fn one_line(error: &clap::Error) -> Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let [argument, value, other] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg].map(context);
    let mut cause = match error.kind() {
        ErrorKind::InvalidSubcommand => format!("unknown command `{}`", context(ContextKind::InvalidSubcommand)),
        ErrorKind::UnknownArgument => format!("unexpected argument `{argument}`"),
        ErrorKind::MissingRequiredArgument => format!("this command needs {argument}"),
        ErrorKind::ArgumentConflict if argument == other => format!("{argument} is given more than once"),
        ErrorKind::ArgumentConflict => format!("{argument} cannot go with {other}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{argument} needs a value"),
        _ if !argument.is_empty() => format!("{argument} cannot be `{value}`"),
        kind => kind.to_string(),
    };
    if let Some(reason) = std::error::Error::source(error) {
        cause += &format!(": {reason}");
    }
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::ValidValue].map(context);
    if let Some(suggestion) = suggestions.iter().find(|suggestion| !suggestion.is_empty()) {
        cause += &format!("; did you mean `{suggestion}`?");
    }
    Error::Input(cause)
}

fn run(cli: Cli) -> Result<()> {
    let format = match (cli.json, cli.csv) {
        (true, _) => Format::Json,
        (_, true) => Format::Csv,
        _ => Format::Text,
    };
    let machine = Machine::new(cli.threads.map(usize::from), format)?;
    match cli.command.run(&machine)? {
        Some(output) => output.print(format),
        None => Ok(()),
    }
}
