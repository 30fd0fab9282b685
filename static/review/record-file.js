// Takes a game from a file that is chosen or dropped, and sends it as if it had been pasted.

import { closestTarget, find } from "../ui/dom.js";
import { notify } from "../ui/status.js";

/** No character takes more, so a file that is cut at this many times the limit is still refused as too long. */
const MOST_BYTES_IN_CHARACTER = 4;

/** @param {File | undefined} file */
function open(file) {
  const [field, button] = [find("#record"), find("#choose-record")];
  if (!file || !button || !(field instanceof HTMLTextAreaElement)) return;
  const reader = new FileReader();
  reader.addEventListener("error", () => notify(button.dataset.unreadable ?? ""));
  reader.addEventListener("load", () => {
    field.value = String(reader.result);
    field.form?.submit();
  });
  reader.readAsText(file.slice(0, MOST_BYTES_IN_CHARACTER * (Number(button.dataset.limit) + 1)));
}

// It is outside the part of the page that is swapped, so it lasts while its dialog is open.
const picker = Object.assign(document.createElement("input"), { id: "record-file", type: "file", hidden: true });
document.body.append(picker);
picker.addEventListener("click", (event) => event.stopPropagation());
picker.addEventListener("change", () => {
  open(picker.files?.[0]);
  picker.value = "";
});

document.addEventListener("click", (event) => {
  if (closestTarget(event, "#choose-record")) picker.click();
});
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  open(event.dataTransfer?.files[0]);
});

document.documentElement.classList.add("reads-files");
