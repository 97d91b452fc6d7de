//! The settings of an outside bot: what follows `tbp:`.

use std::path::PathBuf;
use std::time::Duration;

use crate::cli::settings_list::SettingsList;
use crate::error::{Result, bad_input, pick, quoted};
use crate::text;

const KEYS: [&str; 6] = ["command", "think", "timeout", "restart", "piece_first", "log"];

#[derive(Clone)]
pub(crate) struct BotOptions {
    pub command: String,
    /// How long the bot may search before it is asked for a move.
    pub think: Duration,
    /// How long it may take to answer.
    pub timeout: Duration,
    /// If it exits, it loses that game and is started again for the next.
    pub restart: bool,
    /// `new_piece` is sent before `play`, for a bot that starts its search at `play` and looks at nothing later.
    pub piece_first: bool,
    /// Where to add every line that it is sent and that it answers.
    pub log: Option<PathBuf>,
}

impl BotOptions {
    /// Each key with its default and a line of help.
    pub const HELP: [[&str; 3]; KEYS.len()] = [
        ["command", "", "The program, with any arguments. No shell runs it."],
        ["think", "0", "Milliseconds that it may search before each move."],
        ["timeout", "10000", "Milliseconds to wait for an answer."],
        ["restart", "off", "If it exits, count a loss and start it again."],
        ["piece_first", "off", "Send `new_piece` before `play`."],
        ["log", "", "A file to add all messages to; `-` for standard error."],
    ];

    pub fn parse(list: &str) -> Result<Self> {
        let mut settings = SettingsList::new(list, &KEYS);
        let mut take = |key: &str| {
            let default = || Self::HELP.iter().find(|row| row[0] == key).map_or("", |row| row[1]).to_owned();
            settings.take(key).unwrap_or_else(default)
        };
        let milliseconds = |key, value: String| text::whole(key, &value, 0..=3_600_000).map(Duration::from_millis);
        let options = Self {
            command: take("command"),
            think: milliseconds("think", take("think"))?,
            timeout: milliseconds("timeout", take("timeout"))?,
            restart: text::switch("restart", &take("restart"))?,
            piece_first: text::switch("piece_first", &take("piece_first"))?,
            log: Some(take("log")).filter(|path| !path.is_empty()).map(PathBuf::from),
        };
        if let Some(item) = settings.rest().next() {
            pick("tbp key", item.split('=').next().unwrap_or_default(), &KEYS)?;
            return Err(bad_input!("{} is given twice, or without a value", quoted(item)));
        }
        if options.command.is_empty() {
            return Err(bad_input!("an outside bot needs `tbp:command=PATH`"));
        }
        Ok(options)
    }
}
