// Links between the parts of the page, and the start.

function openTarget(hash) {
  const target = byId(hash.slice(1));
  if (target?.matches("details")) target.open = true;
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (!link) return;
  openTarget(link.hash);
  if (link.dataset.rule) showRows(rules[link.dataset.rule].pattern.id, link.dataset.rule);
  if (link.dataset.rows) showRows(link.dataset.rows);
  if (link.dataset.try) tryText(link.dataset.try);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input:not([type=radio]), textarea, select")) return;
  event.preventDefault();
  filters.query.focus();
  filters.query.select();
});

byId("unfold")?.addEventListener("click", ({ currentTarget: button }) => {
  button.setAttribute("aria-expanded", button.parentElement.classList.toggle("unfolded"));
  button.scrollIntoView({ block: "nearest" });
});

startConcordance();
startChart();
startLive();
openTarget(location.hash);
