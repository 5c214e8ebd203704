//! The commands.

mod advice;
pub mod check;
pub mod debug;
pub mod edition;
pub mod grade;
pub mod hand_in;
pub mod help;
mod lessons;
pub mod race;
pub mod replay;
pub mod reset;
pub mod run;
pub mod self_check;
mod show;
pub mod status;
pub mod watch;
