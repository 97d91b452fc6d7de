//! Menus, and the label and help that go around a control.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::session::wording::with_quotes;

#[derive(Clone, PartialEq)]
pub(in crate::ui) struct MenuOption {
    value: String,
    text: String,
    /// The heading that it stands under, if any.
    group: Option<&'static str>,
}

impl MenuOption {
    pub fn new(value: impl ToString, text: impl ToString) -> Self {
        Self { value: value.to_string(), text: text.to_string(), group: None }
    }

    pub fn under(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    /// Options that are shown as they are written.
    pub fn list<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<Self> {
        values.into_iter().map(|value| Self::new(value.to_string(), value)).collect()
    }
}

#[derive(Clone, PartialEq, Properties)]
pub(in crate::ui) struct MenuProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub options: Vec<MenuOption>,
    /// These two count the options from 0.
    pub chosen: usize,
    pub onchoose: Callback<usize>,
}

/// A menu with no visible label.
#[component]
pub(in crate::ui) fn Menu(props: &MenuProps) -> Html {
    let node = use_node_ref();
    let rerender = use_force_update();
    // The `selected` attribute counts only until the visitor has used the menu, so the choice is set after each render.
    use_effect({
        let (node, chosen) = (node.clone(), props.chosen as i32);
        move || {
            if let Some(menu) = node.cast::<HtmlSelectElement>().filter(|menu| menu.selected_index() != chosen) {
                menu.set_selected_index(chosen);
            }
        }
    });
    let onchange = props.onchoose.reform(move |event: Event| {
        // The choice may be refused, or be a command after which the menu shows what it did before.
        rerender.force_update();
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    let option = |option: &MenuOption| html! { <option value={option.value.clone()}>{ &option.text }</option> };
    html! {
        <select ref={node} aria-label={&props.label} title={with_quotes(&props.help)} {onchange}>
            for group in props.options.chunk_by(|one, next| one.group == next.group) {
                if let Some(label) = group[0].group {
                    <optgroup {label}>{ for group.iter().map(option) }</optgroup>
                } else {
                    { for group.iter().map(option) }
                }
            }
        </select>
    }
}

/// A menu with its label and help.
#[component]
pub(in crate::ui) fn Choice(props: &MenuProps) -> Html {
    html! {
        <Labelled label={&props.label} help={&props.help}>
            <Menu ..props.clone() />
        </Labelled>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct LabelledProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub children: Html,
}

/// A control with its name before it and its help beneath.
#[component]
pub(in crate::ui) fn Labelled(props: &LabelledProps) -> Html {
    html! {
        <div class="control">
            <span class="control-name">{ &props.label }</span>
            { props.children.clone() }
            <small>{ with_quotes(&props.help) }</small>
        </div>
    }
}
