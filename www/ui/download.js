/** Time for the browser to fetch the file, before its address is given up. */
const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} fileName
 * @param {Blob} content
 */
export function download(fileName, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
