//! Gets a program its boards: from arguments, a file, a pipe or a dialog.

mod dialog;
mod input;
mod squares;
mod user;

pub use dialog::Dialogs;
pub use input::Input;
pub use user::User;
