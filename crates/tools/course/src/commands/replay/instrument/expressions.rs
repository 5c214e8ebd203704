//! Finding what each expression may do to the variables, and putting probes after it.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use replay_probe::Effect::{self, Assign, Change, Lend, Read};
use syn::visit::{self, Visit};
use syn::{Arm, BinOp, Expr, ExprIndex, Macro, Token, UnOp, punctuated::Punctuated};

use super::{Instrumenter, Mark, Reading, Use, Variable, bytes, inside, line, text};

/// How the names of the standard methods that change a collection start. A small value is
/// recorded again after any other method too.
const CHANGERS: &str = "push pop insert remove clear swap sort fill reverse rotate retain dedup \
    drain truncate resize extend append split_off entry take replace get_or copy_ clone_from make_ \
    splice select_nth extract_if first_entry last_entry next read write or_ and_modify for_each";
/// How the names of some methods that change nothing start.
const READERS: &str = "len iter get contains clone chars is_ to_ abs checked_";
/// Macros whose arguments are expressions, and that do not print their text.
const PLAIN_MACROS: &str =
    "print println eprint eprintln format write writeln vec panic assert_eq assert_ne";

impl Instrumenter {
    /// `effect` is what the code around it does to its value, if that is part of a variable.
    pub(super) fn expression(&mut self, expression: &Expr, effect: Effect) {
        let mark = self.mark();
        self.unwrapped(expression, effect);
        let acts = matches!(
            expression,
            Expr::Call(_) | Expr::MethodCall(_) | Expr::Macro(_)
        );
        let changes = self.pending[mark.pending..]
            .iter()
            .any(|it| it.reading.effect > Read);
        if changes && (acts || assignment(expression).is_some()) {
            self.follow(mark, expression);
        }
    }

    /// Probes what an expression used as soon as it has its value.
    fn follow(&mut self, mark: Mark, expression: &Expr) {
        let (code, uses) = (bytes(expression), self.take_pending(mark));
        // An assignment borrows its left side until a `;`.
        let (open, close) = match assignment(expression) {
            Some(_) => ("@then({", ";}"),
            None => ("@then(", ""),
        };
        let close = format!("{close}, {{ @at({});", line(expression));
        let group = self.wrap(mark, code.clone(), open, &close);
        for mut used in uses {
            self.probe(code.end, group, &used);
            // The value may still borrow it, so try again after the statement.
            if used.reading.effect >= Change {
                used.reading.effect = Read;
                self.pending.push(used);
            }
        }
        self.insertions.push(Self::insertion(code.end, "})", group));
    }

    pub(super) fn unwrapped(&mut self, expression: &Expr, effect: Effect) {
        if let Some((name, fields)) = place(expression) {
            return self.note(&name, &fields, effect);
        }
        if let Some((left, right)) = assignment(expression) {
            self.assign(left, matches!(expression, Expr::Assign(_)));
            return self.visit_expr(right);
        }
        let mark = self.mark();
        match expression {
            Expr::Field(it) => self.unwrapped(&it.base, effect),
            Expr::Paren(it) => self.unwrapped(&it.expr, effect),
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => self.unwrapped(&it.expr, effect),
            Expr::Reference(it) if it.mutability.is_none() => self.unwrapped(&it.expr, Read),
            Expr::Reference(it) => self.changed(&it.expr, effect.max(Lend)),
            Expr::Index(it) => self.index(it, effect, Some("Read")),
            Expr::MethodCall(it) => {
                let name = it.method.to_string();
                let is_among = |starts: &str| starts.split(' ').any(|it| name.starts_with(it));
                let is_own = self.own.contains(&name) && !is_among(CHANGERS);
                let on_receiver = match () {
                    () if name.contains("_mut") => effect.max(Lend),
                    () if is_among(CHANGERS) => Change,
                    () if is_among(READERS) && !is_own => Read,
                    () => effect.max(Lend),
                };
                self.unwrapped(&it.receiver, on_receiver);
                self.arguments(&it.args, is_own);
            }
            Expr::Call(it) => {
                let path = text(&it.func);
                let name = path.rsplit(' ').next().unwrap_or_default();
                self.unwrapped(&it.func, Lend);
                if name == "frame" && it.args.len() == 2 && !self.own.contains(name) {
                    self.visit_expr(&it.args[0]);
                    return self.pass(self.mark(), &it.args[1], "Picture");
                }
                let is_safe = self.own.contains(name) || name.starts_with(char::is_uppercase);
                self.arguments(&it.args, is_safe);
            }
            Expr::Macro(it) => self.macro_call(&it.mac),
            Expr::Closure(it) => self.closure(it),
            Expr::Return(it) => it.expr.iter().for_each(|it| self.last(it, true)),
            Expr::Try(it) => {
                self.expression(&it.expr, effect);
                self.pass(mark, &it.expr, "Tried");
            }
            Expr::Let(it) => {
                self.expression(&it.expr, Lend);
                self.declare(&it.pat, mark, false);
            }
            Expr::If(it) => {
                self.visit_expr(&it.cond);
                self.block(&it.then_branch, mark, false);
                if let Some((_, otherwise)) = &it.else_branch {
                    if let Expr::If(next) = &**otherwise {
                        self.step_before(&next.cond);
                    }
                    self.visit_expr(otherwise);
                }
            }
            Expr::While(it) => {
                self.step_before(&it.cond);
                self.visit_expr(&it.cond);
                self.block(&it.body, mark, false);
            }
            Expr::Loop(it) => {
                self.insert(inside(&it.body), &format!("@line({});", line(it)));
                self.block(&it.body, mark, false);
            }
            Expr::ForLoop(it) => {
                self.expression(&it.expr, Read);
                if place(&it.expr).is_some() {
                    self.follow(mark, &it.expr);
                }
                self.declare(&it.pat, mark, false);
                self.insert(inside(&it.body), &format!("@line({});", line(it)));
                self.block(&it.body, mark, false);
            }
            Expr::Match(it) => {
                self.expression(&it.expr, Lend);
                it.arms.iter().for_each(|arm| self.arm(arm, mark));
            }
            // Probes cannot run while the program is being compiled.
            Expr::Repeat(it) => self.visit_expr(&it.expr),
            Expr::Const(_) | Expr::Async(_) => {}
            _ => visit::visit_expr(self, expression),
        }
    }

