/** How long the file's address stays valid, since browsers start the download some time after the click. */
const KEPT_MS = 60_000;

export function saveFile(name: string, text: string | Blob, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
