use std::cell::{Cell, RefCell};
use std::rc::Rc;

fn main() {
    let first = Rc::new(RefCell::new(vec![1]));
    let second = Rc::clone(&first);
    second.borrow_mut().push(2);
    println!("first = {first:?}");
    *first.borrow_mut() = vec![9];
    println!("second = {second:?}");
    let hits = Cell::new(0);
    let hit = || hits.set(hits.get() + 1);
    hit();
    hit();
    println!("hits = {hits:?}");
}
