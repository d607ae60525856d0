import { timer } from './timer.ts';

/** Long enough for any browser to have started the download. */
const DOWNLOAD_GRACE_MS = 60_000;

/** Text is saved as JSON. */
export function download(name: string, contents: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    typeof contents === 'string' ? new Blob([contents], { type: 'application/json' }) : contents,
  );
  link.download = name;
  link.click();
  timer(DOWNLOAD_GRACE_MS, () => URL.revokeObjectURL(link.href));
}

/** Unlike `Blob.text`, this honours a byte-order mark. It gives undefined if the file cannot be read. */
export function readText(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsText(file);
  });
}

export function onFileDropped(onFile: (file: File) => void): void {
  window.addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}
