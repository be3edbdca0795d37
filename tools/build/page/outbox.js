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

page.download = (name, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
};
