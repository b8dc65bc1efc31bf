// Tells a browser that is too old so. Any browser must be able to read this, hence the old style.

(function () {
  // The smallest module that uses WebAssembly's exceptions and references, as Pyodide does.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11]; // oxlint-disable-line no-var
  function isRecent() {
    try {
      return (
        typeof DecompressionStream === "function" &&
        typeof HTMLDialogElement === "function" &&
        typeof Worker === "function" &&
        "inert" in document.body &&
        CSS.supports("container-type", "size") &&
        WebAssembly.validate(new Uint8Array(probe))
      );
    } catch (_error) { // oxlint-disable-line no-unused-vars
      return false;
    }
  }
  // The browser's own Save has kept a running page, which has no splash.
  if (!document.getElementById("splash")) return;
  /** @type {Element} */ (document.querySelector(isRecent() ? "#splash progress" : "#too-old")).removeAttribute("hidden");
  // A copy that ends before the script that starts the page has nothing else to say so.
  document.addEventListener("DOMContentLoaded", function () {
    if (isRecent() && !document.querySelector("script[data-part=start] ~ script")) {
      /** @type {Element} */ (document.querySelector("#splash progress")).setAttribute("hidden", "");
      /** @type {Element} */ (document.getElementById("damaged")).removeAttribute("hidden");
    }
  });
})();
