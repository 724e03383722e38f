// One table of a room, with who sits there, whose turn it is, and the board.

import { Board } from "../board/board.js";
import { api } from "../shared/api.js";
import { el, sleep } from "../shared/dom.js";
import { announce } from "../shared/ui.js";
import { words } from "../shared/words.js";
import { seatFace } from "../table/faces.js";
import { finale } from "../table/finale.js";
import { avatar } from "./animals.js";
import { slot } from "./slot.js";

const say = await words("classroom");
const FINALE_AFTER_MS = 700;

export const tableName = (table) => (table.challenge ? say("challenge") : say("table", table));

export function statusOf({ match, sitters }) {
  const { turn, outcome } = match;
  if (outcome) return outcome.winner ? say("won", sitters[outcome.winner]) : say("drawn");
  return sitters[turn].computer ? say("thinking") : say("turn", sitters[turn]);
}

function sitterChip(view, { seat, name, out }, sitter, mine) {
  const standIn = sitter.computer && sitter.id !== "computer";
  const state = out ? "out" : standIn ? "stand_in" : sitter.asleep && "asleep";
  const note = state && el("small", {}, say(state));
  const props = {
    class: `sitter ${state || ""} ${mine ? "mine" : ""}`,
    "aria-current": seat === view.turn,
  };
  const who = el(
    "span",
    { class: "who" },
    sitter.name,
    el("span", { class: "unseen" }, `: ${name}`),
    note,
  );
  return el("li", props, avatar(sitter.id), seatFace(view, seat), who);
}

export class Pane {
  table = null;
  /** Places for a page's own buttons, and for what they open. */
  slots = {
    actions: el("div", { class: "table-actions" }),
    panel: el("div", { class: "table-panel" }),
  };
  board = new Board({
    onMove: (move) => this.#play(move),
    onMeasure: (picks) => this.#measure(picks),
    onPicking: (busy) => busy && this.#on.onCalling?.(),
  });
  #on;
  #mine = [];
  #sending = false;
  #sitters = slot(
    (view, sitters, mine) =>
      view.seats.map((s) => sitterChip(view, s, sitters[s.seat], mine.includes(s.seat))),
    { class: "sitters" },
    "ul",
  );
  #status = el("div", { class: "table-status" });
  #stage = el("div", { class: "table-board" }, this.board.element);
  element = el(
    "div",
    { class: "table pane" },
    el("div", { class: "table-top" }, this.#sitters.element, this.#status),
    this.#stage,
    el("div", { class: "table-rest" }, this.slots.actions, this.slots.panel),
  );

  /** `onMove({ table, ply, move })` sends a move. `onCalling()` asks the computer to wait. */
  constructor(handlers = {}) {
    this.#on = handlers;
  }

  /** `mine` lists the seats that are played here. */
  show(table, { mine = [], headline = statusOf(table) } = {}) {
    const before = this.table?.id === table.id ? this.table.match : null;
    const { match, sitters } = table;
    this.table = table;
    this.#mine = mine;
    this.board.show(match.diagram, { animate: Boolean(before), ...this.#allowed() });
    this.#sitters.show(match, sitters, mine);
    this.#showStatus(headline);
    if (before?.moves.length !== match.moves.length) this.#tell(headline);
    if (before && match.outcome && !before.outcome) this.#celebrate(table);
    return this.element;
  }

  #allowed() {
    const turn = !this.#sending && this.#mine.includes(this.table.match.turn);
    return { turn, seats: this.#mine };
  }

  #showStatus(headline) {
    const { match, sitters } = this.table;
    const { outcome, turn } = match;
    const phase = this.#mine.includes(turn)
      ? "mine"
      : sitters[turn]?.computer
        ? "thinking"
        : "theirs";
    const reason = outcome ? el("small", {}, outcome.reason) : "";
    this.#status.dataset.phase = outcome ? "over" : phase;
    this.#status.replaceChildren(
      seatFace(match, outcome ? outcome.winner : turn),
      el("p", {}, headline, reason),
    );
  }

  #tell(headline) {
    const { spots, caption } = this.table.match.diagram;
    const news = spots.filter((spot) => spot.newest).map((spot) => `${spot.label}.`);
    if (this.#mine.length > 0) announce([...news, caption, headline].join(" "));
  }

  /** Until the server has stored a move, the board takes no other. */
  async #play(move) {
    if (this.#sending) return;
    this.#setSending(true);
    try {
      await this.#on.onMove({ table: this.table.id, ply: this.table.match.moves.length, move });
    } finally {
      this.#setSending(false);
    }
  }

  #setSending(sending) {
    this.#sending = sending;
    this.element.ariaBusy = sending;
    this.board.allow(this.#allowed());
  }

  async #measure(picks) {
    const { game, settings, moves } = this.table.match;
    return (await api.post("/view", { game, settings, moves, picks })).diagram;
  }

  async #celebrate({ id, match }) {
    await this.board.settled;
    await sleep(FINALE_AFTER_MS);
    const confetti = this.#mine.length === 0 || this.#mine.includes(match.outcome.winner);
    if (this.table.id === id) finale(this.#stage, match, { confetti });
  }
}
