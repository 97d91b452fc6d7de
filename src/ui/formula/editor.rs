//! A formula's text, what is wrong with it, and the texts that it can start from.

use yew::prelude::*;

use super::code_field::CodeField;
use crate::agents::AgentSpec;
use crate::agents::source::SourceError;
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;
use crate::session::settings::SettingsAction;
use crate::session::storage::DraftKey;
use crate::session::wording::with_quotes;
use crate::ui::browser;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Look, Menu, MenuOption};

#[derive(Clone, PartialEq, Properties)]
pub(in crate::ui) struct EditorProps {
    /// Tells this editor's unfinished text from another's.
    pub place: AttrValue,
    pub spec: AgentSpec,
    pub onedit: Callback<AgentEdit, Result<()>>,
    /// A run of typing has ended.
    #[prop_or_default]
    pub onfinish: Callback<()>,
    /// More controls for the row under the text.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(in crate::ui) fn FormulaEditor(props: &EditorProps) -> Html {
    let session = use_session();
    let good_text = props.spec.source().unwrap_or_default();
    let key = DraftKey::new(&props.place, good_text);
    let draft = session.app().storage().draft(&key).map(str::to_owned);
    let error = use_memo((props.spec.clone(), draft.clone()), |(spec, draft)| spec.with_source(draft.as_ref()?).err());
    let warning = use_memo(props.spec.clone(), |spec| spec.outline().warning());
    let text = draft.clone().unwrap_or_else(|| good_text.replace("\r\n", "\n").replace('\r', "\n"));

    let onwrite = Callback::from({
        let (session, props, key) = (session.clone(), props.clone(), key.clone());
        move |text| drop(write(&session, &props, key.clone(), text))
    });
    // Keys can come faster than renders, so a run of typing keeps track of its draft by itself.
    let key_while_typing = use_mut_ref(|| None);
    let ontype = {
        let (session, props, key, latest) = (session.clone(), props.clone(), key.clone(), key_while_typing.clone());
        move |text| {
            let next = write(&session, &props, latest.take().unwrap_or(key.clone()), text);
            latest.replace(Some(next));
        }
    };
    let onleave = props.onfinish.reform(move |()| drop(key_while_typing.take()));
    let fault = (*error).as_ref().map(|error| error.span.clone());
    html! {
        <div class="formula" data-testid="formula" data-valid={draft.is_none().to_string()}>
            <CodeField design={props.spec.design} text={text.clone()} {fault} onwrite={ontype} {onleave} />
            <div class="verdict" role="status">
                if let Some(error) = &*error {
                    <p class="refusal">{ describe(error) }</p>
                }
                if draft.is_some() {
                    <div class="row">
                        <small>{ "The last valid formula plays on." }</small>
                        { mend_button((*error).as_ref(), &text, &onwrite) }
                        <Button
                            label="Discard the edit"
                            help="Show the formula that is playing."
                            look={Look::Quiet}
                            onclick={session.sender(SettingsAction::DropDraft(key.clone()))}
                        />
                    </div>
                } else if let Some(warning) = &*warning {
                    <small>{ format!("Note: {}.", with_quotes(warning)) }</small>
                }
            </div>
            <div class="row">
                { starting_points(&session, props, &key, &text, &onwrite) }
                { props.children.clone() }
            </div>
        </div>
    }
}

/// Gives a text to the agent, or keeps it as a draft if that is refused. Returns the key for the next draft.
fn write(session: &Session, props: &EditorProps, key: DraftKey, text: String) -> DraftKey {
    if props.onedit.emit(AgentEdit::Write(text.clone())).is_ok() {
        session.send(SettingsAction::DropDraft(key));
        DraftKey::new(&props.place, &text)
    } else {
        session.send(SettingsAction::KeepDraft(key.clone(), text));
        key
    }
}

fn describe(error: &SourceError) -> String {
    format!("Line {}, column {}: {}.", error.line, error.column, with_quotes(&error.cause))
}

/// Puts the nearest known name in the place of an unknown one.
fn mend_button(error: Option<&SourceError>, text: &str, onwrite: &Callback<String>) -> Html {
    let Some(SourceError { span, nearest: Some(name), .. }) = error else { return Html::default() };
    let mut mended = text.to_owned();
    mended.replace_range(span.clone(), name);
    html! {
        <Button
            label={format!("Use “{name}”")}
            help="Put the nearest known name in its place."
            look={Look::Quiet}
            onclick={onwrite.reform(move |()| mended.clone())}
        />
    }
}

/// A menu of the examples, and of the texts that were set aside. Choosing one sets aside the text that it replaces.
fn starting_points(
    session: &Session,
    props: &EditorProps,
    key: &DraftKey,
    text: &str,
    onwrite: &Callback<String>,
) -> Html {
    let examples = props.spec.design.language.map_or(&[][..], |language| language.examples);
    let mut options = vec![MenuOption::new("", "Examples…")];
    let mut choices = Vec::new();
    for example in examples {
        options.push(MenuOption::new(example.key, example.title));
        choices.push((example.text.to_owned(), None));
    }
    for (index, (other_key, draft)) in session.app().storage().drafts_besides(key).into_iter().enumerate() {
        let last_line: String = draft.text.trim_end().lines().last().unwrap_or_default().chars().take(40).collect();
        let title = format!("Set aside {}: {last_line}", browser::date_in_words(draft.date));
        options.push(MenuOption::new(format!("draft-{index}"), title));
        choices.push((draft.text.clone(), Some(other_key)));
    }
    let own_text = examples.iter().all(|example| example.text != text).then(|| text.to_owned());
    let (session, onwrite, onfinish) = (session.clone(), onwrite.clone(), props.onfinish.clone());
    let onchoose = move |index: usize| {
        let Some((wanted, taken)) = index.checked_sub(1).map(|index| choices[index].clone()) else { return };
        if let Some(taken) = taken {
            session.send(SettingsAction::DropDraft(taken));
        }
        if let Some(own_text) = own_text.clone() {
            session.send(SettingsAction::KeepDraft(DraftKey::aside(&own_text), own_text));
        }
        onwrite.emit(wanted);
        onfinish.emit(());
    };
    html! {
        <Menu label="Examples" help="Start from a ready-made formula, or from one that you set aside." {options} chosen=0 {onchoose} />
    }
}
