//! Sliders.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text_field::TextInput;
use crate::error::Result;
use crate::session::wording::with_quotes;
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) struct Limits {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

impl Limits {
    pub fn whole(min: u64, max: u64) -> Self {
        Self { min: min as f64, max: max as f64, step: 1.0 }
    }

    /// How far along a value lies, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        ((value - self.min) / (self.max - self.min).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct RangeProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub limits: Limits,
    pub value: f64,
    /// Its value in words.
    pub reading: AttrValue,
    pub oninput: Callback<f64>,
    /// The visitor has let go. A run of key presses ends only when the slider loses the focus.
    #[prop_or_default]
    pub onfinish: Callback<()>,
}

/// A track and its thumb, alone.
#[component]
pub(in crate::ui) fn Range(props: &RangeProps) -> Html {
    let node = use_node_ref();
    let is_by_key = use_mut_ref(|| false);
    // The value must be set after the limits, or the browser rounds it to the old ones.
    use_effect_with((props.value, props.limits), {
        let node = node.clone();
        move |&(value, _)| {
            if let Some(input) = node.cast::<HtmlInputElement>() {
                input.set_value_as_number(value);
            }
        }
    });
    let onkeydown = {
        let is_by_key = is_by_key.clone();
        move |_| *is_by_key.borrow_mut() = true
    };
    // Not every key moves the thumb, so the last one may have been Tab.
    let onpointerdown = {
        let is_by_key = is_by_key.clone();
        move |_| *is_by_key.borrow_mut() = false
    };
    let onchange = {
        let onfinish = props.onfinish.clone();
        move |_| {
            if !is_by_key.replace(false) {
                onfinish.emit(());
            }
        }
    };
    let value_of = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number();
    html! {
        <input
            ref={node}
            type="range"
            aria-label={&props.label}
            aria-valuetext={&props.reading}
            title={with_quotes(&props.help)}
            style={format!("--filled:{:.3}", props.limits.share(props.value))}
            min={props.limits.min.to_string()}
            max={props.limits.max.to_string()}
            step={props.limits.step.to_string()}
            oninput={props.oninput.reform(value_of)}
            onblur={props.onfinish.reform(|_| ())}
            {onkeydown}
            {onpointerdown}
            {onchange}
        />
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct SliderProps {
    pub label: AttrValue,
    pub help: AttrValue,
    pub limits: Limits,
    pub value: f64,
    pub onchange: Callback<f64, Result<()>>,
    #[prop_or_default]
    pub onfinish: Callback<()>,
    #[prop_or_default]
    pub has_help_on_hover_only: bool,
    /// Drawn along the track.
    #[prop_or_default]
    pub children: Html,
}

/// A labelled slider, with a field to type its value in.
#[component]
pub(in crate::ui) fn Slider(props: &SliderProps) -> Html {
    let oninput = {
        let onchange = props.onchange.clone();
        // Every notch of the track is a value that its owner allows.
        move |value| drop(onchange.emit(value))
    };
    let oncommit = {
        let (onchange, onfinish) = (props.onchange.clone(), props.onfinish.clone());
        move |typed: String| {
            onchange.emit(text::number(&typed)?)?;
            onfinish.emit(());
            Ok(())
        }
    };
    html! {
        <div class="control slider">
            <span class="control-name" title={with_quotes(&props.help)}>
                // A name such as `w_row_transitions` may break after each underscore.
                for part in props.label.split_inclusive('_') {
                    { part }<wbr />
                }
            </span>
            <span class="slider-track">
                { props.children.clone() }
                <Range
                    label={&props.label}
                    help={&props.help}
                    limits={props.limits}
                    value={props.value}
                    reading={props.value.to_string()}
                    onfinish={&props.onfinish}
                    {oninput}
                />
            </span>
            <TextInput
                label={format!("{} value", props.label)}
                value={props.value.to_string()}
                step={props.limits.step}
                {oncommit}
            />
            if !props.has_help_on_hover_only {
                <small>{ with_quotes(&props.help) }</small>
            }
        </div>
    }
}
