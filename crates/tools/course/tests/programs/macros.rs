macro_rules! double {
    ($value:ident) => {
        $value *= 2
    };
}

macro_rules! show {
    ($value:ident) => {
        println!("{} = {:?}", stringify!($value), $value)
    };
}
use std::fmt::Write;

fn main() {
    let mut number = 3;
    double!(number);
    show!(number);
    macro_rules! reset {
        () => {
            number = 1
        };
    }
    reset!();
    show!(number);
    let mut text = String::new();
    write!(text, "{number:>width$}", width = 3).unwrap();
    show!(text);
    let mut stack = vec![number; 2];
    assert!(stack.pop().is_some());
    show!(stack);
    assert_eq!(stack.remove(0), 1);
    show!(stack);
    let is_small = matches!(number, 0..=5);
    show!(is_small);
}
