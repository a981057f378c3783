/**
 * Props for a control that acts as the finger lands, without waiting for it to lift.
 *
 * @param {(event: MouseEvent) => void} act
 */
export function onLanding(act) {
  let clickIsOurs = false;
  return {
    "data-at-once": true,
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      if (event.button) return;
      clickIsOurs = true;
      act(event);
    },
    /** A screen reader or a switch may click with no pointer at all. @param {MouseEvent} event */
    onclick(event) {
      if (!clickIsOurs || !event.detail) act(event);
      clickIsOurs = false;
    },
    /** A held Enter would click again and again. @param {KeyboardEvent} event */
    onkeydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    /** A finger that stays down must not open a menu. @param {Event} event */
    oncontextmenu: (event) => event.preventDefault(),
  };
}
