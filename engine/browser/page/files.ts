// The browser's dialogs for opening and keeping a file.

const KEPT_FOR_MILLISECONDS = 60_000;

export function chooseFile(extension: string): Promise<File | undefined> {
  // A browser opens the dialog only just after a click or a key, and otherwise says nothing at all.
  if (!navigator.userActivation.isActive) return Promise.resolve(undefined);
  const input = Object.assign(document.createElement("input"), { type: "file", accept: extension });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

export function offerFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MILLISECONDS);
}
