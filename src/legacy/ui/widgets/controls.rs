//! Buttons, switches, menus, file pickers and folds.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{el, txt, when};
use crate::error::Result;
use crate::formats::text::Limit;
use crate::legacy::session::app::App;
use crate::legacy::ui::{browser, shell};

/// Controls pass their handlers on in this form, so that each is compiled once and not for every use.
type Setter<T> = Rc<dyn Fn(&mut App, T)>;
type Attempt = Rc<dyn Fn(&mut App) -> Result<()>>;
type MakeFile = Rc<dyn Fn(&App) -> Option<(String, Vec<u8>)>>;
type TakeFiles = Rc<dyn Fn(&mut App, &Files) -> Result<()>>;

pub(crate) struct Button {
    label: String,
    help: String,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
    expanded: Option<bool>,
    name: Option<String>,
}

/// Starts a button. `help` is its one-line explanation.
pub(crate) fn button(label: &str, help: &str) -> Button {
    Button {
        label: label.to_owned(),
        help: help.to_owned(),
        class: "",
        enabled: true,
        pressed: None,
        expanded: None,
        name: None,
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// For a button whose label is only a sign: its help is its name.
    pub fn sign(self) -> Self {
        Self { name: Some(self.help.clone()), ..self }
    }

    pub fn does(self, action: impl Fn(&mut App) + 'static) -> Html {
        self.finish(Rc::new(action))
    }

    /// An action that may be refused; the visitor is then told why.
    pub fn tries(self, failure: &'static str, action: impl Fn(&mut App) -> Result<()> + 'static) -> Html {
        self.attempts(failure, Rc::new(action))
    }

    fn attempts(self, failure: &'static str, action: Attempt) -> Html {
        self.does(move |app| {
            let outcome = action(app);
            app.report(failure, outcome);
        })
    }

    /// Saves a file with the name and contents that `make` gives.
    pub fn downloads(self, make: impl Fn(&App) -> Option<(String, Vec<u8>)> + 'static) -> Html {
        self.saves(Rc::new(make))
    }

    fn saves(self, make: MakeFile) -> Html {
        self.does(move |app| _ = make(app).map(|(name, bytes)| browser::download(&name, &bytes)))
    }

    pub fn copies(self, what: &'static str, make: impl Fn(&App) -> String + 'static) -> Html {
        self.does(move |app| copy(what, make(app)))
    }

    fn finish(self, action: Rc<dyn Fn(&mut App)>) -> Html {
        let onclick = move |_| shell::update(&mut |app| action(app));
        let state = |state: Option<bool>| state.map(|on| if on { "true" } else { "false" });
        html! {
            <button type="button" class={self.class} title={self.help} disabled={!self.enabled} aria-label={self.name}
                aria-pressed={state(self.pressed)} aria-expanded={state(self.expanded)} {onclick}>{self.label}</button>
        }
    }
}

fn copy(what: &'static str, text: String) {
    wasm_bindgen_futures::spawn_local(async move {
        let copied = browser::copy(&text).await;
        let notice = if copied {
            format!("{what} is on the clipboard.")
        } else {
            format!("{what} could not be put on the clipboard. Here it is: {text}")
        };
        shell::update(&mut |app| app.notify(notice.clone(), !copied));
    });
}

pub(crate) fn switch(label: &str, help: &str, on: bool, set: impl Fn(&mut App, bool) + 'static) -> Html {
    fn build(label: &str, help: &str, on: bool, set: Setter<bool>) -> Html {
        let onchange = move |event: Event| {
            shell::update(&mut |app| set(app, event.target_unchecked_into::<HtmlInputElement>().checked()))
        };
        html! { <label class="switch" title={help.to_owned()}><input type="checkbox" checked={on} {onchange} />{label}</label> }
    }
    build(label, help, on, Rc::new(set))
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    label: AttrValue,
    help: AttrValue,
    options: Vec<(String, String)>,
    chosen: usize,
    onchoose: Callback<usize>,
}

#[component]
fn Menu(props: &MenuProps) -> Html {
    let (node, chosen) = (use_node_ref(), props.chosen as i32);
    let mounted = node.clone();
    // The `selected` attribute counts only until the visitor has used the menu.
    use_effect(move || {
        _ = mounted
            .cast::<HtmlSelectElement>()
            .filter(|menu| menu.selected_index() != chosen)
            .map(|menu| menu.set_selected_index(chosen))
    });
    let onchange = props
        .onchoose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    let option = |(value, text): &(String, String)| {
        super::element("option", "", &[("value", value)], vec![text.as_str().into()])
    };
    html! { <select ref={node} aria-label={props.label.clone()} title={props.help.clone()} {onchange}>{ for props.options.iter().map(option) }</select> }
}

/// A menu of (value, text) options, with no visible label.
pub(crate) fn menu<'a>(
    label: &str,
    help: &str,
    options: impl IntoIterator<Item = (&'a str, &'a str)>,
    chosen: usize,
    choose: impl Fn(&mut App, usize) + 'static,
) -> Html {
    fn build(
        label: &str,
        help: &str,
        options: &mut dyn Iterator<Item = (&str, &str)>,
        chosen: usize,
        choose: Setter<usize>,
    ) -> Html {
        let options: Vec<(String, String)> = options.map(|(value, text)| (value.to_owned(), text.to_owned())).collect();
        let onchoose = move |index| shell::update(&mut |app| choose(app, index));
        html! { <Menu label={label.to_owned()} help={help.to_owned()} {options} {chosen} {onchoose} /> }
    }
    build(label, help, &mut options.into_iter(), chosen, Rc::new(choose))
}

