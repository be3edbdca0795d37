// Links and files on their way out.

// The old way to copy is the only one on a page that is not served securely.
function copyByCommand(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied;
}

page.hasAddress = () => location.protocol.startsWith("http");

page.address = address;

// Resolves, once it is known, to "copied" or "failed".
page.copy = async (text) => {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return copyByCommand(text) ? "copied" : "failed";
  }
};

// Resolves to "shared" or "cancelled" where there is a share sheet, and copies where there is none.
// The link ends the text, since Copy in iOS's sheet may drop a separate `url`.
page.share = async (text) => {
  if (navigator.share) {
    try {
      await navigator.share({ text });
      return "shared";
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
    }
  }
  return page.copy(text);
};

function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Android's web view says that it is one. In iOS's, an app adds its own name or leaves out Safari's.
function isInAnotherApp() {
  const isWebView = /; wv\)|FBA[NV]|Instagram|Line\/|MicroMessenger|KAKAOTALK|Snapchat/;
  const isBareWebKit = /iPhone|iPad/.test(navigator.userAgent) && !/Safari\//.test(navigator.userAgent);
  return isWebView.test(navigator.userAgent) || (isBareWebKit && !navigator.standalone);
}

// A chat app's browser may drop a download without a word, and not every one can be recognised. So
// a phone uses its share sheet if it can. cart/host/browser.py has words for each outcome.
// `askForTap` is called if the file took so long to make that the browser wants another press.
page.saveFile = async (name, text, askForTap) => {
  const file = new File([text], name, { type: "application/octet-stream" });
  const isPhone = matchMedia("(pointer: coarse)").matches || isInAnotherApp();
  const inGesture = async (deed) => {
    if (navigator.userActivation?.isActive !== false) return deed();
    askForTap();
    return onNextPress(deed);
  };
  if (isPhone && navigator.canShare?.({ files: [file] })) {
    try {
      await inGesture(() => navigator.share({ files: [file] }));
      return "shared";
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
    }
  }
  if (isInAnotherApp()) return inGesture(() => page.copy(text));
  download(file);
  return isPhone ? "offered" : "downloaded";
};
