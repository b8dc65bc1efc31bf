// Carries calls to the core in this page. The build puts it in the place of studio/shell/carrier.js.

import { say } from "../shared/sentences.js";
import { starting } from "./core.js";
import { pageText } from "./page_files.js";
import { enqueue } from "./queue.js";

export { fileAddress } from "./page_files.js";

/** @type {"installed" | "one-file"} */
export const edition = "one-file";

const MOST_PICTURES_HELD = 300;

/** @typedef {Record<string, [string, string]>} Replies Each one's media type and text, by language and address. */
/**
 * Written by cardforge/worker/.
 * @type {{ routes: [string, string, Effort][], deck: string, constant: Replies, first: Replies }}
 */
const opening = JSON.parse(pageText("opening.json"));
let isReady = false;
starting.addEventListener("ready", () => {
  isReady = true;
  // While nothing else is asked, the core reads its sentences and fonts, and the first verdict is the sooner.
  const card = JSON.stringify({ keys: { equation: "6+4=4", move: 1 } });
  const { lang: language } = document.documentElement;
  enqueue({ method: "POST", address: "/api/draft/proof", body: card, language, effort: "count" }).catch(() => {});
});

/** Pictures that never change at their address, the last used last. @type {Map<string, CoreReply>} */
const held = new Map();
/** @type {WeakMap<Element, { address: string, controller: AbortController }>} */
const wanted = new WeakMap();
const nearView = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => load(/** @type {HTMLImageElement} */ (entry.target))),
  { rootMargin: "600px" },
);

/**
 * @param {import("../studio/shell/carrier.js").Call} call
 * @returns {Promise<Response | null>}
 */
export async function carry(call) {
  const reply = await replyTo(call);
  return reply && new Response(reply.data, reply);
}

/**
 * @param {HTMLImageElement} image
 * @param {string | null} address
 */
export function carryPicture(image, address) {
  wanted.get(image)?.controller.abort();
  wanted.delete(image);
  nearView.unobserve(image);
  if (!address) return image.removeAttribute("src");
  wanted.set(image, { address, controller: new AbortController() });
  // By then the image has been put in its place.
  if (image.loading === "lazy") nearView.observe(image);
  else setTimeout(() => load(image));
}

/** @param {HTMLImageElement} image */
async function load(image) {
  nearView.unobserve(image);
  const order = wanted.get(image);
  if (!order) return;
  const { address, controller } = order;
  const wasShown = image.isConnected;
  const isWanted = () => image.isConnected || !wasShown;
  const reply = held.get(address) ?? (await replyTo({ method: "GET", address, signal: controller.signal, isWanted }).catch(() => null));
  if (controller.signal.aborted) return;
  if (!reply) return nearView.observe(image);
  held.delete(address);
  if (reply.lasting) held.set(address, reply);
  if (held.size > MOST_PICTURES_HELD) held.delete([...held.keys()][0]);
  // What is no picture gives the image its "error" event.
  const source = (image.src = URL.createObjectURL(new Blob([reply.data], { type: reply.headers["content-type"] })));
  for (const event of ["load", "error"]) image.addEventListener(event, () => URL.revokeObjectURL(source), { once: true });
}

/**
 * @param {import("../studio/shell/carrier.js").Call & { isWanted?: () => boolean }} call
 * @returns {Promise<CoreReply | null>}
 */
async function replyTo(call) {
  const language = document.documentElement.lang;
  try {
    return recorded(call, language) ?? (await enqueue({ ...call, body: call.body ?? "", language, effort: effortOf(call) }));
  } catch (error) {
    if (call.signal?.aborted) throw error;
    console.error(error);
    const problems = [{ severity: "error", message: say(`studio.one_file.${isReady ? "went_wrong" : "failed"}`), hint: "" }];
    return { status: 500, headers: {}, lasting: false, data: new TextEncoder().encode(JSON.stringify({ problems })) };
  }
}

/**
 * The reply that was worked out when this file was built. Some serve only until the core is ready.
 * @param {{ method: string, address: string }} call
 * @param {string} language
 */
function recorded({ method, address }, language) {
  const [path, search] = address.split("?");
  const query = new URLSearchParams(search);
  const isOfTheDeck = [null, "", opening.deck].includes(query.get("deck"));
  const spoken = query.get("language") ?? language;
  for (const name of ["deck", "language"]) query.delete(name);
  const plain = String(query) ? `${path}?${query}` : path;
  // A face's address changes with its card, so those stay good.
  const early = isOfTheDeck && (opening.first[`* ${plain}`] ?? (!isReady && opening.first[`${spoken} ${plain}`]));
  const found = opening.constant[`${spoken} ${plain}`] ?? early;
  if (method !== "GET" || !found) return null;
  return { status: 200, headers: { "content-type": found[0] }, lasting: false, data: new TextEncoder().encode(found[1]) };
}

/** @param {{ method: string, address: string }} call */
function effortOf({ method, address }) {
  const given = address.split("?")[0].split("/");
  const matches = (/** @type {string[]} */ own) =>
    own.length === given.length && own.every((part, index) => part === given[index] || part.startsWith("{"));
  return opening.routes.find(([own, path]) => own === method && matches(path.split("/")))?.[2] ?? "quick";
}
