//! Appearance, keys, the visitor's agents and tables, and their backup.

use strum::VariantArray;
use yew::prelude::*;

use super::agents::NamedAgents;
use super::tables::LearnedTables;
use crate::formats::text::Limit;
use crate::session::settings::SettingsAction;
use crate::session::storage::Theme;
use crate::ui::browser;
use crate::ui::play::{HandlingControls, KeyList};
use crate::ui::shell::use_session;
use crate::ui::widgets::{Button, Choice, File, FilePicker, Fold, Heading, MenuOption, Switch};

#[component]
pub(in crate::ui) fn SettingsView() -> Html {
    let session = use_session();
    let app = session.app();
    html! {
        <div class="stack narrow">
            <Heading title="Settings">{ "All of this is kept in this browser." }</Heading>
            <Appearance />
            <section class="card stack">
                <h2>{ "Keys and handling" }</h2>
                <KeyList />
                <Fold label="Handling" help="Key repeat, soft drop and the half turn."><HandlingControls /></Fold>
            </section>
            <NamedAgents />
            <LearnedTables />
            <Backup />
            if let Some(removed) = app.settings_view().last_removed() {
                <div class="visit undo-bar">
                    <p>{ format!("You can bring back {removed}.") }</p>
                    <Button label="Undo" help="Bring it back." onclick={session.sender(SettingsAction::Undo)} />
                </div>
            }
        </div>
    }
}

#[component]
fn Appearance() -> Html {
    let session = use_session();
    let app = session.app();
    let settings = app.settings();
    html! {
        <section class="card stack">
            <h2>{ "Appearance and sound" }</h2>
            <Choice
                label="Theme"
                help="Auto follows your system."
                options={MenuOption::list(Theme::VARIANTS)}
                chosen={settings.theme as usize}
                onchoose={session.callback(|index: usize| SettingsAction::SetTheme(Theme::VARIANTS[index]))}
            />
            <div class="row">
                <Switch
                    label="Patterns on pieces"
                    help="Tell the pieces apart without colour."
                    checked={settings.patterns}
                    onchange={session.callback(SettingsAction::SetPatterns)}
                />
                <Switch label="Mute" help="Switch the sound off." checked={settings.muted} onchange={session.callback(SettingsAction::SetMuted)} />
                <Switch
                    label="Countdown"
                    help="Count three, two, one before each of your games."
                    checked={settings.countdown}
                    onchange={session.callback(SettingsAction::SetCountdown)}
                />
            </div>
        </section>
    }
}

#[component]
fn Backup() -> Html {
    let session = use_session();
    let export =
        session.reader(|app| browser::download("stacklab-backup.json", app.storage().export_backup().as_bytes()));
    html! {
        <section class="card stack">
            <h2>{ "Backup" }</h2>
            <p class="muted">{ "One file with your settings, arena, agents, tables, bests, games and results." }</p>
            <div class="row">
                <Button label="Export backup" help="Save everything that you own here as one file." onclick={export} />
                <FilePicker
                    label="Import backup"
                    help="Adds the file's things to yours, and takes its settings."
                    limit={Limit::FILE}
                    onopen={session.callback(|mut files: Vec<File>| SettingsAction::ImportBackup(files.remove(0).1))}
                    onrefuse={session.refusal()}
                />
            </div>
        </section>
    }
}
