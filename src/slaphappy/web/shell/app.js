/** Shows the page for the address: home, the door of a room, the room or its history. */

import { closeDialogs } from "../kit/dialog.js";
import { h, mount, redraw } from "../kit/dom.js";
import { recall, tokenKey } from "../kit/memory.js";
import { whereabouts } from "../kit/site.js";
import { t, useLanguage } from "../kit/words.js";
import { homePage } from "./home/home.js";
import { joinPage } from "./home/join.js";

import { startRouting } from "./home/navigation.js";
import { signpost } from "./home/signpost.js";

let visits = 0;
/** @type {() => import("../kit/dom.js").Child} */
let shown = () => null;

async function pageHere() {
  const [door, typed] = whereabouts();
  if (!typed) return homePage();
  const code = typed.toUpperCase();
  const tv = door === "tv";
  const token = recall(tokenKey(code, tv));
  if (!token) return joinPage(code, tv);
  try {
    if (door === "history") return await (await import("./history/history.js")).historyPage(code, token);
    const { openRoom } = await import("./room/room.js");
    return await openRoom(code, token, tv);
  } catch {
    return () => signpost(t("not_loaded"), { label: t("try_again"), run: () => location.reload() });
  }
}

async function turnPage() {
  const visit = ++visits;
  const page = await pageHere();
  if (visit !== visits) return;
  shown = () => h("div", { key: visit }, page());
  closeDialogs();
  redraw();
  scrollTo(0, 0);
}

mount(/** @type {Element} */ (document.getElementById("app")), () => shown());
useLanguage().then(() => startRouting(turnPage));
