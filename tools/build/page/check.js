// Chooses the splash's language, and tells a browser that is too old so. It is in old JavaScript,
// which any browser can read.
var quartetLanguages = @WORDS@;
var quartetWords = (function (table) {
  var wishes = [].slice.call(navigator.languages || [navigator.language]);
  try {
    wishes.unshift(localStorage.getItem("quartet-language") || "");
  } catch (denied) {
    // Then nothing was chosen in Settings either.
  }
  var codes = wishes.map(function (wish) {
    var regional = wish.replace("-", "_");
    return table.hasOwnProperty(regional) ? regional : regional.split("_")[0];
  });
  var code = codes.filter(table.hasOwnProperty, table)[0] || "en";
  document.documentElement.lang = code.replace("_", "-");
  document.getElementById("message").textContent = table[code].loading;
  return table[code];
})(quartetLanguages);

(function () {
  // A module with one function type, which takes a SIMD value.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
  var trouble = "";
  if (!window.WebAssembly || !WebAssembly.Tag || !WebAssembly.validate(new Uint8Array(SIMD))) {
    trouble = quartetWords.old;
  } else {
    var gl = document.createElement("canvas").getContext("webgl");
    if (gl) gl.getExtension("WEBGL_lose_context").loseContext();
    else trouble = quartetWords.noWebGl;
  }
  if (trouble) {
    document.getElementById("splash").className = "failed";
    document.getElementById("message").textContent = trouble;
  }
})();
