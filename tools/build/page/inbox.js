// Files, links and pasted text on their way in. Each waits for the cartridge, a picture decoded.
const SIDE = 216;
const MAX_PIXELS = 120e6;
const MAX_BYTES = 256 * 1024 * 1024 + 1; // The largest backup.
const LINK = "The link";
const PASTED = "The pasted text";

// Walks a JPEG's segments and scans to its end mark. Whatever follows that is not the picture's.
function jpegEnds(bytes) {
  for (let at = 2; (at = bytes.indexOf(0xff, at)) >= 0; ) {
    const marker = bytes[at + 1];
    if (marker === 0xd9) return true;
    const hasLength = marker >= 0xc0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd8);
    at += hasLength ? 2 + ((bytes[at + 2] << 8) | bytes[at + 3]) : 1;
  }
  return false;
}

// Browsers draw what there is of a picture that is cut short.
function isWhole(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return jpegEnds(bytes);
  return bytes[0] !== 0x89 || new TextDecoder("latin1").decode(bytes).includes("IEND");
}

// The middle square. Halving step by step keeps fine detail from turning to noise.
function reduce(image, orientation) {
  let side = Math.min(image.width, image.height);
  let [left, top] = [(image.width - side) >> 1, (image.height - side) >> 1];
  for (;;) {
    const size = side > 2 * SIDE ? Math.min(side >> 1, 8 * SIDE) : SIDE;
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const context = canvas.getContext("2d");
    context.imageSmoothingEnabled = side > SIDE / 3;
    context.imageSmoothingQuality = "high";
    context.fillStyle = "#f4ecdf";
    context.fillRect(0, 0, size, size);
    if (size === SIDE) turnUpright(context, orientation);
    context.drawImage(image, left, top, side, side, 0, 0, size, size);
    if (size === SIDE) return new Uint8Array(context.getImageData(0, 0, SIDE, SIDE).data);
    [image, side, left, top] = [canvas, size, 0, 0];
  }
}

async function receive(file) {
  const none = new Uint8Array();
  const upload = { name: file.name, bytes: none, rgba: none, width: 0, height: 0 };
  const image = new Image();
  try {
    upload.bytes = new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
    const { picture, orientation } = takeOrientation(file, upload.bytes);
    await new Promise((onload, onerror) =>
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(picture) }),
    );
    Object.assign(upload, { width: image.width, height: image.height });
    if (image.width * image.height <= MAX_PIXELS && isWhole(upload.bytes)) {
      upload.rgba = reduce(image, orientation);
    }
  } catch {
    // It is no picture. The cartridge can tell what else it is from its bytes.
  }
  URL.revokeObjectURL(image.src);
  page.inbox.push(upload);
}

const picker = document.getElementById("picker");
picker.addEventListener("change", () => {
  if (picker.files[0]) receive(picker.files[0]);
  picker.value = "";
});

function receiveTransfer(event, transfer, name) {
  event.preventDefault();
  event.stopPropagation();
  const text = transfer.getData("text/plain");
  if (transfer.files[0] || text) receive(transfer.files[0] ?? new File([text], name));
}
addEventListener("dragover", (event) => event.preventDefault(), true);
addEventListener("drop", (e) => receiveTransfer(e, e.dataTransfer, "The dropped text"), true);
addEventListener("paste", (e) => receiveTransfer(e, e.clipboardData, PASTED), true);

const address = () => location.href.split("#")[0];

function followLink() {
  if (/^#q\d/.test(location.hash)) receive(new File([location.hash], LINK));
}
addEventListener("hashchange", followLink);
followLink();

page.inbox = [];
page.take = () => {
  // A link leaves the address once it is opened, so that a reload resumes the game.
  if (page.inbox[0].name === LINK) history.replaceState(null, "", address());
  return page.inbox.shift();
};
page.pick = (accept) => {
  if (isInGesture) Object.assign(picker, { accept }).click();
  return isInGesture;
};

// A browser may ask the player first, refuse, or find no text of a kind that it hands over. Then
// there is a field to paste into.
page.paste = async (request) => {
  const text = (await navigator.clipboard?.readText?.().catch(() => "")) || prompt(request);
  if (text !== null) receive(new File([text], PASTED));
};
