// Who has come, and by which address they should come.

import { avatar } from "../classroom/animals.js";
import { el } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { choices, confirm } from "../shared/ui.js";
import { words } from "../shared/words.js";

const say = await words("room");

export function roster(children, playing, { lead }) {
  const remove = async (child) => {
    const asked = {
      title: say("people.remove", child),
      text: say("people.remove_text"),
      action: say("people.action"),
    };
    if (await confirm(asked)) await lead("remove", { child: child.id });
  };
  const chip = (child) => {
    const { id, name, asleep, voted } = child;
    const props = {
      type: "button",
      class: asleep ? "asleep" : "",
      title: say("people.remove", child),
      "data-key": id,
    };
    const marks = [
      asleep && el("small", {}, say("people.away")),
      voted && !playing && icon("check"),
    ];
    return el("button", { ...props, onclick: () => remove(child) }, avatar(id), name, marks);
  };
  const counts = { count: children.length, voted: children.filter((child) => child.voted).length };
  const help = el(
    "small",
    { class: "muted" },
    say(children.length > 0 ? "people.help" : "people.nobody", counts),
  );
  return [
    el("h2", {}, say("people.title", counts), help),
    el("div", { class: "children" }, children.map(chip)),
  ];
}

export function addressChoice({ address, addresses }, { lead }) {
  if (addresses.length < 2) return null;
  const options = addresses.map((value) => ({ value, label: value }));
  const onChange = (value) => lead("address", { address: value });
  return choices({ label: say("people.address"), options, value: address, onChange });
}
