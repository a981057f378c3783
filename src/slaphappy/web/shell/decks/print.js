const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const pages = /** @type {HTMLElement} */ (document.querySelector(".print-pages"));

form.addEventListener("change", () => form.submit());
form.querySelector("button")?.addEventListener("click", () => window.print());

/** On a narrow screen, shrink the preview to fit. Paper is not affected. */
function fit() {
  const room = /** @type {HTMLElement} */ (pages.parentElement).clientWidth - 24;
  const scale = Math.min(1, room / pages.offsetWidth);
  pages.style.setProperty("--scale", String(scale));
  pages.style.setProperty("--saved", `${(scale - 1) * pages.offsetHeight}px`);
}
fit();
window.addEventListener("resize", fit);
