//! The settings view: appearance, keys and backups.

use strum::VariantArray;
use yew::prelude::*;

use super::items::backup_saver;
use super::play::ControlsCard;
use super::shell::use_session;
use super::widgets::{Button, Choice, FilePicker, Heading, MenuOption, Switch, UndoBar};
use crate::session::settings::SettingsAction;
use crate::session::storage::Theme;
use crate::text::Limit;

#[component]
pub(super) fn SettingsView() -> Html {
    let session = use_session();
    let app = session.app();
    let settings = app.settings();
    html! {
        <div class="stack narrow-view">
            <Heading title="Settings">{ "All of this is kept in this browser." }</Heading>
            <section class="card stack">
                <h2>{ "Backup" }</h2>
                <p class="muted">{ "Your settings and all that is in " }<a href="#/mine">{ "Mine" }</a>{ "." }</p>
                <div class="row">
                    <Button label="Export backup" help="Save all your items and settings as a file." onclick={backup_saver(&session)} />
                    <FilePicker
                        label="Import backup"
                        help="Add the items of a backup, of an exported file or of a network's file to yours. A backup brings its settings."
                        limit={Limit::FILE}
                        multiple=true
                        onopen={session.callback(SettingsAction::Import)}
                        onrefuse={session.refusal()}
                    />
                </div>
            </section>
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
                    <Switch label="Patterns on pieces" help="Tell the pieces apart without colour." checked={settings.patterns} onchange={session.callback(SettingsAction::SetPatterns)} />
                    <Switch label="Countdown" help="Count three, two, one before each of your games." checked={settings.countdown} onchange={session.callback(SettingsAction::SetCountdown)} />
                </div>
            </section>
            <ControlsCard />
            <UndoBar steps={app.settings_view().next_steps()} onstep={session.callback(SettingsAction::History)} />
        </div>
    }
}
