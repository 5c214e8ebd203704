#[derive(Debug, Default)]
struct Stack {
    items: Vec<i32>,
}

impl Stack {
    fn push(&mut self, item: i32) {
        self.items.push(item)
    }

    fn pop(&mut self) -> Option<i32> {
        self.items.pop()
    }
}

fn run(words: &str) -> Option<i32> {
    let mut stack = Stack::default();
    for word in words.split(' ') {
        match word {
            "+" => {
                let sum = stack.pop()? + stack.pop()?;
                stack.push(sum)
            }
            number => stack.push(number.parse().ok()?),
        }
        println!("stack = {stack:?}");
    }
    stack.pop()
}

fn main() {
    let result = run("1 2 + 4 +");
    println!("result = {result:?}");
    let result = run("1 +");
    println!("result = {result:?}");
}
