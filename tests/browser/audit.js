// Runs in the page, after axe-core. Each check gives a list of faults, in words.
(() => {
  const THUMB_PX = 44;
  const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
  const CLEAR = "rgba(0, 0, 0, 0) none 1;";
  const TARGETS = "a[href], button, input, select, summary, textarea, [role=button], [role=slider]";
  // furo's content clips what is too wide for it, which hides it as surely as a scroll bar would.
  const FRAMES = ".content, dialog, .rb-results, .rb-stage, .rb-table, .table-wrapper, pre";

  /** Panel keeps each widget in a shadow root. */
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [each, ...(each.shadowRoot ? inside(each.shadowRoot) : [])]);
  const within = (selector) => inside(document.querySelector(selector));
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const quoted = (element) => element.outerHTML.slice(0, 200);

  async function violations(context, options) {
    const quick = { resultTypes: ["violations"], iframes: false, preload: false, selectors: false };
    const found = await axe.run(context, { ...quick, ...options });
    return found.violations.flatMap(({ id, impact, nodes }) =>
      nodes.map(({ html, any }) => `${id} (${impact}): ${html.slice(0, 200)} ${any[0]?.message ?? ""}`),
    );
  }

  const kindsMet = new Set();
  const isNewKind = (kind) => !kindsMet.has(kind) && kindsMet.add(kind);
  const markupOf = (element) => [element.localName, element.className, element.role, element.type, ...element.getAttributeNames()].join();

  /**
   * Every rule of axe's but those on colour, and nothing wider than its frame. Axe is slow, so it
   * sees a page that `isGenerated` only if that has a kind of element that no such page has had.
   */
  async function structure(selector, isGenerated) {
    within(selector).forEach((each) => each.matches("details") && (each.open = true));
    const frames = inside(document).filter((each) => each.matches(`html, ${FRAMES}`));
    const wide = frames.filter((frame) => frame.scrollWidth > frame.clientWidth + 1);
    const rules = Object.fromEntries(COLOUR_RULES.map((id) => [id, { enabled: false }]));
    const isFamiliar = isGenerated && !within(selector).map(markupOf).filter(isNewKind).length;
    return [...wide.map((frame) => `too wide: ${quoted(frame)}`), ...(isFamiliar ? [] : await violations(selector, { rules }))];
  }

  const parentOf = (element) => element.parentElement ?? element.getRootNode().host;

  /** Each layer that is painted under an element or fades it. `known` holds those worked out. */
  function groundOf(element, known) {
    if (element && !known.has(element)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const layer = `${backgroundColor} ${backgroundImage} ${opacity};`;
      known.set(element, groundOf(parentOf(element), known) + (layer === CLEAR ? "" : layer));
    }
    return known.get(element) ?? "";
  }

  function styleOf(element, known) {
    const { color, fontSize, fontWeight, textDecorationLine } = getComputedStyle(element);
    const around = getComputedStyle(parentOf(element)).color;
    const own = [element.localName, element.className, element.disabled, color, fontSize, fontWeight, textDecorationLine];
    return [...own, around, groundOf(element, known)].join();
  }

  /** Contrast is slow to measure, so text that is styled just like some before it is left out. */
  async function colours(selector, scheme) {
    // A colour caught halfway through a transition is neither scheme's.
    document.getAnimations().forEach((each) => each instanceof CSSTransition && each.finish());
    const hasText = (each) =>
      each.matches("input, select, textarea") ||
      [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\w.*\w/.test(node.data));
    const known = new Map();
    const fresh = within(selector).filter((each) => hasText(each) && isShown(each) && isNewKind(styleOf(each, known)));
    const found = fresh.length ? await violations(fresh, { runOnly: COLOUR_RULES }) : [];
    return found.map((fault) => `${scheme}: ${fault}`);
  }

  /** WCAG lets a link in running text be as small as its words. */
  function isInSentence(target) {
    const beside = [...(target.closest("p, li, dd, td, div")?.childNodes ?? [])].filter((node) => !node.contains(target));
    return getComputedStyle(target).display === "inline" && beside.some((node) => /\w/.test(node.textContent));
  }

  function isSmall(target) {
    const boxes = [target, ...(target.labels ?? [])].map((each) => each.getBoundingClientRect());
    return boxes[0].width > 1 && boxes.every(({ width, height }) => Math.round(Math.min(width, height)) < THUMB_PX);
  }

  const smallTargets = (selector) =>
    within(selector)
      .filter((each) => each.matches(TARGETS) && isShown(each) && getComputedStyle(each).pointerEvents !== "none")
      .filter((each) => isSmall(each) && !isInSentence(each))
      .map((each) => `small target, ${each.offsetWidth} by ${each.offsetHeight}: ${quoted(each)}`);

  window.audit = { structure, colours, smallTargets };
})();
