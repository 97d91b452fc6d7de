//! What a visitor could do next in each view. `roll` picks the seat, value or item that an action is about.

use strum::VariantArray;

use super::super::tab::{BRAIN, HEURISTIC, LEARNER, LINEAR, Tab, arena_link, switch_to};
use crate::engine::Contest;
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::{Action, Page};
use crate::session::arena::ArenaAction;
use crate::session::controls::Control;
use crate::session::lab::{FormField, LabAction};
use crate::session::learn::{Guess, Input, LearnAction};
use crate::session::play::{Help, PlayAction};
use crate::session::position::PositionAction;
use crate::session::replay::{ReplayAction, ReplayView};
use crate::session::settings::SettingsAction;
use crate::session::setups::{Mode, Pace, Speed};
use crate::session::storage::{GameShelf, Theme};

fn pick<T: Clone>(options: &[T], roll: u16) -> Option<T> {
    options.get(usize::from(roll) % options.len().max(1)).cloned()
}

/// The name of one of a collection's items.
fn pick_name<'a, T>(items: impl Iterator<Item = (&'a str, T)>, roll: u16) -> Option<String> {
    pick(&items.map(|(name, _)| name.to_owned()).collect::<Vec<_>>(), roll)
}

fn cheap_agent(roll: u16) -> AgentEdit {
    AgentEdit::Replace(spec([LINEAR, HEURISTIC, LEARNER][usize::from(roll / 7) % 3]))
}

fn as_actions(actions: Vec<impl Into<Action>>) -> Vec<Action> {
    actions.into_iter().map(Into::into).collect()
}

pub(super) fn addresses(tab: &Tab) -> Vec<String> {
    let mut addresses: Vec<String> = Page::VARIANTS.iter().map(|&page| tab.app.address_of(page)).collect();
    addresses.extend(["#/arena", "#/play", "#/position?tour=2", "#/arena?sed=1"].map(str::to_owned));
    addresses.extend([
        arena_link("contest=battle&pieces=4&speed=max", &[LINEAR, LEARNER]),
        arena_link("contest=open&speed=30", &[&format!("{LEARNER},learn=on")]),
        format!("#/play?mode=versus&pace=hopeless&agent={LINEAR}"),
        format!("#/lab?games=1&cap=4&agent={LINEAR}&agent={LEARNER}"),
        format!("#/lab?job=train&pieces=3&agent={LEARNER}"),
    ]);
    let played = tab.app.storage().recent_games(GameShelf::Played).iter();
    addresses.extend(played.take(1).map(|(name, _)| ReplayView::link_to(name).to_string()));
    addresses
}

pub(super) fn of_view(tab: &Tab, roll: u16) -> Vec<Action> {
    match tab.app.page() {
        Page::Arena => as_actions(of_arena(tab, roll)),
        Page::Play => as_actions(of_play(tab, roll)),
        Page::Lab => as_actions(of_lab(tab, roll)),
        Page::Position => as_actions(of_position(roll)),
        Page::Replay => as_actions(vec![
            ReplayAction::SetPlaying(true),
            ReplayAction::Seek(roll.into()),
            ReplayAction::PreviousMove,
            ReplayAction::Explain(usize::from(roll % 3)),
            ReplayAction::Practise(usize::from(roll % 3)),
        ]),
        Page::Learn => as_actions(vec![LearnAction::Guess(Guess::Skipped), Input::Press.into()]),
        Page::Settings => of_settings(tab, roll),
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
        ArenaAction::Undo,
        ArenaAction::Undo,
        ArenaAction::SetPinned(is_on),
        ArenaAction::TakeBest,
        ArenaAction::TrySuggestion,
        ArenaAction::SetThinking(id, is_on),
        ArenaAction::ToggleExhibit(id),
        ArenaAction::SetHuman(id, is_on),
        ArenaAction::SetGuest(is_on),
        ArenaAction::Relearn(id),
        ArenaAction::StopTraining(id),
        ArenaAction::ChooseTable(id, pick_name(tab.app.storage().tables().iter(), roll)),
        ArenaAction::ImportTable(id, BRAIN.to_vec()),
        ArenaAction::Explain(id),
        ArenaAction::Replay(entries.iter().map(|entry| entry.id).collect()),
        ArenaAction::HoldTournament,
        ArenaAction::Adopt,
        ArenaAction::GoHome,
    ];
    let value = f64::from(roll % 9);
    actions.extend([set("v", value), set("holes", value), set("learn", 1.0), set("learn", 1.0)].into_iter().flatten());
    actions
}

