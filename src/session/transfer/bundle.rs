//! Items and settings on their way in. Taking the same in twice adds nothing twice.

use std::collections::BTreeMap;

use crate::error::Result;
use crate::session::context::Context;
use crate::session::storage::{Fields, Id, Item, Json, Kind};

#[derive(Default)]
pub(super) struct Bundle {
    pub items: Vec<Item>,
    pub settings: Fields,
}

/// What makes two items the same, whatever their ids.
fn identity(item: &Item) -> (Kind, Option<&str>, &str) {
    (item.kind, item.is_named.then_some(&item.title), item.value.text())
}

impl Bundle {
    /// Returns how many items were new. If it is refused, nothing changes.
    pub fn take_in(mut self, cx: &mut Context<'_>) -> Result<usize> {
        let has_front = self.settings.contains_key("front");
        let mut settings = cx.settings().with(self.settings)?;
        settings.bests = settings.bests.merged(cx.settings().bests);

        let storage = cx.storage;
        let known: BTreeMap<_, &Item> = storage.list(|_| true).into_iter().map(|item| (identity(item), item)).collect();
        let mut new_ids: BTreeMap<Id, Id> = BTreeMap::new();
        let mut moved_tables: Vec<(Json, Json)> = Vec::new();
        let mut added = 0;
        // Other items refer to tables, and must follow one that has another id here.
        self.items.sort_by_key(|item| item.kind != Kind::Table);
        for mut item in self.items.into_iter().filter(|item| item.kind != Kind::Setting) {
            for (old_id, new_id) in &moved_tables {
                item.value = item.value.replacing(old_id, new_id);
            }
            let same = cx.item(&item.id).filter(|own| own.value == item.value).or(known.get(&identity(&item)).copied());
            let id = same.map_or_else(|| cx.free_id_like(&item.id), |own| own.id.clone());
            if item.kind == Kind::Table && id != item.id {
                moved_tables.push((Json::of(&item.id), Json::of(&id)));
            }
            new_ids.insert(item.id.clone(), id.clone());
            if same.is_none() {
                cx.put(Item { id, ..item });
                added += 1;
            }
        }
        if has_front {
            settings.front = settings.front.iter().map(|id| new_ids.get(id).unwrap_or(id).clone()).collect();
        }
        *cx.settings_mut() = settings;
        Ok(added)
    }
}
