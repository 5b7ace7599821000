// Finds sections by their words. It has no DOM in it, so that it can be tested without a browser.
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const BOOST = { defines: 6, title: 3, text: 1, code: 0.15 };
// Someone who looks a term up wants its explanation before its code, and before the ways to get it wrong.
const WEIGHT_OF_KIND = { explanation: 1, manual: 0.5, code: 0.3, aside: 0.3 };
const PREFIX_WEIGHT = 0.3; // of a match with the start of a longer word
const DEFINED = 4; // the rank of a section that has the term in bold
const FIRST_MENTION_BONUS = 8; // more than a passing mention scores, and less than a title

// Other people's words and spellings, plurals that the stemmer misses, and ours.
// Both the text and the query are put into ours.
const OUR_WORDS = [
  [/binormal/, "bitangent"], [/gray/, "grey"], [/(col|neighb|behavi)or/, "$1our"], [/center/, "centre"],
  [/artifact/, "artefact"], [/matrices/, "matrix"], [/vertices/, "vertex"],
  [/license/, "licence"], [/(?<=\w{3})iz(?=e|ing|ation|$)/, "is"],
];
const OUR_PHRASES = {
  pom: "parallax occlusion", ao: "ambient occlusion", setup: "set up",
  heightmap: "height map", normalmap: "normal map", bumpmap: "bump map", shadowmap: "shadow map",
};

// The same words and texts are converted again at each key that is typed.
function cached(convert) {
  const results = new Map();
  return (text) => results.get(text) ?? results.set(text, convert(text)).get(text);
}

const stemOf = cached(stemmer);
const inOurWords = cached((term) => OUR_WORDS.reduce((word, [theirs, ours]) => word.replace(theirs, ours), term));

const spelledOut = (query) => query.toLowerCase().replace(/\w+/g, (word) => (Object.hasOwn(OUR_PHRASES, stemOf(word)) ? OUR_PHRASES[stemOf(word)] : word));
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu)?.map(inOurWords) ?? [];

// "Shadow maps" and "shadow mapping" both give " shadow map ".
const phraseOf = cached((text) => ` ${wordsOf(text).map(stemOf).join(" ")} `);
const subjectOf = (title) => phraseOf(title.replace(/^(\d+\.? |The |An? )/, ""));

// A name such as tangent_frame is one word, and is found by its later parts too. Each is indexed
// by its stem, and as it is written, since a half-typed word may be longer than the stem.
function termsOf(word) {
  const parts = [word, ...word.split("_").slice(1).filter(Boolean)];
  return parts.flatMap((part) => [stemOf(part), `=${part}`]);
}

// Every word must match, by its stem or as the start of a written word.
const queryFor = (words) => ({
  combineWith: "AND",
  queries: words.map((word) => ({
    combineWith: "OR",
    queries: [stemOf(word), { queries: [`=${word}`], prefix: true, boostTerm: () => PREFIX_WEIGHT }],
  })),
});

// Results are sorted by this first. A lesson introduces a term in bold, or under a heading of that
// name. A section that only uses it in a sentence comes later.
function rankOf({ kind, defines, title, page, text }, phrase) {
  const isDefined = defines.some((term) => phraseOf(term) === phrase);
  const isSubject = subjectOf(title) === phrase;
  if (kind === "explanation" && isDefined) return phraseOf(title).includes(phrase) ? DEFINED + 1 : DEFINED;
  if (kind === "explanation" && isSubject) return 3;
  if (kind === "code" && isDefined) return 2;
  if (isSubject && (kind === "aside" || title === page)) return 2; // a symptom, or a page of the manual
  return ["explanation", "manual"].includes(kind) && phraseOf(text).includes(phrase) ? 1 : 0;
}

// Returns a function from a query to sections, the best first. A section's `id` is its place in
// `sections`, which are in the order of reading.
export function makeFinder(sections) {
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    tokenize: wordsOf,
    processTerm: termsOf,
    searchOptions: {
      boost: BOOST,
      boostDocument: (id) => WEIGHT_OF_KIND[sections[id].kind],
      tokenize: (term) => [term],
      processTerm: (term) => term,
    },
  });
  index.addAll(sections);

  return (typed) => {
    const query = spelledOut(typed);
    const phrase = phraseOf(query);
    const found = index.search(queryFor(wordsOf(query))).map(({ id, score }) => ({ ...sections[id], score, rank: rankOf(sections[id], phrase) }));
    // A course explains a term where it first uses it, and the first of two definitions is the fuller one.
    const [first] = found.filter(({ kind }) => kind === "explanation").sort((a, b) => a.id - b.id);
    if (first) first.score += FIRST_MENTION_BONUS;
    return found.sort((a, b) => b.rank - a.rank || (a.rank >= DEFINED ? a.id - b.id : b.score - a.score));
  };
}
