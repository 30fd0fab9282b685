// Takes a game from a file that is chosen or dropped, and sends it as if it had been pasted.

import { closestTarget, find } from "../ui/dom.js";
import { notify } from "../ui/status.js";

/** No character takes more, so a file that is cut at this many times the limit is still refused as too long. */
const MOST_BYTES_IN_CHARACTER = 4;

/** @type {(file: Blob) => Promise<string>} */
const readText = (file) =>
  new Promise((resolve, reject) => {
    // Unlike `Blob.text`, this heeds a byte order mark.
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", reject);
    reader.readAsText(file);
  });

/** @param {FileList | null | undefined} files Only the first is opened. The second lets the page say that there were more. */
async function open(files) {
  const [field, button] = [find("#record"), find("#choose-record")];
  if (!files?.length || !button || !(field instanceof HTMLTextAreaElement)) return;
  const mostBytes = MOST_BYTES_IN_CHARACTER * (Number(button.dataset.limit) + 1);
  try {
    const texts = await Promise.all([...files].slice(0, 2).map((file) => readText(file.slice(0, mostBytes))));
    field.value = texts.join("\n---\n");
    field.form?.submit();
  } catch {
    notify(button.dataset.unreadable ?? "");
  }
}

// It is outside the part of the page that is swapped, so it lasts while its dialog is open.
const picker = Object.assign(document.createElement("input"), { id: "record-file", type: "file", hidden: true });
document.body.append(picker);
picker.addEventListener("click", (event) => event.stopPropagation());
picker.addEventListener("change", () => {
  open(picker.files);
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
  open(event.dataTransfer?.files);
});
