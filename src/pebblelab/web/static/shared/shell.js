// Starts the page that the server named, and shows any failure that nobody else has.

import { ApiError } from "./api.js";
import { el } from "./dom.js";
import { button, toast, topBar } from "./ui.js";
import { words } from "./words.js";

const say = await words("ui");

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) toast(event.reason.message, { kind: "error" });
  if (event.reason instanceof ApiError || event.reason?.name === "AbortError") {
    event.preventDefault();
  }
});

const main = el("main");
document.body.prepend(main);
try {
  const page = await import(`/static/${document.documentElement.dataset.page}/page.js`);
  await page.default(main, new URLSearchParams(location.search));
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  topBar(say("sorry"));
  const home = button({ label: say("home"), icon: "home", href: "/", kind: "primary" });
  main.replaceChildren(el("div", { class: "card apology" }, el("p", {}, error.message), home));
}
