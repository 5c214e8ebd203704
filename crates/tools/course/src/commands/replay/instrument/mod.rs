//! Makes a copy of a program that records its own steps, by calling `replay_probe`.
//!
//! This file puts in the probes for calls, lines and new variables. `expressions` follows what
//! happens to the variables after that, and `items` lets the probes see the program's own types.

mod copy;
mod expressions;
mod items;

use std::collections::HashSet;
use std::mem;
use std::ops::Range;

use quote::ToTokens;
use replay_probe::Effect;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, ExprClosure, FnArg, Pat, PatIdent, ReturnType, Signature, Stmt};

pub use copy::Probed;
use copy::{Insertion, Reading};

/// The group of the `See` bounds on generic parameters, which stand or fall together.
const BOUNDS: usize = 0;

/// The limit on memory that an exercise gets from its test.
const ALLOCATOR: &str = "\n#[global_allocator] static REPLAY_ALLOCATOR: @Cap<::std::alloc::System> \
    = @Cap::new(::std::alloc::System, 256 << 20);";

pub struct Settings {
    /// Is nothing wanted from the copy but its steps?
    pub exits_when_full: bool,
    /// Is the file a whole program, and not an answer?
    pub is_a_program: bool,
}

/// The copy will write its steps to the file at `path`.
pub fn instrument(source: &str, path: &str, settings: Settings) -> syn::Result<Probed> {
    let has_shebang = source.starts_with("#!") && !source.starts_with("#![");
    let source = &format!("{}{source}", if has_shebang { "//" } else { "" });
    let file: syn::File = syn::parse_str(source)?;
    let code = text(&file);
    let mut instrumenter = Instrumenter {
        settings: format!("{path:?}, {}", settings.exits_when_full),
        own: items::names(&file),
        shares: ["cell ::", "sync ::"].iter().any(|it| code.contains(it)),
        ..Instrumenter::default()
    };
    instrumenter.visit_file(&file);
    instrumenter.prints(source.parse()?);
    if settings.is_a_program {
        instrumenter.insert(source.len(), ALLOCATOR);
    }
    Ok(Probed::new(source, instrumenter.insertions))
}

#[derive(Default)]
struct Instrumenter {
    insertions: Vec<Insertion>,
    /// The last number given to a group or a site.
    numbers: usize,
    /// The last arguments of each `replay_probe::call`.
    settings: String,
    /// The functions and macros that the file defines.
    own: HashSet<String>,
    /// Can a value in this file change behind a `&`?
    shares: bool,
    /// The type of the `impl` that we are in, and `::`.
    owner: String,
    scope: Vec<Variable>,
    /// How much of `scope` is outside the closure that we are in.
    captured: usize,
    /// The uses that no probe has followed up yet.
    pending: Vec<Use>,
    /// Every use so far.
    log: Vec<Use>,
}

#[derive(Clone)]
struct Variable {
    name: String,
    site: usize,
    is_mut: bool,
    /// Can it be, or hold, a `&mut`?
    can_borrow: bool,
    /// The sites of the variables that it may have borrowed.
    lenders: Vec<usize>,
}

#[derive(Clone)]
struct Use {
    /// The variable's name, and any fields after it.
    place: String,
    reading: Reading,
}

/// Where the instrumenter stood when it came to some code.
#[derive(Clone, Copy)]
struct Mark {
    insertions: usize,
    scope: usize,
    pending: usize,
    log: usize,
}

fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

fn text(node: &impl ToTokens) -> String {
    node.to_token_stream().to_string()
}

impl Instrumenter {
    fn mark(&self) -> Mark {
        Mark {
            insertions: self.insertions.len(),
            scope: self.scope.len(),
            pending: self.pending.len(),
            log: self.log.len(),
        }
    }

    fn number(&mut self) -> usize {
        self.numbers += 1;
        self.numbers
    }

    /// In `text`, `@` stands for the probes' crate.
    fn insertion(at: usize, text: &str, group: usize) -> Insertion {
        Insertion {
            at,
            text: text.replace('@', " ::replay_probe::"),
            group,
            reads: None,
        }
    }

