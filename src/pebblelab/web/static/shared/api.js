// Talking to the server. Paths are relative to /api/v1.

export const API = "/api/v1";

/** Its message is fit to show. Status 0 means that the server could not be reached. */
export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

// These two must be ready when no words can be fetched.
const UNREACHABLE = "Pebblelab is not answering. Is it still running?";
const BROKEN = "Something went wrong. Please try again.";

/** The response itself, for downloads. A Blob is sent as it is, and any other body as JSON. */
export async function request(method, path, body, { signal, headers } = {}) {
  const raw = body === undefined || body instanceof Blob;
  const response = await fetch(API + path, {
    method,
    signal,
    headers: { ...(raw ? {} : { "content-type": "application/json" }), ...headers },
    body: raw ? body : JSON.stringify(body),
  }).catch(unreachable);
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new ApiError(answer.error ?? BROKEN, response.status);
}

function unreachable(error) {
  throw error.name === "AbortError" ? error : new ApiError(UNREACHABLE, 0);
}

const json = async (...args) => (await request(...args)).json().catch(unreachable);

export const api = {
  get: (path, options) => json("GET", path, undefined, options),
  post: (path, body = {}, options = {}) => json("POST", path, body, options),
  delete: (path, options) => json("DELETE", path, undefined, options),

  /** The result of a long job. Abort `signal` to cancel it. */
  async job(path, body, { onProgress, ...options } = {}) {
    const response = await request("POST", path, body, options);
    for await (const line of lines(response)) {
      const event = JSON.parse(line);
      if ("error" in event) throw new ApiError(event.error, 400);
      if ("result" in event) return event.result;
      onProgress?.(event.progress);
    }
    throw new ApiError(UNREACHABLE, 0);
  },
};

async function* lines(response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const parts = (rest + decoder.decode(value, { stream: true })).split("\n");
    rest = parts.pop();
    yield* parts;
  }
}

let fetchedCatalog;

/** The activities, the games' settings and the levels. */
export function catalog() {
  fetchedCatalog ??= api.get("/catalog");
  return fetchedCatalog;
}
