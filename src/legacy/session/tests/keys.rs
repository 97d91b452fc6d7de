use proptest::prelude::*;

use super::{Disk, Tab};
use crate::engine::testing::cases;
use crate::engine::{Event, Orientation, Piece, Placement, Spin};
use crate::formats::replay;
use crate::legacy::session::app::Button;
use crate::legacy::session::controls::Action::{self, Anticlockwise, Clockwise, HardDrop, Hold, Left, Right, SoftDrop};

fn playing(rows: &str, queue: &str) -> Tab {
    let mut tab = Tab::open(&format!("#/position?board={rows}&queue={queue}&agent=linear"));
    tab.act(|app| app.play_on(None));
    tab
}

fn piece(tab: &Tab) -> Placement {
    tab.app.play.seat().pilot.as_ref().unwrap().active().unwrap().placement
}

fn locked(tab: &Tab) -> u64 {
    tab.app.play.seat().game().pieces()
}

#[test]
fn a_held_key_waits_then_repeats() {
    let mut tab = playing("", "O");
    tab.key(Right, true);
    let columns = [0.166, 0.001, 0.032, 0.001].map(|seconds| (tab.frame(seconds), piece(&tab).x).1);
    assert_eq!(columns, [5, 6, 6, 7]);
}

#[test]
fn tapping_left_while_right_is_held_steps_left_then_returns_to_the_wall() {
    for repeat in [33, 0] {
        let mut tab = playing("", "O");
        tab.app.settings.controls.repeat = repeat;
        tab.key(Right, true);
        tab.wait(0.5);
        tab.tap(Left);
        assert_eq!(piece(&tab).x, 7);
        tab.wait(0.2);
        assert_eq!(piece(&tab).x, 8);
    }
}

#[test]
fn turning_and_dropping_do_not_repeat() {
    let mut tab = playing("", "TT");
    for action in [HardDrop, Clockwise] {
        (0..20).for_each(|_| (tab.key(action, true), tab.wait(0.1)).0);
    }
    assert_eq!((locked(&tab), piece(&tab).orientation), (1, Orientation::East));
}

#[test]
fn hold_and_turn_in_one_frame_turn_the_new_piece() {
    let mut tab = playing("", "TL");
    tab.key(Hold, true);
    tab.key(Clockwise, true);
    assert_eq!((piece(&tab).piece, piece(&tab).orientation), (Piece::L, Orientation::East));
}

#[test]
fn gravity_is_the_same_at_any_frame_rate() {
    for hertz in [30, 60, 144] {
        let mut tab = playing("", "T");
        (0..10 * hertz).for_each(|_| tab.frame(1.0 / f64::from(hertz)));
        assert_eq!(piece(&tab).y, 9, "{hertz} Hz");
    }
}

#[test]
fn sliding_to_and_fro_locks_after_fifteen_resets() {
    let mut tab = playing("", "OO");
    tab.app.settings.controls.soft_drop = 41;
    tab.key(SoftDrop, true);
    tab.wait(0.01);
    tab.key(SoftDrop, false);
    let slides =
        (0..40).take_while(|slide| (tab.tap([Left, Right][slide % 2]), tab.wait(0.4), locked(&tab) == 0).2).count();
    assert_eq!(slides, 15);
}

#[test]
fn a_t_spun_in_and_dropped_no_rows_is_a_spin_and_one_that_falls_is_not() {
    let last_spin = |tab: &Tab| match tab.app.play.seat().record.events.last() {
        Some(Event::Lock { mv, .. }) => mv.spin,
        _ => panic!("a piece has locked"),
    };
    let mut tab = playing("XXXX....../XXX...XXXX/XXXX.XXXXX", "T");
    tab.tap(Clockwise);
    (0..25).for_each(|_| tab.tap(SoftDrop));
    tab.tap(Clockwise);
    tab.tap(HardDrop);
    assert_eq!((last_spin(&tab), tab.app.play.seat().call().unwrap().as_str()), (Spin::Full, "T-spin double"));
    assert_eq!(tab.app.play.seat().game().score(), 1200 + 18);

    let mut tab = playing("XXX...XXXX/XXXX.XXXXX", "T");
    [Anticlockwise, Anticlockwise, HardDrop].into_iter().for_each(|action| tab.tap(action));
    assert_eq!((last_spin(&tab), tab.app.play.seat().game().lines()), (Spin::None, 2));
}

