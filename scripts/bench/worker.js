// Prepares one workload, then runs whichever of its parts it is asked for.

import init, { Prepared } from "./popomino_bench.js";

let prepared;

async function reply({ name, part }) {
  if (name === undefined) return { answer: prepared.run(part) };
  await init();
  prepared = Prepared.named(name);
  return { parts: prepared.parts() };
}

addEventListener("message", async ({ data }) => {
  postMessage(await reply(data).catch((error) => ({ error: String(error) })));
});
