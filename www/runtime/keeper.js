// Hands a tool's editor on from one mount to the next, so that undo outlasts a new language.

export class Keeper {
  /** @type {{ editor: any, mounts: number } | undefined} */
  #kept;

  /**
   * The editor is freed when the last mount that has it ends.
   * @template {{ free: () => void }} Editor
   * @param {() => Editor} create
   * @param {boolean} carriesOn Whether the editor of a mount that is still alive will do.
   * @param {AbortSignal} signal Ends with the mount.
   * @returns {Editor}
   */
  editorFor(create, carriesOn, signal) {
    const kept = carriesOn && this.#kept?.mounts ? this.#kept : { editor: create(), mounts: 0 };
    this.#kept = kept;
    kept.mounts += 1;
    signal.addEventListener("abort", () => {
      kept.mounts -= 1;
      if (kept.mounts === 0) kept.editor.free();
    });
    return kept.editor;
  }
}