    fn step_before(&mut self, condition: &Expr) {
        self.insert(
            bytes(condition).start,
            &format!(" @line({}) && ", line(condition)),
        );
    }

    fn arm(&mut self, arm: &Arm, scrutinee: Mark) {
        self.declare(&arm.pat, scrutinee, false);
        arm.guard.iter().for_each(|it| self.visit_expr(&it.1));
        let (mark, body) = (self.mark(), bytes(&arm.body));
        self.insert(
            body.start,
            &format!("@line({}); let _replay_scope = @scope();", line(&arm.pat)),
        );
        self.bind(body.start, scrutinee, true);
        self.visit_expr(&arm.body);
        self.wrap(mark, body, "{", "}");
        self.scope.truncate(scrutinee.scope);
    }

    /// The file's own functions record the changes that they make.
    fn arguments(&mut self, arguments: &Punctuated<Expr, Token![,]>, is_own: bool) {
        for argument in arguments {
            match argument {
                Expr::Index(_) | Expr::Unary(_) => self.expression(argument, Read),
                _ => self.expression(argument, if is_own { Lend } else { Change }),
            }
        }
    }

    fn assign(&mut self, left: &Expr, replaces: bool) {
        let mark = self.mark();
        match (left, place(left)) {
            (_, Some((name, fields))) if fields.is_empty() => {
                self.note(&name, &fields, if replaces { Assign } else { Change });
            }
            (
                Expr::Tuple(syn::ExprTuple { elems, .. })
                | Expr::Array(syn::ExprArray { elems, .. }),
                _,
            ) => {
                elems.iter().for_each(|it| self.assign(it, true));
            }
            (Expr::Field(_) | Expr::Index(_) | Expr::Unary(_), _) => {
                self.changed(left, Lend);
                let close = format!(", {}, |it| @see!(*it))", matches!(left, Expr::Index(_)));
                self.wrap(mark, bytes(left), "*@write(&mut ", &close);
            }
            _ => self.unwrapped(left, Change),
        }
    }

    /// An expression that is assigned to, or borrowed with `&mut`.
    fn changed(&mut self, expression: &Expr, effect: Effect) {
        match expression {
            Expr::Index(it) => self.index(it, effect, Some("Write")),
            Expr::Field(it) if place(expression).is_none() => self.changed(&it.base, effect),
            _ => self.unwrapped(expression, effect),
        }
    }

    /// `access` is `None` if another index follows this one.
    fn index(&mut self, it: &ExprIndex, effect: Effect, access: Option<&str>) {
        let (base, fields) = without_fields(&it.expr);
        let site = match base {
            Expr::Index(inner) if self.is_followed(inner) => {
                self.index(inner, effect, None);
                "None".to_owned()
            }
            _ => {
                self.unwrapped(&it.expr, effect);
                format!("{:?}", self.site_of(base))
            }
        };
        let mark = self.mark();
        self.visit_expr(&it.index);
        if self.is_followed(it) {
            let access = access.map_or("None".to_owned(), |it| {
                format!("Some(@steps::Access::{it})")
            });
            let role = format!("Index({}, {site}, &{fields:?}, {access})", line(&it.index));
            self.pass(mark, &it.index, &role);
        }
    }

    /// Does a chain of single indexes lead here from a variable?
    fn is_followed(&self, it: &ExprIndex) -> bool {
        let base = without_fields(&it.expr).0;
        let is_rooted = matches!(base, Expr::Index(inner) if self.is_followed(inner));
        !matches!(*it.index, Expr::Range(_)) && (is_rooted || self.site_of(base).is_some())
    }

    fn site_of(&self, expression: &Expr) -> Option<usize> {
        let (name, _) = place(expression)?;
        Some(self.scope.iter().rfind(|it| it.name == name)?.site)
    }

