//! Writing a formula: what an edit does to a seat, to Undo, to the forecast, and to the text that was typed.

use super::tab::{FIRST, HEURISTIC, Tab};
use crate::agents::AgentSpec;
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::Action;
use crate::session::arena::{ArenaAction, SliderForecast};
use crate::session::authoring::AuthorAction;
use crate::session::differences::{describe_against, plays_differently};
use crate::session::history::Direction;
use crate::session::lab::LabAction;
use crate::session::position::PositionAction;
use crate::session::storage::{Formula, Kind};

const LOW: &str = "w = 1 [0, 9]\nscore = -w * columns(height)";

pub(super) fn formula(text: &str) -> AgentSpec {
    spec("formula").with_source(text).unwrap()
}

fn write(text: &str) -> ArenaAction {
    ArenaAction::Edit(FIRST, AgentEdit::Write(text.to_owned()))
}

fn writing(text: &str) -> Tab {
    let mut tab = Tab::owning("pieces=40", &[HEURISTIC]);
    tab.act(ArenaAction::Edit(FIRST, AgentEdit::Replace(formula(text))));
    tab
}

fn forecast(tab: &Tab) -> &SliderForecast {
    tab.arena().forecast().expect("there should be a forecast")
}

#[test]
fn a_valid_edit_acts_in_the_round_under_way_and_an_invalid_one_changes_nothing() {
    let mut tab = writing(LOW);
    tab.until(|tab| tab.pieces()[0] >= 3);
    assert!(tab.refusal(write("score = -holez")).contains("line 1, column 10"));
    assert_eq!(tab.specs(), [formula(LOW)]);

    let before = tab.moves(FIRST);
    tab.act(write("score = max_height"));
    tab.finish_round();
    assert_eq!(tab.moves(FIRST)[..before.len()], before);
    let height = tab.arena().stage().seat(FIRST).unwrap().game().view().board().max_height();
    assert!(height >= 18, "it should have built a tower");
}

#[test]
fn a_run_of_typing_is_one_undo_step_and_one_forecast() {
    let mut tab = writing(LOW);
    for end in [" ", " - 4", " - 4 * holes"] {
        tab.attempt(write(&format!("{LOW} -")));
        tab.act(write(&format!("{LOW}{end}")));
    }
    let typed = tab.specs();
    assert!(!plays_differently(forecast(&tab).baseline().spec().unwrap(), &formula(LOW)));
    assert_eq!(forecast(&tab).current().spec().unwrap(), &typed[0]);
    assert_eq!(forecast(&tab).baseline_name(), "the earlier formula");

    tab.act(ArenaAction::EndGesture);
    tab.act(write("score = -holes"));
    assert_eq!(forecast(&tab).baseline().spec().unwrap(), &typed[0]);
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!(tab.specs(), typed);
    tab.act(ArenaAction::History(Direction::Undo));
    assert_eq!(tab.specs(), [formula(LOW)]);
}

#[test]
fn a_constant_has_a_curve_until_the_text_changes_how_it_plays() {
    let mut tab = writing(LOW);
    tab.set(FIRST, "w", 3.0);
    assert_eq!(tab.specs()[0].source(), Some(LOW.replacen('1', "3", 1).as_str()));
    assert_eq!(forecast(&tab).baseline_name(), "w 1");
    tab.act(write(&format!("# A title\n{}", tab.specs()[0].source().unwrap())));
    assert_eq!(forecast(&tab).baseline_name(), "w 1");
    assert_eq!(forecast(&tab).curve().unwrap().0, tab.specs()[0].index_of("w").unwrap());

    // Another constant takes the position that `w` had.
    tab.act(write("a = 2\nw = 3\nscore = -a * holes - w * max_height"));
    assert!(forecast(&tab).curve().is_none());
}

