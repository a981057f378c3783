/** Shows the page for the address: home, the door of a room, or the room. */

import { closeDialogs } from "../kit/dialog.js";
import { build, render } from "../kit/dom.js";
import { recall, tokenKey } from "../kit/memory.js";
import { t } from "../kit/text/entry.js";
import { HomePage } from "./home/home.js";
import { JoinPage } from "./home/join.js";
import { startRouting } from "./home/navigation.js";
import { signpost } from "./home/signpost.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let visits = 0;

/** @param {string} path */
async function pageFor(path) {
  const [, door, typed] = path.split("/");
  if (!typed) return new HomePage();
  const code = typed.toUpperCase();
  const tv = door === "tv";
  const token = recall(tokenKey(code, tv));
  if (!token) return new JoinPage(code, tv);
  try {
    const { openRoom } = await import("./room/room.js");
    return await openRoom(code, token, tv);
  } catch {
    return build(signpost(t("not_loaded"), { label: t("try_again"), run: () => location.reload() }));
  }
}

startRouting(async () => {
  const visit = ++visits;
  const page = await pageFor(location.pathname);
  if (visit !== visits) return;
  closeDialogs();
  render(app, page);
  scrollTo(0, 0);
});
