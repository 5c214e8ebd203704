//! An edition's pages, which mention nothing that it lacks.

use course_catalog::Exercise;

/// The pages for instructors and authors.
pub fn is_left_out(path: &str) -> bool {
    let parts = ["teaching", "grading.md", "contributing.md"];
    path.split(['/', '#']).any(|part| parts.contains(&part))
}

/// Takes out each line of a list or a table, and each sentence of prose, that links to a page that
/// is left out. A note stands where the card of an exercise was.
pub fn for_students(page: &str, left_out: &[&Exercise]) -> String {
    let without_links = |paragraph: &str| -> String {
        if ["- ", "* ", "|", "1. "]
            .iter()
            .any(|it| paragraph.starts_with(it))
        {
            let lines = paragraph.split_inclusive('\n');
            lines.filter(|line| !leads_nowhere(line)).collect()
        } else {
            let sentences = paragraph.split_inclusive(". ");
            let sentences = sentences.flat_map(|it| it.split_inclusive(".\n"));
            sentences.filter(|it| !leads_nowhere(it)).collect()
        }
    };
    let paragraphs = page
        .split_inclusive("\n\n")
        .map(|it| match leads_nowhere(it) {
            true => without_links(it).trim_end().to_owned() + "\n\n",
            false => it.to_owned(),
        });
    let mut page: String = paragraphs.collect();
    for Exercise { name, about, .. } in left_out {
        let note = format!(
            "<span id=\"exercise-{name}\"></span>*This edition leaves out an exercise here: {}*",
            about.title
        );
        page = page.replace(&format!("{{{{#exercise {name}}}}}"), &note);
    }
    page
}

fn leads_nowhere(text: &str) -> bool {
    let mut links = text.split("](").skip(1).filter_map(|it| it.split_once(')'));
    links.any(|(address, _)| !address.contains("://") && is_left_out(address))
}

pub fn readme(chosen: &[&Exercise]) -> String {
    let chapters = chosen
        .chunk_by(|a, b| a.chapter == b.chapter)
        .map(|chapter| {
            let link = |it: &&Exercise| format!("[`{}`]({})", it.name, it.file());
            let links = Vec::from_iter(chapter.iter().map(link));
            format!("| {} | {} |", chapter[0].chapter, links.join(", "))
        });
    include_str!("readme.txt")
        .replace("FIRST", chosen.first().map_or("NAME", |it| &it.name))
        .replace("CHAPTERS", &Vec::from_iter(chapters).join("\n"))
}

#[cfg(test)]
mod tests;
