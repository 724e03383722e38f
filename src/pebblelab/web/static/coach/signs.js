// Small pictures that stand for a value, for progress, or for an activity.

import { badge } from "../board/overlay.js";
import { miniature } from "../board/picture.js";
import { el, svg } from "../shared/dom.js";
import { icon } from "../shared/icons.js";

/** The shape that the board shows for a value. */
export function valueShape(kind, text) {
  const props = { class: "picture value-shape", viewBox: "-44 -44 88 88", "aria-hidden": true };
  return svg("svg", props, badge({ at: [0, 0], kind, text }));
}

export function stars(count, outOf) {
  const star = (_, index) => el("span", { class: index < count && "earned" }, icon("star"));
  return el("span", { class: "stars", "aria-hidden": true }, Array.from({ length: outOf }, star));
}

/** The activities as picture links to a page, each with whatever `note` gives. */
export function activityCards(activities, page, note) {
  const card = (activity) =>
    el(
      "a",
      { class: "card activity-link", href: `/${page}?activity=${activity.key}` },
      el("span", { class: "thumb" }, miniature(activity.picture)),
      el("strong", {}, activity.title),
      note(activity),
    );
  return el("div", { class: "activity-links" }, activities.map(card));
}
