//! One test program, so that the library is linked once.

mod batches;
#[cfg(unix)]
mod checking;
mod coaching;
mod commands;
mod copying;
mod course_conventions;
mod daily;
mod dealing;
mod dressed_boards;
#[cfg(unix)]
mod fairness;
mod first_launch;
mod guiding;
mod human_method;
#[cfg(unix)]
mod job_control;
mod journey;
#[cfg(unix)]
mod keeping_stars;
mod languages;
mod large_boards;
mod lessons;
mod library;
mod listing;
mod local_search;
mod marking_answers;
#[cfg(target_os = "linux")]
mod memory_limits;
mod menu;
mod metrics;
mod modes;
mod mouse;
mod pasting;
mod pictures;
mod plain;
mod playing;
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
mod speed_solving;
mod stages;
mod storing;
mod support;
mod surveying;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_traits;
mod text_fits_windows;
mod tracing;
mod training;
mod two_windows;
mod watching;
