//! Items that come from elsewhere or go there: backups, and what earlier releases left in the browser.

mod backup;
mod bundle;
mod migration;
mod old_formats;

#[cfg(test)]
pub use backup::backup_in_parts;
pub use backup::{backup_files, export_item, import_files};
pub use migration::Migration;
