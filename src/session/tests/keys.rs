//! A person's keys: repeat, gravity, lock delay and spins.

use proptest::prelude::*;
use strum::VariantArray;

use super::tab::{LINEAR, Tab};
use crate::engine::testing::cases;
use crate::engine::{self, Orientation, Piece, Placement, Spin};
use crate::formats::replay;
use crate::session::app::{Button, Event, Modifiers, shortcut_direction};
use crate::session::controls::Control::{self, Anticlockwise, Clockwise, HardDrop, Hold, Left, Right, SoftDrop};
use crate::session::controls::{Controls, Handling};
use crate::session::history::Direction;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::settings::SettingsAction;
use crate::session::storage::Platform;

const T_SLOT: &str = "XXXX....../XXX...XXXX/XXXX.XXXXX";

fn piece(tab: &Tab) -> Placement {
    tab.game().seat().falling_piece().unwrap().placement()
}

fn last_spin(tab: &Tab) -> Spin {
    match tab.game().seat().record().events.last() {
        Some(engine::Event::Lock { mv, .. }) => mv.spin,
        _ => panic!("a piece should have locked"),
    }
}

fn spin_t_into_slot(tab: &mut Tab) {
    tab.tap(Clockwise);
    for _ in 0..25 {
        tab.tap(SoftDrop);
    }
    tab.tap(Clockwise);
}

fn bind(control: Control, slot: usize, code: &str) -> SettingsAction {
    SettingsAction::Bind { control, slot, code: code.to_owned() }
}

fn meaning(tab: &Tab, code: &str) -> Option<Button> {
    tab.app.button(code, Modifiers::default())
}

#[test]
fn a_held_key_waits_then_repeats() {
    let mut tab = Tab::playing("", "O");
    tab.key(Right, true);
    for (seconds, column) in [(0.166, 5), (0.001, 6), (0.032, 6), (0.001, 7)] {
        tab.frame(seconds);
        assert_eq!(piece(&tab).x, column);
    }
}

#[test]
fn a_countdown_holds_the_clock_and_the_piece_while_a_held_key_charges() {
    let mut tab = Tab::open("#/play");
    let status = |tab: &Tab| tab.game().stage().status(tab.game().seat()).to_string();
    tab.act(SettingsAction::SetHandling(Handling::Arr, 0.0));
    tab.act(PlayAction::Start);
    tab.key(Left, true);
    tab.key(HardDrop, true);
    tab.wait(1.49);
    assert_eq!((status(&tab).as_str(), tab.game().stage().countdown()), ("loading", Some(1)));
    assert_eq!((piece(&tab).x, tab.pieces()[0], tab.game().stage().seconds()), (4, 0, 0.0));
    tab.wait(0.02);
    assert_eq!((status(&tab).as_str(), piece(&tab).left(), tab.pieces()[0]), ("running", 0, 0));

    tab.act(SettingsAction::SetCountdown(false));
    tab.reload();
    tab.act(PlayAction::Restart);
    assert_eq!(status(&tab), "running");
}

/// The presses and the finesse faults so far.
fn keys(tab: &Tab) -> (u32, u32) {
    let keys = tab.game().figures().keys;
    (keys.presses, keys.faults)
}

#[test]
fn needless_presses_are_faults_and_a_held_key_is_one_press_even_over_a_reload() {
    let mut tab = Tab::playing("", "OOTL");
    tab.key(Left, true);
    tab.wait(0.4);
    tab.key(Left, false);
    tab.tap(HardDrop);
    assert_eq!(keys(&tab), (2, 0));
    for _ in 0..4 {
        tab.tap(Right);
    }
    tab.reload();
    tab.act(PlayAction::Start);
    tab.tap(HardDrop);
    assert_eq!(keys(&tab), (7, 3));
    // What was pressed for the piece that went into the hold is no fault of the next.
    for control in [Left, Hold, Clockwise, Clockwise, Clockwise, SoftDrop, HardDrop] {
        tab.tap(control);
    }
    assert_eq!((keys(&tab), tab.game().figures().keys.pieces), ((14, 5), 3));
}

#[test]
fn a_spin_is_no_fault_and_rates_follow_the_clock() {
    let mut tab = Tab::playing(T_SLOT, "TO");
    spin_t_into_slot(&mut tab);
    tab.tap(HardDrop);
    tab.wait(2.0);
    let figures = tab.game().figures();
    assert_eq!((figures.keys.faults, figures.keys_a_piece()), (0, 28.0));
    assert!((figures.pieces_a_second() - 0.5).abs() < 0.001);
    assert!((figures.attack_a_minute() - 120.0).abs() < 0.1);
}

