#[derive(Debug)]
struct Node {
    value: i32,
    next: Option<Box<Node>>,
}

fn main() {
    let mut head: Option<Box<Node>> = None;
    for value in 1..4 {
        head = Some(Box::new(Node {
            value,
            next: head.take(),
        }));
        println!("head = {head:?}");
    }
    let mut cursor = &mut head;
    while let Some(node) = cursor {
        node.value *= 10;
        println!("node = {node:?}");
        cursor = &mut node.next;
    }
    println!("head = {head:?}");
    let mut reversed = None;
    while let Some(mut node) = head {
        head = node.next;
        node.next = reversed;
        reversed = Some(node);
        println!("reversed = {reversed:?}");
        println!("head = {head:?}");
    }
}
