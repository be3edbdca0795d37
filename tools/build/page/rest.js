// Spares the battery. Once nothing has stirred for a while, Pyxel's loop is stopped, and with it all
// showing of frames. The cartridge then gets its frames a few at a time, so whatever counts them
// keeps its timing. A press, a change in the picture or work to do starts the loop again.
const FRAME_MS = 1000 / 60;
const LOOK_MS = 90; // No whole number of frames, so that no animation can look still.
const MOST_FRAMES_A_LOOK = 8;
const STILL_MS = 2000; // Longer than any pause within an animation.
const STICK_AT_REST = 0.25; // Less than the tilt at which the cartridge lets go of a stick.
let stirredAt = 0;
let restedUntil = null; // While the loop is stopped: up to when the cartridge has had its frames.
let padWatch;

const hasCrashed = () => Boolean(byId("pyxel-error-overlay")); // The runtime has ended the loop.

function wake() {
  stirredAt = performance.now();
  if (restedUntil === null || hasCrashed()) return;
  restedUntil = null;
  clearInterval(padWatch);
  python._module._emscripten_resume_main_loop();
}

// A pad sends no events for its buttons, so it is asked as often as Pyxel would ask it, and more.
function rest() {
  restedUntil = performance.now();
  python._module._emscripten_pause_main_loop();
  if (pads().length) padWatch = setInterval(() => isPadInUse() && wake(), FRAME_MS / 2);
  warmUpWhile(() => restedUntil !== null); // A player who came by a link may never see the menu.
}

function pads() {
  try {
    return [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return []; // This page may not use them.
  }
}

const isPadInUse = () =>
  pads().some(
    ({ buttons, axes }) =>
      buttons.some((button) => button.pressed) || axes.slice(0, 2).some((tilt) => Math.abs(tilt) > STICK_AT_REST),
  );

const lastPicture = new Int32Array((WIDTH * HEIGHT) / 4);
function hasPictureChanged() {
  const picture = new Int32Array(pixels().slice().buffer);
  let at = 0;
  while (at < picture.length && picture[at] === lastPicture[at]) at++;
  lastPicture.set(picture);
  return at < picture.length;
}

// The two are `App.run_unseen` and `App.has_worked`.
page.restWhenStill = (runUnseen, hasWorked) => {
  function look() {
    if (hasCrashed()) return;
    if (restedUntil !== null) {
      const frames = Math.floor((performance.now() - restedUntil) / FRAME_MS);
      restedUntil += frames * FRAME_MS;
      runUnseen(Math.min(frames, MOST_FRAMES_A_LOOK));
    }
    // A hidden page gets no frames from the loop, and so it should get none from here.
    if (document.hidden || [hasWorked(), hasPictureChanged(), isPadInUse()].includes(true)) wake();
    else if (restedUntil === null && performance.now() - stirredAt > STILL_MS) rest(), runUnseen(0);
  }
  wake();
  setInterval(look, LOOK_MS);
};

// input.js wakes it for keys, fingers and the mouse. A screen reader may send only a click or the focus.
for (const type of ["click", "focusin", "popstate", "resize", "visibilitychange", "gamepadconnected", "webglcontextlost"]) {
  addEventListener(type, wake, true);
}
