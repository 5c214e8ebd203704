// The index behind mdBook's search box. A term's explanation comes first, and then the pages that use it.
/* exported replaceSearchIndex */
"use strict";

/**
 * @typedef {object} Section What stands under one heading, from the builder's `search.rs`.
 * @property {string} address
 * @property {string} breadcrumbs
 * @property {string} title
 * @property {string} preview
 * @property {string} words
 * @property {string[]} stressed in bold or italics, which is how the book brings in a term
 * @property {string[]} code each piece of code in its prose
 */

function replaceSearchIndex() {
  // A separately installed mdBook has search switched off.
  if (typeof elasticlunr === "undefined") return;
  // `while`, `any` and `for` are not small words in a course on Rust.
  elasticlunr.clearStopWords();
  elasticlunr.Index.load = (sections) => {
    const index = elasticlunr().addField("title").addField("words").saveDocument(false);
    /** @param {string} text in which `grid.iter()` is two words */
    const spaced = (text) => text.replace(/[^\p{L}\d_]+/gu, " ");
    sections.forEach(({ title, words }, id) => index.addDoc({ id, title, words: spaced(words) }));
    const options = { expand: true, fields: { title: { boost: 2 }, words: { boost: 1 } } };
    return {
      search(query) {
        const uses = index.search(spaced(query), options).map(({ ref }) => Number(ref));
        return [...new Set([...explanationsOf(query, sections), ...uses])].map((ref) => {
          const { breadcrumbs, preview } = sections[ref];
          return { ref, doc: { breadcrumbs, body: preview } };
        });
      },
    };
  };
}

/** @type {(query: string, sections: Section[]) => number[]} The best first. */
function explanationsOf(query, sections) {
  const wanted = plainTerm(query);
  /** @param {string} text */
  const isTerm = (text) => plainTerm(text) === wanted;
  /** @param {string} code such as `HashSet::new()`, which names `HashSet` */
  const names = (code) => isTerm(code) || isTerm(/\w+/.exec(code)?.[0] ?? "");
  /** @param {Section} section */
  const isInTitle = ({ title, code }) => code.some((it) => isTerm(it) && title.includes(it));
  /** @param {Section} section */
  const isInAddress = ({ address }) => isTerm(address.split(/[/.]/)[1]);
  /** @type {(where: RegExp, score: (section: Section) => boolean | number) => number[]} */
  const best = (where, score) => {
    const scores = sections.map((it) => (where.test(it.address) ? Number(score(it)) : 0));
    const most = Math.max(...scores);
    return most > 0 ? [scores.indexOf(most)] : [];
  };
  const [glossary, appendix, lesson] = [/glossary/, /^appendix/, /^\d/];
  return [
    ...best(glossary, ({ title }) => isTerm(title)),
    ...best(glossary, isInTitle),
    ...best(/#exercise-/, ({ title }) => title === query),
    ...best(glossary, ({ stressed }) => stressed.some(isTerm)),
    ...best(lesson, (section) => isInAddress(section) && section.code.some(names)),
    ...best(appendix, (section) => isTerm(section.title) || isInTitle(section)),
    ...best(lesson, ({ title, stressed }) => isTerm(title) || stressed.some(isTerm)),
    // The course explains a piece of Rust where it first uses it.
    ...best(lesson, ({ address, code }) => !address.includes("/index.") && code.some(names)),
    ...best(lesson, isInAddress),
    ...best(glossary, ({ code }) => code.filter(names).length),
  ];
}

/**
 * The same for `Closures` as for `closure`, and for `println!` or `println!()` as for `println`.
 * @param {string} term
 */
function plainTerm(term) {
  const bare = term.toLowerCase().replace(/^[&.](?=\w)/, "");
  const words = bare.replace(/\b(!?\(\w*\)|!|<\w*>)$/, "").split(/[\s_-]+/);
  return words.map((word) => elasticlunr.stemmer(word)).join(" ");
}
