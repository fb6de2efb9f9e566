// The public functions, as a script in the playground or in a post has them.

/** A handle on the module, whose `evaluate` is given all that it exports. */
export function library(page) {
  return page.evaluateHandle(
    () => import(document.querySelector("script[src$='popomino.js']")?.src ?? "./popomino.js"),
  );
}

/** What a function resolves to, or the code of its error. A picture comes as bytes. */
export async function call(page, name, ...args) {
  const run = async (exported, [name, args]) => {
    const result = await exported[name](...args).catch((error) => error.code);
    return result instanceof Blob ? new Uint8Array(await result.arrayBuffer()) : result;
  };
  return (await library(page)).evaluate(run, [name, args]);
}
