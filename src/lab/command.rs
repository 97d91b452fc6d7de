//! The `stacklab` commands that repeat experiments.

/// The command with these arguments, quoted for a shell.
pub(super) fn shell_command(arguments: Vec<String>) -> String {
    let words: Vec<String> = arguments.into_iter().map(shell_word).collect();
    format!("stacklab {}", words.join(" "))
}

fn shell_word(word: String) -> String {
    let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=:,./".contains(c));
    if is_plain { word } else { format!("'{}'", word.replace('\'', "'\\''")) }
}
