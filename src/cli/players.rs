//! Agents as the command line writes them. Only here may one name a file or a command.

use std::path::Path;

use super::settings_list::SettingsList;
use super::tbp::BotOptions;
use super::{files, terminal};
use crate::agents::spec_text::CALLED;
use crate::agents::{AgentSpec, LoadedModel, Network, OwnModel, brain, spec_text};
use crate::error::{Result, bad_input};
use crate::lab::Player;
use crate::text::{self, Limit};

pub(super) fn parse(text: &str) -> Result<Player> {
    let (name, list) = text.split_once(':').unwrap_or((text, ""));
    if name.trim().eq_ignore_ascii_case("tbp") {
        BotOptions::parse(list)?;
        return Ok(Player::Bot(list.trim().to_owned()));
    }
    if name == "python" {
        return Ok(Player::Function(list.to_owned()));
    }
    // An unknown name has no keys here, and is refused below.
    let default = name.parse::<AgentSpec>().ok();
    if let Some(default) = default.as_ref().filter(|default| default.source().is_some()) {
        return with_source_file(default, list);
    }
    let mut keys: Vec<&str> = default.iter().flat_map(AgentSpec::params).map(|param| &*param.key).collect();
    keys.extend([CALLED, spec_text::MODEL]);
    let mut settings = SettingsList::new(list, &keys);
    if default.as_ref().is_some_and(|default| default.network().is_some())
        && let Some(path) = settings.take("file")
    {
        return with_network_file(name, &settings, path);
    }
    match settings.take("brain") {
        Some(path) => with_learned_table(name, &settings, path),
        None => Ok(text.parse::<AgentSpec>()?.into()),
    }
}

pub(super) fn parse_all(texts: &[String]) -> Result<Vec<Player>> {
    texts.iter().map(|text| parse(text)).collect()
}

/// An agent that is written as text, which `file=` may name.
fn with_source_file(default: &AgentSpec, list: &str) -> Result<Player> {
    // The text decides which keys there are, so a file's name runs up to whatever looks like the next setting.
    let keys: Vec<&str> = list.split(',').filter_map(|item| Some(item.split_once('=')?.0.trim())).collect();
    let mut settings = SettingsList::new(list, &keys);
    let mut items = Vec::new();
    if let Some(path) = settings.take("file") {
        if settings.has(spec_text::TEXT) || settings.has(spec_text::EXAMPLE) {
            return Err(bad_input!("give only one of `file=`, `text=` and `example=`"));
        }
        let read = |bytes: &[u8]| Ok(default.with_source(&text::tidy(&text::decode(bytes)?))?);
        let written = files::read_as(Path::new(&path), Limit::FORMULA, read)?;
        if let Some(warning) = written.outline().warning() {
            terminal::note(format_args!("{path}: {warning}"));
        }
        items.extend(spec_text::setting(&written).map(|(key, value)| format!("{key}={value}")));
    }
    let table_path = settings.take("brain");
    items.extend(settings.rest().map(str::to_owned));
    let spec: AgentSpec = format!("{}:{}", default.design.name, items.join(",")).parse()?;

    let Some(path) = table_path else { return Ok(spec.into()) };
    let table = files::read_as(Path::new(&path), Limit::FILE, brain::read)?;
    let spec = spec.suited_to(table.kind()).map_err(|error| error.at(&path))?;
    Ok(Player::Agent(spec, Some(OwnModel { name: path, model: table.into() })))
}

fn with_network_file(name: &str, settings: &SettingsList<'_>, path: String) -> Result<Player> {
    if settings.has(spec_text::MODEL) {
        return Err(bad_input!("give only one of `file=` and `model=`"));
    }
    let spec: AgentSpec = format!("{name}:{}", settings.rest().collect::<Vec<_>>().join(",")).parse()?;
    let model = LoadedModel::Network(files::read_as(Path::new(&path), Limit::NETWORK, Network::read)?);
    Ok(Player::Agent(spec.playing(&model)?, Some(OwnModel { name: path, model })))
}

fn with_learned_table(name: &str, settings: &SettingsList<'_>, path: String) -> Result<Player> {
    let parse = |items: &[&str]| format!("{name}:{}", items.join(",")).parse::<AgentSpec>();
    let mut items: Vec<&str> = settings.rest().collect();
    if parse(&items)?.learned_kind().is_none() {
        return Err(bad_input!("only an agent that learns takes `brain=`"));
    }
    let table = files::read_as(Path::new(&path), Limit::FILE, brain::read)?;

    // The settings that go with the table follow the file, unless they are given.
    let implied = table.kind().to_string();
    for item in implied.split(',') {
        if item.split_once('=').is_some_and(|(key, _)| !settings.has(key)) {
            items.push(item);
        }
    }
    let spec = parse(&items)?;
    match spec.learned_kind() {
        Some(kind) if kind != table.kind() => Err(bad_input!("{path}: this table is for {}, not {kind}", table.kind())),
        _ => Ok(Player::Agent(spec, Some(OwnModel { name: path, model: table.into() }))),
    }
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_name_may_follow_the_file_of_a_learned_table() {
        let path = "src/agents/substate/brains/td-2.brain";
        let player = parse(&format!("substate:brain={path},called=Ada")).unwrap();
        assert_eq!(player.spec().unwrap().name(), Some("Ada"));
        assert_eq!(player.own_model().unwrap().name, path);
    }
}
