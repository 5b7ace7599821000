// Tables on a phone. One of sentences becomes a list of cards, in which each cell repeats its column's
// head. One of pictures is set two columns to a row.
import Token from "markdown-it/lib/token.mjs";

const WIDEST_ON_A_PHONE = 44; // characters
const PICTURES_ACROSS = 2;

const plainText = (inline) => inline.children.map((child) => child.content).join("");
const hasPicture = ({ children }) => children.some(({ type }) => type === "image");

// Each picture stays under its column's head, and leads where that does. With no heads, they keep their order.
function markPictures(cells, heads) {
  const rows = cells.length / heads.length;
  const hasHeads = heads.some(({ content }) => content);
  for (const { open, inline, row, column } of cells) {
    const place = `${Math.floor(column / PICTURES_ACROSS) * rows + row + 1} / ${column % PICTURES_ACROSS + 1}`;
    if (hasHeads) open.attrSet("style", `grid-area: ${place}`);
    const href = heads[column].children.find(({ type }) => type === "link_open")?.attrGet("href");
    if (!href || !hasPicture(inline) || inline.children.length > 1) continue;
    const link = Object.assign(new Token("link_open", "a", 1), { attrs: [["href", href]] });
    inline.children = [link, ...inline.children, new Token("link_close", "a", -1)];
  }
}

function isTooWide(cells, heads) {
  const widths = heads.map(() => 0);
  for (const { inline, column } of cells) widths[column] = Math.max(widths[column], plainText(inline).length);
  return heads.length > 2 && widths.reduce((sum, width) => sum + width) > WIDEST_ON_A_PHONE;
}

// `tokens` run from a table's opening to its end.
function markTable(tokens) {
  const heads = tokens.filter((_, i) => tokens[i - 1]?.type === "th_open");
  const cells = tokens.flatMap((open, i) => (/^t[hd]_open$/.test(open.type) ? { open, inline: tokens[i + 1] } : []))
    .map((cell, i) => ({ ...cell, row: Math.floor(i / heads.length), column: i % heads.length }));
  if (plainText(heads[0]) === "Keys") tokens.forEach((token) => (token.meta = { inKeyTable: true }));

  const firstRow = cells.filter(({ row, inline }) => row === 1 && inline.content);
  if (firstRow.length && firstRow.every(({ inline }) => hasPicture(inline))) {
    tokens[0].attrSet("class", "pictures");
    markPictures(cells, heads);
  } else if (isTooWide(cells, heads)) {
    tokens[0].attrSet("class", "cards");
    for (const { open, inline, row, column } of cells)
      if (row > 0 && inline.content && heads[column].content) open.meta = { ...open.meta, head: heads[column] };
  }
}

export function markTables(tokens) {
  tokens.forEach((token, i) => {
    if (token.type === "table_open") markTable(tokens.slice(i, tokens.findIndex(({ type }, j) => j > i && type === "table_close")));
  });
}
