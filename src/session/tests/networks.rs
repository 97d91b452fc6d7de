//! A visitor's network, in every view.

use super::tab::{FIRST, LINEAR, SECOND, Tab, arena_link, import};
use crate::agents::{AgentSpec, Layer, Network, NetworkId};
use crate::engine::{Game, Move};
use crate::session::agent_edit::AgentEdit;
use crate::session::app::Action;
use crate::session::arena::ArenaAction;
use crate::session::authoring::spec_of;
use crate::session::lab::{FormField, LabAction};
use crate::session::mine::MineAction;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::Kind;
use crate::session::transfer::export_item;

const ROUND: &str = "pieces=20&speed=max";

fn network(holes: f32) -> Network {
    let layer = Layer { inputs: 2, outputs: 1, weights: vec![-1.0, holes], biases: vec![0.0] };
    Network::new(&[layer], &["landing", "holes"]).unwrap()
}

fn dropping(network: &Network) -> ArenaAction {
    ArenaAction::SeatModels(vec![("dqn.safetensors".to_owned(), network.bytes().to_vec())])
}

fn with_network() -> Tab {
    let mut tab = Tab::owning(ROUND, &[LINEAR]);
    tab.act(dropping(&network(-4.0)));
    tab
}

fn own_agent(tab: &Tab) -> AgentSpec {
    spec_of(&tab.items(Kind::Network)[0]).unwrap()
}

/// Checks that the second seat plays the library's game of this network.
fn assert_plays(tab: &mut Tab, network: &Network) {
    tab.finish_round();
    let mut agent = network.agent(&"network".parse().unwrap()).unwrap();
    let mut game = Game::from_start(&tab.arena().setup().start());
    let mut play = |_| {
        let mv = agent.choose(&game.view()).unwrap().chosen();
        game.play(mv).unwrap();
        mv
    };
    assert_eq!(tab.moves(SECOND), (0..20).map(&mut play).collect::<Vec<Move>>());
}

#[test]
fn a_dropped_network_takes_a_seat_and_plays_on_after_a_reload_and_from_a_backup() {
    let mut tab = with_network();
    assert_eq!(tab.specs()[1].title(), "dqn");
    assert_plays(&mut tab, &network(-4.0));
    assert_plays(&mut Tab::on(&tab.disk(), ""), &network(-4.0));

    let mut elsewhere = Tab::open("#/settings");
    elsewhere.act(import(tab.backup()));
    elsewhere.go_to(&tab.app.address());
    assert_plays(&mut elsewhere, &network(-4.0));
}

#[test]
fn a_link_says_that_its_network_is_missing_until_the_file_is_dropped() {
    let sender = with_network();
    assert!(sender.app.left_out_of_link().concat().contains("names your network"));
    let mut tab = Tab::open(&sender.app.address());
    tab.until(|tab| tab.arena().stage().seat(SECOND).unwrap().error().is_some());
    let error = tab.arena().stage().seat(SECOND).unwrap().error().unwrap().to_string();
    assert!(error.starts_with("the network `dqn`"), "{error}");
    assert_eq!(tab.moves(SECOND), []);

    tab.act(dropping(&network(-4.0)));
    assert_eq!(tab.specs().len(), 2);
    assert_plays(&mut tab, &network(-4.0));
}

#[test]
fn a_file_that_is_damaged_or_has_no_room_changes_nothing() {
    let mut tab = Tab::owning(ROUND, &[LINEAR; 5]);
    let file = |network: Network, length| ("a".to_owned(), network.bytes().iter().copied().take(length).collect());
    let mut refusal = |length| {
        tab.refusal(ArenaAction::SeatModels(vec![file(network(-1.0), usize::MAX), file(network(-2.0), length)]))
    };
    assert!(refusal(50).contains("a: the network's file is cut off"));
    assert!(refusal(0).contains("nor a network"));
    assert!(refusal(usize::MAX).contains("at most 6 seats"));
    assert!(
        tab.refusal(ArenaAction::ImportModel(FIRST, "a".to_owned(), network(-1.0).bytes().to_vec()))
            .contains("does not play")
    );
    assert_eq!((tab.specs().len(), tab.items(Kind::Network).len()), (5, 0));
}

