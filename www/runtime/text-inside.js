/**
 * The text inside `node`, with the line breaks that blog editors turn into markup put back.
 * @param {Node} node
 * @returns {string}
 */
export function textInside(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  const text = Array.from(node.childNodes, textInside).join("");
  return /^(BR|P|DIV|PRE|LI)$/.test(node.nodeName) ? `${text}\n` : text;
}
