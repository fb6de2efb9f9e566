// Every widget downloads this file, so it holds the signature and docs, and `import()`s the rest.

export async function compose() {}
