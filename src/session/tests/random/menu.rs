//! What a visitor could do next in each view. `roll` picks the seat, value or item that an action is about.

use strum::VariantArray;

use super::super::tab::{BRAIN, HEURISTIC, LEARNER, LINEAR, Tab, arena_link, import, import_table, save_as, switch_to};
use crate::engine::Contest;
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::{Action, Page};
use crate::session::arena::ArenaAction;
use crate::session::brush::BoardInput;
use crate::session::controls::Control;
use crate::session::history::Direction;
use crate::session::lab::{FormField, LabAction};
use crate::session::learn::{Guess, Input, LearnAction};
use crate::session::mine::MineAction;
use crate::session::play::{Help, PlayAction};
use crate::session::position::PositionAction;
use crate::session::replay::{ReplayAction, ReplayView};
use crate::session::settings::SettingsAction;
use crate::session::setups::{Mode, Pace, Speed};
use crate::session::storage::{Id, Item, Kind, Theme};

fn pick<T: Clone>(options: &[T], roll: u16) -> Option<T> {
    options.get(usize::from(roll) % options.len().max(1)).cloned()
}

fn pick_id(items: &[Item], roll: u16) -> Option<Id> {
    pick(items, roll).map(|item| item.id)
}

fn cheap_agent(roll: u16) -> AgentEdit {
    AgentEdit::Replace(spec([LINEAR, HEURISTIC, LEARNER][usize::from(roll / 7) % 3]))
}

fn as_actions(actions: Vec<impl Into<Action>>) -> Vec<Action> {
    actions.into_iter().map(Into::into).collect()
}

pub(super) fn addresses(tab: &Tab) -> Vec<String> {
    let mut addresses: Vec<String> = Page::VARIANTS.iter().map(|&page| tab.app.address_of(page)).collect();
    addresses.extend(["#/arena", "#/play", "#/learn?section=penalty", "#/arena?sed=1"].map(str::to_owned));
    addresses.extend([
        arena_link("contest=battle&pieces=4&speed=max", &[LINEAR, LEARNER]),
        arena_link("contest=open&speed=30", &[&format!("{LEARNER},learn=on")]),
        format!("#/play?mode=versus&pace=hopeless&agent={LINEAR}"),
        format!("#/lab?games=1&cap=4&agent={LINEAR}&agent={LEARNER}"),
        format!("#/lab?job=train&pieces=3&agent={LEARNER}"),
    ]);
    addresses.extend(tab.replays().first().map(|game| ReplayView::link_to(&game.id).to_string()));
    addresses
}

pub(super) fn of_view(tab: &Tab, roll: u16) -> Vec<Action> {
    match tab.app.page() {
        Page::Arena => as_actions(of_arena(tab, roll)),
        Page::Play => as_actions(of_play(roll)),
        Page::Lab => as_actions(of_lab(roll)),
        Page::Position => as_actions(of_position(roll)),
        Page::Replay => as_actions(vec![
            ReplayAction::SetPlaying(true),
            ReplayAction::Seek(roll.into()),
            ReplayAction::PreviousMove,
            ReplayAction::Explain(usize::from(roll % 3)),
            ReplayAction::Practise(usize::from(roll % 3)),
        ]),
        Page::Learn => as_actions(vec![LearnAction::Guess(Guess::Skipped), LearnAction::Handle(Input::Press)]),
        Page::Mine | Page::Settings => of_kept(tab, roll),
    }
}

fn of_arena(tab: &Tab, roll: u16) -> Vec<ArenaAction> {
    let entries = tab.arena().entries();
    let entry = &entries[usize::from(roll) % entries.len()];
    let (id, is_on) = (entry.id, (roll / 6).is_multiple_of(2));
    let set = |key: &str, value: f64| {
        Some(ArenaAction::Edit(id, AgentEdit::Set { param: entry.agent.spec().index_of(key).ok()?, value }))
    };
    let mut actions = vec![
        ArenaAction::SetPaused(roll.is_multiple_of(3)),
        ArenaAction::Step,
        ArenaAction::SetSpeed(if is_on { Speed::TOP } else { Speed::BRISK }),
        ArenaAction::ReplaySeed,
        ArenaAction::NewSeed,
        ArenaAction::NextRound,
        ArenaAction::SetContest(Contest::VARIANTS[usize::from(roll) % Contest::VARIANTS.len()]),
        ArenaAction::SetPieces((roll % 6).to_string()),
        ArenaAction::SetPieces("3".to_owned()),
        ArenaAction::AddSeat,
        ArenaAction::RemoveSeat(id),
        ArenaAction::Edit(id, cheap_agent(roll)),
        ArenaAction::Edit(id, switch_to("substate")),
        ArenaAction::EndGesture,
        ArenaAction::History(Direction::Undo),
        ArenaAction::History(Direction::Redo),
        ArenaAction::SetPinned(is_on),
        ArenaAction::TakeBest,
        ArenaAction::Judge,
        ArenaAction::SetThinking(is_on),
        ArenaAction::ToggleTablePicture(id),
        ArenaAction::SetHuman(id, is_on),
        ArenaAction::SetGuest(is_on),
        ArenaAction::ChooseTable(id, pick_id(&tab.items(Kind::Table), roll)),
        import_table(id, BRAIN),
        ArenaAction::Explain(id),
        ArenaAction::Replay(entries.iter().map(|entry| entry.id).collect()),
        ArenaAction::HoldTournament,
        ArenaAction::StartAfresh,
    ];
    let value = f64::from(roll % 9);
    actions.extend([set("v", value), set("holes", value), set("learn", 1.0), set("learn", 1.0)].into_iter().flatten());
    actions
}

