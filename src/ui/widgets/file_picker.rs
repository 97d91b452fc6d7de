//! The two ways to open files: a button, and dropping them on the page.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use crate::error::{Error, Result};
use crate::text::Limit;
use crate::ui::browser;

/// A file's name and contents.
pub(in crate::ui) type File = (String, Vec<u8>);

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct FilePickerProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub limit: Limit,
    #[prop_or_default]
    pub multiple: bool,
    /// Takes one file or more.
    pub onopen: Callback<Vec<File>>,
    /// A file is too large, or cannot be read.
    pub onrefuse: Callback<Error>,
}

#[component]
pub(in crate::ui) fn FilePicker(props: &FilePickerProps) -> Html {
    let (limit, onopen, onrefuse) = (props.limit, props.onopen.clone(), props.onrefuse.clone());
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(list) = input.files() {
            open(&list, limit, onopen.clone(), onrefuse.clone());
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };

    html! {
        <label class="button file-picker" title={&props.help}>
            { &props.label }
            <input type="file" multiple={props.multiple} {onchange} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct FileDropProps {
    /// Shown while files are held over the page.
    pub hint: AttrValue,
    pub limit: Limit,
    pub onopen: Callback<Vec<File>>,
    pub onrefuse: Callback<Error>,
}

/// Takes files that are dropped anywhere on the page, for as long as it is there.
#[component]
pub(in crate::ui) fn FileDrop(props: &FileDropProps) -> Html {
    let is_held_over = use_state_eq(|| false);
    let (limit, show_hint) = (props.limit, is_held_over.setter());
    use_effect_with((props.onopen.clone(), props.onrefuse.clone()), move |(onopen, onrefuse)| {
        let listen = |name: &'static str| {
            let (show_hint, onopen, onrefuse) = (show_hint.clone(), onopen.clone(), onrefuse.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&browser::document(), name, options, move |event| {
                let Some(files) = dragged_files(event) else { return };
                // Otherwise the browser would leave the page to show the file.
                event.prevent_default();
                show_hint.set(name == "dragover");
                if name == "drop" {
                    open(&files, limit, onopen.clone(), onrefuse.clone());
                }
            })
        };
        let listeners = ["dragover", "dragleave", "drop"].map(listen);
        move || drop(listeners)
    });
    html! {
        if *is_held_over {
            <div class="file-drop"><p>{ &props.hint }</p></div>
        }
    }
}

/// `None` if something else is being dragged, such as text. The list is empty until the files are dropped.
fn dragged_files(event: &Event) -> Option<FileList> {
    let get = |object: &JsValue, key: &str| Reflect::get(object, &key.into()).ok();
    let transfer = get(event, "dataTransfer")?;
    let has_files = Array::from(&get(&transfer, "types")?).includes(&"Files".into(), 0);
    get(&transfer, "files").filter(|_| has_files)?.dyn_into().ok()
}

fn open(list: &FileList, limit: Limit, onopen: Callback<Vec<File>>, onrefuse: Callback<Error>) {
    let chosen: Vec<web_sys::File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
    wasm_bindgen_futures::spawn_local(async move {
        match read_all(chosen, limit).await {
            Ok(files) if files.is_empty() => {}
            Ok(files) => onopen.emit(files),
            Err(error) => onrefuse.emit(error),
        }
    });
}

async fn read_all(chosen: Vec<web_sys::File>, limit: Limit) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for file in chosen {
        let bytes = browser::read(&file, limit).await.map_err(|error| error.at(file.name()))?;
        files.push((file.name(), bytes));
    }
    Ok(files)
}
