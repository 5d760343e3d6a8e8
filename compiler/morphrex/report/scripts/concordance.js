// The concordance: filters, order and pages. Only one page of rows is ever in the document.

const PAGE_SIZE = 20;

const filterForm = byId("filters");
const filters = filterForm.elements;
const ordered = { text: entries };
let selection = [];
let pageIndex = 0;

const wordsOf = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const SORT_KEYS = {
  key: (entry) => entry.searched("key"),
  left: (entry) => wordsOf(entry.line(40)[0]).reverse().join(" "),
  right: (entry) => wordsOf(entry.line(40)[2]).join(" "),
};

function inOrder(order) {
  // A row with no word on that side comes last: there is nothing to compare it by.
  ordered[order] ??= entries
    .map((entry) => ({ entry, key: SORT_KEYS[order](entry) || "\uffff" }))
    .sort((one, other) => (one.key > other.key) - (one.key < other.key))
    .map(({ entry }) => entry);
  return ordered[order];
}

const typedQuery = () => folded(oneLine(filters.query.value.trim()));

function applyFilters() {
  const chosen = new Set(patternsOf(filters.pattern.value));
  const [query, scope, set, kind] = [typedQuery(), filters.scope.value, filters.set.value, filters.kind.value];
  const rule = rules[filters.rule.value];
  const fitting = inOrder(filters.order.value).filter(
    (entry) =>
      chosen.has(entry.pattern) &&
      (!rule || entry.rules.includes(rule)) &&
      (!set || entry.passage.source.set === set) &&
      (!query || entry.searched(scope).includes(query)),
  );
  const byKind = {
    "": fitting,
    match: fitting.filter((entry) => !entry.isVetoed),
    vetoed: fitting.filter((entry) => entry.isVetoed),
  };
  for (const choice of filters.kind) choice.nextElementSibling.value = number(byKind[choice.value].length);
  selection = byKind[kind];
  byId("clear").hidden = !(query || set || kind || rule || filters.pattern.value);
  byId("no-rows").hidden = selection.length > 0;
  byId("no-rows").textContent =
    unseenReason([...chosen]) || (entries.length ? "No row fits these filters." : "Nothing matched, and nothing was vetoed.");
  showPage(0);
}

function showPage(wanted) {
  const pages = Math.max(1, Math.ceil(selection.length / PAGE_SIZE));
  pageIndex = Math.min(Math.max(wanted, 0), pages - 1);
  const first = pageIndex * PAGE_SIZE;
  const shown = selection.slice(first, first + PAGE_SIZE);
  byId("rows").replaceChildren(...shown.map((entry) => concordanceRow(entry, typedQuery(), filters.scope.value)));
  byId("range").textContent =
    pages > 1
      ? `${number(first + 1)}–${number(first + shown.length)} of ${counted(selection.length, "row")}`
      : counted(selection.length, "row");
  byId("turner").hidden = pages === 1;
  Object.assign(byId("page"), { value: pageIndex + 1, max: pages });
  byId("pages").textContent = `of ${number(pages)}`;
  // A button that is really disabled would drop the keyboard's focus.
  byId("previous").setAttribute("aria-disabled", pageIndex === 0);
  byId("next").setAttribute("aria-disabled", pageIndex === pages - 1);
}

function turnTo(wanted) {
  showPage(wanted);
  if (byId("rows").getBoundingClientRect().top < 0) byId("rows").scrollIntoView();
}

function listRules() {
  const chosen = patternsOf(filters.pattern.value);
  const option = (rule) => new Option(`${rule.isVeto ? "Veto: " : ""}${rule.label} (${number(rule.count)})`, rule.number);
  const group = ({ id, rules: own }) => make("optgroup", { label: id }, own.filter((rule) => rule.count).map(option));
  filters.rule.replaceChildren(new Option("All rules", ""), ...chosen.map(group).filter((each) => each.firstChild));
}

/** Sets the filters afresh: to a pattern and perhaps one of its rules, or with no arguments to everything. */
function showRows(pattern = "", rule = "") {
  filters.query.value = filters.set.value = filters.kind.value = "";
  filters.pattern.value = pattern;
  listRules();
  filters.rule.value = rule;
  applyFilters();
}

/** The arrow keys walk the rows and turn the pages. */
function onRowKey(event) {
  if (event.target.tagName !== "SUMMARY" || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const summaries = () => [...byId("rows").querySelectorAll("summary")];
  const step = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -PAGE_SIZE, ArrowRight: PAGE_SIZE }[event.key];
  if (!step) return;
  event.preventDefault();
  const here = pageIndex * PAGE_SIZE + summaries().indexOf(event.target);
  const there = Math.min(Math.max(here + step, 0), selection.length - 1);
  if (Math.floor(there / PAGE_SIZE) !== pageIndex) showPage(Math.floor(there / PAGE_SIZE));
  summaries()[there % PAGE_SIZE].focus();
}

function startConcordance() {
  filters.set.append(...[...new Set(sources.map(({ set }) => set))].map((set) => new Option(visible(set), set)));
  const searchSoon = debounced(applyFilters, entries.length > 10_000 ? 200 : 50);
  filterForm.addEventListener("submit", (event) => event.preventDefault());
  filterForm.addEventListener("input", ({ target }) => {
    if (target === filters.pattern) listRules();
    if (target === filters.query) searchSoon();
    else applyFilters();
  });
  byId("clear").addEventListener("click", () => {
    showRows();
    filters.kind[0].focus();
  });
  byId("previous").addEventListener("click", () => turnTo(pageIndex - 1));
  byId("next").addEventListener("click", () => turnTo(pageIndex + 1));
  byId("page").addEventListener("change", ({ target }) => turnTo(Math.floor(target.valueAsNumber || 1) - 1));
  byId("rows").addEventListener("keydown", onRowKey);
  narrowScreen.addEventListener("change", () => showPage(pageIndex));
  showRows();
}