fn of_play(roll: u16) -> Vec<PlayAction> {
    let mut actions = vec![
        PlayAction::Start,
        PlayAction::Start,
        PlayAction::Start,
        PlayAction::Pause,
        PlayAction::Restart,
        PlayAction::GiveUp,
        PlayAction::EditAgent(cheap_agent(roll)),
        PlayAction::SetSeed(["", "5", "x"][usize::from(roll % 3)].to_owned()),
        PlayAction::AskFor(Help::Hint),
        PlayAction::AskFor(if roll.is_multiple_of(2) { Help::HandOver } else { Help::Explain }),
        PlayAction::AcceptHelp,
        PlayAction::TakeBack,
        PlayAction::WatchReplay,
        PlayAction::MakeTwin,
        PlayAction::History(Direction::Undo),
        PlayAction::History(Direction::Redo),
        PlayAction::SetGravity((roll % 3) as u8),
    ];
    actions.extend(pick(Mode::VARIANTS, roll).map(PlayAction::SetMode));
    actions.extend(pick(Pace::VARIANTS, roll).map(PlayAction::SetPace));
    actions
}

fn of_lab(roll: u16) -> Vec<LabAction> {
    vec![
        LabAction::Run,
        LabAction::Run,
        LabAction::Run,
        LabAction::Cancel,
        LabAction::SetField(FormField::Games, (roll % 3).to_string()),
        LabAction::AddAgent,
        LabAction::RemoveAgent(u32::from(roll % 6)),
        LabAction::History(Direction::Undo),
        LabAction::Choose(usize::from(roll % 3)),
        LabAction::ApplyInArena,
        LabAction::Watch { lineup: 0, game: "0".to_owned() },
        LabAction::CompareWithStart,
    ]
}

fn of_position(roll: u16) -> Vec<PositionAction> {
    let agent = u32::from(roll % 4);
    vec![
        PositionAction::Paint(BoardInput::Point { x: i32::from(roll % 14) - 2, y: i32::from(roll % 23) - 1 }),
        PositionAction::Paint(BoardInput::Release),
        PositionAction::ReleaseSlider,
        PositionAction::SetQueue(["", "TSZ", "?"][usize::from(roll % 3)].to_owned()),
        PositionAction::History(Direction::Undo),
        PositionAction::History(Direction::Redo),
        PositionAction::RemoveAgent(agent),
        PositionAction::EditAgent(agent, cheap_agent(roll)),
        PositionAction::PlayCandidate(agent),
        PositionAction::LetAgentPlayOn(agent),
        PositionAction::PlayFromHere,
        PositionAction::PractiseFromHere,
    ]
}

pub(super) fn of_kept(tab: &Tab, roll: u16) -> Vec<Action> {
    let mut actions = as_actions(vec![
        SettingsAction::SetMuted(roll.is_multiple_of(2)),
        SettingsAction::Bind { control: Control::Hold, slot: 0, code: format!("Digit{}", roll % 10) },
        SettingsAction::SetTheme(Theme::VARIANTS[usize::from(roll % 3)]),
        import(tab.backup()),
        SettingsAction::History(Direction::Undo),
    ]);
    actions.push(save_as(&format!("Mine {}", roll % 2), &tab.specs()[0].to_string()).into());
    actions.push(MineAction::History(Direction::Undo).into());
    if let Some(item) = pick(&tab.app.storage().list(|_| true), roll) {
        actions.push(Action::OpenItem(item.id.clone()));
        // A replay that is deleted stays on show, and a reload would not find it.
        if item.kind != Kind::Game {
            actions.push(MineAction::Delete(item.id.clone()).into());
        }
    }
    actions
}
