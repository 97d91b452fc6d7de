//! Agents as the command line writes them. Only here may one name a file or a command.

use std::path::Path;

use super::{files, tbp};
use crate::agents::AgentSpec;
use crate::agents::NamedTable;
use crate::error::{Result, bad_input};
use crate::formats::brain;
use crate::formats::text::Limit;
use crate::lab::Player;

/// Removes `key=value` from a comma-separated list and returns the value. The value may hold commas: it runs up to
/// the next of the `other` keys.
pub(super) fn take_value(items: &mut Vec<&str>, key: &str, other: &[&str]) -> Option<String> {
    let has_key =
        |item: &str, key: &str| item.split_once('=').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(key));
    let first = items.iter().position(|item| has_key(item, key))?;
    let length = 1 + items[first + 1..].iter().take_while(|item| !other.iter().any(|key| has_key(item, key))).count();
    let joined = items.drain(first..first + length).collect::<Vec<_>>().join(",");
    joined.split_once('=').map(|(_, value)| value.trim().to_owned())
}

pub(super) fn parse(text: &str) -> Result<Player> {
    let (name, list) = text.split_once(':').unwrap_or((text, ""));
    if name.trim().eq_ignore_ascii_case("tbp") {
        return tbp::Launch::parse(list).map(|_| Player::Bot(list.trim().to_owned()));
    }
    let mut items: Vec<&str> = list.split(',').collect();
    let default = name.parse::<AgentSpec>().ok();
    let keys: Vec<&str> = default.iter().flat_map(AgentSpec::params).map(|param| &*param.key).collect();
    let Some(path) = take_value(&mut items, "brain", &keys) else { return text.parse::<AgentSpec>().map(Player::from) };
    let parse_with = |more: &[String]| format!("{name}:{},{}", items.join(","), more.join(",")).parse::<AgentSpec>();
    parse_with(&[])?.learned_kind().ok_or_else(|| bad_input!("only an agent that learns takes `brain=`"))?;

    // The learner and the range follow the file unless they are given.
    let brain = files::read_as(Path::new(&path), Limit::FILE, brain::read)?;
    let is_given =
        |pair: &str| pair.split('=').next().is_some_and(|key| take_value(&mut items.clone(), key, &keys).is_some());
    let implied: Vec<String> =
        brain.kind().to_string().split(',').filter(|pair| !is_given(pair)).map(str::to_owned).collect();
    let spec = parse_with(&implied)?;
    match spec.learned_kind() {
        Some(kind) if kind != brain.kind() => Err(bad_input!("{path}: this table is for {}, not {kind}", brain.kind())),
        _ => Ok(Player::Agent(spec, Some(NamedTable { name: path, table: brain }))),
    }
}

pub(super) fn parse_all(texts: &[String]) -> Result<Vec<Player>> {
    texts.iter().map(|text| parse(text)).collect()
}
