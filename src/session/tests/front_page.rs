//! The front page, and the links and embedded views that leave it alone.

use super::disk::Disk;
use super::tab::{FIRST, HEURISTIC, LINEAR, Tab, arena_link};
use crate::lab::testing::spec;
use crate::session::app::{Action, Event};
use crate::session::arena::ArenaAction;
use crate::session::play::PlayAction;
use crate::session::settings::SettingsAction;
use crate::session::setups::{ArenaSetup, Mode, Pace};
use crate::session::storage::Kind;

const MINE: &str = "heuristic:v=3,depth=1";

#[test]
fn a_link_is_no_item_until_its_first_change_and_never_becomes_the_front_page() {
    for mut tab in [Tab::open("#/learn"), Tab::owning("pieces=20", &[MINE])] {
        let (front, before) = (tab.specs(), tab.disk().records());
        tab.go_to(&arena_link("contest=battle&seed=7", &[LINEAR, "substate"]));
        tab.wait(0.5);
        tab.act(ArenaAction::NewSeed);
        assert_eq!(tab.disk().records(), before);

        for holes in [-3.0, -4.0] {
            tab.set(FIRST, "holes", holes);
            tab.reload();
        }
        assert_eq!(tab.disk().records().len(), before.len() + 1);
        let changed = tab.specs();
        tab.go_to("#/arena");
        assert_eq!(tab.specs(), front);
        tab.act(Action::OpenItem(tab.id_of(Kind::Arena)));
        assert_eq!(tab.specs(), changed);
    }
}

#[test]
fn the_front_page_is_one_item_through_reloads_and_other_views() {
    let mut tab = Tab::open("");
    tab.act(ArenaAction::NewSeed);
    for pieces in 10..14 {
        tab.reload();
        tab.act(ArenaAction::SetPieces(pieces.to_string()));
        tab.go_to("#/play");
        tab.go_back();
    }
    assert_eq!(tab.items(Kind::Arena).len(), 1);
    assert_eq!(Tab::on(&tab.disk(), "").arena().setup().pieces, 13);
}

#[test]
fn starting_afresh_brings_the_first_race_back_and_keeps_the_changed_one() {
    let mut tab = Tab::owning("pieces=20", &[MINE]);
    tab.act(ArenaAction::StartAfresh);
    assert_eq!(Tab::on(&tab.disk(), "").arena().arena_setup(), ArenaSetup::default());
    tab.act(ArenaAction::SetPieces("9".to_owned()));
    assert_eq!(tab.items(Kind::Arena).len(), 2);
    tab.go_back();
    assert_eq!(tab.specs(), [spec(MINE)]);
}

#[test]
fn two_tabs_that_change_the_front_page_each_keep_their_own_and_the_later_one_opens() {
    let mut one = Tab::owning("pieces=20", &[HEURISTIC]);
    let mut other = Tab::on(&one.disk(), "");
    one.set(FIRST, "v", 3.0);
    other.set(FIRST, "h", 5.0);
    one.hear_other_tabs();
    assert_eq!(one.specs(), [spec(MINE)]);
    assert_eq!(one.items(Kind::Arena).len(), 2);
    assert_eq!(Tab::on(&one.disk(), "").specs(), other.specs());
}

#[test]
fn a_link_to_a_game_leaves_the_visitors_own_choices_alone() {
    let mut tab = Tab::open("#/play");
    tab.act(PlayAction::SetPace(Pace::Expert));
    tab.go_to("#/play?mode=versus&pace=beginner&seed=5");
    tab.act(PlayAction::Start);
    tab.frame(0.1);
    tab.drop_pieces(1);
    tab.reload();
    assert_eq!(tab.pieces()[0], 1);
    let setup = Tab::on(&tab.disk(), "#/play").game().setup().clone();
    assert_eq!((setup.mode, setup.pace, setup.seed), (Mode::Marathon, Pace::Expert, None));
}

#[test]
fn an_embedded_view_neither_reads_nor_stores_anything() {
    let owner = Tab::owning("pieces=20", &[MINE]);
    let (disk, before) = (owner.disk(), (owner.disk().records(), owner.disk().keys()));
    assert_eq!(Tab::on(&disk, "#/arena?embed=1").specs().len(), 3);

    let mut tab = Tab::on(&disk, &arena_link("embed=1&contest=open", &["substate", LINEAR]));
    tab.wait(0.1);
    tab.act(ArenaAction::NewSeed);
    tab.act(ArenaAction::AddSeat);
    tab.act(SettingsAction::SetMuted(true));
    assert!(!tab.workers.take_request().1.may_cache);
    tab.handle(Event::Closing);
    assert_eq!((disk.records(), disk.keys()), before);
    assert!(tab.app.address().ends_with("&embed=1"));
    assert!(tab.history.is_empty());
    assert!(tab.notices().is_empty());
}

#[test]
fn an_embedded_view_rests_while_it_is_off_screen() {
    let mut tab = Tab::on(&Disk::default(), &arena_link("embed=1&speed=10", &[LINEAR]));
    tab.wait(0.55);
    tab.handle(Event::Hidden(true));
    tab.wait(5.0);
    assert_eq!(tab.pieces(), [5]);
    assert!(tab.workers.debts.is_empty());
    tab.handle(Event::Hidden(false));
    tab.wait(0.5);
    assert_eq!(tab.pieces(), [10]);
}
