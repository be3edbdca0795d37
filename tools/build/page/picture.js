// Pyxel's picture, read straight from its memory. If WebGL is lost, the page shows it without.
const FIND_PIXELS = "import ctypes, pyxel; ctypes.addressof(pyxel.screen.data_ptr())";
const READ_PALETTE = "lambda: b''.join(rgb.to_bytes(3) + b'\\xff' for rgb in __import__('pyxel').colors)";
let pixelsAt;

// The number of each pixel's colour, row by row. It is a view, which the next frame changes.
function pixels() {
  pixelsAt ??= python.runPython(FIND_PIXELS);
  return python._module.HEAPU8.subarray(pixelsAt, pixelsAt + WIDTH * HEIGHT);
}

// Returns what copies the picture to a plain canvas that takes the place of `lost`.
function standInFor(lost) {
  const small = element("canvas", { width: WIDTH, height: HEIGHT });
  const large = document.querySelector("main").appendChild(element("canvas", { id: "stand-in" }));
  const image = new ImageData(WIDTH, HEIGHT);
  const rgba = new Uint32Array(image.data.buffer);
  const readPalette = python.runPython(READ_PALETTE);
  large.setAttribute("aria-hidden", true);
  lost.style.opacity = 0;
  return () => {
    const [bytes, numbers] = [readPalette(), pixels()];
    const palette = new Uint32Array(bytes.toJs().buffer);
    bytes.destroy();
    for (let at = 0; at < rgba.length; at++) rgba[at] = palette[numbers[at]];
    small.getContext("2d").putImageData(image, 0, 0);
    const { width, height } = lost.getBoundingClientRect();
    if (large.width !== width) Object.assign(large, { width, height });
    Object.assign(large.style, { transform: lost.style.transform, imageRendering: lost.style.imageRendering });
    Object.assign(large.getContext("2d"), { imageSmoothingEnabled: false }).drawImage(small, 0, 0, width, height);
  };
}

// iOS takes WebGL from a page in the background. Pyxel cannot set it up again, but it goes on
// drawing each frame with one call, and from now on that call shows the frame by other means.
addEventListener(
  "webglcontextlost",
  ({ target }) => {
    if (target.id !== "canvas" || byId("stand-in")) return;
    (target.getContext("webgl2") ?? target.getContext("webgl")).drawArrays = standInFor(target);
  },
  true,
);
