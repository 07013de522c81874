// Follows the site's own links by swapping the page's content, since a real page load would
// start the engine again. furo's header stays in place, and so keeps its listeners.
import { asset, loadData, loadScript } from "./assets.js";
import { isOfThisBuild, moveToNewBuild } from "./offline.js";
import { guardNewPage } from "./steady.js";

const ROOT = asset("../");
const SWAPPED = ["article", ".sidebar-tree", ".toc-drawer", ".related-pages"];
const RESTYLED = ".toc-overlay-icon";
const PROMPT_BYTES = 2 ** 27;

let hooks;
let turn = 0;
let shown = pageOf(location);

// Some hosts drop ".html", from addresses and from the links in a page.
function isPage({ href, pathname }) {
  return href.startsWith(ROOT) && /(\.html|\/[^./]*)$/.test(pathname);
}

function isSearch({ pathname }) {
  return pathname.replace(/\.html$/, "") === `${new URL(ROOT).pathname}search`;
}

function pageOf(url) {
  return isSearch(url) ? url.pathname + url.search : url.pathname;
}

export function swapPagesInPlace(given) {
  hooks = given;
  document.documentElement.dataset.content_root = ROOT; // The search reads it even after its page is left.
  anchorLinks();
  forward();
  addEventListener("click", followLink);
  addEventListener("scroll", markHeading, { passive: true });
  addEventListener("popstate", ({ state }) => {
    if (pageOf(location) !== shown) visit(new URL(location), { scroll: state?.scroll });
  });
}

/** What stays on screen must still lead to the right place from another folder. */
function anchorLinks() {
  for (const link of document.querySelectorAll("a[href], link[href]")) {
    const isBrand = link.matches(".sidebar-brand, .header-center a");
    if (isBrand || link.matches(".current-page > a") || !link.getAttribute("href").startsWith("#")) {
      link.href = link.href.replace(/#$/, "");
    }
  }
}

function followLink(event) {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || event.defaultPrevented || link.target || link.download) return;
  const url = new URL(link.href);
  const isHere = url.pathname === location.pathname && url.search === location.search;
  if (!isPage(url)) return;
  if (isHere && (url.hash || link.getAttribute("href") === "#")) return;
  event.preventDefault();
  visit(url, { click: event });
}

/** Without a `click`, the address is already this page's. */
async function visit(url, { click, scroll }) {
  const mine = ++turn;
  const response = await fetch(url).catch(() => null);
  const text = response?.ok && (await response.text().catch(() => null));
  if (mine !== turn) return;
  const page = text && new DOMParser().parseFromString(text, "text/html");
  if (!page || !isOfThisBuild(page)) return click ? location.assign(url) : location.reload();
  if (click) {
    history.replaceState({ scroll: scrollY }, "");
    history.pushState(null, "", url);
  }
  hooks.leave();
  swap(page);
  shown = pageOf(url);
  hooks.enter();
  arrive(url, scroll);
  if (click) guardNewPage(click);
  moveToNewBuild();
  forward();
  promptCollection();
  if (isSearch(url)) await search().catch(() => location.reload());
}

/** An old link names a demo or a rule on the page that once held it. */
async function forward() {
  const { href, hash, search } = location;
  const demos = [...new URLSearchParams(search).keys()].map((input) => `demo-${input.replace(/\.[^.]*$/, "")}`);
  const wanted = hash ? [hash.slice(1)] : demos;
  if (!wanted.length || wanted.some((id) => document.getElementById(id))) return;
  const homes = await loadData("homes.json").catch(() => ({}));
  const id = wanted.find((each) => Object.hasOwn(homes, each));
  const url = id && new URL(`${homes[id]}${search}#${id}`, ROOT);
  if (!url || location.href !== href || url.pathname === location.pathname) return;
  history.replaceState(null, "", url);
  visit(url, {});
}

/**
 * A page that has been left weighs about 8 MB, and a browser lets a dozen pile up before it looks
 * for them. A large buffer makes it look now, and takes no memory itself, since it is never touched.
 */
function promptCollection() {
  try {
    new ArrayBuffer(PROMPT_BYTES);
  } catch {
    // A browser that refuses has just collected all that it can.
  }
}

function swap(page) {
  document.title = page.title;
  for (const part of SWAPPED) document.querySelector(part).replaceWith(page.querySelector(part));
  const icons = page.querySelectorAll(RESTYLED);
  document.querySelectorAll(RESTYLED).forEach((icon, n) => (icon.className = icons[n].className));
  for (const drawer of document.querySelectorAll("#__navigation, #__toc")) drawer.checked = false;
  anchorLinks();
}

function arrive(url, scroll) {
  const target = url.hash && document.getElementById(decodeURIComponent(url.hash.slice(1)));
  const focus = target || document.querySelector("h1") || document.querySelector("article");
  if (target) target.closest(".rb-volume")?.setAttribute("open", "");
  focus.tabIndex = -1;
  focus.focus({ preventScroll: true });
  if (target && scroll === undefined) target.scrollIntoView({ behavior: "instant" });
  else scrollTo({ top: scroll ?? 0, behavior: "instant" });
}

async function search() {
  if (typeof Search === "undefined") {
    for (const name of ["language_data.js", "searchtools.js", "../searchindex.js"]) {
      await loadScript(asset(name));
    }
    return; // searchtools.js runs the first search itself.
  }
  Search.init();
}

/** furo's own version of this keeps the first page's headings. */
function markHeading() {
  const links = [...document.querySelectorAll(".toc-tree a[href^='#']")];
  const isPassed = (link) =>
    document.getElementById(link.hash.slice(1))?.getBoundingClientRect().top < innerHeight / 4;
  const current = links.findLast(isPassed);
  links.forEach((link) => link.parentElement.classList.toggle("scroll-current", link === current));
}
