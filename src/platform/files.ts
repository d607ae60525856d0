import { timer } from './timer.ts';

/** Long enough for any browser to have started the download. */
const DOWNLOAD_GRACE_MS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
  timer(DOWNLOAD_GRACE_MS, () => URL.revokeObjectURL(link.href));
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