fn of_play(tab: &Tab, roll: u16) -> Vec<PlayAction> {
    let mut actions = vec![
        PlayAction::Start,
        PlayAction::Start,
        PlayAction::Start,
        PlayAction::Pause,
        PlayAction::Restart,
        PlayAction::GiveUp,
        PlayAction::EditAgent(cheap_agent(roll)),
        PlayAction::SetSeed(["", "5", "x"][usize::from(roll % 3)].to_owned()),
        PlayAction::Adopt,
        PlayAction::GoHome,
        PlayAction::Hint,
        PlayAction::AskFor(if roll.is_multiple_of(2) { Help::HandOver } else { Help::Explain }),
        PlayAction::AcceptHelp,
        PlayAction::TakeBack,
        PlayAction::WatchReplay,
        PlayAction::Undo,
        PlayAction::Redo,
        PlayAction::SetGravity((roll % 3) as u8),
    ];
    actions.extend(pick(Mode::VARIANTS, roll).map(PlayAction::SetMode));
    actions.extend(pick(Pace::VARIANTS, roll).map(PlayAction::SetPace));
    let others = tab.app.play().other_games(tab.app.storage());
    actions.extend(pick_name(others.into_iter(), roll).map(PlayAction::Resume));
    actions
}

fn of_lab(tab: &Tab, roll: u16) -> Vec<LabAction> {
    let mut actions = vec![
        LabAction::Run,
        LabAction::Run,
        LabAction::Run,
        LabAction::Cancel,
        LabAction::SetField(FormField::Games, (roll % 3).to_string()),
        LabAction::AddAgent,
        LabAction::RemoveAgent(u32::from(roll % 6)),
        LabAction::Undo,
        LabAction::Choose(usize::from(roll % 3)),
        LabAction::ApplyInArena,
        LabAction::Watch { lineup: 0, game: "0".to_owned() },
        LabAction::CompareWithStart,
    ];
    actions.extend(pick_name(tab.app.storage().runs().iter(), roll).map(LabAction::OpenResult));
    actions
}

fn of_position(roll: u16) -> Vec<PositionAction> {
    let agent = u32::from(roll % 4);
    vec![
        PositionAction::StrokeTo { x: i32::from(roll % 14) - 2, y: i32::from(roll % 23) - 1 },
        PositionAction::EndStroke,
        PositionAction::ReleaseSlider,
        PositionAction::SetQueue(["", "TSZ", "?"][usize::from(roll % 3)].to_owned()),
        PositionAction::Undo,
        PositionAction::Redo,
        PositionAction::RemoveAgent(agent),
        PositionAction::EditAgent(agent, cheap_agent(roll)),
        PositionAction::PlayCandidate(agent),
        PositionAction::LetAgentPlayOn(agent),
        PositionAction::PlayFromHere,
        PositionAction::PractiseFromHere,
    ]
}

pub(super) fn of_settings(tab: &Tab, roll: u16) -> Vec<Action> {
    let storage = tab.app.storage();
    let mut actions = vec![
        SettingsAction::SetMuted(roll.is_multiple_of(2)),
        SettingsAction::Bind { control: Control::Hold, slot: 0, code: format!("Digit{}", roll % 10) },
        SettingsAction::SavePreset { name: format!("Mine {}", roll % 2), agent: tab.specs().remove(0) },
        SettingsAction::ImportBackup(storage.export_backup().into_bytes()),
        SettingsAction::Undo,
    ];
    actions.extend(pick(Theme::VARIANTS, roll).map(SettingsAction::SetTheme));
    actions.extend(pick_name(storage.presets().iter(), roll).map(SettingsAction::DeletePreset));
    actions.extend(pick_name(storage.tables().iter(), roll).map(SettingsAction::DeleteTable));
    as_actions(actions)
}
