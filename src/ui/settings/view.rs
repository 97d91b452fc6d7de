//! Appearance, keys and backups.

use strum::VariantArray;
use yew::prelude::*;

use crate::session::settings::SettingsAction;
use crate::session::storage::Theme;
use crate::ui::items::BackupButtons;
use crate::ui::play::ControlsCard;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Choice, Heading, MenuOption, Switch, UndoBar};

#[component]
pub(in crate::ui) fn SettingsView() -> Html {
    let session = use_session();
    let steps = session.app().settings_view().next_steps();
    html! {
        <div class="stack narrow-view">
            <Heading title="Settings">{ "All of this is kept in this browser." }</Heading>
            <Appearance />
            <ControlsCard />
            <section class="card stack">
                <h2>{ "Backup" }</h2>
                <p class="muted">{ "Your settings and all that is in " }<a href="#/mine">{ "Mine" }</a>{ "." }</p>
                <BackupButtons />
            </section>
            <UndoBar {steps} ontravel={session.callback(SettingsAction::Travel)} />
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
            <h2>{ "Appearance" }</h2>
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
