// A fenced block as engines and themes write it, cut down to the structure that matters.

const each = (lines, write) => lines.map((line, index) => write(line, index + 1)).join("");
const plain = (lines) => each(lines, (line) => `${line}\n`);
const numbers = (lines) => each(lines, (_, number) => `${number}\n`);
const spans = (lines) => lines.map((line) => `<span class="line">${line}</span>`).join("\n");
/** Highlighters split a line into tokens. */
const tokens = (line) => line.replace(/\s+|\S+/g, "<span>$&</span>");
const COPY = `<button class="copy">Copy</button>`;

/** Those that keep the language's name. */
export const NAMED = {
  "Docusaurus 3.10": (lines) => `<div class="language-popomino theme-code-block">
    <div class="codeBlockTitle_a">Title</div><div><pre class="prism-code language-popomino"><code>${each(
      lines,
      (line) => `<div class="token-line">${tokens(line)}<br></div>`,
    )}</code></pre><div>${COPY}</div></div></div>`,
  "Docusaurus with line numbers": (lines) =>
    `<pre class="language-popomino"><code>${each(
      lines,
      (line) => `<span style="display: table-row"><span></span><span>${line}</span><br></span>`,
    )}</code></pre>`,
  "Expressive Code": (lines) => `<div class="expressive-code"><figure class="frame">
    <figcaption class="header">Title</figcaption><pre data-language="popomino"><code>${each(
      lines,
      (line, number) =>
        `<div class="ec-line"><div class="gutter"><div class="ln">${number}</div></div>` +
        `<div class="code">${tokens(line) || "\n"}</div></div>`,
    )}</code></pre><div class="copy">${COPY}</div></figure></div>`,
  "Shiki in a grid": (lines) => `<figure data-rehype-pretty-code-figure>
    <figcaption data-language="popomino">Title</figcaption>
    <pre data-language="popomino"><code style="display: grid">${spans(lines)}</code></pre></figure>`,
  "Shiki in two themes": (lines) => `<div class="language-popomino">${COPY}
    <pre hidden><code>${spans(lines)}</code></pre><pre><code>${spans(lines)}</code></pre></div>`,
  "lines that a style sheet makes": (lines) =>
    `<style>.row { display: block }</style><pre><code class="language-popomino">${each(
      lines,
      (line) => `<span class="row">${line || " "}</span>`,
    )}</code></pre>`,
  "a button among the lines": (lines) => `<pre class="popomino">${COPY}${plain(lines)}</pre>`,
  "Prism with its plug-ins": (lines) => `<div class="code-toolbar">
    <pre class="line-numbers language-popomino"><code>${plain(lines)}<span aria-hidden="true"
    class="line-numbers-rows"></span></code></pre><div class="toolbar">Popomino ${COPY}</div></div>`,
  "highlight.js with line numbers": (lines) =>
    `<pre><code class="hljs language-popomino"><table class="hljs-ln">${each(
      lines,
      (line, number) => `<tr><td>${number}</td><td>${line || " "}</td></tr>`,
    )}</table></code>${COPY}</pre>`,
  Rouge: (lines) => `<div class="language-popomino highlighter-rouge"><div class="highlight">
    <pre class="highlight"><code><table><tr><td class="rouge-gutter"><pre>${numbers(lines)}</pre></td><td
    class="rouge-code"><pre>${plain(lines)}</pre></td></tr></table></code></pre></div></div>`,
  Sphinx: (lines) => `<div class="highlight-popomino notranslate"><div class="highlight">
    <pre><span></span>${each(
      lines,
      (line, number) => `<span class="linenos">${number}</span>${line}\n`,
    )}</pre>${COPY}</div></div>`,
  Tistory: (lines) =>
    `<pre class="bash" data-ke-language="popomino"><code>${plain(lines)}</code></pre>`,
  superfences: (lines) => `<div class="popomino">${lines.join("\n")}</div>`,
  "a theme's own bar": (lines) => `<div><div><span>popomino</span>${COPY}</div>
    <pre><code class="language-popomino">${plain(lines)}</code></pre></div>`,
};

/** Those that drop it. */
export const UNNAMED = {
  "a bare block": (lines) => `<pre><code>${plain(lines)}</code></pre>`,
  Hexo: (lines) => `<figure class="highlight plaintext"><figcaption>Title</figcaption><table><tr>
    <td class="gutter"><pre>${each(lines, (_, number) => `<span>${number}</span><br>`)}</pre></td>
    <td class="code"><pre>${each(lines, (line) => `<span class="line">${line}</span><br>`)}</pre></td>
    </tr></table></figure>`,
  "Hugo with classes": (lines) =>
    `<div class="highlight"><pre class="chroma"><code>${each(
      lines,
      (line, number) =>
        `<span style="display: flex"><span class="ln">${number}</span><span>${line}\n</span></span>`,
    )}</code></pre></div>`,
  "Hugo with styles": (lines) =>
    `<div class="highlight"><pre><code>${each(
      lines,
      (line, number) =>
        `<span style="display: flex"><span style="-webkit-user-select: none">${number}</span>` +
        `<span>${tokens(line)}\n</span></span>`,
    )}</code></pre></div>`,
  "Hugo with a table": (lines) => `<div class="highlight"><div class="chroma"><table><tr>
    <td><pre><code>${numbers(lines)}</code></pre></td>
    <td><pre><code data-lang="fallback">${plain(lines)}</code></pre></td></tr></table></div></div>`,
  "MkDocs Material": (lines) => `<div class="language-text highlight"><table>
    <tr><th colspan="2" class="filename">Title</th></tr>
    <tr><td class="linenos"><div><pre>${numbers(lines)}</pre></div></td><td class="code"><div>
    <pre><nav>${COPY}</nav><code>${plain(lines)}</code></pre></div></td></tr></table></div>`,
  VitePress: (lines) => `<div class="language-text">${COPY}<span class="lang">text</span>
    <pre class="shiki"><code>${spans(lines)}</code></pre>
    <div class="line-numbers-wrapper">${numbers(lines)}</div></div>`,
};
