//! What the page says when something goes wrong.

use super::tab::Tab;
use crate::session::lab::LabAction;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;

#[test]
fn an_experiment_that_is_refused_is_not_called_a_change() {
    let mut tab = Tab::open("#/lab?job=class");
    tab.app.update(LabAction::Run.into());
    assert!(tab.notices()[0].starts_with("This cannot be run: "), "{:?}", tab.notices());
}

#[test]
fn a_refusal_takes_the_place_of_the_one_before() {
    let mut tab = Tab::open("#/position");
    for text in ["v115@", "hello"] {
        tab.app.update(PositionAction::Load(text.to_owned()).into());
    }
    assert_eq!(tab.notices().len(), 1);
    assert!(tab.notices()[0].contains("`h`"), "{:?}", tab.notices());
}

#[test]
fn an_unfinished_sprint_is_reported_in_lines() {
    let mut tab = Tab::open("#/play?mode=sprint");
    tab.act(PlayAction::Start);
    tab.frame(0.0);
    tab.wait_out_countdown();
    tab.drop_pieces(2);
    tab.act(PlayAction::GiveUp);
    assert_eq!(tab.game().result().unwrap().figure, "0 lines");
}
