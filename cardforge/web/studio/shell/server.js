// Calls to the studio's core. All traffic passes here, pictures too, since the one-file edition has no HTTP.

import { carry, carryPicture } from "./carrier.js";
import { base64Of, plainPng, saveAs } from "./files.js";
import { withProgress } from "./progress.js";
import { successiveSignals } from "./signals.js";
import { say } from "../../shared/sentences.js";

export { edition, fileAddress } from "./carrier.js";
export { chooseFile } from "./files.js";

const MILLISECONDS_BEFORE_ASKING_AGAIN = 1000;
export const MOST_MEGABYTES = 12;
// The statuses of a studio that has stopped, and of a busy one.
const PASSING = [0, 429];
// Those of a change that another has overtaken, and of a fault in the deck or in what was typed.
export const CLASH = 409;
export const FAULTY = 422;
// That of a deck that is not in the studio's folder.
export const GONE = 410;

let deckKey = null;

/** The server said no. `status` is 0 where it could not be reached; `problems` are as in `validate --json`. */
export class Refusal extends Error {
  constructor(status, problems, answer = { problems }) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.status = status;
    this.problems = problems;
    this.answer = answer;
  }
}

/** Every later call is about the deck with this key, unless its query names another. */
export function useDeck(key) {
  deckKey = key;
}

/** Whether it only says that a deck is gone which this tab has left since. */
export function isLeftBehind(refusal) {
  return refusal.status === GONE && refusal.openDeck !== deckKey;
}

export function address(path, query = {}) {
  const [plain, given] = path.split("?");
  const search = new URLSearchParams([...new URLSearchParams(given), ...new URLSearchParams(query)]);
  if (deckKey && !search.has("deck")) search.set("deck", deckKey);
  return String(search) ? `${plain}?${search}` : plain;
}

/** Aborting `signal` stops the work. `onProgress(done, total)` hears how far it has come. */
export async function get(path, query = {}, signal = undefined, onProgress = undefined) {
  return send({ method: "GET", address: address(path, query), signal, onProgress });
}

export async function post(path, values = {}, signal = undefined, onProgress = undefined) {
  return send(posting(path, values, signal, onProgress));
}

/** Posts, and resolves to the answer as a `File`. Long work shows its progress, and can be cancelled. */
export function postForFile(path, values = {}) {
  return withProgress(say("studio.progress.file"), (signal, onProgress) => send(posting(path, values, signal, onProgress), fileIn));
}

/** As `postForFile`, for a change whose answer is what undoes it, and so must not be cancelled. */
export function changeForFile(path, values) {
  return send(posting(path, values), fileIn);
}

/** Posts, and hands the answer to the browser as a file. Resolves to the name that the server gave it. */
export async function download(path, values = {}) {
  const file = await postForFile(path, values);
  saveAs(file);
  return file.name;
}

/** Posts `{ ...values, name, data }`, with the file in base64, to a path that ends in "/upload". */
export async function upload(path, file, values = {}) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw fault("studio.upload.too_large", { name: file.name, most: MOST_MEGABYTES });
  const data = await base64Of(file).catch(() => Promise.reject(fault("studio.upload.unreadable", { name: file.name })));
  return post(path, { ...values, name: file.name, data });
}

/** As `upload`, for any picture that the browser can decode. What is sent is a small, plain PNG. */
export async function uploadPicture(path, file, values = {}) {
  const picture = await plainPng(file).catch(() => Promise.reject(fault("studio.upload.no_picture", { name: file.name })));
  return upload(path, picture, values);
}

const pictures = new WeakMap();

/** In place of `image.src = path`, for a picture that the core draws. With null, the picture is cleared. */
export function setPicture(image, path) {
  const wanted = path && address(path);
  const hasFailed = image.hasAttribute("src") && image.complete && !image.naturalWidth;
  if (pictures.get(image) !== wanted || hasFailed) carryPicture(image, wanted);
  pictures.set(image, wanted);
  return image;
}

/**
 * Runs only the newest of a stream of questions: `run(async (signal) => ...)` waits a moment and ends the last.
 * One that finds the studio stopped or busy is asked again, without troubling the user.
 * Once `left` is aborted, as when its view has gone, nothing more is asked.
 */
export function newestOnly(wait = 0, left = new AbortController().signal) {
  const next = successiveSignals(left);
  async function run(job) {
    const signal = next();
    for (let pause = wait; ; pause = MILLISECONDS_BEFORE_ASKING_AGAIN) {
      await new Promise((done) => setTimeout(done, pause));
      if (signal.aborted) return;
      try {
        return await job(signal);
      } catch (error) {
        if (!signal.aborted && !PASSING.includes(error.status)) throw error;
      }
    }
  }
  return { run, stop: () => void next() };
}

function fault(key, values) {
  return new Refusal(FAULTY, [{ severity: "error", message: say(key, values), hint: "" }]);
}

function posting(path, values, signal, onProgress) {
  return { method: "POST", address: address(path), body: JSON.stringify(values), signal, onProgress };
}

async function fileIn(response) {
  const name = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  return new File([await response.blob()], name, { type: response.headers.get("content-type") });
}

async function send(request, read = (response) => response.json()) {
  const openDeck = deckKey;
  const response = await carry(request);
  if (!response) throw new Refusal(0, []);
  const answer = await (response.ok ? read(response) : response.json().catch(() => ({ problems: [] })));
  // The call may have been given up while its answer was being read, and the page has moved on since.
  request.signal?.throwIfAborted();
  if (response.ok) return answer;
  throw Object.assign(new Refusal(response.status, answer.problems, answer), { openDeck });
}
