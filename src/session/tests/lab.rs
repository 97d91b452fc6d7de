//! The lab: running experiments, keeping their results, and following them up.

use super::tab::{HEURISTIC, LINEAR, Tab};
use crate::session::app::Event;
use crate::session::lab::LabAction;
use crate::session::storage::RunStatus;

const SHORT_BOARD: &str = "rules=research:height=6";

#[test]
fn an_experiment_carries_on_while_hidden_and_keeps_what_it_has_when_cancelled() {
    let mut tab = Tab::open(&format!("#/lab?games=100000&cap=10&agent={HEURISTIC}&agent={LINEAR}"));
    tab.act(LabAction::Run);
    tab.handle(Event::Hidden(true));
    tab.until(|tab| tab.run().progress() > 0.0);
    tab.act(LabAction::Cancel);
    let kept = tab.run_json();
    tab.wait(0.2);
    assert!(kept["agents"][0]["games_played"].as_u64() > Some(0) && tab.workers.debts.is_empty());
    assert_eq!((tab.run().status(), tab.run_json()), (RunStatus::Cancelled, kept));
}

#[test]
fn an_experiment_may_mix_agents_that_need_a_computed_table_with_others() {
    let mut tab = Tab::open(&format!("#/lab?games=60&cap=5&agent=pagerank:range=2&agent={HEURISTIC}"));
    tab.workers.build_tables = true;
    tab.act(LabAction::Run);
    tab.finish_run();
    assert_eq!(tab.run_json()["agents"][0]["games_played"], 60);
}

#[test]
fn a_setting_from_a_sweep_is_confirmed_on_another_seed_by_a_link_that_holds_it() {
    let mut tab = Tab::having_run(&format!("job=sweep&agent={HEURISTIC}&{SHORT_BOARD}&seed=4&x=h=0,11&games=3"));
    tab.act(LabAction::Choose(0));
    tab.act(LabAction::CompareWithStart);
    let link = tab.app.address();
    assert!(
        link.contains(&format!("job=compare&agent=heuristic:h=0,depth=1&agent={HEURISTIC}&{SHORT_BOARD}")),
        "{link}"
    );
    assert!(link.contains("seed=5"), "{link}");
    tab.until(|tab| tab.run().progress() > 0.02);
    assert_eq!(tab.run_json()["verdict"], "worse");
}
