//! An outside bot's process, which may hang, die or talk nonsense at any time.

use std::io::{BufReader, Write};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::options::BotOptions;
use super::process_group::ProcessGroup;
use crate::cli::{files, terminal};
use crate::error::{Result, bad_input, quoted};
use crate::formats::bot::{FromBot, FromHost, lines};

/// How long a bot has to exit by itself, once it has closed its output or been told to quit.
const EXIT_GRACE: Duration = Duration::from_millis(200);
/// A bot that has written this many lines ahead of us waits, so that a flood of them takes no memory.
const UNREAD_LINES: usize = 256;

/// Why a bot gave no answer. Each holds the rest of a sentence that starts with "the bot".
pub(super) enum Fault {
    Exited(String),
    Other(String),
}

impl Fault {
    pub fn what(&self) -> &str {
        match self {
            Self::Exited(what) | Self::Other(what) => what,
        }
    }
}

pub(super) struct Process {
    pub group: ProcessGroup,
    timeout: Duration,
    outbox: Sender<String>,
    inbox: Receiver<String>,
    log: Option<Box<dyn Write>>,
}

impl Process {
    /// Runs the command, without a shell. Unless it names a file as a whole, it is split into words as a shell would.
    pub fn start(options: &BotOptions) -> Result<Self> {
        let line = options.command.as_str();
        // A backslash would be taken for an escape, and Windows reads a path with slashes too.
        let split = || shlex::split(&line.replace(MAIN_SEPARATOR, "/")).unwrap_or_default();
        let words = if Path::new(line).is_file() { vec![line.to_owned()] } else { split() };
        let Some((program, arguments)) = words.split_first() else {
            return Err(bad_input!("cannot start the bot `{line}`: it names no program, or a quote is not closed"));
        };
        let log = options.log.as_deref().map(files::open_log).transpose()?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut group =
            ProcessGroup::spawn(&mut command).map_err(|error| bad_input!("cannot start the bot `{line}`: {error}"))?;

        // A thread on each pipe, so that a bot that neither reads nor writes cannot block the game past its timeout.
        let (outbox, to_send) = mpsc::channel::<String>();
        let (received, inbox) = mpsc::sync_channel(UNREAD_LINES);
        if let (Some(mut input), Some(output)) = (group.leader.stdin.take(), group.leader.stdout.take()) {
            std::thread::spawn(move || to_send.iter().try_for_each(|line| input.write_all(line.as_bytes())));
            std::thread::spawn(move || lines(BufReader::new(output)).try_for_each(|line| received.send(line)));
        }
        Ok(Self { group, timeout: options.timeout, outbox, inbox, log })
    }

    pub fn send(&mut self, message: &FromHost) {
        let line = message.to_line();
        self.add_to_log('>', &line);
        // A bot that has gone is noticed by the next `receive`.
        let _ = self.outbox.send(line);
    }

    /// The process's id tells apart the bots of several threads, and one write keeps their lines whole.
    fn add_to_log(&mut self, direction: char, line: &str) {
        let Some(log) = &mut self.log else { return };
        let entry = format!("{} {direction} {}\n", self.group.leader.id(), line.trim_end());
        if let Err(error) = log.write_all(entry.as_bytes()) {
            terminal::note(format_args!("the bot's log ends here: {error}"));
            self.log = None;
        }
    }

    /// Waits for the message that `accept` takes, and passes over everything else.
    pub fn receive<T>(
        &mut self,
        expected: &str,
        accept: impl Fn(FromBot) -> Option<T>,
    ) -> std::result::Result<T, Fault> {
        let deadline = Instant::now() + self.timeout;
        // It may be a mistyped message, or say what went wrong.
        let mut last_words = String::new();
        loop {
            let waited = match deadline.checked_duration_since(Instant::now()) {
                Some(left) => self.inbox.recv_timeout(left),
                None => Err(RecvTimeoutError::Timeout),
            };
            let line = match waited {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    let timeout = self.timeout;
                    let fault = format!("hangs: it sent no `{expected}` within the timeout of {timeout:?}{last_words}");
                    return Err(Fault::Other(fault));
                }
                Err(RecvTimeoutError::Disconnected) => {
                    let status =
                        self.wait_for_exit().map_or("it closed its output".to_owned(), |code| code.to_string());
                    return Err(Fault::Exited(format!("died before it sent `{expected}` ({status}){last_words}")));
                }
            };
            self.add_to_log('<', &line);
            match FromBot::parse(&line).map_err(|error| Fault::Other(format!("sent {error}")))? {
                Some(FromBot::Error { reason }) => {
                    return Err(Fault::Other(format!("refuses to play: {}", quoted(&reason))));
                }
                Some(message) => {
                    if let Some(accepted) = accept(message) {
                        return Ok(accepted);
                    }
                }
                None => last_words = format!("; it last printed {}, which is not a protocol message", quoted(&line)),
            }
        }
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_GRACE;
        while Instant::now() < deadline {
            if let Ok(Some(status)) = self.group.leader.try_wait() {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.resume();
        self.send(&FromHost::Quit);
        self.wait_for_exit();
    }
}
