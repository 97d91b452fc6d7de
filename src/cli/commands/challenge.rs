//! `stacklab challenge`: goals for a formula of one's own.

use clap::Args;
use serde_json::json;

use crate::cli::machine::Machine;
use crate::cli::output::Output;
use crate::cli::players;
use crate::error::{Result, bad_input};
use crate::formats::sheet::{Entry, Sheet};
use crate::lab::Setup;
use crate::lab::challenge::{Attempt, CHALLENGES, Challenge};

/// List the challenges, show one, or judge a formula at it
#[derive(Args)]
#[command(after_help = "Examples:\n  stacklab challenge\n  stacklab challenge outlast --agent formula:file=mine.txt")]
pub(in crate::cli) struct ChallengeArgs {
    /// Which challenge
    id: Option<String>,
    /// The formula to judge
    #[arg(long, value_name = "AGENT", requires = "id")]
    agent: Option<String>,
    /// Decides every game's pieces
    #[arg(long, value_name = "N", default_value_t = Setup::DEFAULT_SEED)]
    seed: u64,
}

pub(super) fn run(machine: &Machine, args: ChallengeArgs) -> Result<Output> {
    let Some(id) = args.id else { return Ok(list(CHALLENGES)) };
    let challenge = Challenge::find(&id)?;
    let Some(agent) = args.agent else {
        let mut output = list(std::slice::from_ref(challenge));
        output.findings.push(format!("{} Start from this formula:\n", challenge.hint));
        output.findings.extend(challenge.start().source().map(|text| text.trim_end().to_owned()));
        return Ok(output);
    };
    let player = players::parse(&agent)?;
    if player.own_table().is_some() {
        return Err(bad_input!("a challenge takes no `brain=`, so that anyone can check it"));
    }
    machine.run(&mut Attempt::new(challenge, player.spec()?, args.seed)?)
}

fn list(challenges: &[Challenge]) -> Output {
    let mut sheet = Sheet::new(["challenge", "title", "goal"]);
    let mut listed = Vec::new();
    for challenge in challenges {
        let Challenge { id, title, goal, hint, .. } = challenge;
        sheet.rows.push([id, title, goal].map(Entry::text).into());
        let start = challenge.start();
        listed.push(json!({ "id": id, "title": title, "goal": goal, "hint": hint, "start": start.source() }));
    }
    Output { intro: String::new(), sheet, findings: Vec::new(), json: json!({ "challenges": listed }) }
}
