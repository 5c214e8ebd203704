//! A widget's settings. Each becomes a `data-` attribute for the script.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use queens_board::Square;

use crate::markup::escape;
use crate::squares::{self, Squares};

#[derive(Default)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// Reads words like `step=2`, whose keys must be among those `known`.
    pub fn parse(words: &[String], known: &[&str]) -> Result<Self> {
        let mut settings = Self::default();
        for word in words {
            let advice = r#"write settings as key=value, and quote a list: queens="3,6 5,4""#;
            let (key, value) = word.split_once('=').context(advice)?;
            ensure!(known.contains(&key), "no setting `{key}` is in {known:?}");
            ensure!(settings.get(key).is_none(), "{key} is set twice");
            settings.set(key, value);
        }
        Ok(settings)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.0.insert(key.to_owned(), value.to_string());
    }

    /// Reads a list of squares, and rewrites it as the script reads it.
    pub fn squares(&mut self, key: &str) -> Result<Vec<Square>> {
        let Squares(list) = self.get(key).unwrap_or_default().to_owned().try_into()?;
        self.set(key, squares::write(list.clone()));
        Ok(list)
    }

    pub fn attributes(&self) -> String {
        let attribute = |(key, value): (_, &String)| format!(r#"data-{key}="{}""#, escape(value));
        self.0.iter().map(attribute).join(" ")
    }
}
