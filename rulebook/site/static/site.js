// Runs on every page: starts its demos, and keeps the engine alive from one page to the next.
import { loadFigure } from "./assets.js";
import { Demo } from "./demo.js";
import { watch, watchOtherTabs } from "./device.js";
import { holdEngineFor } from "./engine.js";
import { followHouseRules, watchHouseRules } from "./house.js";
import { markTerms } from "./glossary.js";
import { offerLookUp } from "./look-up.js";
import { keepOnDevice } from "./offline.js";
import { swapPagesInPlace } from "./pages.js";
import { takePrintout } from "./print.js";

let demos = [];

function enter() {
  followHouseRules();
  demos = [...document.querySelectorAll("[data-demo]")].map((form) => new Demo(form));
  markTerms();
}

function leave() {
  demos.forEach((demo) => demo.close());
}

const refresh = () => demos.forEach((demo) => demo.refresh());

watchHouseRules(refresh);
for (const shelf of ["club-scenarios", "club-scenarios.trial"]) watch(shelf, refresh);
watchOtherTabs(refresh);
offerLookUp();
addEventListener("click", ({ target }) => target.matches("[data-printout]") && takePrintout(target));
swapPagesInPlace({ enter, leave });
if (document.querySelector("[data-demo] .rb-plot")) holdEngineFor(loadFigure());
enter();
keepOnDevice();
