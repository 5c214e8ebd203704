//! Gathering what the probes say into steps, and writing each to the file as it ends.

use std::cell::RefCell;
use std::fs::File;
use std::io::Write;
use std::panic::{self, Location};
use std::sync::Once;
use std::{mem, process};

use queens_board::Event;

use crate::memory::{CREDIT_PER_STEP, Memory};
use crate::see::{Seen, key};
use crate::steps::{
    Access, Change, Frame, MOST_STEPS, Place, STATUS_WHEN_FULL, Step, Touch, Value,
};

const MOST_BYTES: usize = 32 << 20;

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// Does nothing on other threads, after a panic, or in a `Debug` that a probe itself called.
pub fn with<T>(work: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    let borrowed = |cell: &RefCell<Option<Recorder>>| {
        let mut recorder = cell.try_borrow_mut().ok()?;
        let recorder = recorder.as_mut().filter(|it| !it.has_stopped)?;
        let result = work(recorder);
        if !recorder.memory.changes.is_empty() {
            let changes = mem::take(&mut recorder.memory.changes);
            recorder.step(|_| true).changes.extend(changes);
        }
        Some(result)
    };
    RECORDER.try_with(borrowed).ok()?
}

#[derive(Default)]
pub struct Recorder {
    pub memory: Memory,
    pub line: u32,
    /// What the call that is ending returns.
    pub result: Option<Value>,
    /// The argument of the `frame` that is about to be called.
    pub picture: Option<Value>,
    /// How far each unfinished `grid[row][col]` has come.
    pub indexing: Vec<Option<Place>>,
    /// Variables that left their scope. The step that last used them still shows them.
    pub ended: Vec<Change>,
    step: Option<Step>,
    file: Option<File>,
    steps: usize,
    bytes: usize,
    exits_when_full: bool,
    has_stopped: bool,
}

/// Starts to record the first thread that calls this.
pub fn start(path: &str, exits_when_full: bool) {
    static FIRST: Once = Once::new();
    FIRST.call_once(|| {
        let file = File::create(path).ok();
        RECORDER.set(Some(Recorder {
            file,
            exits_when_full,
            ..Recorder::default()
        }));
        queens_board::observe(Some(hear));
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let payload = info.payload();
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let message = text.or(payload.downcast_ref().copied()).unwrap_or_default();
            let _ = RECORDER.try_with(|cell| {
                if let Ok(Some(recorder)) = cell.try_borrow_mut().as_deref_mut() {
                    recorder.panic(message);
                }
            });
            previous(info);
        }));
    });
}

fn hear(event: Event, _: &'static Location<'static>) {
    with(|recorder| match event {
        Event::Look(square, row) => {
            if let Some(mut place) = recorder.memory.find(key(row)).into_iter().next() {
                place.path.push(square.col());
                recorder.touch(place, Access::Read);
            }
        }
        Event::Frame(caption, picture) => {
            let value = recorder.picture.take();
            let value = value.unwrap_or_else(|| recorder.memory.walk(Seen::Text(picture, None)));
            let caption = caption.to_string();
            recorder.step(|it| it.frame.is_none()).frame = Some(Frame { caption, value });
        }
        Event::Pair(..) => {}
    });
}

impl Recorder {
    /// The step in progress if it is on this line and has room, or else a new one.
    pub fn step(&mut self, has_room: fn(&Step) -> bool) -> &mut Step {
        if !(self.step.as_ref()).is_some_and(|it| it.line == self.line && has_room(it)) {
            let full = self.steps == MOST_STEPS || self.bytes > MOST_BYTES || self.memory.is_full();
            self.close(&format!("\n{} ", self.line));
            self.steps += 1;
            self.memory.spent -= CREDIT_PER_STEP;
            let (line, changes) = (self.line, mem::take(&mut self.ended));
            self.step = Some(Step {
                line,
                changes,
                full,
                ..Step::default()
            });
            if full {
                self.stop();
            }
        }
        self.step.get_or_insert_default()
    }

    pub fn touch(&mut self, place: Place, how: Access) {
        self.step(|it| it.touch.is_none()).touch = Some(Touch { place, how });
    }

    /// Ends the step in progress. There is no buffer, since the program may be killed at any time.
    pub fn close(&mut self, next: &str) {
        let json = self
            .step
            .take()
            .and_then(|step| serde_json_wasm::to_string(&step).ok());
        let text = json.unwrap_or_default() + next;
        self.bytes += text.len();
        if let Some(file) = self.file.as_mut().filter(|_| !self.has_stopped) {
            self.has_stopped = file.write_all(text.as_bytes()).is_err();
        }
    }

    fn stop(&mut self) {
        self.close("");
        self.has_stopped = true;
        if self.exits_when_full {
            process::exit(STATUS_WHEN_FULL);
        }
    }

    /// Even a recording that is full ends with the panic.
    fn panic(&mut self, message: &str) {
        if mem::take(&mut self.has_stopped) {
            (self.step, self.steps, self.bytes, self.line) = (None, 0, 0, 0);
        }
        self.exits_when_full = false;
        self.step(|_| true).panic = Some(message.to_owned());
        self.stop();
        self.file = None;
    }
}
