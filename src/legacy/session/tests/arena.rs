use super::Tab;
use crate::engine::Contest;
use crate::engine::{Game, Move};
use crate::formats::replay;
use crate::lab::Bout;
use crate::lab::testing::{TestHost, players, spec};
use crate::legacy::protocol::Reply;
use crate::legacy::session::app::{App, Owner};

const SEATS: [&str; 4] = ["heuristic", "pagerank:range=2", "substate", "linear:preset=versus"];

fn arena(options: &str, seats: &[&str]) -> Tab {
    Tab::open(&format!("#/arena?{options}&seat={}", seats.join("&seat=")))
}

fn pieces(app: &App) -> Vec<u64> {
    app.arena.stage.games().iter().map(|game| game.pieces()).collect()
}

fn moves(app: &App, seat: usize) -> Vec<Move> {
    app.arena.stage.seats[seat].record.moves().collect()
}

#[test]
fn every_contest_goes_as_in_the_lab_at_any_speed() {
    for contest in Contest::ALL {
        let mut games = Vec::new();
        for speed in ["10", "100", "max"] {
            let mut tab = arena(&format!("contest={contest}&pieces=250&seed=4&speed={speed}"), &SEATS);
            tab.until(|app| pieces(app)[3] > 20);
            tab.act(|app| app.arena.stage.step());
            tab.wait(0.1);
            tab.act(|app| app.arena.stage.set_paused(false));
            tab.until(|app| app.arena.stage.is_over());
            games.push(tab.app.arena.stage.games().into_iter().cloned().collect::<Vec<Game>>());
        }
        let mut bout = Bout::new(contest, &crate::engine::Start::new(Default::default(), 4, 0), 250, players(&SEATS));
        bout.advance(&TestHost::default(), &mut Default::default(), f64::INFINITY).unwrap();
        assert!(games.iter().all(|games| *games == bout.games), "{contest}");
    }
}

#[test]
fn seats_keep_the_pace_and_step_one_piece() {
    let mut tab = arena("speed=3", &["heuristic", "linear"]);
    tab.wait(10.1);
    assert_eq!(pieces(&tab.app), [30, 30]);
    tab.act(|app| app.arena.stage.step());
    tab.wait(3.0);
    assert_eq!(pieces(&tab.app), [31, 31]);
}

#[test]
fn a_slider_acts_from_the_next_move_and_the_replay_knows() {
    let mut tab = arena("speed=10&pieces=60", &["heuristic", "heuristic"]);
    tab.until(|app| pieces(app) == [20, 20]);
    tab.act(|app| app.set_param(Owner::Seat(1), 0, 0.0).unwrap());
    tab.until(|app| app.arena.stage.is_over());
    let [first, second] = [0, 1].map(|seat| &tab.app.arena.stage.seats[seat].record);
    assert!(matches!(first.first_difference(second), Some(20 | 21)));
    let opened = replay::read(replay::write(second).as_bytes()).unwrap();
    assert_eq!([opened.player_at(19), opened.player_at(21)], ["heuristic", "heuristic:h=0"]);
}

#[test]
fn switching_and_restarting_leave_no_state_behind() {
    let (mut tab, mut fresh) = (arena("speed=10&pieces=40", &["heuristic"]), arena("speed=10&pieces=40", &["linear"]));
    for round in 0..100 {
        tab.wait(0.01 * f64::from(round % 17));
        tab.act(|app| app.set_agent(Owner::Seat(0), spec(["substate", "linear"][round as usize % 2])));
        tab.act(|app| app.arena.restart());
    }
    tab.wait(2.05);
    assert_eq!(pieces(&tab.app), [20]);
    [&mut tab, &mut fresh].into_iter().for_each(|tab| tab.until(|app| app.arena.stage.is_over()));
    assert_eq!(moves(&tab.app, 0), moves(&fresh.app, 0));
    tab.act(App::new_seed);
    tab.until(|app| app.arena.stage.is_over());
    assert_ne!(moves(&tab.app, 0), moves(&fresh.app, 0));
}

