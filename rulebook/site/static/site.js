// Runs on every page: starts its demos, and keeps the engine alive from one page to the next.
import { loadFigure } from "./assets.js";
import { showCourses } from "./courses.js";
import { Demo } from "./demo.js";
import { watch, watchOtherTabs } from "./device.js";
import { echoRulings } from "./echo.js";
import { holdEngineFor } from "./engine.js";
import "./game.js";
import { followHouseRules, watchHouseRules } from "./house.js";
import { markLayout } from "./layout.js";
import { markTerms } from "./glossary.js";
import { offerLookUp } from "./look-up.js";
import { keepOnDevice } from "./offline.js";
import { swapPagesInPlace } from "./pages.js";
import { takePrintout } from "./print.js";

let demos = [];

function enter() {
  markLayout();
  followHouseRules();
  demos = [...document.querySelectorAll("[data-demo]")].map((form) => new Demo(form));
  // A first picture may come with an answer, which should not then wait for Bokeh. A failure is told there.
  if (demos.length) loadFigure().catch(() => {});
  markTerms();
  showCourses();
}

function leave() {
  demos.forEach((demo) => demo.close());
}

const refresh = () => demos.forEach((demo) => demo.refresh());

watchHouseRules(refresh);
for (const shelf of ["club-scenarios", "club-scenarios.trial", "course-steps"]) watch(shelf, refresh);
watchOtherTabs(refresh);
offerLookUp();
echoRulings();
addEventListener("click", ({ target }) => target.matches("[data-printout]:not([data-make])") && takePrintout(target));
swapPagesInPlace({ enter, leave });
if (document.querySelector("[data-demo] .rb-plot")) holdEngineFor(loadFigure());
enter();
keepOnDevice();
