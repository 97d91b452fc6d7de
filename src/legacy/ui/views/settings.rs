//! Appearance, and the visitor's saved things.

use std::rc::Rc;

use yew::prelude::*;

use super::lede;
use crate::formats::brain;
use crate::formats::text::{Limit, grouped};
use crate::legacy::session::app::App;
use crate::legacy::session::settings::THEMES;
use crate::legacy::ui::browser;
use crate::legacy::ui::widgets::controls::{Files, button, choice, file_picker, switch};
use crate::legacy::ui::widgets::{el, txt, when};

fn delete(name: &str, remove: fn(&mut App, &str)) -> Html {
    let name = name.to_owned();
    button("Delete", "Remove it from this browser for good.").does(move |app| {
        if browser::window().confirm_with_message(&format!("Delete “{name}” for good?")).unwrap_or(false) {
            remove(app, &name);
        }
    })
}

pub(super) fn view(app: &App) -> Html {
    let (settings, library) = (&app.settings, &app.library);
    let theme = THEMES.iter().position(|theme| *theme == settings.theme).unwrap_or(0);
    let import = |app: &mut App, files: &Files| app.import_backup(&files[0].1).map_err(|error| error.at(&files[0].0));
    let presets = library.presets.iter().map(|(name, spec)| {
        el(
            "li",
            "",
            [
                el("div", "", [txt("b", "", name), txt("code", "", spec.to_string())]),
                delete(name, |app, name| app.library.delete_preset(&app.vault, name)),
            ],
        )
    });
    let tables = library.tables.values().map(|table| {
        let (about, file) = (
            format!("{}, learned from {} pieces", table.table.kind(), grouped(table.table.pieces() as f64, 0)),
            table.clone(),
        );
        el(
            "li",
            "",
            [
                el("div", "", [txt("b", "", &table.name), txt("code", "", about)]),
                button("Export", "Save it as a file.")
                    .downloads(move |_| Some((file.name.clone(), brain::write(&file.table)))),
                delete(&table.name, |app, name| app.library.delete_table(&app.vault, name)),
            ],
        )
    });
    el(
        "div",
        "",
        [
            lede(
                "Settings",
                "These are kept in this browser. Keys and handling are in the Play view.",
                Html::default(),
            ),
            el(
                "section",
                "card",
                [
                    txt("h2", "", "Appearance and sound"),
                    choice("Theme", "Auto follows your system.", &THEMES, theme, |app, index| {
                        THEMES[index].clone_into(&mut app.settings.theme)
                    }),
                    el(
                        "div",
                        "row",
                        [
                            switch(
                                "Patterns on pieces",
                                "Tell the pieces apart without colour.",
                                settings.patterns,
                                |app, on| app.settings.patterns = on,
                            ),
                            switch("Mute", "Switch the sound off.", settings.muted, |app, on| app.settings.muted = on),
                        ],
                    ),
                ],
            ),
            el(
                "section",
                "card",
                [
                    txt("h2", "", "Your presets"),
                    when(library.presets.is_empty(), || {
                        txt("p", "muted", "None yet. Save one under More in any seat, or from a result in the lab.")
                    }),
                    el("ul", "shelf", presets),
                    el(
                        "div",
                        "row",
                        [
                            button("Export presets and settings", "Save them as one file.").downloads(|app| {
                                Some(("stacklab-backup.json".to_owned(), app.library.export(&app.settings).into()))
                            }),
                            file_picker(
                                "Import presets and settings",
                                "Adds the file's presets to yours, and takes its settings.",
                                false,
                                Limit::FILE,
                                Rc::new(import),
                            ),
                        ],
                    ),
                ],
            ),
            el(
                "section",
                "card",
                [
                    txt("h2", "", "Your learned tables"),
                    when(library.tables.is_empty(), || {
                        txt("p", "muted", "None yet. Choose “Forget and relearn” under More in a sub-state seat.")
                    }),
                    el("ul", "shelf", tables),
                ],
            ),
        ],
    )
}