#[test]
fn a_crashed_or_silent_worker_is_replaced_and_the_game_is_the_same() {
    let [mut tab, mut calm] = [0, 1].map(|_| arena("speed=max&pieces=3000", &["linear"]));
    tab.wait(0.02);
    let (worker, _) = tab.inbox.pop_front().unwrap();
    tab.act(|app| app.receive(worker, Reply::Panicked("a test".to_owned())));
    assert!(tab.says("crashed and was replaced"));
    tab.wait(0.02);
    tab.inbox.pop_front().unwrap();
    [&mut tab, &mut calm].into_iter().for_each(|tab| tab.until(|app| app.arena.stage.is_over()));
    assert!(tab.says("stopped answering"));
    assert_eq!(moves(&tab.app, 0), moves(&calm.app, 0));
}

#[test]
fn work_that_keeps_crashing_is_given_up() {
    let mut tab = arena("seed=1", &["linear"]);
    while let Some((worker, _)) = tab.inbox.pop_front() {
        tab.act(|app| app.receive(worker, Reply::Panicked("a test".to_owned())));
    }
    assert!(tab.app.arena.stage.seats[0].error.as_ref().unwrap().to_string().contains("keeps crashing"));
}

#[test]
fn a_forecast_never_shows_an_old_setting() {
    let mut tab = arena("rules=research", &["heuristic"]);
    tab.act(|app| app.set_param(Owner::Seat(0), 0, 12.0).unwrap());
    tab.wait(0.1);
    assert!(
        tab.app.arena.outlook.as_ref().unwrap().runner.job.current().unwrap().mean_lines > 5.0 && !tab.inbox.is_empty()
    );
    tab.act(|app| app.set_param(Owner::Seat(0), 0, 0.0).unwrap());
    tab.until(|app| {
        let outlook = app.arena.outlook.as_ref().unwrap();
        assert!(outlook.runner.job.current().is_none_or(|summary| summary.mean_lines < 1.0));
        !outlook.runner.is_running()
    });
    let outlook = tab.app.arena.outlook.as_ref().unwrap();
    assert_eq!((outlook.previous.to_string().as_str(), outlook.runner.job.track(0).len()), ("heuristic", 7));
    assert_eq!(outlook.runner.job.against_previous().unwrap().verdict, crate::lab::Verdict::Worse);
}

#[test]
fn a_person_can_take_a_seat_and_hand_it_back() {
    let mut tab = arena("speed=10&contest=battle&pieces=40", &["linear", "heuristic"]);
    tab.wait(0.55);
    tab.act(|app| app.arena.set_human(0, true));
    tab.wait(1.0);
    tab.tap(crate::legacy::session::controls::Action::HardDrop);
    assert_eq!((pieces(&tab.app), tab.app.arena.stage.seats[0].agent_name()), (vec![6, 15], "human"));
    tab.act(|app| app.arena.set_human(0, false));
    tab.until(|app| app.arena.stage.is_over());
    assert_eq!(pieces(&tab.app), [40, 40]);
}

#[test]
fn every_slider_gets_a_track_and_the_main_ones_come_first() {
    let mut tab = arena("rules=research", &["linear:preset=dellacherie"]);
    let linear = spec("linear");
    let [main, minor] = ["landing", "bumpiness"].map(|key| linear.index_of(key).unwrap());
    tab.act(|app| app.arena.set_forecast_height(6));
    tab.act(|app| app.set_param(Owner::Seat(0), main, -2.0).unwrap());
    let points = |app: &App, param| app.arena.outlook.as_ref().unwrap().runner.job.track(param).len();
    tab.until(|app| points(app, main) == 7);
    assert_eq!(points(&tab.app, minor), 0);
    tab.until(|app| points(app, minor) == 7);
}

#[test]
fn a_seat_that_waited_for_another_still_shows_its_whole_move() {
    for contest in Contest::ALL {
        let mut tab = arena(&format!("contest={contest}&speed=1"), &["heuristic", "linear"]);
        tab.app.arena.stage.seats[0].credit = 0.6;
        tab.wait(2.5);
        let [first, second] = [0, 1].map(|seat| &tab.app.arena.stage.seats[seat]);
        assert!(first.has_plan() && second.has_plan() && (first.credit - second.credit).abs() < 0.1, "{contest}");
    }
}