#[test]
fn tapping_left_while_right_is_held_steps_left_then_returns_to_the_wall() {
    for repeat in [33.0, 0.0] {
        let mut tab = Tab::playing("", "O");
        tab.act(SettingsAction::SetHandling(Handling::Arr, repeat));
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
    let mut tab = Tab::playing("", "TT");
    for control in [HardDrop, Clockwise] {
        for _ in 0..20 {
            tab.key(control, true);
            tab.wait(0.1);
        }
    }
    assert_eq!((tab.pieces()[0], piece(&tab).orientation), (1, Orientation::East));
}

#[test]
fn hold_and_turn_in_one_frame_turn_the_new_piece() {
    let mut tab = Tab::playing("", "TL");
    tab.key(Hold, true);
    tab.key(Clockwise, true);
    assert_eq!((piece(&tab).piece, piece(&tab).orientation), (Piece::L, Orientation::East));
}

#[test]
fn gravity_is_the_same_at_any_frame_rate() {
    for hertz in [30, 60, 144] {
        let mut tab = Tab::playing("", "T");
        for _ in 0..10 * hertz {
            tab.frame(1.0 / f64::from(hertz));
        }
        assert_eq!(piece(&tab).y, 9, "{hertz} Hz");
    }
}

#[test]
fn sliding_to_and_fro_locks_after_fifteen_resets() {
    let mut tab = Tab::playing("", "OO");
    tab.act(SettingsAction::SetHandling(Handling::SoftDrop, Controls::INSTANT_DROP.into()));
    tab.key(SoftDrop, true);
    tab.wait(0.01);
    tab.key(SoftDrop, false);
    for slide in 1..=16 {
        tab.tap(if slide % 2 == 0 { Left } else { Right });
        tab.wait(0.4);
        assert_eq!(tab.pieces()[0], u64::from(slide == 16), "slide {slide}");
    }
}

#[test]
fn a_t_spun_in_and_dropped_no_rows_is_a_spin_and_one_that_falls_is_not() {
    let mut tab = Tab::playing(T_SLOT, "T");
    spin_t_into_slot(&mut tab);
    tab.tap(HardDrop);
    assert_eq!((last_spin(&tab), tab.game().seat().call().unwrap().as_str()), (Spin::Full, "T-spin double"));
    assert_eq!(tab.game().seat().game().score(), 1218);

    let mut tab = Tab::playing("XXX...XXXX/XXXX.XXXXX", "T");
    for control in [Anticlockwise, Anticlockwise, HardDrop] {
        tab.tap(control);
    }
    assert_eq!((last_spin(&tab), tab.game().seat().game().lines()), (Spin::None, 2));
}

#[test]
fn a_spin_counts_after_a_pause_and_a_reload() {
    let mut tab = Tab::playing(T_SLOT, "T");
    spin_t_into_slot(&mut tab);
    tab.act(PlayAction::Pause);
    tab.reload();
    tab.act(PlayAction::Start);
    tab.tap(HardDrop);
    assert_eq!(tab.game().seat().game().score(), 1218);
}

#[test]
fn leaving_pauses_and_releases_and_nothing_bursts_on_return() {
    let mut tab = Tab::playing("", "T");
    tab.key(SoftDrop, true);
    tab.handle(Event::Hidden(true));
    tab.frame(600.0);
    tab.handle(Event::Hidden(false));
    assert!(tab.game().stage().is_paused());
    tab.handle(Event::Pressed(Button::Pause, true));
    tab.wait(0.9);
    assert_eq!(piece(&tab).y, 18);
}

#[test]
fn binding_a_key_in_use_swaps_it_and_a_reserved_one_is_refused() {
    let mut tab = Tab::open("#/play");
    assert!(tab.refusal(bind(Hold, 0, "Escape")).contains("Escape is reserved"));
    tab.act(bind(Hold, 0, "KeyZ"));
    assert_eq!(meaning(&tab, "KeyZ"), Some(Button::Control(Hold)));
    assert_eq!(meaning(&tab, "KeyC"), Some(Button::Control(Anticlockwise)));
}

#[test]
fn taking_a_key_from_another_control_says_what_that_is_left_with() {
    let mut tab = Tab::open("#/play");
    tab.act(bind(Hold, 0, "KeyV"));
    assert!(tab.notices().is_empty());
    tab.act(bind(Hold, 0, "Space"));
    assert_eq!(tab.notices(), ["Space was taken from “Hard drop”, which is now on V."]);
    tab.act(bind(Hold, 1, "ArrowUp"));
    assert_eq!(tab.notices(), ["↑ was taken from “Turn right”, which is now on X."]);
}

#[test]
fn the_half_turn_holds_on_to_its_key_only_while_it_is_switched_on() {
    let mut tab = Tab::open("#/play");
    tab.act(SettingsAction::SetHalfTurn(true));
    assert_eq!(tab.refusal(bind(Left, 1, "KeyA")), "A is the only key for “Half turn”");
    tab.act(SettingsAction::SetHalfTurn(false));
    tab.act(bind(Left, 1, "KeyA"));
    tab.act(SettingsAction::SetHalfTurn(true));
    tab.act(bind(Control::HalfTurn, 0, "KeyQ"));
    tab.reload();
    assert_eq!([meaning(&tab, "KeyA"), meaning(&tab, "ArrowLeft")], [Some(Button::Control(Left)); 2]);
    assert_eq!(meaning(&tab, "KeyQ"), Some(Button::Control(Control::HalfTurn)));
}

#[test]
fn restart_can_move_and_a_control_can_have_a_second_key() {
    let mut tab = Tab::open("#/play");
    tab.act(bind(Control::Restart, 0, "F2"));
    tab.act(bind(HardDrop, 1, "NumpadEnter"));
    tab.reload();
    assert_eq!([meaning(&tab, "F2"), meaning(&tab, "KeyR")], [Some(Button::Control(Control::Restart)), None]);
    assert_eq!([meaning(&tab, "Space"), meaning(&tab, "NumpadEnter")], [Some(Button::Control(HardDrop)); 2]);
}

#[test]
fn ctrl_plays_once_it_is_bound_and_the_browser_keeps_its_shortcuts() {
    let mut tab = Tab::open("#/play");
    let ctrl = Modifiers { control: true, ..Modifiers::default() };
    assert_eq!(tab.app.button("ArrowLeft", ctrl), None);
    tab.act(bind(Anticlockwise, 1, "ControlLeft"));
    assert_eq!(tab.app.button("ControlLeft", ctrl), Some(Button::Control(Anticlockwise)));
    assert_eq!(tab.app.button("ArrowLeft", ctrl), Some(Button::Control(Left)));
    assert_eq!(tab.app.button("KeyR", ctrl), None);
    assert_eq!(tab.app.button("KeyC", Modifiers { alt: true, ..Modifiers::default() }), None);
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn random_keys_lose_no_cell_and_replay_exactly(
        variant in 0..20_u64,
        keys in proptest::collection::vec((0..8_usize, any::<bool>(), 0..200_u32), 0..300),
    ) {
        let mut tab = Tab::open(&format!("#/position?board=XXXX..XXXX/XXX...XXXX/XXXX.XXXXX&queue=&agent={LINEAR}"));
        tab.act(SettingsAction::SetHalfTurn(variant.is_multiple_of(2)));
        let seeds = tab.disk().connect();
        for _ in 0..variant {
            seeds.fresh_seed();
        }
        tab.act(PositionAction::PlayFromHere);
        for (control, is_down, milliseconds) in keys {
            tab.key(Control::VARIANTS[control], is_down);
            tab.tick(f64::from(milliseconds) / 1e3);
        }
        let record = tab.game().seat().record();
        let game = record.game();
        let cells: u32 = game.board.columns().iter().map(|column| column.count_ones()).sum();
        prop_assert_eq!(record.coloured.field.board(), game.board);
        prop_assert_eq!(u64::from(cells) + 10 * game.lines(), 24 + 4 * game.pieces());
        prop_assert_eq!(&replay::read(replay::write(record).as_bytes()).unwrap().coloured, &record.coloured);
    }
}

#[test]
fn undo_goes_by_the_letter_or_in_a_layout_without_latin_letters_by_the_position() {
    assert_eq!(shortcut_direction("я", "KeyZ", false), Some(Direction::Undo));
    assert_eq!(shortcut_direction("Я", "KeyZ", true), Some(Direction::Redo));
    assert_eq!(shortcut_direction("z", "KeyY", false), Some(Direction::Undo), "German");
    assert_eq!(shortcut_direction("w", "KeyZ", false), None, "French");
}
