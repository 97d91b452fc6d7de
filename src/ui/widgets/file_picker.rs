//! A button that opens files.

use web_sys::HtmlInputElement;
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
        let Some(list) = input.files() else { return };
        let chosen: Vec<web_sys::File> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        let (onopen, onrefuse) = (onopen.clone(), onrefuse.clone());
        wasm_bindgen_futures::spawn_local(async move {
            match read_all(chosen, limit).await {
                Ok(files) if files.is_empty() => {}
                Ok(files) => onopen.emit(files),
                Err(error) => onrefuse.emit(error),
            }
        });
    };
    html! {
        <label class="button file-picker" title={&props.help}>
            { &props.label }
            <input type="file" multiple={props.multiple} {onchange} />
        </label>
    }
}

async fn read_all(chosen: Vec<web_sys::File>, limit: Limit) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for file in chosen {
        let bytes = browser::read(&file, limit).await.map_err(|error| error.at(file.name()))?;
        files.push((file.name(), bytes));
    }
    Ok(files)
}
