/** The code, the link and the QR code, and help for when they do not work. */

import { copy } from "../../kit/clipboard.js";
import { openDialog } from "../../kit/dialog.js";
import { h, hasCome, redraw } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { icon } from "../../kit/icons.js";
import { recall, remember } from "../../kit/memory.js";
import { address } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { askRooms } from "../../net/api.js";
import { firewallSteps } from "./trouble.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { Invite, Link } from "../../net/protocol.js"
 */

// The laptop may move to another network while the lobby is open, say on our own advice.
const FRESH_FOR_MS = 15_000;

/** @type {WeakMap<Session, {invite?: Invite, askedAt: number}>} */
const invites = new WeakMap();

/**
 * It is asked for again while it is on show.
 *
 * @param {Session} session
 */
export function inviteOf(session) {
  const known = invites.get(session) ?? { askedAt: -Infinity };
  invites.set(session, known);
  if (hasCome(known.askedAt + FRESH_FOR_MS - performance.now()) && session.status === "open") {
    known.askedAt = performance.now();
    askRooms(`/${session.code}/invite`, { token: session.token })
      .then(
        (invite) => Object.assign(known, { invite }),
        () => {},
      )
      .then(redraw);
  }
  return known.invite;
}

/** @param {Session} session */
export function linkOf(session) {
  const links = inviteOf(session)?.links ?? [];
  return /** @type {Link | undefined} */ (
    links.find(({ address }) => address === recall(choiceAmong(links))) ?? links[0]
  );
}

/** A choice of address lapses when the best one changes, as when sharing begins. @param {Link[]} links */
const choiceAmong = (links) => `address.${links[0]?.address}`;

/** @param {string} url */
const holdsKey = (url) => url.includes("?");

/**
 * Nobody could type a shared link, but whoever can read this screen may be on its Wi-Fi.
 *
 * @param {Session} session
 */
export function typableLinkOf(session) {
  const link = linkOf(session);
  return link && holdsKey(link.url) ? inviteOf(session)?.links.find(({ kind }) => kind === "lan") : link;
}

/** @param {Link | undefined} link */
export function qrCode(link) {
  const size = link?.qr.size ?? 1;
  return h(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("qr") },
    link && h("path", { d: link.qr.path }),
  );
}

/** @param {string} code */
export function codeTiles(code) {
  const letters = [...code];
  return h(
    "p.code-tiles",
    { role: "img", "aria-label": t("code", { letters: letters.join(" ") }) },
    letters.map((letter) => h("span", letter)),
  );
}

/**
 * As it would be typed. If it needs two lines, it breaks before the path.
 *
 * @param {string | undefined} url
 */
export function shortened(url) {
  const [site, ...path] = (url ?? "").replace(/^http:\/\//, "").split(/(?=\/(?:r|tv)\/)/);
  return h("bdi", { dir: "ltr" }, site, h("wbr"), h("span.unbroken", path));
}

/** @param {Session} session */
export function ticket(session) {
  const link = linkOf(session);
  return h(
    "div.ticket",
    h("button.ticket-qr", { "aria-label": t("enlarge"), onclick: () => openInvite(session) }, qrCode(link)),
    h("div.ticket-words", h("h2", t("scan")), codeTiles(session.code), link && copyLink(link.url)),
  );
}

/** @param {string} url */
function copyLink(url) {
  const props = { title: t("copy"), onclick: () => copy(url) };
  return h(
    "button.link.copy-link",
    props,
    h("span", holdsKey(url) ? t("far_link") : shortened(url)),
    icon("copy"),
  );
}

/** @param {Session} session */
export function openInvite(session) {
  openDialog({
    title: t("scan"),
    body: () => {
      const link = linkOf(session);
      return [
        h("div.invite-large", qrCode(link), codeTiles(session.code)),
        link && copyLink(link.url),
        h(
          "div.row",
          h("button.button", { onclick: () => openTvLink(session) }, icon("tv"), t("invite_tv")),
          button(t("help"), () => openHelp(session)),
        ),
      ];
    },
  });
}

/** @param {Session} session */
export function openTvLink(session) {
  openDialog({
    title: t("invite_tv"),
    body: () => {
      const links = new Set([typableLinkOf(session), linkOf(session)]);
      return [
        h("p", t("tv_hint")),
        [...links].map((link) => link && copyLink(link.tv_url)),
        h(
          "a.button.primary",
          { href: address(`tv/${session.code}`), target: "_blank" },
          icon("tv"),
          t("tv_here"),
        ),
      ];
    },
  });
}

/** @param {Session} session */
export function openHelp(session) {
  /** @param {string} chosen */
  function choose(chosen) {
    remember(choiceAmong(inviteOf(session)?.links ?? []), chosen);
    redraw();
  }
  const hints = /** @type {const} */ (["same_wifi", "guest_wifi", "firewall", "vpn", "hotspot"]);
  openDialog({
    title: t("help"),
    body: () => {
      const { links = [], local_only, firewall } = inviteOf(session) ?? {};
      const chosen = linkOf(session);
      const addresses = links.map(({ address, adapter, kind }) =>
        h(
          "button",
          { key: address, "aria-pressed": address === chosen?.address, onclick: () => choose(address) },
          h("b", address),
          h("span", t.maybe(`kind_${kind}`), adapter && ` (${adapter})`),
        ),
      );
      return [
        local_only && h("p.problem", t("local_only")),
        firewall && firewallSteps(firewall),
        links.length > 1 && [
          h("h3", t("other_address")),
          h("div.choice.addresses", { role: "group", "aria-label": t("other_address") }, addresses),
          h("div.invite-large", qrCode(chosen)),
        ],
        h(
          "ul.hints",
          { tabindex: 0 },
          hints
            .filter((hint) => !(firewall && hint === "firewall"))
            .map((hint) => h("li", h("b", t(hint)), " ", t(`${hint}_more`))),
        ),
      ];
    },
  });
}
