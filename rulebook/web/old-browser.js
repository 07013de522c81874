// Tells a browser that is too old for the book so. It is written for any browser to run.

(function () {
  function isRecent() {
    try {
      new RegExp("(?<!a)b"); // Safari 16.4
      var hasColourMix = CSS.supports("color", "color-mix(in srgb, red, blue)"); // Chrome 111
      return hasColourMix && CSS.supports("selector(:has(a))"); // Firefox 121
    } catch (error) {
      return false;
    }
  }

  if (isRecent()) return;
  var line = document.createElement("p");
  line.className = "rb-error rb-old";
  line.setAttribute("role", "alert");
  line.textContent =
    "This browser is too old for the book, and the demos may not work. Update it to Safari 16.4, " +
    "Chrome 111 or Firefox 121, or later. An iPhone or iPad needs iOS 16.4, whatever the browser.";
  document.body.insertBefore(line, document.body.firstChild);
})();
