"use strict";
const table = document.getElementById("ranking");
const filters = document.getElementById("filters");
const shown = document.getElementById("shown");
const { words, verdict, language } = filters.elements;
const collator = new Intl.Collator(undefined, { numeric: true });

// So that "jose" finds José. Hindi's vowel signs are letters in effect, and stay.
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" };
const fold = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter])
    .replace(/\s+/g, " ")
    .trim();

const rows = [...table.tBodies[0].rows].map((element) => {
  const cells = [...element.cells].slice(0, -1).map((cell) => fold(cell.textContent));
  return { element, cells, text: cells.join(" ") };
});
let order = null; // the column that the rows were last sorted by, and 1 or -1

function filter() {
  const wanted = fold(words.value);
  let count = 0;
  for (const { element, text } of rows) {
    const { dataset } = element;
    const fits =
      (wanted === "late" ? "late" in dataset : text.includes(wanted)) &&
      ["", dataset.verdict].includes(verdict.value) &&
      ["", ...dataset.language.split(", ")].includes(language.value);
    element.hidden = !fits;
    count += fits;
  }
  const terms = [wanted && `“${words.value.trim()}”`, verdict.value, language.value];
  shown.textContent = `Showing ${count} of ${rows.length}: ${terms.filter(Boolean).join(", ")}.`;
  shown.hidden = count === rows.length;
}

function sort(column, sign) {
  const headings = table.tHead.rows[0].cells;
  for (const heading of headings) heading.ariaSort = null;
  headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
  // Rows without a number go last, whichever way the rest run.
  const byNumber = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
  const compare = headings[column].querySelector("[data-numeric]")
    ? (a, b) => byNumber(parseFloat(a), parseFloat(b))
    : (a, b) => sign * collator.compare(a, b);
  const sorted = [...rows].sort((a, b) => compare(a.cells[column], b.cells[column]));
  const body = table.tBodies[0];
  body.replaceChildren();
  for (const { element } of sorted) body.append(element);
  order = [column, sign];
}

// The history entry keeps the view, so that Back from a report returns to it.
function update() {
  filter();
  history.replaceState({ fields: [words, verdict, language].map((one) => one.value), order }, "");
}

function restore({ fields, order }) {
  [words.value, verdict.value, language.value] = fields;
  if (order) sort(...order);
}

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    const heading = button.parentElement;
    sort(heading.cellIndex, heading.ariaSort === "ascending" ? -1 : 1);
    update();
  });
}
for (const button of document.querySelectorAll("[data-find]")) {
  button.addEventListener("click", () => {
    filters.reset();
    words.value = button.dataset.find;
    update();
    filters.scrollIntoView();
  });
}
filters.addEventListener("input", update);
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", update); // a link within the page starts a new entry
filters.hidden = false;
if (history.state) restore(history.state);
filter();
