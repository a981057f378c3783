/** The frame round everything in a room: the bar, then the lobby, the game or the results, then the notices. */

import { keepAwake } from "../../kit/awake.js";
import { closeDialogs, hasDialog, refreshDialogs } from "../../kit/dialog.js";
import { h, render } from "../../kit/dom.js";
import { remember, tokenKey } from "../../kit/memory.js";
import { loadStyle } from "../../kit/styles.js";
import { refusalText } from "../../kit/text/refusals.js";
import { t } from "../../kit/text/room.js";
import { showTheme, titleOf } from "../../kit/themes.js";
import { sceneOf } from "../../net/scene.js";
import { Session } from "../../net/session.js";
import { cushionBack, go } from "../home/navigation.js";
import { signpost } from "../home/signpost.js";
import { lobby, offerSharing } from "../lobby/lobby.js";
import { bar } from "./bar.js";
import { Cues } from "./cues.js";
import { ticker } from "./feed.js";
import { Opening } from "./how_to.js";
import { noticeFor, noticeStrip, pauseCover } from "./notices.js";
import { gamePart, resultsPart, tvPart } from "./parts.js";

/**
 * @import { GameScreen } from "./parts.js"
 * @import { Scene } from "../../net/scene.js"
 */

const TICK_MS = 250;
// The winning move stays on show this long before the results.
const LAST_LOOK_MS = 2500;
// A phone that locks in the lobby misses the start, but one that is left on a table should sleep in the end.
const AWAKE_BETWEEN_GAMES_MS = 600_000;

/**
 * @param {string} code
 * @param {string} token
 * @param {boolean} tv
 */
export async function openRoom(code, token, tv) {
  await Promise.all(
    ["shell/room/room.css", "shell/room/dialogs.css", "shell/lobby/lobby.css"].map(loadStyle),
  );
  return new PartyRoom(code, token, tv);
}

class PartyRoom extends HTMLElement {
  /**
   * @param {string} code
   * @param {string} token
   * @param {boolean} tv
   */
  constructor(code, token, tv) {
    super();
    this.seat = { code, token };
    this.tv = tv;
    this.cues = new Cues();
    this.opening = new Opening();
    /** @type {{number: number, screen: GameScreen, runningAt: number} | null} */
    this.game = null;
    this.showing = "";
    this.turnedAt = 0;
    this.stop = () => {};
    this.addEventListener("click", cushionBack, true);
  }

  connectedCallback() {
    const session = new Session(this.seat.code, this.seat.token);
    const draw = () => this.draw(session);
    const timer = setInterval(draw, TICK_MS);
    session.addEventListener("view", draw);
    session.addEventListener("status", draw);
    session.addEventListener("coming", () => this.opening.close());
    addEventListener("partloaded", draw);
    this.stop = () => {
      clearInterval(timer);
      removeEventListener("partloaded", draw);
      session.close();
    };
    document.documentElement.classList.toggle("tv", this.tv);
    draw();
  }

  disconnectedCallback() {
    this.stop();
    keepAwake(false);
    document.documentElement.classList.remove("tv");
  }

