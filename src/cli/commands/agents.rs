//! `stacklab agents`: the agents, with their settings and presets.

use clap::Args;
use serde_json::{Value, json};

use crate::agents::spec_text::write_value;
use crate::agents::{AgentSpec, DESIGNS, Design, Domain, Param};
use crate::cli::output::Output;
use crate::cli::players;
use crate::cli::tbp::BotOptions;
use crate::error::{Result, pick};
use crate::formats::sheet::{Entry, Sheet};

const BOT_NAME: &str = "tbp";
const BOT_SUMMARY: &str = "An outside program that speaks the Tetris Bot Protocol";
const KEY_COLUMNS: [&str; 4] = ["key", "default", "values", "meaning"];

/// List the agents, or one agent's keys, ranges, defaults and presets
#[derive(Args)]
#[command(after_help = "Examples:\n  stacklab agents\n  stacklab agents linear:preset=dt10")]
pub(crate) struct AgentsArgs {
    /// An agent. With settings, those are shown in place of the defaults
    name: Option<String>,
}

pub(super) fn run(args: AgentsArgs) -> Result<Output> {
    match args.name {
        None => Ok(list_all()),
        Some(text) if text.contains(':') => Ok(describe(players::parse(&text)?.spec()?)),
        Some(name) => {
            let names: Vec<&str> = DESIGNS.iter().map(|design| design.name).chain([BOT_NAME]).collect();
            match DESIGNS.get(pick("agent", &name, &names)?) {
                Some(design) => Ok(describe(&AgentSpec::new(design))),
                None => Ok(describe_bot()),
            }
        }
    }
}

fn list_all() -> Output {
    let mut sheet = Sheet::new(["agent", "idea"]);
    let mut agents = Vec::new();
    for design in DESIGNS {
        sheet.rows.push(vec![Entry::text(design.name), Entry::text(design.summary)]);
        agents.push(agent_json(&AgentSpec::new(design)));
    }
    let findings = vec![
        "`stacklab agents NAME` lists an agent's keys and presets.".to_owned(),
        format!("`{BOT_NAME}:command=PATH` seats an outside program; see `stacklab agents {BOT_NAME}`."),
    ];
    Output { intro: String::new(), sheet, findings, json: json!({ "agents": agents }) }
}

fn describe(spec: &AgentSpec) -> Output {
    let design = spec.design;
    let mut sheet = Sheet::new(KEY_COLUMNS);
    for (param, value) in spec.params().iter().zip(spec.values()) {
        let meaning = format!("{}. {}", param.label, param.help);
        let row = [param.key.to_string(), write_value(param, value), values_in_words(param), meaning];
        sheet.rows.push(row.map(Entry::Text).into());
    }
    let mut findings = Vec::new();
    if spec.learned_kind().is_some() {
        findings.push("`brain=FILE` plays from a table that `stacklab train` has written.".to_owned());
    }
    if spec.source().is_some() {
        findings.push("`file=PATH` gives its text, and each constant in the text is a key.".to_owned());
    }
    if spec.network().is_some() {
        findings.push("`file=PATH` plays the network in a safetensors file.".to_owned());
    }
    if !design.presets.is_empty() {
        findings.push("Presets:".to_owned());
        findings.extend(presets(design).map(|(label, text)| format!("  {label}: {text}")));
    }
    let intro = format!("{}. {}.", spec.label(), design.summary);
    Output { intro, sheet, findings, json: json!({ "agents": [agent_json(spec)] }) }
}

fn describe_bot() -> Output {
    let mut sheet = Sheet::new(["key", "default", "meaning"]);
    sheet.rows.extend(BotOptions::HELP.map(|row| row.map(Entry::text).into()));
    let params = BotOptions::HELP.map(|[key, default, help]| json!({ "key": key, "default": default, "help": help }));
    let agent = json!({ "name": BOT_NAME, "summary": BOT_SUMMARY, "params": params, "presets": [] });
    let intro = format!("{BOT_NAME}. {BOT_SUMMARY}.");
    Output { intro, sheet, findings: Vec::new(), json: json!({ "agents": [agent] }) }
}

/// Each preset's label, and the agent as it is written.
fn presets(design: &Design) -> impl Iterator<Item = (&str, String)> {
    design.presets.iter().map(|&(label, settings)| {
        let separator = if settings.is_empty() { "" } else { ":" };
        (label, format!("{}{separator}{settings}", design.name))
    })
}

fn values_in_words(param: &Param) -> String {
    match param.domain {
        Domain::Weight { min, max, .. } => format!("any; usually {min} to {max}"),
        Domain::Bounded { min, max, .. } => format!("{min} to {max}"),
        Domain::Choice(names) => names.join(", "),
    }
}

fn agent_json(spec: &AgentSpec) -> Value {
    let design = spec.design;
    let params: Value =
        spec.params().iter().zip(spec.values()).map(|(param, value)| param_json(param, value)).collect();
    let presets: Value = presets(design).map(|(label, text)| json!({ "label": label, "agent": text })).collect();
    json!({ "name": design.name, "title": design.title, "summary": design.summary, "params": params, "presets": presets })
}

fn param_json(param: &Param, value: f64) -> Value {
    let mut json = match param.domain {
        Domain::Choice(names) => json!({ "kind": "choice", "default": write_value(param, value), "choices": names }),
        Domain::Weight { min, max, step } | Domain::Bounded { min, max, step } => {
            let kind = if param.is_weight() { "weight" } else { "number" };
            json!({ "kind": kind, "default": value, "min": min, "max": max, "step": step })
        }
    };
    json["key"] = param.key.as_ref().into();
    json["label"] = param.label.as_ref().into();
    json["help"] = param.help.into();
    json["main"] = param.main.into();
    json
}
