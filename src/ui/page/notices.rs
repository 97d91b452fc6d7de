//! The notices, in a strip that the page makes room for, so that they cover nothing.

use yew::prelude::*;

use crate::session::app::Action;
use crate::session::notices::NoticeKind;
use crate::session::wording::with_quotes;
use crate::ui::items::backup_saver;
use crate::ui::shell::{use_actions, use_selector};
use crate::ui::widgets::{Button, Look};

#[component]
pub(super) fn Notices() -> Html {
    let session = use_actions();
    let notices = use_selector(|app| app.notices().to_vec());
    html! {
        <aside class="notices" aria-label="Notices">
            for notice in notices.iter() {
                <div key={notice.id} class="notice" role={if notice.kind == NoticeKind::News { "status" } else { "alert" }}>
                    <p tabindex="0">{ if notice.kind == NoticeKind::Refusal { with_quotes(&notice.text) } else { notice.text.clone() } }</p>
                    if notice.kind == NoticeKind::Unsaved {
                        <Button label="Save as a file" help="A backup of all your items, which Settings can import." onclick={backup_saver(&session)} />
                    }
                    <Button label="×" help="Dismiss" look={Look::Sign} onclick={session.sender(Action::Dismiss(notice.id))} />
                </div>
            }
        </aside>
    }
}
