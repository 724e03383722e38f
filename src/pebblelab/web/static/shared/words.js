// The wording of the pages, which lives in web/words/<language>/<topic>.toml.

import { api } from "./api.js";

const topics = new Map();

/** `say("a.b", { blank })` gives a phrase, or the list or table under that key. */
export async function words(topic) {
  if (!topics.has(topic)) topics.set(topic, api.get(`/words/${topic}`));
  const table = await topics.get(topic);
  return (key, blanks = {}) => {
    const phrase = key.split(".").reduce((part, name) => part?.[name], table);
    if (phrase === undefined) throw new Error(`${topic}.toml has no ${key}`);
    return typeof phrase === "string" ? phrase.replace(/\{(\w+)\}/g, (_, b) => blanks[b]) : phrase;
  };
}
