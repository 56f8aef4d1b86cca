// Filters the table of terms. Without scripts the table is whole, and the filters stay hidden.
const [search, standing, shown] = ["search", "standing", "shown"].map((id) => document.getElementById(id));
const rows = Array.from(document.getElementById("rows").rows, (row) => ({
  row,
  text: `${row.cells[0].textContent} ${row.cells[1].textContent}`.toLowerCase(),
}));

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  let matches = 0;
  for (const { row, text } of rows) {
    const isOfStanding = standing.value === "" || standing.value === row.dataset.standing;
    row.hidden = !(isOfStanding && words.every((word) => text.includes(word)));
    matches += row.hidden ? 0 : 1;
  }
  shown.textContent = `${matches} of ${rows.length} shown`;
}

search.addEventListener("input", filter);
standing.addEventListener("change", filter);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  }
});
document.getElementById("filters").hidden = false;
filter();
