//! What the player is told about the files that are kept.

use super::counted;

sentences! {
    newer_file {
        En: "the file is from a newer ninefold, and is left as it is";
        Zh: "这个文件来自新版 ninefold，未作改动";
    }
    damaged_file {
        En: "the file is damaged";
        Zh: "文件已损坏";
    }
    no_home_folder {
        En: "there is no home folder";
        Zh: "找不到主目录";
    }
    cannot_save_anything(cause: &str) {
        En: "Cannot save anything: {cause}.";
        Zh: "什么都无法保存：{cause}。";
    }
    game_taken_up {
        En: "That game is open in another window, or has ended.";
        Zh: "那一局正在另一个窗口里进行，或者已经结束。";
    }
    cannot_save_game(cause: &str) {
        En: "Cannot save the game: {cause}.";
        Zh: "无法保存对局：{cause}。";
    }
    cannot_save_record(cause: &str) {
        En: "Cannot save the record: {cause}.";
        Zh: "无法保存成绩：{cause}。";
    }
    cannot_save_help(cause: &str) {
        En: "Cannot note that this deal had help: {cause}.";
        Zh: "无法记录本局用过辅助：{cause}。";
    }
    cannot_save_settings(cause: &str) {
        En: "Cannot save the settings: {cause}.";
        Zh: "无法保存设置：{cause}。";
    }
    cannot_save_drill(cause: &str) {
        En: "Cannot save your progress in training: {cause}.";
        Zh: "无法保存训练进度：{cause}。";
    }
    cannot_save_lesson(cause: &str) {
        En: "Cannot save your progress in the lessons: {cause}.";
        Zh: "无法保存教程进度：{cause}。";
    }
    cannot_open_game(cause: &str) {
        En: "Cannot open the saved game: {cause}.";
        Zh: "无法打开存档：{cause}。";
    }
    cannot_read_records(cause: &str) {
        En: "Cannot read the records: {cause}.";
        Zh: "无法读取成绩：{cause}。";
    }
    newer_records(count: usize) {
        En: "Left out: {} from a newer ninefold.", counted(count, "record");
        Zh: "有 {count} 条成绩来自新版 ninefold，未计入。";
    }
    damaged_records(count: usize, fate: &str) {
        En: "The records had {}. The rest are kept, and the old file {fate}.", counted(count, "damaged line");
        Zh: "成绩文件有 {count} 行损坏。其余均已保留，原文件{fate}。";
    }
    damaged_progress(file: &str, fate: &str) {
        En: "{file} was damaged, and {fate}. The progress in it begins again.";
        Zh: "{file} 已损坏，{fate}。其中的进度将从头开始。";
    }
    damaged_game(fate: &str, outcome: &str) {
        En: "A saved game was damaged, and {fate}. {outcome}";
        Zh: "存档已损坏，{fate}。{outcome}";
    }
    rest_of_game_kept {
        En: "What could be read is kept.";
        Zh: "能读出的部分已恢复。";
    }
    none_of_game_kept {
        En: "None of it could be read.";
        Zh: "内容都读不出来。";
    }
    set_aside_as(name: &str) {
        En: "is set aside as {name}";
        Zh: "已另存为 {name}";
    }
    not_set_aside(cause: &str) {
        En: "cannot be set aside: {cause}";
        Zh: "无法另存：{cause}";
    }

    in_settings(mistake: &str) {
        En: "settings.toml: {mistake}.";
        Zh: "settings.toml：{mistake}。";
    }
    no_such_action(name: &str) {
        En: "there is no action \"{name}\"";
        Zh: "没有“{name}”这个操作";
    }
    no_such_key(name: &str) {
        En: "there is no key \"{name}\"";
        Zh: "没有“{name}”这个按键";
    }
    fixed_key(key: &str) {
        En: "{key} cannot be rebound";
        Zh: "{key} 键不能更改";
    }
    key_clash(key: &str, action: &str, other: &str) {
        En: "a clash: {key} is bound to both {action} and {other}";
        Zh: "按键冲突：{key} 同时绑定了 {action} 和 {other}";
    }
    not_toml(cause: &str) {
        En: "{cause}";
        Zh: "TOML 格式有误（{cause}）";
    }
    no_such_setting(name: &str, names: &[&str]) {
        En: "there is no setting \"{name}\": there are {}", names.join(", ");
        Zh: "没有“{name}”这项设置，可用的有 {}", names.join("、");
    }
    not_keys {
        En: "expected a key in quotes, or a list of them";
        Zh: "应写成带引号的按键名，或按键名的列表";
    }
    unsendable_key(key: &str) {
        En: "terminals cannot tell {key} from another key, so it is left out";
        Zh: "终端无法区分 {key} 和别的按键，已略过";
    }
}
