// Tells a browser that is too old so. It is in old JavaScript, which any browser can read.
(function () {
  // A module with one function type, which takes a SIMD value.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];
  var trouble = "";
  if (!window.WebAssembly || !WebAssembly.Tag || !WebAssembly.validate(new Uint8Array(SIMD))) {
    trouble = "This browser is too old for Quartet. Please update it: Safari needs 16.4 or newer.";
  } else {
    var gl = document.createElement("canvas").getContext("webgl");
    if (gl) gl.getExtension("WEBGL_lose_context").loseContext();
    else trouble = "Quartet needs WebGL, which is turned off in this browser.";
  }
  if (trouble) {
    document.getElementById("splash").className = "failed";
    document.getElementById("message").textContent = trouble;
  }
})();
