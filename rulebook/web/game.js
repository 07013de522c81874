// What a game's screen does unasked.

/** Phases follow each other. game.css holds the timer while pieces move, and for reduced motion. */
function pressNext({ animationName, target }) {
  if (animationName.startsWith("rb-timer")) target.click();
}

/** A game in a chapter is brought wholly into the window as it starts, and never moved again. */
function bringIntoView({ target }) {
  const game = target.closest?.(".rb-before .rb-game-bar button")?.closest(".rb-game");
  if (game && !game.closest(".rb-bare")) game.scrollIntoView({ behavior: "instant" });
}

// Jupyter runs this once for each demo.
if (!window.rulebookPlays) {
  window.rulebookPlays = true;
  addEventListener("animationend", pressNext);
  addEventListener("click", bringIntoView);
}