    fn insert(&mut self, at: usize, text: &str) {
        let group = self.number();
        self.insertions.push(Self::insertion(at, text, group));
    }

    /// Puts text round code, outside all that went in since `mark`. Returns its group.
    fn wrap(&mut self, mark: Mark, code: Range<usize>, open: &str, close: &str) -> usize {
        let group = self.number();
        self.insertions
            .insert(mark.insertions, Self::insertion(code.start, open, group));
        self.insertions
            .push(Self::insertion(code.end, close, group));
        group
    }

    fn probe(&mut self, at: usize, group: usize, Use { place, reading }: &Use) {
        let Reading { site, effect, .. } = reading;
        let text = format!("@used({site}, @Effect::{effect:?}, @see!({place}));");
        self.insertions.push(Insertion {
            reads: Some(*reading),
            ..Self::insertion(at, &text, group)
        });
    }

    /// Brings a pattern's variables into scope. They get their values from the code since `mark`.
    fn declare(&mut self, pattern: &Pat, mark: Mark, is_unknown: bool) {
        struct Names(Vec<(String, bool)>);
        impl Visit<'_> for Names {
            fn visit_pat_ident(&mut self, it: &PatIdent) {
                let name = it.ident.to_string();
                // `None` and a constant look just like a new variable.
                if !name.starts_with(char::is_uppercase) && self.0.iter().all(|it| it.0 != name) {
                    self.0.push((name, it.mutability.is_some()));
                }
                visit::visit_pat_ident(self, it);
            }
        }
        let mut names = Names(Vec::new());
        names.visit_pat(pattern);
        for (name, is_mut) in names.0 {
            self.declare_one(name, is_mut, mark, is_unknown);
        }
    }

    fn declare_one(&mut self, name: String, is_mut: bool, mark: Mark, is_unknown: bool) {
        let mut lenders = Vec::new();
        for Use { reading, .. } in &self.log[mark.log..] {
            let lender = self.scope.iter().find(|it| it.site == reading.site);
            if let Some(lender) = lender.filter(|it| it.can_borrow || reading.effect > Effect::Read)
            {
                lenders.extend(lender.lenders.iter().chain([&lender.site]));
            }
        }
        lenders.sort_unstable();
        lenders.dedup();
        let can_borrow = is_unknown || !lenders.is_empty();
        let (site, is_mut) = (self.number(), is_mut || self.shares);
        self.scope.push(Variable {
            name,
            site,
            is_mut,
            can_borrow,
            lenders,
        });
    }

    /// Records the variables that were declared since `mark`.
    fn bind(&mut self, at: usize, mark: Mark, has_value: bool) {
        for Variable { name, site, .. } in Vec::from(&self.scope[mark.scope..]) {
            self.insert(at, &format!("@declare({site}, {name:?});"));
            if has_value {
                let reading = Reading {
                    site,
                    effect: Effect::Assign,
                    is_a_guess: false,
                };
                let group = self.number();
                self.probe(
                    at,
                    group,
                    &Use {
                        place: name,
                        reading,
                    },
                );
            }
        }
    }

    fn function(&mut self, signature: &Signature, block: &Block) {
        if signature.constness.is_some() || signature.asyncness.is_some() {
            return;
        }
        self.bound(&signature.generics);
        let (scope, captured) = (mem::take(&mut self.scope), mem::take(&mut self.captured));
        let mark = self.mark();
        for input in &signature.inputs {
            // A `&mut`, or a struct that holds one, can change without being `mut` itself.
            let words = text(input);
            let is_struct = !words.contains('&') && words.contains(char::is_uppercase);
            let is_unknown = is_struct || words.contains("mut ") || words == "self";
            match input {
                FnArg::Typed(it) => self.declare(&it.pat, mark, is_unknown),
                FnArg::Receiver(_) => self.declare_one("self".to_owned(), false, mark, is_unknown),
            }
        }
        let name = format!("{}{}", self.owner, signature.ident);
        let has_result = !matches!(signature.output, ReturnType::Default);
        self.enter(inside(block), line(&signature.ident), &name, has_result);
        let owner = mem::take(&mut self.owner);
        self.block(block, mark, has_result);
        self.pending.truncate(mark.pending);
        (self.scope, self.captured, self.owner) = (scope, captured, owner);
    }

    fn enter(&mut self, at: usize, line: usize, name: &str, has_result: bool) {
        self.insert(
            at,
            &format!("let _replay_call = @call({line}, {name:?}, {has_result}, "),
        );
        // The path may have an `@` of its own.
        if let Some(call) = self.insertions.last_mut() {
            call.text += &format!("{});", self.settings);
        }
    }

    fn closure(&mut self, closure: &ExprClosure) {
        let mark = self.mark();
        let captured = mem::replace(&mut self.captured, mark.scope);
        closure
            .inputs
            .iter()
            .for_each(|it| self.declare(it, mark, true));
        let body = bytes(&closure.body);
        self.enter(body.start, line(closure), "closure", true);
        self.bind(body.start, mark, true);
        self.last(&closure.body, true);
        self.wrap(mark, body, "{", "}");
        self.scope.truncate(mark.scope);
        self.captured = captured;
        // It may have moved what it captured, or changed it on another thread.
        self.pending.truncate(mark.pending);
        for mut used in Vec::from(&self.log[mark.log..]) {
            used.reading.effect = used.reading.effect.min(Effect::Lend);
            self.pending.push(used);
        }
    }

    /// Instruments a block, whose first variables are those declared since `mark`.
    fn block(&mut self, block: &Block, mark: Mark, is_result: bool) {
        let has_let = block.stmts.iter().any(|it| matches!(it, Stmt::Local(_)));
        if has_let || self.scope.len() > mark.scope {
            self.insert(inside(block), "let _replay_scope = @scope();");
        }
        self.bind(inside(block), mark, true);
        for (index, statement) in block.stmts.iter().enumerate() {
            self.statement(statement, index + 1 == block.stmts.len(), is_result);
        }
        self.scope.truncate(mark.scope);
    }

    fn statement(&mut self, statement: &Stmt, is_last: bool, is_result: bool) {
        let (code, line) = (bytes(statement), line(statement));
        match statement {
            Stmt::Item(item) => return self.visit_item(item),
            // Each round of these has a step.
            Stmt::Expr(Expr::While(_) | Expr::Loop(_), _) => {}
            _ => self.insert(code.start, &format!("@line({line});")),
        }
        let mark = self.mark();
        let mut has_value = true;
        match statement {
            Stmt::Expr(expression, None) if is_last => return self.last(expression, is_result),
            Stmt::Expr(expression, _) => self.unwrapped(expression, Effect::Read),
            Stmt::Macro(it) => self.macro_call(&it.mac),
            Stmt::Local(local) => {
                has_value = local.init.is_some();
                if let Some(init) = &local.init {
                    self.expression(&init.expr, Effect::Read);
                    init.diverge.iter().for_each(|it| self.visit_expr(&it.1));
                }
                self.declare(&local.pat, mark, false);
            }
            Stmt::Item(_) => {}
        }
        if is_last && matches!(statement, Stmt::Macro(it) if it.semi_token.is_none()) {
            return;
        }
        if self.shares {
            self.may_change_anything();
        }
        let uses = self.take_pending(mark);
        if !uses.is_empty() || self.scope.len() > mark.scope {
            self.insert(code.end, &format!("@at({line});"));
        }
        for used in uses {
            let group = self.number();
            self.probe(code.end, group, &used);
        }
        self.bind(code.end, mark, has_value);
    }

    /// The expression that gives a block, a closure or an arm its value.
    fn last(&mut self, expression: &Expr, is_result: bool) {
        let mark = self.mark();
        self.expression(expression, Effect::Read);
        if is_result {
            self.pass(mark, expression, "Result");
        }
    }

    fn pass(&mut self, mark: Mark, expression: &Expr, role: &str) {
        let open = format!("@pass(@Role::{role}, ");
        self.wrap(mark, bytes(expression), &open, ", |it| @see!(*it))");
    }
}

/// The byte after a block's opening brace.
fn inside(block: &Block) -> usize {
    block.brace_token.span.open().byte_range().end
}
