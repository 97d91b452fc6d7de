//! An outside bot's process, which may hang, die or talk nonsense at any time.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::messages::{FromBot, FromHost, lines};
use crate::cli::players::take_value;
use crate::error::{Error, Result, bad_input, pick, quoted};
use crate::formats::text;

const KEYS: [&str; 3] = ["command", "think", "timeout"];

/// What follows `tbp:`.
pub(crate) struct Launch {
    command: String,
    /// How long the bot may search before it is asked for a move.
    pub think: Duration,
    timeout: Duration,
}

impl Launch {
    pub fn parse(list: &str) -> Result<Self> {
        let mut items: Vec<&str> = list.split(',').collect();
        let [command, think, timeout] = KEYS.map(|key| take_value(&mut items, key, &KEYS));
        if let Some(item) = items.iter().find(|item| !item.trim().is_empty()) {
            pick("tbp key", item.split('=').next().unwrap_or_default(), &KEYS)?;
            return Err(bad_input!("{} is given twice, or without a value", quoted(item)));
        }
        let milliseconds = |key, value: Option<String>, default| {
            value.map_or(Ok(default), |value| text::whole(key, &value, 0..=3_600_000)).map(Duration::from_millis)
        };
        Ok(Self {
            command: command
                .filter(|command| !command.is_empty())
                .ok_or_else(|| bad_input!("an outside bot needs `tbp:command=PATH`"))?,
            think: milliseconds("think", think, 0)?,
            timeout: milliseconds("timeout", timeout, 10_000)?,
        })
    }
}

pub(super) struct Process {
    pub launch: Launch,
    child: Child,
    outbox: Sender<String>,
    inbox: Receiver<String>,
}

impl Process {
    /// Runs the command, without a shell. Unless it names a file as a whole, spaces part its arguments.
    pub fn start(launch: Launch) -> Result<Self> {
        let whole = std::path::Path::new(&launch.command).is_file();
        let words: Vec<&str> = if whole { vec![&launch.command] } else { launch.command.split_whitespace().collect() };
        let spawned = Command::new(words[0]).args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| bad_input!("cannot start the bot `{}`: {error}", launch.command))?;
        // A thread on each pipe, so that a bot that neither reads nor writes cannot block the game past its timeout.
        let ((outbox, to_send), (received, inbox)) = (mpsc::channel::<String>(), mpsc::sync_channel(16));
        if let Some((mut input, output)) = child.stdin.take().zip(child.stdout.take()) {
            std::thread::spawn(move || to_send.iter().try_for_each(|line| input.write_all(line.as_bytes())));
            std::thread::spawn(move || lines(BufReader::new(output)).try_for_each(|line| received.send(line)));
        }
        Ok(Self { launch, child, outbox, inbox })
    }

    pub fn fault(&self, what: impl std::fmt::Display) -> Error {
        Error::Failed(format!("the bot `{}` {what}", self.launch.command))
    }

    pub fn deadline(&self) -> Instant {
        Instant::now() + self.launch.timeout
    }

    /// A bot that has gone is noticed by the next [`Process::receive`].
    pub fn send(&self, message: &FromHost) {
        self.outbox.send(format!("{}\n", serde_json::json!(message))).ok();
    }

    /// Waits for the message that `accept` takes, and ignores any other.
    pub fn receive<T>(
        &mut self,
        expected: &str,
        deadline: Instant,
        accept: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T> {
        loop {
            let waited = deadline
                .checked_duration_since(Instant::now())
                .map_or(Err(RecvTimeoutError::Timeout), |left| self.inbox.recv_timeout(left));
            let line = match waited {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    return Err(self.fault(format_args!(
                        "hangs: it sent no {expected} within the timeout of {:?}",
                        self.launch.timeout
                    )));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status =
                        self.wait_briefly().map_or("it closed its output".to_owned(), |status| status.to_string());
                    return Err(self.fault(format_args!("died before it sent {expected} ({status})")));
                }
            };
            match serde_json::from_str(&line) {
                Ok(FromBot::Error { reason }) => {
                    return Err(self.fault(format_args!("refuses to play: {}", quoted(&reason))));
                }
                Ok(message) => {
                    if let Some(accepted) = accept(message) {
                        return Ok(accepted);
                    }
                }
                Err(_) => {
                    return Err(self.fault(format_args!("sent {}, which is not a protocol message", quoted(&line))));
                }
            }
        }
    }

    fn wait_briefly(&mut self) -> Option<std::process::ExitStatus> {
        (0..100).find_map(|_| {
            std::thread::sleep(Duration::from_millis(2));
            self.child.try_wait().ok()?
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&FromHost::Quit);
        if self.wait_briefly().is_none() {
            self.child.kill().and_then(|()| self.child.wait()).ok();
        }
    }
}
