//! Work that components do on every frame, between renders. Text is rendered a few times a second; canvases and the
//! `data-` attributes of seats must keep up with the games.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    /// Once a frame. It may measure elements, since nothing has changed the layout yet.
    Paint,
    /// After every frame and every key press.
    Describe,
    /// A few times a second, and after every action: components ask whether what they show has changed.
    Refresh,
}

/// A component's latest callback.
type Listener = Rc<RefCell<Callback<()>>>;

thread_local! {
    static LISTENERS: RefCell<Vec<(Phase, Listener)>> = RefCell::default();
}

/// Calls `work` in every such phase for as long as the component is mounted.
#[hook]
pub(super) fn use_frames(phase: Phase, work: Callback<()>) {
    let listener = use_mut_ref(Callback::noop);
    listener.replace(work);
    use_effect_with(phase, move |&phase| {
        LISTENERS.with_borrow_mut(|listeners| listeners.push((phase, listener.clone())));
        move || LISTENERS.with_borrow_mut(|listeners| listeners.retain(|(_, other)| !Rc::ptr_eq(other, &listener)))
    });
}

pub(super) fn run(phase: Phase) {
    let due: Vec<Callback<()>> = LISTENERS.with_borrow(|listeners| {
        listeners.iter().filter(|(own, _)| *own == phase).map(|(_, listener)| listener.borrow().clone()).collect()
    });
    for work in due {
        work.emit(());
    }
}
