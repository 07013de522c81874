// furo opens its two drawers with labels, which no keyboard can reach. These are buttons instead.

const DRAWERS = [
  { toggle: "#__navigation", drawer: ".sidebar-drawer", icons: ".nav-overlay-icon", name: "Chapters" },
  { toggle: "#__toc", drawer: ".toc-drawer", icons: ".toc-overlay-icon", name: "On this page" },
];

function offer({ toggle, drawer, icons, name }) {
  const box = document.querySelector(toggle);
  const buttons = [...document.querySelectorAll(icons)].map((icon) => {
    const button = Object.assign(document.createElement("button"), { className: icon.className, ariaLabel: name });
    button.append(...icon.childNodes);
    button.addEventListener("click", open);
    icon.replaceWith(button);
    return button;
  });

  function show(isOpen) {
    box.checked = isOpen;
    for (const button of buttons) button.ariaExpanded = String(isOpen);
  }

  function open() {
    show(true);
    const links = [...document.querySelectorAll(`${drawer} a`)].filter((link) => link.offsetWidth);
    (links.find((link) => link.matches(".current-page > a")) ?? links[0])?.focus();
  }

  show(false);
  box.addEventListener("change", () => show(box.checked));
  addEventListener("focusin", ({ target }) => target.closest(drawer) || show(false));
  addEventListener("click", ({ target }) => target.closest(`${drawer} a`) && show(false));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && box.checked) buttons.find((button) => button.offsetWidth)?.focus();
  });
}

DRAWERS.forEach(offer);

// The switch at the foot of the menu. The page's opening script has already read it.
const code = document.querySelector(".rb-code-switch input");
const { dataset } = document.documentElement;
code.checked = dataset.code === "shown";
code.addEventListener("change", () => anyStorage.setItem("code", (dataset.code = code.checked ? "shown" : "hidden")));
