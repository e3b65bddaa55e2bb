//! The language that the user has chosen for their system.

use perim_api::Lang;

/// The language of the locale, by gettext's rules: `LANGUAGE` counts unless the locale is `C`.
pub fn system_lang() -> Option<Lang> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    #[cfg(any(windows, target_os = "macos"))]
    let locale = locale.or_else(sys_locale::get_locale);
    let locale =
        locale.filter(|name| !["C", "POSIX"].contains(&name.split('.').next().unwrap_or(name)))?;
    variable("LANGUAGE").unwrap_or(locale).split(':').find_map(Lang::from_tag)
}
