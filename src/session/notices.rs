//! Short messages to the visitor.

const NEWS_SECONDS: f64 = 6.0;
const MAX_AT_ONCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// Something went well. It fades by itself.
    News,
    /// What the visitor tried was refused. It stays until they do something that works.
    Refusal,
    /// Something is wrong with the browser or its storage. It stays until it is dismissed.
    Problem,
    /// Storage has refused something. It offers a file, and stays until that is stored or it is dismissed.
    Unsaved,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub id: u64,
    pub kind: NoticeKind,
    pub text: String,
    age: f64,
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    last_id: u64,
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.shown
    }

    pub fn add(&mut self, kind: NoticeKind, text: impl Into<String>) {
        let text = text.into();
        // Only problems pile up.
        let is_outdated = |notice: &Notice| notice.text == text || kind != NoticeKind::Problem && notice.kind == kind;
        self.shown.retain(|notice| !is_outdated(notice));
        self.last_id += 1;
        self.shown.push(Notice { id: self.last_id, kind, text, age: 0.0 });
        if self.shown.len() > MAX_AT_ONCE {
            self.shown.remove(0);
        }
    }

    pub fn dismiss(&mut self, id: u64) {
        self.shown.retain(|notice| notice.id != id);
    }

    pub fn clear(&mut self, kind: NoticeKind) {
        self.shown.retain(|notice| notice.kind != kind);
    }

    pub fn age(&mut self, seconds: f64) {
        for notice in &mut self.shown {
            notice.age += seconds;
        }
        self.shown.retain(|notice| notice.kind != NoticeKind::News || notice.age < NEWS_SECONDS);
    }
}
