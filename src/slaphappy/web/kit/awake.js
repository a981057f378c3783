// Wake Lock needs https, which a party's laptop lacks. Without it, a playing video keeps the screen on.
// WebKit asks that it has a sound track, is not muted and does not loop, and Chrome that it covers much of the page.
// awake.mp4 is ten black, silent seconds, made with:
//   ffmpeg -f lavfi -i color=black:16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 10 -profile:v baseline awake.mp4

import { isIos } from "./ios.js";
import { address } from "./site.js";
import { isMuted } from "./sound.js";

const REWIND_AFTER_SECONDS = 7;

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
/** @type {HTMLVideoElement | null} */
let video = null;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  if (on) hold();
  else release();
}

function hold() {
  if (!wanted || document.hidden) return;
  if (!navigator.wakeLock) playVideo();
  else if (!lock) {
    lock = navigator.wakeLock.request("screen").catch(() => {
      lock = null;
      return null;
    });
  }
}

function release() {
  lock?.then((sentinel) => sentinel?.release());
  lock = null;
  video?.pause();
  video?.remove();
}

function playVideo() {
  video = video ?? makeVideo();
  if (!video.isConnected) document.body.append(video);
  // Even silence can pause the phone's music, so the mute button decides.
  video.muted = !isIos || isMuted();
  // A phone may refuse until it is touched, and the next touch tries again.
  if (video.src && video.paused) video.play().catch(() => {});
}

function makeVideo() {
  const made = document.createElement("video");
  made.playsInline = true;
  made.tabIndex = -1;
  made.setAttribute("aria-hidden", "true");
  made.style.cssText = "position:fixed;top:0;left:0;width:100%;height:100%;opacity:0;pointer-events:none";
  made.ontimeupdate = () => {
    if (made.currentTime > REWIND_AFTER_SECONDS) made.currentTime = 0;
  };
  // Safari plays a blob from a server that does not serve byte ranges.
  fetch(address("static/kit/awake.mp4"))
    .then((response) => response.arrayBuffer())
    .then((bytes) => {
      made.src = URL.createObjectURL(new Blob([bytes], { type: "video/mp4" }));
      hold();
    })
    .catch(() => {
      made.remove();
      video = null;
    });
  return made;
}

document.addEventListener("visibilitychange", () => (document.hidden ? release() : hold()));
addEventListener("pointerup", hold, true);
// These are what WebKit counts as a touch. A click is heard last, once the mute button has had it.
addEventListener("touchend", hold, true);
addEventListener("click", () => {
  // A video that was loaded during a tap may play later without one, as when a guest waits in the lobby.
  if (isIos && !navigator.wakeLock && !video) {
    video = makeVideo();
    video.load();
  }
  hold();
});
