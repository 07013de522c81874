// Copying text, also where the page is not served securely and has no clipboard object.

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text });
    box.style.position = "fixed";
    document.body.appendChild(box).select();
    const isCopied = document.execCommand("copy");
    box.remove();
    return isCopied;
  }
}

/** The button of a `Copy` view. */
export async function copyBeside(button) {
  const isCopied = await copy(button.parentElement.querySelector("pre").textContent);
  button.textContent = isCopied ? "Copied" : "Select it by hand";
}
