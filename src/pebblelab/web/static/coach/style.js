// Importing this gives a page the coach's styles.

import { el } from "../shared/dom.js";

const link = el("link", { rel: "stylesheet", href: "/static/coach/coach.css" });
document.head.append(link);
await new Promise((resolve) => {
  link.onload = resolve;
  link.onerror = resolve;
});
