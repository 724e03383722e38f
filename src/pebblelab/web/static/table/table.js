// A stored game with its board, score and buttons. Any page can hold one.

import { Board } from "../board/board.js";
import { api } from "../shared/api.js";
import { el, fill, setAttributes, sleep } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { announce, button, toast } from "../shared/ui.js";
import { words } from "../shared/words.js";
import { seatFace } from "./faces.js";
import { finale } from "./finale.js";
import { computerWatches, letComputerAct, TIME_TO_CALL_MS } from "./opponent.js";
import { PERSON, Scoreboard } from "./scoreboard.js";
import { choosePlayer } from "./setup.js";

const say = await words("play");
// The winning line is drawn first.
const FINALE_AFTER_MS = 700;

const playLabel = (guessing) =>
  guessing ? [icon("help"), say("guessing")] : [icon("shield"), say("proven")];

export class Table {
  state = null;
  /** Places for a page's own buttons, and for what they open. */
  slots = {
    actions: el("div", { class: "table-more" }),
    panel: el("div", { class: "table-panel" }),
  };
  board = new Board({
    onMove: (move) => this.play(move),
    onMeasure: async (picks) => (await api.post("/view", { ...this.record, picks })).diagram,
    onPicking: (busy) => busy && this.#phase === "waiting" && this.setPhase("holding"),
  });
  buttons = {
    undo: this.#button("undo", () => this.change("undo", {}, { animate: false })),
    again: this.#button("again", () => this.again()),
    swap: this.#button("swap", () => this.#swap()),
    forward: this.#button("forward", () => this.#fastForward()),
  };
  #listeners = [];
  #phase = null;
  #sending = false;
  #forwarding = false;
  #scoreboard = new Scoreboard((seat) => this.#reseat(seat));
  #status = el("div", { class: "table-status" });
  #note = el("p", { class: "table-note muted" });
  #stage = el("div", { class: "table-board" }, this.board.element);
  #actions = el("div", { class: "table-actions" }, Object.values(this.buttons), this.slots.actions);
  element = el(
    "div",
    { class: "table" },
    el("div", { class: "table-top" }, this.#scoreboard.element, this.#status),
    this.#stage,
    el("div", { class: "table-rest" }, this.#actions, this.#note, this.slots.panel),
  );

  /** `state` is an answer of the /games routes. */
  constructor(state) {
    this.show(state);
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
  }

  get record() {
    const { game, settings, moves } = this.state;
    return { game, settings, moves };
  }

  /** Calls `listener(state, before)` now, and after every change. */
  onChange(listener) {
    this.#listeners.push(listener);
    listener(this.state, null);
  }

  show(state, { animate = true } = {}) {
    const before = this.state;
    const goesOn = before?.id === state.id;
    if (goesOn && state.revision <= before.revision) return;
    this.state = state;
    this.board.show(state.diagram, { animate: animate && goesOn });
    this.#scoreboard.show(state);
    this.#showButtons();
    this.setPhase(null);
    fill(this.#note, state.guessing !== null && playLabel(state.guessing));
    if (before && !this.#forwarding) this.#tell();
    if (goesOn && state.outcome && !before.outcome) this.#celebrate();
    for (const listener of this.#listeners) listener(state, before);
    if (!this.#forwarding) letComputerAct(this);
  }

  /** Ask for a change to the revision on show. If that is stale, the board catches up. */
  async change(action, body = {}, options = {}) {
    const { id, revision } = this.state;
    try {
      const state = await api.post(`/games/${id}/${action}`, { revision, ...body });
      if (this.state.id === id) this.show(state, options);
    } catch (error) {
      if (error.status === 409) await this.#catchUp();
      throw error;
    }
  }

  async play(move) {
    const { state } = this;
    const placing = !this.board.busy;
    await this.#alone(async () => {
      // A quick hand must not rob the computer's seats of their look at the last move.
      if (placing && computerWatches(state)) await this.change("computer");
      if (this.state === state) await this.change("move", { move });
    });
  }

  /** A new game like this one, but for any of settings, moves, players and extra. */
  async again(changes = {}) {
    const { id, game, settings, players, extra } = this.state;
    this.#forwarding = false;
    this.show(await api.post("/games", { game, settings, players, extra, after: id, ...changes }));
  }

  /** What the computer is doing: waiting, holding, thinking, trouble, or null. */
  setPhase(phase, text) {
    this.#phase = phase;
    const { state } = this;
    const face = seatFace(state, state.outcome ? state.outcome.winner : state.turn);
    setAttributes(this.#status, { "data-phase": state.outcome ? "over" : phase });
    this.#status.style.setProperty("--wait", `${TIME_TO_CALL_MS}ms`);
    fill(this.#status, face, el("p", {}, text ?? this.#headline()));
    this.#allow();
  }

  get #people() {
    const { players } = this.state;
    return Object.keys(players).filter((seat) => players[seat] === PERSON);
  }

  #headline() {
    const { turn, seats, status } = this.state;
    if (!turn) return status;
    if (this.#forwarding) return say("status.forwarding");
    const usual = this.#people.length === 1 && this.#people[0] === turn ? "your_turn" : "turn";
    const seat = seats.find((each) => each.seat === turn).name;
    return say(`status.${this.#phase ?? usual}`, { seat });
  }

  #tell() {
    const { spots, caption } = this.state.diagram;
    const news = spots.filter((spot) => spot.newest).map((spot) => `${spot.label}.`);
    announce([...news, caption, this.state.status].join(" "));
  }

  #allow() {
    const free = !this.#sending && !this.#forwarding;
    const turn = free && this.#people.includes(this.state.turn);
    this.board.allow({ turn, seats: this.#phase === "thinking" ? [] : this.#people });
  }

  /** While one request of the players' is on its way, their taps do nothing. */
  async #alone(send) {
    if (this.#sending) return;
    this.#sending = true;
    this.#allow();
    try {
      await send();
    } finally {
      this.#sending = false;
      this.#allow();
    }
  }

  #button(name, action) {
    const onclick = ({ currentTarget, detail }) => {
      // A double tap would swap back.
      const bounced = detail > 1 && name === "swap";
      if (!bounced && currentTarget.getAttribute("aria-disabled") !== "true") this.#alone(action);
    };
    return button({ label: say(name), icon: name, onclick, "data-action": name });
  }

  #showButtons() {
    const { moves, seats, outcome, late, id } = this.state;
    const beforeAnyPerson = Math.max(
      0,
      seats.findIndex(({ seat }) => this.#people.includes(seat)),
    );
    setAttributes(this.buttons.undo, { "aria-disabled": moves.length <= beforeAnyPerson });
    this.buttons.again.classList.toggle("primary", Boolean(outcome));
    if (!late) this.buttons.forward.hidden = true;
    else if (!this.#forwarding) {
      api.get(`/games/${id}/foregone`).then(
        ({ foregone }) =>
          setAttributes(this.buttons.forward, { hidden: !(foregone && this.state.late) }),
        () => {},
      );
    }
  }

  async #celebrate() {
    const { state } = this;
    const { winner } = state.outcome;
    await this.board.settled;
    await sleep(FINALE_AFTER_MS);
    if (this.state === state)
      finale(this.#stage, state, { confetti: this.#people.includes(winner) });
  }

  async #swap() {
    const seats = this.state.seats.map(({ seat }) => seat);
    const moved = seats.map((seat, index) => [seat, this.state.players[seats.at(index - 1)]]);
    await this.again({ players: Object.fromEntries(moved) });
    if (this.#people.length === seats.length) toast(say("swapped"));
  }

  async #reseat(seat) {
    const player = await choosePlayer(seat.name, this.state.players[seat.seat]);
    if (!player) return;
    await this.change("players", { players: { ...this.state.players, [seat.seat]: player } });
  }

  async #fastForward() {
    this.#forwarding = true;
    // A fresh state object calls off whatever the computer was about to do.
    this.state = { ...this.state };
    this.board.showAll();
    try {
      while (this.state.turn) await this.change("forward", {}, { animate: false });
      this.#tell();
    } finally {
      this.#forwarding = false;
      letComputerAct(this);
    }
  }

  async #catchUp() {
    if (!this.element.isConnected) return;
    const state = await api.get(`/games/${this.state.id}`);
    if (state.id === this.state.id) this.show(state);
  }
}
