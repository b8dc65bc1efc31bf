// For the browser's small stores, which may be denied to a file, or be full.

/**
 * Undefined where the job fails.
 * @template T
 * @param {() => T} job
 */
export function attempt(job) {
  try {
    return job();
  } catch {
    return undefined;
  }
}
