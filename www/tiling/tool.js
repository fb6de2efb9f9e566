/** @type {import("../lib/widget.js").Mount} */
export async function mount(_host, source) {
  return { code: () => source.code ?? "", result: () => null };
}
