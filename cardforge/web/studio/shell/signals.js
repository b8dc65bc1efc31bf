// For work of which only the newest counts.

/**
 * Each call of the result gives a new signal, and aborts the one before. Once `left` is aborted, all are.
 * @param {AbortSignal} [left]
 */
export function successiveSignals(left) {
  let controller = new AbortController();
  left?.addEventListener("abort", () => controller.abort());
  return () => {
    controller.abort();
    if (!left?.aborted) controller = new AbortController();
    return controller.signal;
  };
}