#[test]
fn only_what_affects_play_is_a_difference() {
    let text = "a = 1\nb = 2\ns = columns(height)\nt = cells(hole)\nscore = -a * s - b * t";
    let old = formula(text);
    let respaced = formula(&format!("# Mine\n{}", text.replace(" * ", "*")));
    for same in [respaced, old.with_drawn("t").unwrap(), old.with_name(Some("Ada"))] {
        assert!(!plays_differently(&old, &same), "{same}");
    }
    let described = |later: AgentSpec| describe_against(&old, &later);
    assert_eq!(described(old.with("b", 500.0).unwrap()), "b 2");
    assert_eq!(described(formula(&text.replace("- b", "+ b"))), "the earlier formula");
    assert_eq!(described(formula(&format!("z = 7\n{text} - z * wells"))), "the earlier formula");
    assert_eq!(described(formula("score = lines")), "the earlier formula");
}

fn typed_texts(tab: &Tab) -> Vec<String> {
    tab.items(Kind::Formula).iter().map(|item| item.read::<Formula>().unwrap().text).collect()
}

#[test]
fn an_unfinished_text_outlasts_a_reload_and_stays_in_mine_when_it_is_discarded() {
    let mut tab = writing(LOW);
    let unfinished = |tab: &Tab| tab.app.authoring().unfinished("arena-0", &tab.specs()[0]).map(str::to_owned);
    tab.type_formula(FIRST, "score = (");
    tab.reload();
    assert_eq!((tab.specs(), unfinished(&tab).as_deref()), (vec![formula(LOW)], Some("score = (")));

    tab.act(AuthorAction::Revert { place: "arena-0".to_owned(), agent: formula(LOW) });
    tab.reload();
    assert_eq!(unfinished(&tab), None);
    tab.act(Action::OpenItem(tab.id_of(Kind::Formula)));
    assert_eq!(unfinished(&tab).as_deref(), Some("score = ("));
}

#[test]
fn typing_and_sliding_make_one_item_and_a_text_that_takes_its_place_another() {
    let mut tab = writing(LOW);
    for slid in [2.0, 3.5] {
        for key in " - holes".chars() {
            let shown = tab.app.authoring().unfinished("arena-0", &tab.specs()[0]).map(str::to_owned);
            let text = shown.unwrap_or_else(|| tab.specs()[0].source().unwrap().to_owned());
            tab.type_formula(FIRST, &format!("{text}{key}"));
        }
        tab.set(FIRST, "w", slid);
    }
    let typed = format!("{} - holes - holes", LOW.replacen('1', "2", 1));
    assert_eq!(typed_texts(&tab), [typed.as_str()]);
    tab.type_formula(FIRST, "");
    tab.type_formula(FIRST, "s");
    assert_eq!(typed_texts(&tab), ["s", typed.as_str()]);
}

#[test]
fn a_formula_too_long_for_a_link_is_still_stored() {
    let text = format!("# {}\nscore = lines", "é".repeat(7000));
    let mut tab = writing(&text);
    assert!(tab.app.left_out_of_link()[0].contains("too long"));
    tab.reload();
    assert_eq!(tab.specs(), [formula(&text)]);
    assert!(tab.notices().is_empty());
}

#[test]
fn the_position_view_names_a_term_that_is_not_finite_and_undoes_typing_at_once() {
    let mut tab = Tab::open("#/position?agent=formula");
    for text in ["score = 1", "odd = 1 / (0 * holes)\nscore = odd"] {
        tab.act(PositionAction::EditAgent(1, AgentEdit::Write(text.to_owned())));
    }
    tab.until(|tab| !tab.app.position().opinion(1).unwrap().is_awaited());
    let best = &tab.app.position().opinion(1).unwrap().candidates()[0];
    assert_eq!(best.not_finite.as_deref(), Some("odd"));
    tab.act(PositionAction::History(Direction::Undo));
    assert_eq!(tab.app.position().agents().next().unwrap().1, &spec("formula"));
}

#[test]
fn the_lab_brings_back_a_formula_that_was_replaced() {
    let mut tab = Tab::open("#/lab?job=sweep&agent=formula");
    let first = |tab: &Tab| tab.app.lab().form().agents().map(|(id, spec)| (id, spec.clone())).next().unwrap();
    let id = first(&tab).0;
    tab.act(LabAction::EditAgent(id, AgentEdit::Write(LOW.to_owned())));
    tab.act(LabAction::EditAgent(id, AgentEdit::Replace(spec("linear"))));
    tab.act(LabAction::History(Direction::Undo));
    assert_eq!(first(&tab).1, formula(LOW));
}
