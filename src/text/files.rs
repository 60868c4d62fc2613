//! What the player is told about the files that are kept.

use super::counted;

sentences! {
    newer_file {
        En: "the file is from a newer ninefold, and is left as it is";
    }
    no_home_folder {
        En: "there is no home folder";
    }
    cannot_save_game(cause: &str) {
        En: "Cannot save the game: {cause}.";
    }
    cannot_save_record(cause: &str) {
        En: "Cannot save the record: {cause}.";
    }
    cannot_save_settings(cause: &str) {
        En: "Cannot save the settings: {cause}.";
    }
    cannot_open_game(cause: &str) {
        En: "Cannot open the saved game: {cause}.";
    }
    cannot_read_records(cause: &str) {
        En: "Cannot read the records: {cause}.";
    }
    newer_records(count: usize) {
        En: "Left out: {} from a newer ninefold.", counted(count, "record");
    }
    damaged_records(count: usize, fate: &str) {
        En: "The records had {}. The rest are kept, and the old file {fate}.", counted(count, "damaged line");
    }
    damaged_game(fate: &str, outcome: &str) {
        En: "The saved game was damaged, and {fate}. {outcome}";
    }
    rest_of_game_kept {
        En: "What could be read is here.";
    }
    none_of_game_kept {
        En: "This is a new deal.";
    }
    set_aside_as(name: &str) {
        En: "is set aside as {name}";
    }
    not_set_aside(cause: &str) {
        En: "cannot be set aside: {cause}";
    }

    in_settings(mistake: &str) {
        En: "settings.toml: {mistake}.";
    }
    no_such_action(name: &str) {
        En: "there is no action \"{name}\"";
    }
    no_such_key(name: &str) {
        En: "there is no key \"{name}\"";
    }
    fixed_key(key: &str) {
        En: "{key} cannot be rebound";
    }
    key_clash(key: &str, action: &str, other: &str) {
        En: "a clash: {key} is bound to both {action} and {other}";
    }
    not_toml(cause: &str) {
        En: "{cause}";
    }
    no_such_setting(name: &str, names: &[&str]) {
        En: "there is no setting \"{name}\": there are {}", names.join(", ");
    }
    not_keys {
        En: "expected a key in quotes, or a list of them";
    }
}
