/** The frame round everything in a room: the bar, then the lobby, the game or the results, then the notices. */

import { keepAwake } from "../../kit/awake.js";
import { closeDialogs, hasDialog } from "../../kit/dialog.js";
import { Component, h, redraw } from "../../kit/dom.js";
import { button } from "../../kit/fields.js";
import { shrinkToFit } from "../../kit/fit.js";
import { remember, tokenKey } from "../../kit/memory.js";
import { infoOf, showTheme } from "../../kit/site.js";
import { loadStyle } from "../../kit/styles.js";
import { toast } from "../../kit/toast.js";
import { refusalText, t, useFamilyWords } from "../../kit/words.js";
import { gamePart, Part } from "../../net/parts.js";
import { mySeats, sceneOf } from "../../net/scene.js";
import { Session } from "../../net/session.js";
import { talkTray } from "../crowd/talk.js";
import { cushionBack, go } from "../home/navigation.js";
import { signpost } from "../home/signpost.js";
import { noteTable } from "../home/tables.js";
import { Opening } from "../lobby/how_to.js";
import { lobby, offerSharing } from "../lobby/lobby.js";
import { bar } from "./bar.js";
import { Cues } from "./cues.js";
import { showRules, ticker } from "./feed.js";
import { keepResults, resultsPart } from "./last_game.js";
import { noticeFor, noticeStrip, pauseCover } from "./notices.js";
import { reportReading } from "./reading.js";

/** @import { Scene } from "../../net/scene.js" */

// The winning move stays on show this long before the results.
const LAST_LOOK_MS = 2500;
// A phone that locks in the lobby misses the start, but one that is left on a table should sleep in the end.
const AWAKE_BETWEEN_GAMES_MS = 600_000;

const gloryPart = new Part(() => import("../crowd/glory.js"));
const tvPart = new Part(() => import("../tv/tv.js"), "shell/tv/tv.css");

/** @param {string} code @param {string} token @param {boolean} tv */
export async function openRoom(code, token, tv) {
  await Promise.all(
    ["room/room", "room/dialogs", "lobby/lobby", "crowd/crowd"].map((name) => loadStyle(`shell/${name}.css`)),
  );
  return () => h(Room, { code, token, tv });
}

/** @typedef {{code: string, token: string, tv: boolean}} Seat */
/** @extends {Component<Seat>} */
class Room extends Component {
  /** @param {Seat} props */
  constructor(props) {
    super(props);
    this.session = new Session(props.code, props.token);
    this.cues = new Cues();
    this.opening = new Opening();
    /** The game that this screen has seen under way. */
    this.game = { number: -1, endedAt: Infinity };
    this.showing = "";
    this.turnedAt = 0;
  }

  componentDidMount() {
    const { session } = this;
    for (const name of ["view", "status"]) session.addEventListener(name, redraw);
    session.addEventListener("view", () => keepResults(sceneOf(session)));
    session.crowd.addEventListener("laughs", redraw);
    // A player's phone has a race to draw, and shows no watcher's time until the results.
    session.crowd.addEventListener(
      "fastest",
      () => (this.props.tv || session.state?.play?.result) && redraw(),
    );
    session.addEventListener("coming", () => this.opening.close());
    session.addEventListener("refusal", (event) =>
      explain(session, /** @type {CustomEvent} */ (event).detail),
    );
    // What is shrunk to fit is measured as it is drawn.
    addEventListener("resize", redraw);
    document.documentElement.classList.toggle("tv", this.props.tv);
  }

  componentWillUnmount() {
    this.session.close();
    useFamilyWords(false);
    keepAwake(false);
    document.documentElement.classList.remove("tv");
  }

  /** What is on show, or null before there is anything. */
  look() {
    const { session, props } = this;
    if (session.status === "closed" || (props.tv && !tvPart.get()) || !session.state) return null;
    const scene = sceneOf(session);
    const { play, running } = scene;
    const game = gamePart(scene.game).get();
    if (running && game) this.game = { number: running.number, endedAt: Infinity };
    else this.game.endedAt = Math.min(this.game.endedAt, session.now());
    const won = play?.number === this.game.number && typeof play.result?.winner === "number";
    const lingers = won && !session.reached(this.game.endedAt + LAST_LOOK_MS);
    if (play?.result) resultsPart.get();
    const showing = !play ? "lobby" : lingers || (running && game) ? "game" : running ? "loading" : "results";
    return { scene, game, showing, notice: noticeFor(scene, props.tv) };
  }

