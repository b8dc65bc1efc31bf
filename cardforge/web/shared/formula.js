// The exact values of a typed rule such as 4+3(n-1), for the practice page, which has no core to ask.

/**
 * A fraction in its lowest terms, with a denominator over 0; null where there is no value, as for 1/0.
 * @typedef {[numerator: bigint, denominator: bigint] | null} Value
 */

const MOST_BITS = 400;
/** @type {[RegExp, string][]} */
const SPELLINGS = [
  [/[×·⋅∗]/g, "*"],
  [/[÷∕⁄:]/g, "/"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
];

/**
 * The rule's value for each n, such as "7" or "-1/4", or "?" where it has none; null where the text is no rule.
 * @param {string} typed
 * @param {number[]} ns
 * @returns {string[] | null}
 */
export function valuesOfRule(typed, ns) {
  const tokens = tokensOf(typed);
  try {
    return tokens && ns.map((n) => written(evaluate([...tokens], [BigInt(n), 1n])));
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

/**
 * Any one letter becomes n.
 * @param {string} typed
 * @returns {string[] | null}
 */
function tokensOf(typed) {
  const plain = SPELLINGS.reduce((text, [pattern, spelt]) => text.replace(pattern, spelt), typed);
  /** @type {string[]} */
  const tokens = plain.match(/\d+\.?\d*|\.\d+|\*\*|[^ ]/gu) ?? [];
  const letters = new Set(tokens.filter((token) => /\p{L}/u.test(token)));
  const hasTimes = letters.size > 1 && letters.delete("x");
  if (letters.size > 1) return null;
  return tokens.map((token) => (letters.has(token) ? "n" : hasTimes && token === "x" ? "*" : token.replace("**", "^")));
}

/**
 * Uses the tokens up. Throws a SyntaxError where they make no expression.
 * @param {string[]} tokens
 * @param {Value} n
 */
function evaluate(tokens, n) {
  let previous = "";
  const next = () => (previous = tokens.shift() ?? "");
  const takes = (/** @type {string} */ token) => tokens[0] === token && Boolean(next());
  const isNumber = (token = "") => /\d/.test(token);

  /** @returns {Value} */
  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") value = plus(value, next() === "+" ? product() : negated(product()));
    return value;
  }

  function product() {
    for (let value = signed(); ; ) {
      const isUnwritten = tokens[0] === "n" || tokens[0] === "(" || (isNumber(tokens[0]) && !isNumber(previous));
      if (takes("/")) value = times(value, inverse(signed()));
      else if (isUnwritten || takes("*")) value = times(value, signed());
      else return value;
    }
  }

  /** @returns {Value} */
  function signed() {
    if (takes("-")) return negated(signed());
    if (takes("+")) return signed();
    const base = single();
    return takes("^") ? power(base, signed()) : base;
  }

  function single() {
    const token = next();
    if (token === "n" || isNumber(token)) return token === "n" ? n : decimal(token);
    if (token !== "(") throw new SyntaxError(token);
    const value = sum();
    if (!takes(")")) throw new SyntaxError(token);
    return value;
  }

  const value = sum();
  if (tokens.length) throw new SyntaxError(tokens[0]);
  return value;
}

/** @type {(whole: bigint) => bigint} */
const size = (whole) => (whole < 0n ? -whole : whole);

/** @type {(numerator: bigint, denominator: bigint) => Value} */
function fraction(numerator, denominator) {
  let [common, rest] = [size(numerator), size(denominator)];
  while (rest) [common, rest] = [rest, common % rest];
  if (denominator < 0n) common = -common;
  return denominator ? [numerator / common, denominator / common] : null;
}

/** @type {(digits: string) => Value} */
function decimal(digits) {
  const [whole, places = ""] = digits.split(".");
  return fraction(BigInt(whole + places), 10n ** BigInt(places.length));
}

/** @type {(value: Value) => Value} */
const negated = (value) => value && [-value[0], value[1]];

/** @type {(value: Value) => Value} */
const inverse = (value) => value && fraction(value[1], value[0]);

/** @type {(one: Value, other: Value) => Value} */
const plus = (one, other) => one && other && fraction(one[0] * other[1] + other[0] * one[1], one[1] * other[1]);

/** @type {(one: Value, other: Value) => Value} */
const times = (one, other) => one && other && fraction(one[0] * other[0], one[1] * other[1]);

/**
 * A root, or a power too large to work out at once, has no value.
 * @type {(base: Value, exponent: Value) => Value}
 */
function power(base, exponent) {
  if (!base || exponent?.[1] !== 1n) return null;
  const count = size(exponent[0]);
  const bits = Math.max(...base.map((part) => size(part).toString(2).length));
  if (count * BigInt(bits) > MOST_BITS) return null;
  const value = fraction(base[0] ** count, base[1] ** count);
  return exponent[0] < 0n ? inverse(value) : value;
}

/** @type {(value: Value) => string} */
const written = (value) => (value ? value.join("/").replace(/\/1$/, "") : "?");
