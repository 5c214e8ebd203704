use std::collections::VecDeque;

fn main() {
    let mut waiting = VecDeque::from(['a', 'b']);
    waiting.push_back('c');
    waiting.pop_front();
    waiting.push_back('d');
    println!("{:?}", waiting.pop_front());
}