  render() {
    const { session } = this;
    const { tv } = this.props;
    useFamilyWords(Boolean(session.state?.table.family));
    this.drawn = this.look();
    if (session.status === "closed") return farewell(session);
    if (tv && tvPart.failed) return signpost(t("not_loaded"), { label: t("reload"), run: reload });
    if (!this.drawn) return signpost(t("connecting"));
    const { scene, showing, notice } = this.drawn;
    return h(
      "div.room",
      { "data-showing": showing, onClickCapture: cushionBack },
      tv ? tvPart.get()?.bar(scene) : bar(scene),
      !tv && talkTray(scene),
      h(
        "main.room-main",
        { key: showing, tabindex: -1 },
        h("h1.unseen", titleOf(scene)),
        this.content(this.drawn),
      ),
      !tv &&
        showing === "game" &&
        infoOf(scene.game).race &&
        !mySeats(scene).length &&
        gloryPart.get()?.gloryPad(scene),
      (notice || showing === "game") &&
        h("footer.room-foot", notice ? noticeStrip(scene, notice) : ticker(scene, tv)),
    );
  }

  /** @param {NonNullable<ReturnType<Room["look"]>>} drawn */
  content({ scene, game, showing }) {
    const { tv } = this.props;
    if (showing === "lobby") return tv ? tvPart.get()?.lobby(scene) : lobby(scene);
    if (!game) return loadingPart(gamePart(scene.game).failed);
    if (showing === "results")
      return resultsPart.get()?.results(scene, game, tv) ?? loadingPart(resultsPart.failed);
    const paused = Boolean(scene.running?.paused_at);
    const screen = h(game.Screen, { key: scene.play?.number, scene, tv });
    return [h("div.stage", { class: paused && "covered" }, screen), paused && pauseCover(scene, tv)];
  }

  componentDidUpdate() {
    const { session, drawn } = this;
    if (session.status === "closed") this.shut();
    reportReading(session);
    if (!drawn) return;
    const { scene, showing, notice } = drawn;
    if (`${showing} ${scene.play?.number}` !== this.showing) this.turnTo(showing, scene);
    showTheme(scene.game, titleOf(scene));
    keepAwake(
      this.props.tv || Boolean(scene.running) || !session.reached(this.turnedAt + AWAKE_BETWEEN_GAMES_MS),
    );
    if (showing === "game") this.opening.follow(scene);
    // A game's screen fits itself.
    if (this.props.tv) shrinkToFit(document.querySelector(".room-main > .scroller"));
    this.cues.follow(scene, notice);
  }

  /** @param {string} showing @param {Scene} scene */
  turnTo(showing, scene) {
    const [before] = this.showing.split(" ");
    this.showing = `${showing} ${scene.play?.number}`;
    this.turnedAt = this.session.now();
    // Nobody should miss the start of a game behind a dialog. One that they open while it loads is theirs to keep.
    if (showing === "loading" || (showing === "game" && before !== "loading")) closeDialogs();
    if (showing === "results" && before === "game") this.cues.celebrate(scene);
    if (!this.props.tv) remember("room", this.props.code);
    if (!this.props.tv) noteTable(scene);
    if (!hasDialog()) document.querySelector("main")?.focus();
    if (showing === "lobby") offerSharing(scene);
  }

  shut() {
    if (this.showing === "closed") return;
    this.showing = "closed";
    const { bye, code, state } = this.session;
    closeDialogs();
    keepAwake(false);
    if (bye?.code === "unknown_token" || bye?.code === "no_room") remember(tokenKey(code, this.props.tv), "");
    if (bye?.code === "unknown_token" && !state) go();
  }
}

const reload = () => location.reload();

/** @param {Scene} scene */
const titleOf = ({ game, session }) => t("tab", { game: infoOf(game).title, code: session.code });

/** @param {Session} session @param {import("../../net/protocol.js").Refusal} refusal */
function explain(session, refusal) {
  // A list that was changed goes back to what the room holds.
  redraw();
  // A stale command is a second tap, or lost a race that the next view explains.
  if (refusal.code === "stale") return;
  const { rule } = refusal;
  const { game } = sceneOf(session);
  const why = { label: t("why", { rule }), run: () => showRules(session, rule) };
  toast(refusalText(refusal, game), { bad: true, action: rule && infoOf(game).rulebook ? why : undefined });
}

/** @param {Session} session */
function farewell({ bye, state }) {
  if (bye?.code === "replaced") return signpost(t("replaced"), { label: t("play_here"), run: () => go() });
  if (bye?.code !== "unknown_token") return signpost(refusalText(bye ?? { code: "closed" }));
  return state
    ? signpost(t("removed"), { label: t("join_again"), run: () => go() })
    : signpost(t("connecting"));
}

/** @param {boolean} failed */
function loadingPart(failed) {
  const again = failed && button(t("reload"), reload, "button.primary.big");
  return h("div.cover", h("h2.shout", t(failed ? "not_loaded" : "room_loading")), again);
}
