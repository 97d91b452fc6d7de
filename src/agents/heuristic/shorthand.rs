//! The heuristic agent as Eugene Yokota wrote its weights: `h11:c10:v0`.

use crate::text;

/// Rewrites that form as an ordinary spec. The agent's name may stand before it.
pub fn expand(written: &str) -> Option<String> {
    let lower = written.trim().to_ascii_lowercase();
    let mut settings = Vec::new();
    for term in lower.strip_prefix("heuristic:").unwrap_or(&lower).split(':') {
        let (key, value) = term.trim().split_at_checked(1)?;
        if !matches!(key, "h" | "c" | "v") || value.contains(',') || text::number(value).is_err() {
            return None;
        }
        settings.push(format!("{key}={value}"));
    }
    Some(format!("heuristic:{}", settings.join(",")))
}
