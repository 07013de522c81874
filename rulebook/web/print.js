// The buttons of a `Printout` view.

/** Its sheet is a whole document: the one in the preview's frame, unless it was `made` just now. */
export function takePrintout(button, made) {
  const picture = button.closest(".rb-keepsake")?.querySelector("img");
  if (picture) return sharePicture(picture, button.dataset.printout);
  const sheet = made ?? button.closest(".rb-printout").querySelector("iframe").srcdoc;
  const address = URL.createObjectURL(new Blob([sheet], { type: "text/html;charset=utf-8" }));
  const { printout: filename } = button.dataset;
  // A phone prints a frame with the page around it, so the sheet gets a tab of its own.
  const tab = !filename && open(address);
  if (tab) return tab.addEventListener("load", () => tab.print());
  Object.assign(document.createElement("a"), { href: address, download: filename || "sheet.html" }).click();
}

/** As a PNG, since chat programs show no SVG: by the phone's own menu, or else as a download. */
async function sharePicture(picture, filename) {
  const width = 1200;
  const height = Math.round((width * picture.naturalHeight) / picture.naturalWidth);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0, width, height);
  const file = new File([await new Promise((made) => canvas.toBlob(made))], filename, { type: "image/png" });
  const download = () => Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: filename }).click();
  if (!navigator.canShare?.({ files: [file] })) return download();
  await navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download());
}
