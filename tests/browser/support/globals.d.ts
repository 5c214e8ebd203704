/** Set by mdBook on every page: the way from this page to the root of the book. */
declare const path_to_root: string;

/** Set by `widget-data.js`, which the build writes. */
declare const WIDGET_DATA: WidgetData;

/** Present once a test has put axe-core into the page. */
declare const axe: typeof import("axe-core");

/** The part of mdBook's search library that we use. */
declare const elasticlunr: {
  (): WordIndex;
  stemmer(word: string): string;
  clearStopWords(): void;
  Index: { load(sections: Section[]): { search(query: string): { ref: number; doc: object }[] } };
};

interface WordIndex {
  addField(name: string): WordIndex;
  saveDocument(isSaved: boolean): WordIndex;
  addDoc(section: { id: number; title: string; words: string }): void;
  search(query: string, options: object): { ref: string }[];
}
