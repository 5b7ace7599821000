// Finds sections by their words. It has no DOM in it, so that it can be tested without a browser.
import MiniSearch from "minisearch";

const BOOST = { defines: 6, title: 3, text: 1, code: 0.15 };
const FIRST_MENTION_BONUS = 8; // more than a passing mention scores, and less than a title
// Someone who looks a term up wants its explanation before the ways to get it wrong.
const WEIGHT_OF_KIND = { explanation: 1, manual: 0.5, aside: 0.3 };

// Other people's words and spellings, and ours. Both the text and the query are put into ours.
const OUR_WORDS = [
  [/binormal/, "bitangent"], [/gray/, "grey"], [/(col|neighb|behavi)or/, "$1our"], [/center/, "centre"],
  [/artifact/, "artefact"], [/license/, "licence"], [/(?<=\w{3})iz(?=e|ing|ation|$)/, "is"],
];
const OUR_PHRASES = { pom: "parallax occlusion", heightmap: "height map", normalmap: "normal map", bumpmap: "bump map", ao: "ambient occlusion" };

const inOurWords = (term) => OUR_WORDS.reduce((word, [theirs, ours]) => word.replace(theirs, ours), term);

// A name such as tangent_frame is one term, and is found by its later words too.
const tokenize = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu)?.map(inOurWords) ?? [];
const withLaterWords = (term) => [term, ...term.split("_").slice(1).filter(Boolean)];
const spelledOut = (query) => query.replace(/\w+/g, (word) => (Object.hasOwn(OUR_PHRASES, word.toLowerCase()) ? OUR_PHRASES[word.toLowerCase()] : word));

// A course explains a term where it first uses it. Sections are numbered in the order of reading.
function withFirstMentionRaised(found) {
  const [first] = found.filter(({ kind }) => kind === "explanation").sort((a, b) => a.id - b.id);
  if (first) first.score += FIRST_MENTION_BONUS;
  return found.sort((a, b) => b.score - a.score);
}

// Returns a function from a query to sections, the best first.
export function makeFinder(sections) {
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    storeFields: ["url", "page", "title", "kind"],
    tokenize,
    processTerm: withLaterWords,
    searchOptions: {
      prefix: true,
      combineWith: "AND",
      boost: BOOST,
      boostDocument: (id, term, { kind }) => WEIGHT_OF_KIND[kind],
      processTerm: (term) => term,
    },
  });
  index.addAll(sections);
  return (query) => withFirstMentionRaised(index.search(spelledOut(query)));
}
