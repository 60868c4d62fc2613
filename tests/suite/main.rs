//! One test program, so that the library is linked once.

mod batches;
#[cfg(unix)]
mod checking;
mod coaching;
mod commands;
mod conventions;
mod copying;
mod dealing;
mod dressing;
#[cfg(unix)]
mod fairness;
mod finding_the_way;
mod fitting;
mod guiding;
mod human_method;
#[cfg(unix)]
mod job_control;
mod languages;
mod large_boards;
mod lessons;
mod library;
#[cfg(target_os = "linux")]
mod limits;
mod listing;
mod local_search;
mod marking;
mod menu;
mod metrics;
mod modes;
mod pasting;
mod pictures;
mod plain;
mod playing;
mod pointing;
#[cfg(unix)]
mod quirks;
mod racing;
mod reading;
mod replaying;
mod results;
mod reviewing;
mod routes;
#[cfg(unix)]
mod rules;
mod scoring;
mod screens;
mod searching;
mod second_course;
mod sessions;
#[cfg(unix)]
mod slow_links;
mod stages;
mod storing;
mod support;
mod surveying;
#[cfg(unix)]
mod terminal;
mod tracing;
mod training;
mod two_windows;
mod watching;
