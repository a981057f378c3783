/** A panel that covers the game. Play holds for someone who is alone, and anyone else is shown that it goes on. */

import { Component, h } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { mySeats, sceneOf } from "../../net/scene.js";

/** @import { Session } from "../../net/session.js" */

let panels = 0;
/** What the room was last told, so that a hold which it does not grant is asked for only once. */
let asked = "";

/** Tell the room if reading has begun or ended, also after a reload or a lost link. @param {Session} session */
export function reportReading(session) {
  if (!session.state || session.status !== "open") {
    asked = "";
    return;
  }
  const scene = sceneOf(session);
  const { running, me } = scene;
  const held = running?.reader === me.id;
  const reading = panels > 0 && Boolean(running) && mySeats(scene).length > 0;
  const wish = `${running?.number} ${reading} ${running?.paused_at}`;
  if (wish !== asked && (reading ? !running?.paused_at : held))
    session.send({ t: "read", reading }, { quietly: true });
  asked = wish;
}

/** @typedef {{session: Session, news?: string}} Banner */
/** @extends {Component<Banner>} */
export class Reading extends Component {
  componentDidMount() {
    panels++;
    reportReading(this.props.session);
  }

  componentWillUnmount() {
    panels--;
    // One panel may be giving way to another.
    setTimeout(() => reportReading(this.props.session));
  }

  render() {
    const scene = sceneOf(this.props.session);
    const { running } = scene;
    if (!running || (running.paused_at && !running.reader)) return null;
    const due = mySeats(scene).some((seat) => running.waiting.includes(seat));
    const state = running.reader ? "reading_held" : due ? "reading_your_turn" : "reading_goes_on";
    return h(
      "p.reading",
      { class: !running.reader && due && "due" },
      h("b", t(state)),
      !running.reader && h("span.clamp", this.props.news),
    );
  }
}
