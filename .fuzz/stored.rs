//! Any bytes, as each of the stored files, are opened or refused; and mending needs no second go.

#![no_main]

use std::fs;

use ninefold::internals::game::Statistics;
use ninefold::internals::store::Folders;
use ninefold::internals::store::Notice;
use ninefold::internals::settings::Settings;
use ninefold::internals::settings::ThemeName;
use ninefold::internals::store::helped;
use ninefold::internals::store::lessons;
use ninefold::internals::store::game_file;
use ninefold::internals::store::migration;
use ninefold::internals::store::records;
use ninefold::internals::store::settings;
use ninefold::internals::store::training;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let home = tempfile::tempdir().unwrap();
    let folders = &Folders { config: home.path().into(), data: home.path().into(), cache: home.path().into() };
    for path in [migration::old_game, records::path, settings::path, helped::path, lessons::path, training::path] {
        fs::write(path(folders), bytes).unwrap();
    }
    helped::load(folders);
    lessons::load(folders);
    lessons::load_bookmark(folders);
    training::load(folders);
    let game = migration::old_game(folders);
    game_file::mend(&game);
    assert!(!matches!(game_file::mend(&game), Some(Notice::DamagedGame { .. })));
    if let Ok((before, _)) = settings::load(folders) {
        let after = Settings { theme: ThemeName::Light, ..before.clone() };
        settings::change(folders, &before, &after).unwrap();
        assert_eq!(settings::load(folders).unwrap().0, after);
    }
    let mut statistics = Statistics::default();
    let mut read = || {
        let notice = records::Reader::default().read_on(folders, |record| {
            statistics.add(record, false);
            Ok(())
        });
        notice.unwrap()
    };
    read();
    assert!(!matches!(read(), Some(Notice::DamagedRecords { .. })));
    ninefold::internals::text::statistics::table(Default::default(), &statistics, 80);
});