#[test]
fn leaving_pauses_and_releases_and_nothing_bursts_on_return() {
    let mut tab = playing("", "T");
    tab.key(SoftDrop, true);
    tab.act(|app| app.set_hidden(true));
    tab.frame(600.0);
    tab.act(|app| app.set_hidden(false));
    assert!(tab.app.play.stage.is_paused());
    tab.act(|app| app.press(Button::Pause, true));
    tab.wait(0.9);
    assert_eq!(piece(&tab).y, 18);
}

#[test]
fn rebinding_a_key_in_use_swaps_it() {
    let mut tab = Tab::open("#/play");
    for code in ["KeyR", "KeyZ"] {
        tab.app.rebinding = Some(Hold);
        tab.act(|app| app.bind(code));
    }
    assert!(tab.says("R is reserved"));
    assert_eq!(
        ["KeyZ", "KeyC"].map(|code| tab.app.button(code)),
        [Hold, Anticlockwise].map(|action| Some(Button::Act(action)))
    );
}

#[test]
fn score_attack_ends_on_the_clock_and_sets_a_best_that_lasts() {
    let disk = Disk::default();
    let mut tab = Tab::on(&disk, "#/play?mode=attack");
    tab.act(|app| app.press(Button::Start, true));
    tab.tap(HardDrop);
    tab.app.play.seconds = 115.003;
    tab.until(|app| app.play.stage.is_over());
    assert!((tab.app.play.seconds - 120.0).abs() < 1e-6 && tab.app.play.is_new_best);
    assert_eq!(Tab::on(&disk, "#/play").app.bests.attack_score, Some(tab.app.play.seat().game().score()));
}

#[test]
fn an_agent_can_finish_a_sprint_but_sets_no_best() {
    let mut tab = Tab::open("#/play?mode=sprint&pace=hopeless&agent=linear");
    tab.act(|app| app.press(Button::Start, true));
    tab.act(|app| app.play.set_human(false));
    tab.until(|app| app.play.stage.is_over());
    assert!(tab.app.play.reached_goal() && tab.app.bests.sprint_milliseconds.is_none());
}

#[test]
fn an_idle_person_loses_to_garbage_at_the_chosen_pace() {
    let mut tab = Tab::open("#/play?mode=versus&pace=strong");
    tab.act(|app| app.press(Button::Start, true));
    tab.until(|app| app.play.stage.is_over());
    assert_eq!(tab.app.play.stage.places(), Some(vec![2, 1]));
    assert!(tab.app.play.seat().record.events.iter().any(|event| matches!(event, Event::Garbage(_))));
    assert!((tab.app.play.stage.seats[1].game().pieces() as f64 - 2.0 * tab.app.play.seconds).abs() < 2.0);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn random_keys_lose_no_cell_and_replay_exactly(seed in 0..1000_u64, keys in proptest::collection::vec((0..8_usize, any::<bool>(), 0..200_u32), 0..400)) {
        let mut tab = Tab::open("#/play");
        tab.app.settings.controls.half_turn = seed % 2 == 0;
        tab.act(|app| app.open(&format!("#/position?board=XXXX..XXXX/XXX...XXXX/XXXX.XXXXX&queue=&agent=linear&rules=guideline:preview={}", seed % 6)));
        (0..seed % 20).for_each(|_| _ = tab.app.vault.platform.fresh_seed());
        tab.act(|app| app.play_on(None));
        for (action, down, milliseconds) in keys {
            tab.key(Action::ALL[action], down);
            tab.frame(f64::from(milliseconds) / 1e3);
        }
        let record = &tab.app.play.seat().record;
        let (game, board) = (record.game(), record.coloured.field.board());
        prop_assert_eq!(board, game.board);
        prop_assert_eq!(board.columns().iter().map(|column| u64::from(column.count_ones())).sum::<u64>() + 10 * game.lines(), 24 + 4 * game.pieces());
        prop_assert_eq!(&replay::read(replay::write(record).as_bytes()).unwrap().coloured, &record.coloured);
    }
}
