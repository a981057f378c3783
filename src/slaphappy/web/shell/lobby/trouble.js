/** What stands between a phone and the game, where only a person can move it. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { t } from "../../kit/words.js";

/** @import { Firewall } from "../../net/protocol.js" */

/** @param {Firewall} firewall */
export function firewallSteps({ system, port }) {
  const steps =
    system === "linux"
      ? [`sudo ufw allow ${port}/tcp`, `sudo firewall-cmd --add-port=${port}/tcp`].map((command, index) => [
          t(`firewall_linux_${index + 1}`),
          h("code", { dir: "ltr" }, command),
        ])
      : [1, 2, 3].map((step) => t(`firewall_${system}_${step}`));
  return h(
    "section.firewall",
    h("h3", t("firewall_suspected")),
    h(
      system === "linux" ? "ul.hints" : "ol.hints",
      steps.map((step) => h("li", step)),
    ),
  );
}

export function iosTips() {
  const tips = [...(navigator.wakeLock ? [] : ["ios_lock"]), "ios_silent", "ios_music"];
  const body = () =>
    h(
      "ul.hints",
      tips.map((tip) => h("li", h("b", t(tip)), " ", t(`${tip}_more`))),
    );
  return button(t("ios_tips"), () => openDialog({ title: t("ios_tips"), body }), "link");
}
