//! The directives under mdBook's own protocol, as `mdbook build` uses them.

use std::fs;

use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use tempfile::TempDir;

use crate::common::{BUILDER, course, save};

/// Builds with the real book's settings, less its theme.
fn mdbook_build(root: &TempDir) -> anyhow::Result<()> {
    let mut config: Config = include_str!("../../../../../book/book.toml").parse()?;
    let command: String = config.get("preprocessor.directives.command")?.unwrap();
    let command = command.replace("cargo book", &shlex::try_quote(BUILDER)?);
    config.set("preprocessor.directives.command", command)?;
    config.set("output.html.additional-css", [""; 0])?;
    config.set("output.html.additional-js", [""; 0])?;
    MDBook::load_with_config(root.path().join("book"), config)?.build()
}

#[test]
fn mdbook_gets_questions_and_widgets_but_no_index_of_answers() {
    let root = course(
        "{{#question looks}}\n\n{{#widget review}}",
        "[looks]\nprompt = \"Isn't `</script>` a tag?\"\nanswer = 'Zebra.'\nmisconception = 'None.'\nrubric = ['Any']",
    );
    mdbook_build(&root).unwrap();
    let site = root.path().join("target/mdbook");
    let page = fs::read_to_string(site.join("page.html")).unwrap();
    for expected in [
        "data-question=\"looks\"",
        "var WIDGET_DATA",
        "<code>&lt;/script&gt;</code>",
    ] {
        assert!(page.contains(expected), "no {expected} in {page}");
    }
    assert!(!site.join("searchindex.js").exists());

    save(
        &root,
        "book/src/page.md",
        "{{#question looks}} {{#listing this-error-is-expected.rs}}",
    );
    assert!(mdbook_build(&root).is_err());
}
