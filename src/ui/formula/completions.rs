//! The list of completions that is open under a word.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::agents::source::{Completion, Completions, Language};
use crate::session::wording::with_quotes;

const MAX_CHOICES: usize = 6;

#[derive(Clone, PartialEq)]
pub(super) struct OpenCompletions {
    /// The text that it is for.
    pub text: String,
    completions: Completions,
    pub chosen: usize,
}

impl OpenCompletions {
    /// There is none if no name fits there.
    pub fn at_caret(language: &Language, text: String, caret_in_utf16: u32) -> Option<Self> {
        let completions = (language.complete)(&text, from_utf16(&text, caret_in_utf16));
        (!completions.choices.is_empty()).then_some(Self { text, completions, chosen: 0 })
    }

    /// Unasked, the list opens only in a word that is not a name yet. After a whole one, Enter is for a new line.
    pub fn continues_a_word(&self) -> bool {
        let word = &self.text[self.completions.span.clone()];
        !word.is_empty() && !self.completions.choices.iter().any(|choice| choice.text.eq_ignore_ascii_case(word))
    }

    pub fn chosen_name(&self) -> String {
        self.completions.choices[self.chosen].text.clone()
    }

    pub fn moved(&self, step: isize) -> Self {
        let chosen = (self.chosen as isize + step).rem_euclid(self.completions.choices.len() as isize);
        Self { chosen: chosen as usize, ..self.clone() }
    }

    /// Selects the word that a choice replaces.
    pub fn select_word(&self, area: &HtmlTextAreaElement) {
        let word = &self.completions.span;
        area.set_selection_range(to_utf16(&self.text, word.start), to_utf16(&self.text, word.end)).ok();
    }
}

/// The list follows a hidden copy of the text before the word, which puts it under the line being typed.
pub(super) fn list(offer: &OpenCompletions, accept: &Callback<String>) -> Html {
    let option = |(index, choice): (usize, &Completion)| {
        let (accept, name) = (accept.clone(), choice.text.clone());
        // A click would take the focus from the text area first.
        let onmousedown = move |event: MouseEvent| {
            event.prevent_default();
            accept.emit(name.clone());
        };
        html! {
            <li id={format!("completion-{index}")} role="option" aria-selected={(index == offer.chosen).to_string()} {onmousedown}>
                <code>{ &choice.text }</code>
                <small>{ with_quotes(choice.help) }</small>
            </li>
        }
    };
    let first = (offer.chosen + 1).saturating_sub(MAX_CHOICES);
    let choices = offer.completions.choices.iter().enumerate().skip(first).take(MAX_CHOICES);
    html! {
        <div class="completions">
            <pre aria-hidden="true">{ &offer.text[..offer.completions.span.end] }{ " " }</pre>
            <ul id="completions" role="listbox" aria-label="Completions">{ for choices.map(option) }</ul>
        </div>
    }
}

/// The browser counts a position in UTF-16 units, and the language in bytes.
fn to_utf16(text: &str, position: usize) -> u32 {
    text[..position].encode_utf16().count() as u32
}

fn from_utf16(text: &str, position: u32) -> usize {
    let mut units = 0;
    for (at, letter) in text.char_indices() {
        if units >= position as usize {
            return at;
        }
        units += letter.len_utf16();
    }
    text.len()
}
