//! `man`: writes a page for each command. The main one also has the keys, the files and the exit statuses.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use clap::Command;
use clap_mangen::roff::{Roff, bold, roman};

use super::say;

pub fn write(command: Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    clap_mangen::generate_to(command, folder)?;
    let mut sections = Roff::new();
    for (title, entries) in [
        (say().man_keys_title(), say().man_keys()),
        (say().man_files_title(), say().man_files()),
        (say().man_statuses_title(), say().man_statuses()),
    ] {
        sections.control("SH", [title]);
        for (term, meaning) in entries.lines().filter_map(|entry| entry.split_once('\t')) {
            sections.control("TP", []).text([bold(term)]).text([roman(meaning)]);
        }
    }
    let mut page = File::options().append(true).open(folder.join("ninefold.1"))?;
    page.write_all(sections.render().as_bytes())
}
