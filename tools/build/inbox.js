// Files and links, in and out, for cart/host/browser.py. What arrives waits, pictures decoded.
(() => {
  const SIDE = 216;
  const MAX_PIXELS = 120e6;
  const MAX_BYTES = 256 * 1024 * 1024 + 1; // The largest backup.
  const inbox = [];

  // Browsers draw what there is of a picture that is cut short, so look for its end mark.
  async function isWhole(file, head) {
    const mark = { 0x89: "IEND", 0xff: "\xff\xd9" }[head[0]];
    if (!mark) return true;
    const text = new TextDecoder("latin1").decode(await file.arrayBuffer());
    const scan = head[0] === 0xff ? text.lastIndexOf("\xff\xda") : 0;
    return text.includes(mark, scan) || text.includes("ftyp"); // A phone may append a video.
  }

  // The middle square, upright. Halving step by step keeps fine detail from turning to noise.
  function reduce(image) {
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
      await new Promise((onload, onerror) =>
        Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }),
      );
      Object.assign(upload, { width: image.width, height: image.height });
      if (image.width * image.height <= MAX_PIXELS && (await isWhole(file, upload.bytes))) {
        upload.rgba = reduce(image);
      }
    } catch {
      // It is no picture. The cartridge can tell what else it is from its bytes.
    }
    URL.revokeObjectURL(image.src);
    inbox.push(upload);
  }

  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => {
    if (picker.files[0]) receive(picker.files[0]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault(), true);
  addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.dataTransfer.files[0]) receive(event.dataTransfer.files[0]);
    },
    true,
  );

  const address = () => location.href.split("#")[0];
  const LINK = "The link";

  function followLink() {
    if (/^#q\d/.test(location.hash)) receive(new File([location.hash], LINK));
  }
  addEventListener("hashchange", followLink);
  followLink();

  window.quartetPage = {
    inbox,
    take() {
      // A link leaves the address once it is opened, so that a reload resumes the game.
      if (inbox[0].name === LINK) history.replaceState(null, "", address());
      return inbox.shift();
    },
    pick: (accept) => Object.assign(picker, { accept }).click(),
    async copyLink(fragment) {
      try {
        await navigator.clipboard.writeText(address() + fragment);
      } catch {
        prompt("Copy this link:", address() + fragment);
      }
    },
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60000);
    },
  };
})();
