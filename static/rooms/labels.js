// Every button of the host's page saves the labels. A link does not, so the browser asks before it leaves any behind.

import { findAll } from "../ui/dom.js";

let isSaving = false;

/** @param {Element} field */
const isEdited = (field) => field instanceof HTMLInputElement && field.value !== field.defaultValue;

document.addEventListener("submit", ({ target }) => (isSaving = target instanceof Element && target.matches(".class")));
addEventListener("beforeunload", (event) => {
  if (!isSaving && findAll(".own-label input").some(isEdited)) event.preventDefault();
});
