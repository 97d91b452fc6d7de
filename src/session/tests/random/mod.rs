//! A visitor who does things at random in two tabs, with workers that fail.

mod menu;
mod promises;
mod visitor;

use proptest::prelude::*;

use super::tab::{HEURISTIC, LEARNER, LINEAR, Tab};
use crate::engine::testing::cases;
use crate::session::app::{Action, Button, Event};
use crate::session::controls::Control;
use promises::Witness;

/// One thing that happens in a tab.
#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Tap(Control),
    Handle(Event),
    /// Time passes, and this many workers answer.
    Frame {
        seconds: f64,
        replies: usize,
    },
    LoseReply,
    CrashWorker,
    HearOtherTab,
    Back,
    Reload,
}

fn pick<T: Clone>(options: &[T], roll: u16) -> T {
    options[usize::from(roll) % options.len()].clone()
}

/// Turns three rolls of the dice into a step that suits what the tab shows.
fn choose_step(tab: &Tab, [kind, choice, detail]: [u16; 3]) -> Step {
    match kind % 100 {
        0..36 => Step::Act(pick(&menu::of_view(tab, detail), choice)),
        36..44 => Step::Act(Action::Open(pick(&menu::addresses(tab), choice))),
        44..49 => Step::Act(pick(&menu::of_kept(tab, detail), choice)),
        49..72 if tab.app.is_playing() && choice % 4 > 0 => {
            Step::Tap(pick(&[Control::HardDrop, Control::HardDrop, Control::Left, Control::Hold], detail))
        }
        49..79 => {
            Step::Frame { seconds: pick(&[0.0, 0.02, 0.25, 40.0], choice), replies: pick(&[0, 3, 12, 12], detail) }
        }
        79..83 => {
            let start = Event::Pressed(Button::Start, true);
            Step::Handle(pick(
                &[Event::Blurred, Event::Hidden(!tab.app.is_hidden() && detail.is_multiple_of(2)), start],
                choice,
            ))
        }
        83 => Step::LoseReply,
        84..86 => Step::CrashWorker,
        86..93 => Step::HearOtherTab,
        93..96 => Step::Back,
        _ => Step::Reload,
    }
}

fn take_step(tab: &mut Tab, step: Step) {
    match step {
        Step::Act(Action::Open(address)) => {
            tab.history.push(tab.app.address());
            tab.attempt(Action::Open(address));
        }
        Step::Act(action) => tab.attempt(action),
        Step::Tap(control) => tab.tap(control),
        Step::Handle(event) => tab.handle(event),
        Step::Frame { seconds, replies } => {
            tab.tick(seconds);
            for _ in 0..replies {
                tab.deliver();
            }
        }
        Step::LoseReply => _ = tab.workers.debts.pop_back(),
        Step::CrashWorker => tab.crash(),
        Step::HearOtherTab => tab.hear_other_tabs(),
        Step::Back => {
            if let Some(address) = tab.history.pop() {
                tab.attempt(Action::Open(address));
            }
        }
        Step::Reload => promises::reload_and_compare(tab),
    }
}

fn visit_at_random(rolls: Vec<(u8, [u16; 3])>) {
    let first = Tab::owning("pieces=6&speed=max", &[LEARNER, HEURISTIC, LINEAR]);
    let second = Tab::on(&first.disk(), "#/play");
    let mut tabs = [first, second];
    for (which, roll) in rolls {
        let index = usize::from(which.is_multiple_of(3));
        let tab = &mut tabs[index];
        let step = choose_step(tab, roll);
        let written = format!("{step:?}");
        println!("tab {index}: {written:.200}");
        let witness = Witness::before(tab);
        take_step(tab, step.clone());
        witness.check(tab, &step);
    }
    for tab in &mut tabs {
        promises::reload_and_compare(tab);
    }
}

/// `SESSION_CASES` asks for a longer run.
fn visits() -> u32 {
    std::env::var("SESSION_CASES").map_or(20, |cases| cases.parse().unwrap())
}

proptest! {
    // A failure prints its steps, which say more than a shrunken list of rolls would.
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(visits()) })]

    #[test]
    fn no_result_changes_and_a_reload_shows_the_same(
        rolls in proptest::collection::vec(any::<(u8, [u16; 3])>(), 300),
    ) {
        visit_at_random(rolls);
    }
}
