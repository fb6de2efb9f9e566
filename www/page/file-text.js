/**
 * Unlike `file.text()`, a FileReader knows UTF-16 by its byte order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOfFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}
