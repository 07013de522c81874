// Changes an element's inside to match new HTML, keeping focus and what the reader has unfolded.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

const identity = (node) =>
  node.nodeName === "DETAILS"
    ? node.firstChild.textContent
    : [node.nodeName, node.type, node.dataset?.name].join();

function morphChildren(old, fresh) {
  let next = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = next;
    while (match && identity(match) !== identity(wanted)) match = match.nextSibling;
    if (!match) {
      old.insertBefore(wanted, next);
      continue;
    }
    while (next !== match) next = removed(next);
    morphNode(match, wanted);
    next = match.nextSibling;
  }
  while (next) next = removed(next);
}

function removed(node) {
  const { nextSibling } = node;
  node.remove();
  return nextSibling;
}

function morphNode(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = fresh;
  const isBeingTyped = old.dataset.typing || old.type === "file";
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || name === "data-typing") continue;
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    else if (old.getAttribute(name) !== fresh.getAttribute(name)) {
      old.setAttribute(name, fresh.getAttribute(name));
    }
  }
  morphChildren(old, fresh);
  if (old.matches("input, select, textarea") && !isBeingTyped) Object.assign(old, { value, checked });
}