#[test]
fn a_file_that_is_trained_again_is_a_second_item_and_the_same_file_is_not() {
    let mut tab = with_network();
    tab.act(dropping(&network(-4.0)));
    let again = network(-2.0);
    tab.act(ArenaAction::ImportModel(SECOND, "dqn.safetensors".to_owned(), again.bytes().to_vec()));
    let mut titles = tab.titles(Kind::Network);
    titles.sort();
    assert_eq!(titles, ["dqn".to_owned(), format!("dqn {}", NetworkId::of(&again))]);
    tab.act(ArenaAction::ReplaySeed);
    assert_plays(&mut tab, &again);
}

#[test]
fn mine_exports_the_very_file_and_an_arena_takes_its_network_along() {
    let mut tab = with_network();
    let export = |kind| export_item(&tab.items(kind)[0], tab.app.storage());
    assert_eq!(export(Kind::Network), ("dqn.safetensors".to_owned(), network(-4.0).bytes().to_vec()));
    let mut elsewhere = Tab::open("#/settings");
    elsewhere.act(SettingsAction::Import(vec![export(Kind::Arena), export(Kind::Network)]));
    assert_eq!(elsewhere.titles(Kind::Network), ["dqn"]);

    let id = tab.id_of(Kind::Network);
    tab.act(MineAction::Rename(id.clone(), "Deep".to_owned()));
    tab.act(Action::OpenItem(id));
    assert_eq!(tab.specs()[0].title(), "Deep");
}

#[test]
fn it_plays_in_the_lab_in_a_position_and_against_a_person() {
    let mut tab = with_network();
    let choose = AgentEdit::Replace(own_agent(&tab));

    tab.go_to("#/lab?agent=linear&agent=linear:holes=0&games=2&cap=20&rules=research");
    let (first, _) = tab.app.lab().form().agents().next().unwrap();
    tab.act(LabAction::EditAgent(first, choose.clone()));
    tab.reload();
    tab.act(LabAction::Run);
    tab.finish_run();
    assert_eq!(tab.run_json()["agents"][0]["games"][1]["pieces"], 20);

    tab.go_to("#/position?agent=linear");
    tab.act(PositionAction::EditAgent(1, choose.clone()));
    let is_networks = |tab: &Tab| {
        let best = tab.app.position().opinion(1).and_then(|opinion| opinion.candidates().first());
        best.is_some_and(|best| best.figures.len() == 2)
    };
    tab.until(is_networks);

    tab.go_to("#/play?mode=versus");
    tab.act(PlayAction::EditAgent(choose));
    tab.act(PlayAction::Start);
    tab.until(|tab| tab.app.stage().unwrap().seats()[1].game().pieces() > 1);
    assert_eq!(tab.app.stage().unwrap().seats()[1].spec().unwrap().title(), "dqn");
}

#[test]
fn a_pupil_whose_network_the_teacher_lacks_is_named_and_the_others_are_marked() {
    let mut tab = with_network();
    let roster = format!("Ada: {}\nBo: network:model=0badf00d", own_agent(&tab));
    tab.go_to("#/lab?job=class&games=20&assignment=%23/arena%3Fseat=network%26pieces=10");
    tab.act(LabAction::SetField(FormField::Roster, roster));
    tab.act(LabAction::Run);
    tab.finish_run();
    let marks = &tab.run_json()["standings"];
    assert_eq!(marks[0]["place"], 1);
    assert!(marks[1]["note"].as_str().unwrap().contains("(0badf00d) is not here"));
}

#[test]
fn a_network_of_format_1_opens_from_its_file_and_from_a_backup() {
    let file = include_bytes!("../../../tests/samples/network-v1.safetensors");
    let mut tab = Tab::open("#/settings");
    tab.act(import(include_str!("../../../tests/samples/backup-network.json")));
    let agent = own_agent(&tab);
    assert_eq!(agent.title(), "Pierre");
    tab.go_to(&arena_link(ROUND, &[LINEAR, &agent.to_string()]));
    assert_plays(&mut tab, &Network::read(file).unwrap());
}
