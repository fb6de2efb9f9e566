// The switch for sound, whose code loads only once it is on.

import { loaded } from "../../../runtime/errors.js";
import { storage } from "../../../runtime/storage.js";
import { Checkbox } from "../../../ui/forms.js";
import { useLoaded } from "../../../ui/hooks.js";
import { Alert } from "../../../ui/notice.js";
import { h, useState } from "../../../ui/preact.js";

const KEY = "popomino.sound";

/** @param {{ session: import("../types.js").Session }} props */
export function SoundSwitch({ session }) {
  const [isOn, setOn] = useState(() => storage.read(KEY) === true);
  /** @param {AbortSignal} signal */
  const start = async (signal) =>
    isOn && (await loaded(import("./sound.js"))).playSounds(session, signal);
  const { error, retry } = useLoaded(start, [isOn]);
  /** @param {boolean} checked */
  const onChange = (checked) => {
    setOn(checked);
    storage.write(KEY, checked || undefined);
  };
  return h(
    "div",
    { class: "sound" },
    h(Checkbox, { label: session.t("sound"), checked: isOn, onChange }),
    h(Alert, { language: session.host.language, error, retry }),
  );
}
