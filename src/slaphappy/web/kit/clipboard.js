import { toast } from "./toast.js";
import { t } from "./words.js";

/**
 * Plain http has no clipboard API, but the older command works there.
 *
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.readOnly = true;
  field.value = text;
  (focused?.closest(".dialog") ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  toast(copied ? t("copied") : t("copy_by_hand", { text }));
}
