//! Finding the functions, and letting the probes see into the program's own types and its prints.

use std::collections::HashSet;

use proc_macro2::{TokenStream, TokenTree};
use replay_probe::Effect;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Fields, Generics, Ident, Item, Signature, Type};

use super::{BOUNDS, Instrumenter, bytes, text};

/// The functions and macros that a file defines.
pub fn names(file: &syn::File) -> HashSet<String> {
    struct Names(HashSet<String>);
    impl Visit<'_> for Names {
        fn visit_signature(&mut self, it: &Signature) {
            self.0.insert(it.ident.to_string());
        }

        fn visit_item_macro(&mut self, it: &syn::ItemMacro) {
            self.0.extend(it.ident.as_ref().map(Ident::to_string));
        }
    }
    let mut names = Names(HashSet::new());
    names.visit_file(file);
    names.0
}

impl Visit<'_> for Instrumenter {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(it) => self.function(&it.sig, &it.block),
            Item::Impl(it) => {
                let name = text(&it.self_ty);
                self.owner = format!("{}::", name.split('<').next().unwrap_or_default().trim());
                self.bound(&it.generics);
                it.items.iter().for_each(|it| self.visit_impl_item(it));
                self.owner.clear();
            }
            Item::Struct(it) => {
                let arm = arm("Self", &it.ident, &it.fields);
                self.implement(bytes(it).end, &it.ident, &it.generics, &arm);
            }
            Item::Enum(it) => {
                let variants = it.variants.iter();
                let arms =
                    variants.map(|it| arm(&format!("Self::{}", it.ident), &it.ident, &it.fields));
                self.implement(
                    bytes(it).end,
                    &it.ident,
                    &it.generics,
                    &String::from_iter(arms),
                );
            }
            Item::Mod(_) | Item::Trait(_) => visit::visit_item(self, item),
            _ => {}
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if let syn::ImplItem::Fn(it) = item {
            self.function(&it.sig, &it.block);
        }
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        if let syn::TraitItem::Fn(syn::TraitItemFn {
            sig,
            default: Some(block),
            ..
        }) = item
        {
            self.function(sig, block);
        }
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block, self.mark(), false);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        self.expression(expression, Effect::Read);
    }

    // These three can hold expressions, but only for the compiler to work out.
    fn visit_type(&mut self, _: &Type) {}
    fn visit_path(&mut self, _: &syn::Path) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

impl Instrumenter {
    fn implement(&mut self, at: usize, name: &Ident, generics: &Generics, arms: &str) {
        let (declared, named, clause) = generics.split_for_impl();
        let bounds = generics
            .type_params()
            .map(|it| format!("{}: @see::See, ", it.ident));
        let clause = clause.map(|it| text(&it.predicates)).unwrap_or_default();
        let (declared, named, bounds) = (text(&declared), text(&named), String::from_iter(bounds));
        let head = format!("impl{declared} @see::See for {name}{named} where {bounds}{clause}");
        let method = "fn see(&self, walk: &mut @see::Walk) -> @steps::Shape";
        self.insert(
            at,
            &format!(" {head} {{ {method} {{ match *self {{ {arms} }} }} }}"),
        );
    }

    /// Lets the probes see a `T`, unless it is likely to be a closure, an iterator or a stream.
    pub(super) fn bound(&mut self, generics: &Generics) {
        for it in generics.type_params() {
            let clauses = generics
                .where_clause
                .iter()
                .flat_map(|it| &it.predicates)
                .map(text);
            let clauses = clauses.filter(|clause| clause.starts_with(&format!("{} :", it.ident)));
            let bounds = text(it) + &String::from_iter(clauses);
            if !["Fn", "Iter", "Read", "Write"]
                .iter()
                .any(|it| bounds.contains(it))
            {
                self.insertions.push(match &it.colon_token {
                    Some(colon) => Self::insertion(bytes(colon).end, " @see::See + ", BOUNDS),
                    None => Self::insertion(bytes(&it.ident).end, ": @see::See", BOUNDS),
                });
            }
        }
    }

    /// Swaps each macro that prints for ours, even inside another macro.
    pub(super) fn prints(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            let is = |index: usize, text: &str| {
                tokens.get(index).is_some_and(|it| it.to_string() == text)
            };
            match token {
                TokenTree::Group(group) => self.prints(group.stream()),
                TokenTree::Ident(name) if is(index + 1, "!") => {
                    let has_path = index > 1 && is(index - 1, ":") && is(index - 2, ":");
                    let prints = ["print", "println", "eprint", "eprintln", "dbg"]
                        .iter()
                        .any(|it| name == it);
                    if prints && !has_path {
                        self.insert(bytes(name).start, " @");
                    }
                }
                _ => {}
            }
        }
    }
}

/// The arm of `See::see` for a struct, or for one variant.
fn arm(path: &str, name: &Ident, fields: &Fields) -> String {
    let names = Vec::from_iter(fields.iter().filter_map(|it| it.ident.as_ref().map(text)));
    let members = fields.members().enumerate();
    let pattern =
        String::from_iter(members.map(|(index, it)| format!("{}: ref f{index}, ", text(&it))));
    let items = String::from_iter((0..fields.len()).map(|index| format!("@see!(*f{index}), ")));
    format!("{path} {{ {pattern} }} => walk.named(\"{name}\", &{names:?}, &[{items}]), ")
}
