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

// Resolves, once it is known, to "shared", "cancelled", "copied" or "failed".
page.shareLink = async (fragment) => {
  const url = address() + fragment;
  if (navigator.share) {
    try {
      await navigator.share({ title: "Quartet", url });
      return "shared";
    } catch (error) {
      if (error.name === "AbortError") return "cancelled";
    }
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return copyByCommand(url) ? "copied" : "failed";
  }
};

page.download = (name, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
};