    pub(super) fn macro_call(&mut self, call: &Macro) {
        let name = text(&call.path);
        let list = TokenTree::from(Group::new(Delimiter::Bracket, call.tokens.clone()));
        match syn::parse2(list.into())
            .ok()
            .filter(|_| PLAIN_MACROS.split(' ').any(|it| it == name))
        {
            Some(Expr::Array(arguments)) => {
                for (index, argument) in arguments.elems.iter().enumerate() {
                    match argument {
                        // `width = 3` names an argument.
                        Expr::Assign(named) => self.visit_expr(&named.right),
                        Expr::Lit(format) => self.names_in_braces(&text(format)),
                        _ if index == 0 && name.starts_with("write") => {
                            self.unwrapped(argument, Change)
                        }
                        _ => self.visit_expr(argument),
                    }
                }
            }
            Some(Expr::Repeat(it)) => [it.expr, it.len].iter().for_each(|it| self.visit_expr(it)),
            _ => self.names_in(
                call.tokens.clone(),
                if name == "matches" { Read } else { Change },
            ),
        }
        if self.own.contains(&name) {
            self.may_change_anything();
        }
    }

    fn names_in(&mut self, tokens: TokenStream, effect: Effect) {
        for token in tokens {
            match token {
                TokenTree::Ident(name) => self.note(&name.to_string(), &[], effect),
                TokenTree::Group(group) => self.names_in(group.stream(), effect),
                _ => {}
            }
        }
    }

    fn names_in_braces(&mut self, format: &str) {
        for inside in format.split('{').skip(1) {
            self.note(
                inside.split(['}', ':']).next().unwrap_or_default(),
                &[],
                Read,
            );
        }
    }

    pub(super) fn may_change_anything(&mut self) {
        self.guess(&Vec::from_iter(self.scope.iter().map(|it| it.site)));
    }

    fn guess(&mut self, sites: &[usize]) {
        // A closure must not capture more than it did, nor a borrow last longer.
        let is_owner = |it: &&Variable| it.is_mut || it.can_borrow && it.lenders.is_empty();
        for it in self.scope[self.captured..]
            .iter()
            .filter(is_owner)
            .filter(|it| sites.contains(&it.site))
        {
            let reading = Reading {
                site: it.site,
                effect: Lend,
                is_a_guess: true,
            };
            self.pending.push(Use {
                place: it.name.clone(),
                reading,
            });
        }
    }

    fn note(&mut self, name: &str, fields: &[String], effect: Effect) {
        let Some(index) = self.scope.iter().rposition(|it| it.name == name) else {
            return;
        };
        let (variable, is_captured) = (self.scope[index].clone(), index < self.captured);
        let effect = match effect {
            // A `move` closure has a copy, which only its address tells from the original.
            Assign if is_captured => Change,
            Lend | Change if !variable.is_mut && !variable.can_borrow => Read,
            _ => effect,
        };
        let place = fields
            .iter()
            .fold(name.to_owned(), |place, field| format!("{place}.{field}"));
        let used = Use {
            place,
            reading: Reading {
                site: variable.site,
                effect,
                is_a_guess: false,
            },
        };
        self.log.push(used.clone());
        if effect > Read || !is_captured {
            self.pending.push(used);
        }
        if effect > Read && effect != Assign {
            self.guess(&variable.lenders);
        }
    }

    /// The pending uses since `mark` whose variables can be named here, each once. A lender comes
    /// after its borrower, when the borrow may be over.
    pub(super) fn take_pending(&mut self, mark: Mark) -> Vec<Use> {
        let mut uses = self.pending.split_off(mark.pending);
        uses.retain(|used| {
            let name = used.place.split('.').next();
            let visible = self.scope.iter().rfind(|it| Some(&*it.name) == name);
            visible.is_some_and(|it| it.site == used.reading.site)
        });
        uses.sort_by_key(|it| {
            std::cmp::Reverse((it.reading.site, it.place.clone(), it.reading.effect))
        });
        uses.dedup_by(|a, b| a.place == b.place);
        uses
    }
}

/// The two sides of `=`, `+=` and the like.
fn assignment(expression: &Expr) -> Option<(&Expr, &Expr)> {
    let assigns =
        |op: &BinOp| text(op).ends_with('=') && !["==", "!=", "<=", ">="].contains(&&*text(op));
    match expression {
        Expr::Assign(it) => Some((&it.left, &it.right)),
        Expr::Binary(it) if assigns(&it.op) => Some((&it.left, &it.right)),
        _ => None,
    }
}

/// A name, and any fields after it.
fn place(expression: &Expr) -> Option<(String, Vec<String>)> {
    match without_fields(expression) {
        (Expr::Path(it), fields) => Some((it.path.get_ident()?.to_string(), fields)),
        _ => None,
    }
}

fn without_fields(expression: &Expr) -> (&Expr, Vec<String>) {
    let Expr::Field(it) = expression else {
        return (expression, Vec::new());
    };
    let (base, mut fields) = without_fields(&it.base);
    fields.push(text(&it.member));
    (base, fields)
}
