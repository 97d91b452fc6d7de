//! `stacklab challenge`: the ladder of goals for one's own sliders and formulas.

use clap::Args;
use serde_json::json;

use crate::agents::AgentSpec;
use crate::cli::machine::Machine;
use crate::cli::output::Output;
use crate::cli::players;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::Setup;
use crate::lab::challenge::{Attempt, CHALLENGES, Challenge};

/// List the challenges, show one, or judge an agent at it
#[derive(Args)]
#[command(
    after_help = "Examples:\n  stacklab challenge\n  stacklab challenge greed --agent heuristic:v=25,hold=on,greed=20\n  stacklab challenge outlast --agent formula:file=mine.txt"
)]
pub(in crate::cli) struct ChallengeArgs {
    /// Which challenge
    id: Option<String>,
    /// The agent to judge
    #[arg(long, value_name = "AGENT", requires = "id")]
    agent: Option<String>,
    /// Someone's agent to beat, in place of the challenge's own goal
    #[arg(long, value_name = "AGENT", requires = "agent")]
    rival: Option<String>,
    /// Decides every game's pieces
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    seed: u64,
}

pub(super) fn run(machine: &Machine, args: ChallengeArgs) -> Result<Output> {
    let Some(id) = args.id else { return Ok(list(CHALLENGES)) };
    let challenge = Challenge::find(&id)?;
    let Some(agent) = args.agent else {
        let mut output = list(std::slice::from_ref(challenge));
        let (hint, start) = (challenge.hint, start_of(challenge));
        output.findings.push(match challenge.sliders() {
            Some(keys) => format!("{hint} Start from {start}, and change only {}.", keys.join(", ")),
            None => format!("{hint} Start from this formula:\n\n{}", start.trim_end()),
        });
        return Ok(output);
    };
    let rival = args.rival.as_deref().map(entrant).transpose()?;
    machine.run(&mut Attempt::new(challenge, &entrant(&agent)?, rival.as_ref(), args.seed)?)
}

fn entrant(text: &str) -> Result<AgentSpec> {
    let player = players::parse(text)?;
    if player.own_model().is_some() {
        return Err(bad_input!("a challenge takes no `brain=` and no network, so that anyone can check it"));
    }
    player.spec().cloned()
}

/// A formula's text, or else a spec.
fn start_of(challenge: &Challenge) -> String {
    let start = challenge.start();
    start.source().map_or_else(|| start.to_string(), str::to_owned)
}

fn list(challenges: &[Challenge]) -> Output {
    let mut sheet = Sheet::new(["challenge", "title", "goal"]);
    let mut listed = Vec::new();
    for challenge in challenges {
        let Challenge { id, title, goal, hint, .. } = challenge;
        sheet.rows.push([id, title, goal].map(Entry::text).into());
        let (start, sliders) = (start_of(challenge), challenge.sliders());
        listed
            .push(json!({ "id": id, "title": title, "goal": goal, "hint": hint, "start": start, "sliders": sliders }));
    }
    Output { intro: String::new(), sheet, findings: Vec::new(), json: json!({ "challenges": listed }) }
}
