//! The `stacklab` commands that repeat experiments.

use std::fmt;

/// It is displayed quoted for a shell.
pub struct CommandLine {
    words: Vec<String>,
}

impl CommandLine {
    pub(super) fn new(command: &str) -> Self {
        Self { words: vec![command.to_owned()] }
    }

    pub(super) fn word(mut self, word: impl ToString) -> Self {
        self.words.push(word.to_string());
        self
    }

    pub(super) fn option(self, name: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        // On its own, such a value would be taken for another option.
        if value.starts_with('-') {
            self.word(format!("--{name}={value}"))
        } else {
            self.word(format!("--{name}")).word(value)
        }
    }

    /// The option once for each value, of which there may be none.
    pub(super) fn options(self, name: &str, values: impl IntoIterator<Item: ToString>) -> Self {
        values.into_iter().fold(self, |command, value| command.option(name, value))
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoter = shlex::Quoter::new().allow_nul(true);
        f.write_str("stacklab")?;
        for word in &self.words {
            // shlex would quote every spec for its `=` and `,`, which mean nothing to a shell in an argument.
            let without_signs = word.replace(['=', ','], "");
            let is_plain = quoter.quote(&without_signs).is_ok_and(|quoted| quoted == without_signs);
            let shown = if is_plain { word.into() } else { quoter.quote(word).map_err(|_| fmt::Error)? };
            write!(f, " {shown}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::CommandLine;

    #[test]
    fn a_shell_reads_back_the_very_words() {
        for name in ["heuristic:h=1,c=2", "Zoë O'Neil", "$HOME; *", "", "a\nb"] {
            let line = CommandLine::new("match").option("name", name).to_string();
            assert_eq!(shlex::split(&line).unwrap(), ["stacklab", "match", "--name", name]);
        }
    }
}
