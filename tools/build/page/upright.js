// A photo's EXIF orientation. Every browser applies a JPEG's, but only some a PNG's or a WebP's.
// So those lose their EXIF before the browser sees them, and are turned here.
const ORIENTATION_TAG = 0x0112;
const WEBP_HAS_EXIF = 0x08; // Among the flags that begin its first chunk.
// By orientation from 1: where a step right in the stored picture goes, and then a step down.
const UPRIGHT_STEPS = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

const lettersAt = (bytes, at) => String.fromCharCode(...bytes.subarray(at, at + 4));

// Where the EXIF chunk of a PNG or a WebP starts and ends, if it has one. Its data is 8 bytes in.
function exifChunk(bytes, isWebP) {
  const view = new DataView(bytes.buffer);
  for (let start = isWebP ? 12 : 8; start + 8 <= bytes.length; ) {
    const length = isWebP ? view.getUint32(start + 4, true) : view.getUint32(start);
    const end = start + 8 + length + (isWebP ? length % 2 : 4); // With its padding or its checksum.
    if (lettersAt(bytes, isWebP ? start : start + 4).toUpperCase() === "EXIF") return { start, end };
    start = end;
  }
}

// 1, which is upright, if the EXIF has none or is damaged.
function orientationIn(exif) {
  try {
    const view = new DataView(exif.slice(lettersAt(exif, 0) === "Exif" ? 6 : 0).buffer);
    const isLittleEndian = view.getUint8(0) === 0x49;
    const short = (at) => view.getUint16(at, isLittleEndian);
    const table = view.getUint32(4, isLittleEndian);
    for (let entry = 0; entry < short(table); entry++) {
      const at = table + 2 + 12 * entry;
      if (short(at) === ORIENTATION_TAG && UPRIGHT_STEPS[short(at + 8) - 1]) return short(at + 8);
    }
  } catch {
    // A good picture with bad metadata is still a good picture.
  }
  return 1;
}

// The picture for the browser to decode, and the orientation that is then still to be applied.
function takeOrientation(file, bytes) {
  const isWebP = lettersAt(bytes, 0) === "RIFF" && lettersAt(bytes, 8) === "WEBP";
  const chunk = (isWebP || lettersAt(bytes, 0) === "\x89PNG") && exifChunk(bytes, isWebP);
  const orientation = chunk ? orientationIn(bytes.subarray(chunk.start + 8, chunk.end)) : 1;
  if (orientation === 1) return { picture: file, orientation };
  const [head, tail] = [bytes.slice(0, chunk.start), bytes.subarray(chunk.end)];
  if (isWebP && lettersAt(head, 12) === "VP8X") {
    const view = new DataView(head.buffer);
    view.setUint32(4, view.getUint32(4, true) - (chunk.end - chunk.start), true);
    head[20] &= ~WEBP_HAS_EXIF;
  }
  return { picture: new Blob([head, tail]), orientation };
}

// What is drawn next on the square canvas is turned about its centre.
function turnUpright(context, orientation) {
  const centre = context.canvas.width / 2;
  context.setTransform(...UPRIGHT_STEPS[orientation - 1], centre, centre);
  context.translate(-centre, -centre);
}