  /** @param {Session} session */
  draw(session) {
    if (!this.isConnected) return;
    if (session.status === "closed") return this.drawClosed(session);
    const tv = this.tv ? tvPart.get() : undefined;
    if (!session.state || (this.tv && !tv)) return render(this, loading(this.tv && tvPart.failed));

    const scene = sceneOf(session);
    const slug = scene.play?.game ?? scene.table.game;
    const screen = this.screenFor(scene, slug);
    const showing = screen ? "game" : scene.running ? "loading" : scene.play ? "results" : "lobby";
    const changed = showing !== this.showing;
    if (changed) this.turnTo(showing, scene);
    showTheme(slug, t("tab", { game: titleOf(slug), code: session.code }));
    keepAwake(
      this.tv || Boolean(scene.running) || performance.now() - this.turnedAt < AWAKE_BETWEEN_GAMES_MS,
    );

    const notice = noticeFor(scene, this.tv);
    const paused = Boolean(screen && scene.running?.paused_at);
    const content = {
      game: () => [
        h("div.stage", { class: paused && "covered" }, screen),
        paused && pauseCover(scene, this.tv),
      ],
      loading: () => loadingPart(gamePart(slug).failed),
      results: () => resultsPart.get()?.results(scene, this.tv) ?? loadingPart(resultsPart.failed),
      lobby: () => (tv ? tv.lobby(scene) : lobby(scene)),
    }[showing]();
    render(
      this,
      h(
        "div.room",
        { "data-showing": showing },
        tv ? tv.bar(scene, slug) : bar(scene, slug),
        h("main.room-main", { key: showing, tabindex: -1 }, h("h1.unseen", null, document.title), content),
        (notice || screen) &&
          h("footer.room-foot", null, notice ? noticeStrip(notice) : ticker(scene, this.tv)),
      ),
    );
    if (changed && !hasDialog()) this.querySelector("main")?.focus();
    if (changed && showing === "lobby") offerSharing(scene);
    if (screen) this.opening.follow(scene);
    screen?.update();
    tv?.fit(this);
    this.cues.follow(scene, notice);
    refreshDialogs();
  }

  /**
   * @param {string} showing
   * @param {Scene} scene
   */
  turnTo(showing, scene) {
    // Nobody should miss the start of a game behind a dialog. One that they open while it loads is theirs to keep.
    if (showing === "loading" || (showing === "game" && this.showing !== "loading")) closeDialogs();
    if (showing === "results" && this.showing === "game") this.cues.celebrate(scene);
    if (!this.tv) remember("room", this.seat.code);
    this.showing = showing;
    this.turnedAt = performance.now();
  }

  /**
   * The game's screen while it should be on show: one element for each game.
   *
   * @param {Scene} scene
   * @param {string} slug
   */
  screenFor({ session, play, running }, slug) {
    const module = gamePart(slug).get();
    if (this.game && this.game.number !== play?.number) {
      this.game = null;
      this.showing = "";
    }
    if (running && module) {
      const screen = this.game?.screen ?? module.createScreen({ session, tv: this.tv });
      this.game = { number: running.number, screen, runningAt: performance.now() };
    }
    if (!play?.result || !this.game) return this.game?.screen;
    resultsPart.get();
    const lingers = play.result.winner !== null && performance.now() - this.game.runningAt < LAST_LOOK_MS;
    return lingers ? this.game.screen : undefined;
  }

  /** @param {Session} session */
  drawClosed({ bye, code, state }) {
    if (this.showing === "closed") return;
    this.showing = "closed";
    this.stop();
    closeDialogs();
    keepAwake(false);
    const reason = bye?.code ?? "closed";
    const again = () => go(location.pathname);
    if (reason === "unknown_token" || reason === "no_room") remember(tokenKey(code, this.tv), "");
    if (reason === "unknown_token" && !state) again();
    else if (reason === "unknown_token")
      render(this, signpost(t("removed"), { label: t("join_again"), run: again }));
    else if (reason === "replaced")
      render(this, signpost(t("replaced"), { label: t("play_here"), run: again }));
    else render(this, signpost(refusalText({ code: reason, message: bye?.message })));
  }
}

const RELOAD = { label: t("reload"), run: () => location.reload() };

/** @param {boolean} failed */
function loading(failed) {
  return failed ? signpost(t("not_loaded"), RELOAD) : signpost(t("connecting"));
}

/** @param {boolean} failed */
function loadingPart(failed) {
  return h(
    "div.cover",
    null,
    h("h2.shout", null, t(failed ? "not_loaded" : "loading")),
    failed && h("button.button.primary.big", { type: "button", onclick: RELOAD.run }, RELOAD.label),
  );
}

customElements.define("party-room", PartyRoom);