/// A control with its name before it and its help beneath.
pub(crate) fn labelled(label: &str, help: &str, control: Html) -> Html {
    el("div", "control", [txt("span", "name", label), control, txt("small", "", help)])
}

/// A labelled menu whose options are shown as they are written.
pub(crate) fn choice(
    label: &str,
    help: &str,
    names: &[&str],
    chosen: usize,
    choose: impl Fn(&mut App, usize) + 'static,
) -> Html {
    labelled(label, help, menu(label, help, names.iter().map(|&name| (name, name)), chosen, choose))
}

/// Files by name and contents.
pub(crate) type Files = [(String, Vec<u8>)];

/// A button that opens files. If one is too large or `take` refuses them, the visitor is told.
pub(crate) fn file_picker(label: &str, help: &str, multiple: bool, limit: Limit, take: TakeFiles) -> Html {
    let onchange = move |event: Event| {
        let (input, take) = (event.target_unchecked_into::<HtmlInputElement>(), take.clone());
        let chosen: Vec<_> =
            input.files().iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect();
        input.set_value("");
        wasm_bindgen_futures::spawn_local(async move {
            let mut files = Vec::new();
            for file in chosen {
                files.push(
                    browser::read(&file, limit)
                        .await
                        .map(|bytes| (file.name(), bytes))
                        .map_err(|error| error.at(file.name())),
                );
            }
            let files: Result<Vec<_>> = files.into_iter().collect();
            shell::update(&mut |app| {
                let outcome = files
                    .as_deref()
                    .map_err(Clone::clone)
                    .and_then(|files| if files.is_empty() { Ok(()) } else { take(app, files) });
                app.report("The file was refused", outcome);
            });
        });
    };
    html! { <label class="file" title={help.to_owned()}>{label}<input type="file" {multiple} {onchange} /></label> }
}

thread_local! {
    static OPEN_FOLDS: RefCell<Vec<String>> = RefCell::default();
}

pub(crate) fn is_open(fold: &str) -> bool {
    OPEN_FOLDS.with_borrow(|open| open.iter().any(|name| name == fold))
}

/// The button that opens and closes a fold.
pub(crate) fn fold_button(fold: &str, label: &str, help: &str) -> Html {
    let name = fold.to_owned();
    let toggle = move |_: &mut App| {
        OPEN_FOLDS.with_borrow_mut(|open| match open.iter().position(|known| *known == name) {
            Some(at) => drop(open.remove(at)),
            None => open.push(name.clone()),
        });
    };
    button(label, help).class("fold").expanded(is_open(fold)).does(toggle)
}

/// A fold with its contents, which are built only while it is open.
pub(crate) fn fold(fold: &str, label: &str, help: &str, contents: impl FnOnce() -> Html) -> Html {
    el("div", "folder", [fold_button(fold, label, help), when(is_open(fold), contents)])
}
