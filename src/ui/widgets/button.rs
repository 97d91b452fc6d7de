//! Buttons, switches and folds.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Look {
    #[default]
    Plain,
    /// The one thing to do here.
    Primary,
    /// Text alone, for what matters least.
    Quiet,
    /// A sign such as ×. Its help is its name.
    Sign,
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct ButtonProps {
    pub label: AttrValue,
    /// Its one-line explanation.
    pub help: AttrValue,
    pub onclick: Callback<()>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// It removes something, after which another such button may slide under the pointer. So it ignores the second
    /// half of a double click.
    #[prop_or_default]
    pub removes: bool,
}

#[component]
pub(in crate::ui) fn Button(props: &ButtonProps) -> Html {
    let was_clicked = use_mut_ref(|| false);
    let onclick = {
        let (onclick, removes) = (props.onclick.clone(), props.removes);
        move |event: MouseEvent| {
            // A button that has only just come under the pointer was not meant by the rest of a double click.
            let is_meant = event.detail() <= 1 || !removes && *was_clicked.borrow();
            if is_meant {
                was_clicked.replace(true);
                onclick.emit(());
            }
        }
    };
    let look = match props.look {
        Look::Plain => None,
        Look::Primary => Some("primary"),
        Look::Quiet => Some("quiet"),
        Look::Sign => Some("sign"),
    };
    html! {
        <button
            type="button"
            class={classes!("button", look, props.class.clone())}
            title={&props.help}
            disabled={props.disabled}
            aria-label={(props.look == Look::Sign).then(|| props.help.clone())}
            aria-pressed={props.pressed.map(|is_pressed| is_pressed.to_string())}
            aria-expanded={props.expanded.map(|is_expanded| is_expanded.to_string())}
            {onclick}
        >
            { &props.label }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct SwitchProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub(in crate::ui) fn Switch(props: &SwitchProps) -> Html {
    let onchange = props.onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="switch" title={&props.help}>
            <input type="checkbox" checked={props.checked} {onchange} />
            { &props.label }
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct FoldProps {
    pub label: AttrValue,
    pub help: AttrValue,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// Contents that are put away until they are asked for.
#[component]
pub(in crate::ui) fn Fold(props: &FoldProps) -> Html {
    let is_open = use_state(|| props.starts_open);
    let toggle = {
        let is_open = is_open.clone();
        move |()| is_open.set(!*is_open)
    };
    html! {
        <div class="fold">
            <Button label={&props.label} help={&props.help} look={Look::Quiet} expanded={*is_open} onclick={toggle} />
            if *is_open {
                <div class="stack">{ props.children.clone() }</div>
            }
        </div>
    }
}
