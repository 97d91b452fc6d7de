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
enum Happening {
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
fn choose_step(tab: &Tab, [kind, choice, detail]: [u16; 3]) -> Happening {
    match kind % 100 {
        0..36 => Happening::Act(pick(&menu::of_view(tab, detail), choice)),
        36..44 => Happening::Act(Action::Open(pick(&menu::addresses(tab), choice))),
        44..49 => Happening::Act(pick(&menu::of_kept(tab, detail), choice)),
        49..72 if tab.app.is_playing() && choice % 4 > 0 => {
            Happening::Tap(pick(&[Control::HardDrop, Control::HardDrop, Control::Left, Control::Hold], detail))
        }
        49..79 => {
            Happening::Frame { seconds: pick(&[0.0, 0.02, 0.25, 40.0], choice), replies: pick(&[0, 3, 12, 12], detail) }
        }
        79..83 => {
            let start = Event::Pressed(Button::Start, true);
            Happening::Handle(pick(
                &[Event::Blurred, Event::Hidden(!tab.app.is_hidden() && detail.is_multiple_of(2)), start],
                choice,
            ))
        }
        83 => Happening::LoseReply,
        84..86 => Happening::CrashWorker,
        86..93 => Happening::HearOtherTab,
        93..96 => Happening::Back,
        _ => Happening::Reload,
    }
}

fn take_step(tab: &mut Tab, step: Happening) {
    match step {
        Happening::Act(Action::Open(address)) => {
            tab.history.push(tab.app.address());
            tab.attempt(Action::Open(address));
        }
        Happening::Act(action) => tab.attempt(action),
        Happening::Tap(control) => tab.tap(control),
        Happening::Handle(event) => tab.handle(event),
        Happening::Frame { seconds, replies } => {
            tab.tick(seconds);
            for _ in 0..replies {
                tab.deliver();
            }
        }
        Happening::LoseReply => _ = tab.workers.debts.pop_back(),
        Happening::CrashWorker => tab.crash(),
        Happening::HearOtherTab => tab.hear_other_tabs(),
        Happening::Back => {
            if let Some(address) = tab.history.pop() {
                tab.attempt(Action::Open(address));
            }
        }
        Happening::Reload => promises::reload_and_compare(tab),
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
