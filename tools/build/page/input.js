// Keys, fingers and the mouse go straight to the cartridge, from inside their own events. The
// runtime sees none of them: it would follow one finger only, and cancel the browser's own chords.
const KEY_NAMES = { " ": "SPACE", Enter: "RETURN" };
const MODIFIER_KEYS = ["Control", "Meta", "Alt", "AltGraph", "Shift"];
const MOUSE = -2; // Its number among the fingers.
const WHEEL_PIXELS = 40;

let isInGesture = false;
let takePress = null; // It has the next press in place of the game.

// Calls `deed` from inside the next press, and resolves to its result.
function onNextPress(deed) {
  return new Promise((resolve) => (takePress = () => ((takePress = null), resolve(deed()))));
}

// Pyxel's name for a key. Its place decides if it has another script's letter, such as a Russian
// one, or if it steers: a French keyboard has ZQSD there. cart/console/keyboard.py does the same.
function keyName({ key, code, ctrlKey, metaKey }) {
  const isOtherLetter = /^[^\x00-\x7f]$/.test(key) && /^Key/.test(code);
  const steers = /^Key[WASD]$/.test(code) && key.length === 1 && !ctrlKey && !metaKey;
  if (isOtherLetter || steers) return code.slice(3);
  if (/^Numpad\d$/.test(code)) return `KP_${code.at(-1)}`;
  return KEY_NAMES[key] ?? key.replace("Arrow", "").toUpperCase();
}

function listen(type, handle) {
  const listener = (event) => {
    event.stopImmediatePropagation();
    tendSound();
    wake();
    if (takePress) {
      if (event.cancelable) event.preventDefault();
      return ["touchend", "mouseup", "keydown"].includes(type) && takePress();
    }
    if (isForMirror(event)) return;
    isInGesture = true;
    try {
      handle(event);
    } finally {
      isInGesture = false;
    }
  };
  addEventListener(type, listener, { capture: true, passive: false });
}

// Sound may start only during a gesture: at the splash, and on a phone after the tab was hidden.
// A hidden tab gets no frames, so Pyxel cannot fall silent by itself.
function tendSound() {
  const audio = python?._module?.SDL2?.audioContext;
  if (document.hidden) audio?.suspend().catch(() => {});
  else if (audio && audio.state !== "running") audio.resume().catch(() => {});
}
document.addEventListener("visibilitychange", tendSound);
addEventListener("click", tendSound, true);

// This is set up before the runtime's own listeners, so that it can keep the keys from them.
let onKey = null;
for (const type of ["keydown", "keyup", "keypress"]) {
  listen(type, (event) => {
    if (type !== "keydown") return;
    if (!onKey) return window.pyxelContext?.resolveInput?.(); // Any key leaves the splash.
    if (!event.key || MODIFIER_KEYS.includes(event.key)) return;
    const held = { CTRL: event.ctrlKey, GUI: event.metaKey, ALT: event.altKey, SHIFT: event.shiftKey };
    const modifiers = Object.keys(held).filter((name) => held[name]);
    if (onKey(keyName(event), modifiers.join(" "), event.repeat)) event.preventDefault();
  });
}

page.connect = (key, touch, scroll) => {
  onKey = key;
  const tell = (phase, finger, { clientX, clientY }) => {
    const x = Math.floor((clientX - place.left) / place.scale);
    touch(phase, finger, x, Math.floor((clientY - place.top) / place.scale), finger === MOUSE);
  };
  const phases = { touchstart: "down", touchmove: "move", touchend: "up", touchcancel: "cancel" };
  for (const [type, phase] of Object.entries(phases)) {
    listen(type, (event) => {
      if (event.cancelable) event.preventDefault(); // Or it would scroll, zoom, and click as well.
      for (const finger of event.changedTouches) tell(phase, finger.identifier, finger);
    });
  }
  listen("mousedown", (event) => event.button === 0 && tell("down", MOUSE, event));
  listen("mouseup", (event) => event.button === 0 && tell("up", MOUSE, event));
  listen("mousemove", (event) => tell("move", MOUSE, event));
  for (const type of ["pointerdown", "pointermove", "pointerup"]) listen(type, () => {});
  let rolled = 0;
  listen("wheel", (event) => {
    if (event.ctrlKey) return; // That zooms.
    rolled += event.deltaMode ? Math.sign(event.deltaY) * WHEEL_PIXELS : event.deltaY;
    if (Math.abs(rolled) >= WHEEL_PIXELS) {
      scroll(rolled < 0 ? "U" : "D");
      rolled = 0;
    }
  });
};
document.addEventListener("gesturestart", (event) => event.preventDefault());
