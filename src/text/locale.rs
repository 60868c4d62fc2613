//! What the locale says about language and characters.

use std::env;

use super::Language;

impl Language {
    pub fn of_locale() -> Self {
        // By gettext's rule, `LANGUAGE` does not count in the C locale. And we write only UTF-8, so
        // Chinese would be garbled in a locale such as `zh_CN.GBK`.
        let wants_ascii = locale_for("LC_MESSAGES").is_some_and(|name| {
            name == "C" || name == "POSIX" || name.contains('.') && !names_utf8(&name)
        });
        let is_chinese = sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
        if is_chinese && !wants_ascii { Self::Zh } else { Self::En }
    }
}

/// With no locale at all, as on Windows and in most containers, the terminal is taken to read UTF-8.
pub fn is_locale_utf8() -> bool {
    locale_for("LC_CTYPE").is_none_or(|name| names_utf8(&name))
}

fn locale_for(category: &str) -> Option<String> {
    if cfg!(windows) {
        return None;
    }
    let mut names = ["LC_ALL", category, "LANG"].into_iter().flat_map(env::var);
    names.find(|name| !name.is_empty())
}

fn names_utf8(locale: &str) -> bool {
    locale.to_ascii_lowercase().replace('-', "").contains("utf8")
}
