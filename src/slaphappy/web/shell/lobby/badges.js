/** What a list says of one member, and the way to the rest. */

import { h } from "../../kit/dom.js";
import { infoOf } from "../../kit/site.js";
import { t } from "../../kit/words.js";
import { Part, whenLoaded } from "../../net/parts.js";

/**
 * @import { Session } from "../../net/session.js"
 * @import { MemberView } from "../../net/protocol.js"
 * @import { Scene } from "../../net/scene.js"
 */

/**
 * @param {Scene} scene
 * @param {MemberView} member
 */
export function badgesOf({ table, me }, member) {
  const racing = infoOf(table.game).race;
  const texts = [
    member.id === me.id && t("you"),
    member.id === table.host && t("host"),
    member.program && t("bot"),
    member.kind === "bot" && (racing ? t.maybe(member.level) : t("bot")),
    member.kind === "person" && member.device !== member.id && t("shares"),
    member.place
      ? t("line_badge", { place: member.place })
      : member.kind === "person" && !table.seats.includes(member.id) && t("people_watching"),
    member.muted && t("talk_muted"),
    member.left ? t("left") : member.autopilot_at !== undefined && t("away"),
    racing && member.head_start && t("head_start_badge", { ms: member.head_start }),
    member.wins && t("wins", { count: member.wins }),
  ];
  return texts.map((text) => (text ? h("span.badge", { key: text }, text) : null));
}

const personPart = new Part(() => import("./person.js"), "shell/lobby/person.css");

/** @param {Session} session @param {number} id */
export function showPerson(session, id) {
  whenLoaded(personPart.load(), ({ openPerson }) => openPerson(session, id));
}
