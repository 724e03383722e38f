// The seven picture cards, the games to carry on with, and the doors to everything else.

import { boxAround, closeUp, grown, width } from "../board/geometry.js";
import { miniature } from "../board/picture.js";
import { api, catalog } from "../shared/api.js";
import { el, memory } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { button, choices } from "../shared/ui.js";
import { words } from "../shared/words.js";
import { firstPlayers } from "../table/activity.js";
import { catFace } from "../table/faces.js";
import { PERSON } from "../table/scoreboard.js";
import { chooseSetup } from "../table/setup.js";
import { LINKS } from "./links.js";
import { shelf } from "./shelf.js";

const say = await words("home");
const { activities, levels, pages } = await catalog();
// On a card, a wider sheet would make the marks too small to love.
const CARD_CELLS = 5;
// Enough of a huge file for the server to name its limit, without breaking the connection.
const PAST_THE_LIMIT = 1_000_001;

let opponent = memory.get("opponent") === PERSON ? PERSON : levels[0];

export default function home(main) {
  const [first, ...others] = LINKS.filter(({ page }) => pages.includes(page));
  const cards = el("ul", { class: "cards", "aria-label": say("games") }, [
    activities.map(card),
    first && el("li", { class: "game-card featured" }, door(first), catFace()),
  ]);
  const doors = el(
    "nav",
    { class: "doors", "aria-label": say("more_to_do") },
    others.map(door),
    fileDoor(),
  );
  main.before(banner());
  main.append(cards, shelf(), doors);
}

function banner() {
  const options = [
    { value: levels[0], label: say("computer"), icon: "computer" },
    { value: PERSON, label: say("friend"), icon: "people" },
  ];
  const onChange = (value) => {
    opponent = value;
    memory.set("opponent", value);
  };
  return el(
    "header",
    { class: "banner" },
    el("img", { src: "/static/shared/logo.svg", alt: "" }),
    el("div", {}, el("h1", {}, say("name")), el("p", {}, say("motto"))),
    choices({ label: say("opponent"), options, value: opponent, onChange }),
  );
}

const openGame = ({ id }) => location.assign(`/play?game=${id}`);

function card(activity) {
  const { key, title, question, picture } = activity;
  const onclick = () => location.assign(`/play?activity=${key}&with=${opponent}`);
  const customise = async () => {
    const setup = await chooseSetup({ ...activity, players: firstPlayers(activity, opponent) });
    if (setup) openGame(await api.post("/games", setup));
  };
  const face = [
    el("span", { class: "card-picture" }, cardPicture(picture)),
    el("strong", {}, title),
    el("span", { class: "muted" }, question),
  ];
  return el(
    "li",
    { class: "game-card" },
    el("button", { type: "button", class: "card-face", "data-activity": key, onclick }, face),
    button({
      label: say("settings", { title }),
      icon: "settings",
      kind: "round",
      onclick: customise,
    }),
  );
}

/** A small sheet is shown whole. Of a large one, the action fills the card. */
function cardPicture(picture) {
  const still = {
    ...picture,
    rim: false,
    spots: picture.spots.map((spot) => ({ ...spot, newest: false })),
  };
  if (width(closeUp(picture)) <= CARD_CELLS) return miniature(still);
  const [x, y] = picture.focus;
  const far = (at) => Math.hypot(at[0] - x, at[1] - y);
  const places = picture.spots.map((spot) => spot.at).sort((a, b) => far(a) - far(b));
  const endless = picture.sheet === "infinite";
  const view = grown(boxAround(endless ? places : places.slice(0, 2)), endless ? 2.5 : 1.45);
  const element = miniature(still, { view });
  element.classList.add("cropped");
  element.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return element;
}

function doorFace(picture, title, text) {
  return [
    icon(picture),
    el("span", {}, el("strong", {}, title), text && el("span", { class: "muted" }, text)),
  ];
}

function door({ page, icon: picture }) {
  const { title, text } = say(`links.${page}`);
  return el("a", { class: "door", href: `/${page}` }, doorFace(picture, title, text));
}

function fileDoor() {
  const onchange = async () => {
    const [file] = input.files;
    input.value = "";
    if (file) openGame(await api.post("/games/file", file.slice(0, PAST_THE_LIMIT)));
  };
  const input = el("input", { type: "file", hidden: true, onchange });
  const props = { type: "button", class: "door", onclick: () => input.click() };
  return [el("button", props, doorFace("open", say("open_file"))), input];
}
