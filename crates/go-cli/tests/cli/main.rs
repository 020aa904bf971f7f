//! The program, run as a user runs it.

mod archives;
mod common;
mod docs;
#[cfg(unix)]
mod engines;
mod in_place;
mod json;
mod lesson;
mod life;
mod play;
mod review;
mod saving;
mod score;
mod show;
mod show_and_replay;
mod solutions;
mod stored;
#[cfg(unix)]
mod terminal;
