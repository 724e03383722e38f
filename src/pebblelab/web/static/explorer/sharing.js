// Taking a position away: as a link, a picture or a proof.

import { positionOf } from "../coach/positions.js";
import { request } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { dialog, download, toast } from "../shared/ui.js";
import { words } from "../shared/words.js";

const say = await words("explorer");
const PROOF_SECONDS = 600;

/** Plain HTTP on a LAN has no clipboard API, so the link is shown, selected, and copied from there. */
export function copyLink() {
  const input = el("input", {
    type: "text",
    readonly: true,
    value: location.href,
    "aria-label": say("link"),
  });
  const note = el("p", { role: "status" });
  dialog({ title: say("link"), body: el("div", { class: "stack" }, input, note) });
  input.focus();
  input.select();
  fill(note, say(document.execCommand("copy") ? "copied" : "copy_by_hand"));
}

export async function savePicture(view) {
  const response = await request("POST", "/picture", positionOf(view));
  download(await response.blob(), `${view.game}.svg`);
}

export async function saveProof(view, work) {
  const packed = await work.run("/coach/proof", { ...positionOf(view), seconds: PROOF_SECONDS });
  if (!packed) return;
  const name = `${view.game}.proof`;
  download(new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]), name);
  toast(say("proved", { name }));
}
