// The buttons of a `Printout` view. Its sheet is a whole document, held by the preview's frame.

export function takePrintout(button) {
  const sheet = button.closest(".rb-printout").querySelector("iframe").srcdoc;
  const address = URL.createObjectURL(new Blob([sheet], { type: "text/html;charset=utf-8" }));
  const { printout: filename } = button.dataset;
  // A phone prints a frame with the page around it, so the sheet gets a tab of its own.
  const tab = !filename && open(address);
  if (tab) return tab.addEventListener("load", () => tab.print());
  Object.assign(document.createElement("a"), { href: address, download: filename || "sheet.html" }).click();
}
