// Finding the decks that come with Cardforge by grade and topic.

import { html } from "../../shared/dom.js";
import { field, select } from "./controls.js";
import { say, sayOr } from "./wording.js";

/** @typedef {{ key: string, name: string, title: string, cards: number, grades: number[], topics: string[], topic_cards: number[] }} ReadyDeck */

// A teacher's grade is the same on every page.
const wanted = { grade: "", topic: "" };

/** @param {string} topic */
export const topicName = (topic) => sayOr(`topic.${topic}`, topic).replace(/^./, (/** @type {string} */ first) => first.toUpperCase());

/** @type {(deck: ReadyDeck, topic: string) => number} */
export const cardsOn = (deck, topic) => deck.topic_cards[deck.topics.indexOf(topic)] ?? 0;

/**
 * Two lists to choose from. `show` gets the decks that suit them, the topic and the grade, at once and at each change.
 * @param {ReadyDeck[]} decks
 * @param {(found: ReadyDeck[], topic: string, grade: string) => void} show
 */
export function readyFilter(decks, show) {
  const grades = [...new Set(decks.flatMap((one) => one.grades))].sort((one, other) => one - other);
  const topics = [...new Set(decks.flatMap((one) => one.topics))];
  /** @param {ReadyDeck} one */
  const suits = (one) =>
    (!wanted.grade || one.grades.includes(Number(wanted.grade))) && (!wanted.topic || one.topics.includes(wanted.topic));
  const tell = () => show(decks.filter(suits).sort((one, other) => cardsOn(other, wanted.topic) - cardsOn(one, wanted.topic)), wanted.topic, wanted.grade);
  /**
   * @param {"grade" | "topic"} key
   * @param {unknown[][]} options
   */
  const list = (key, options) => {
    /** @param {string} value */
    const choose = (value) => {
      wanted[key] = value;
      tell();
    };
    return field(say(`studio.decks.${key}`), select([["", say(`studio.decks.any_${key}`)], ...options], wanted[key], choose));
  };
  tell();
  return html(
    "div.fields",
    list("grade", grades.map((n) => [n, say("studio.decks.grade_n", { n })])),
    list("topic", topics.map((topic) => [topic, topicName(topic)])),
  );
}
