// The canvas on the page: its size, and full screen.
const WIDTH = 240;
const HEIGHT = 320;
const LEAST_SHARE = 0.8; // Even pixels are worth a border, if they leave the game this much.

let place = { left: 0, top: 0, scale: 1 }; // In CSS pixels.

function fit() {
  const canvas = document.getElementById("canvas");
  if (!canvas) return;
  const ratio = devicePixelRatio;
  const room = document.getElementById("pyxel-screen").getBoundingClientRect();
  const [width, height] = [Math.round(room.width * ratio), Math.round(room.height * ratio)];
  const most = Math.min(width / WIDTH, height / HEIGHT);
  // A phone's pixels are too small for an odd one to show, and its room is too scarce to spare.
  const isEven = !matchMedia("(pointer: coarse)").matches && Math.floor(most) >= LEAST_SHARE * most;
  const scale = isEven ? Math.floor(most) : most;
  place = {
    left: Math.floor((width - WIDTH * scale) / 2) / ratio,
    top: Math.floor((height - HEIGHT * scale) / 2) / ratio,
    scale: scale / ratio,
  };
  // WebKit blurs a canvas that it enlarges, so the runtime draws at a whole scale that is no
  // smaller. It takes the size from the canvas's box, whenever the window is resized.
  const drawn = Math.max(Math.ceil(scale), 1);
  Object.assign(canvas.style, {
    transform: `translate(${place.left}px, ${place.top}px) scale(${place.scale / drawn})`,
    imageRendering: isEven ? "pixelated" : "auto",
  });
  document.body.style.setProperty("--drawn", drawn);
  if (canvas.getBoundingClientRect().drawn !== drawn) {
    const box = Object.assign(new DOMRect(0, 0, WIDTH * drawn, HEIGHT * drawn), { drawn });
    canvas.getBoundingClientRect = () => box;
    dispatchEvent(new Event("resize"));
  }
}

// A window that moves to another monitor may change its ratio and keep its size.
function followRatio() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
    once: true,
  });
}
followRatio();
new ResizeObserver(fit).observe(document.getElementById("pyxel-screen"));

// A browser ends a wake lock when the page is hidden, so it is asked for again on return.
let isWatched = false;
let wakeLock;
function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  const isWanted = isWatched && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => {}) : null;
}
document.addEventListener("visibilitychange", renewWakeLock);

page.screen = {
  keepAwake(is) {
    isWatched = is;
    renewWakeLock();
  },
  canFill: () => Boolean(document.fullscreenEnabled),
  isFull: () => Boolean(document.fullscreenElement),
  setFull(full) {
    const request = full ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    request.catch(() => {}); // It was refused, and the setting goes on saying what is so.
  },
};
