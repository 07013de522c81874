// Files on their way to the engine and back, in base64.

// The engine refuses far less than this, by size alone, so there is no need to read it.
const LARGEST_READ = 20_000_000;

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Chosen files as one event: each one's name, content and size. */
export async function uploadEvent(input) {
  const files = [...input.files];
  const isReadable = files.reduce((total, file) => total + file.size, 0) <= LARGEST_READ;
  const entry = async (file) => [file.name, isReadable ? await base64(file) : "", file.size];
  const event = JSON.stringify(await Promise.all(files.map(entry)));
  input.value = "";
  return event;
}

export const bytesOf = (content) => Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));

export function download(filename, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
