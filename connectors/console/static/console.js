// Conveniences only: every page works without them.

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.matches("[data-tick-all]")) {
    for (const box of button.form.querySelectorAll("[name=message]")) box.checked = true;
  } else if (button?.dataset.confirm && !confirm(button.dataset.confirm)) {
    event.preventDefault();
  }
});

// An entry is either typed or chosen, so that it is plain which one a decision is about.
document.addEventListener("input", ({ target }) => {
  if (target.name === "other") {
    for (const choice of target.form.querySelectorAll("[name=entry]")) choice.checked = false;
  } else if (target.name === "entry") {
    target.form.elements.other.value = "";
  }
});

// A second click on Save would meet the first one's change as a conflict.
document.addEventListener("submit", (event) => {
  if (event.target.ariaBusy) event.preventDefault();
  event.target.ariaBusy = "true";
});

window.addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

// What was typed is still there after Back or Reload. So is the version that it was typed over,
// which the browser's own memory leaves out, and without which a conflict would go unnoticed.
const draft = document.querySelector("form.draft");
if (draft) {
  const boxes = [...draft.querySelectorAll("textarea, select, [type=checkbox], [name=seen]")];
  const held = (box) => (box.type === "checkbox" ? "checked" : "value");
  draft.autocomplete = "off";
  for (const box of boxes) box[held(box)] = history.state?.[box.name] ?? box[held(box)];
  draft.addEventListener("input", () => {
    history.replaceState(Object.fromEntries(boxes.map((box) => [box.name, box[held(box)]])), "");
  });
}
