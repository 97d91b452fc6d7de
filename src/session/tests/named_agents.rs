//! Named agents: their versions, and their names in the arena, in links, in replays and in backups.

use super::formula::formula;
use super::tab::{FIRST, HEURISTIC, LINEAR, Tab, import, save_as};
use crate::agents::AgentSpec;
use crate::agents::spec_text::without_name;
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::arena::ArenaAction;
use crate::session::play::PlayAction;
use crate::session::setups::ArenaSetup;
use crate::session::storage::{Kind, NamedAgent};

const ODD_NAME: &str = "<b>=Zoë, 100%: a&b #1";

/// Each kept agent with its versions, oldest first.
fn kept(tab: &Tab) -> Vec<String> {
    let mut lines = Vec::new();
    for item in tab.items(Kind::Agent) {
        let (name, preset) = (&item.title, item.read::<NamedAgent>().unwrap());
        let versions: Vec<String> = preset.versions().map(AgentSpec::to_string).collect();
        lines.push(format!("{name}: {}", versions.join(" ")));
    }
    lines.sort();
    lines
}

#[test]
fn any_name_is_written_and_read_back() {
    for plain in [spec("heuristic"), spec("linear:preset=dt10"), formula("score = lines # a,called=b")] {
        let named = plain.with_name(Some(ODD_NAME));
        assert_eq!(spec(&named.to_string()), named);
        assert_eq!(without_name(&named.to_string()), plain.to_string());
        assert_eq!(without_name(&plain.to_string()), plain.to_string());
    }
    assert!("heuristic:called=".parse::<AgentSpec>().is_err());
    assert!(format!("heuristic:called={}", "a".repeat(61)).parse::<AgentSpec>().is_err());
}

#[test]
fn two_tabs_add_versions_to_one_agent_and_neither_is_lost() {
    let mut one = Tab::open("#/settings");
    one.act(save_as("Ada", "heuristic"));
    let mut other = Tab::on(&one.disk(), "#/settings");
    one.act(save_as("Ada", "heuristic:v=1,called=Ada"));
    other.hear_other_tabs();
    other.act(save_as("Ada", "heuristic:v=2,called=Ada"));
    other.act(save_as("Ada", "heuristic:v=2,called=Ada"));
    other.act(save_as("Ada", "linear"));
    assert_eq!(other.app.authoring().last_saved(), Some("Ada (2)"));
    one.reload();
    assert_eq!(kept(&one), ["Ada (2): linear", "Ada: heuristic heuristic:v=1 heuristic:v=2"]);
}

#[test]
fn a_backup_carries_versions() {
    let mut home = Tab::open("#/settings");
    home.act(save_as("Ada", "heuristic"));
    home.act(save_as("Ada", "heuristic:v=1,called=Ada"));
    let mut away = Tab::open("#/settings");
    away.act(import(home.backup()));
    assert_eq!(kept(&away), ["Ada: heuristic heuristic:v=1"]);
}

#[test]
fn a_name_is_the_seats_and_travels_in_links_and_replays() {
    let mut tab = Tab::owning("pieces=8&speed=30", &[HEURISTIC, LINEAR]);
    tab.until(|tab| tab.pieces()[0] >= 2);
    let named = spec(HEURISTIC).with_name(Some(ODD_NAME));
    tab.act(ArenaAction::Edit(FIRST, AgentEdit::Replace(named.clone())));
    tab.finish_round();
    assert!(tab.arena().forecast().is_none());
    assert!(tab.app.left_out_of_link().is_empty(), "a name changes no move");

    let mut friend = Tab::open(&tab.app.address());
    friend.finish_round();
    assert_eq!(friend.arena().badge(&friend.arena().entries()[0]).name, ODD_NAME);
    assert_eq!(friend.moves(FIRST), tab.moves(FIRST));
    friend.act(ArenaAction::Replay(vec![FIRST]));
    let board = &friend.app.replay().viewer().unwrap().played().boards[0];
    assert_eq!(board.name, ODD_NAME);
    assert_eq!(spec(board.record.player_at(0)), named);

    assert_eq!(Tab::open(&ArenaSetup::link_to_agent(&named).to_string()).specs(), [named]);
}

#[test]
fn a_named_agent_can_be_the_opponent() {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::EditAgent(AgentEdit::Replace(formula("score = -holes").with_name(Some("Ada")))));
    let reopened = Tab::on(&tab.disk(), "#/play");
    assert_eq!(reopened.game().setup().agent.title(), "Ada");
}
