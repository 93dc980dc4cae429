// A style sheet for a shadow root.

/** Returns the sheet, and the way to wait for it. A request that fails is made again at the next wait.
 * @param {URL} address @returns {[CSSStyleSheet, () => Promise<unknown>]} */
export function styleSheet(address) {
  const sheet = new CSSStyleSheet();
  async function load() {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} gave ${response.status}`);
    await sheet.replace(await response.text());
  }
  /** @type {Promise<void> | null} */
  let loading = null;
  const loaded = () =>
    (loading ??= load().catch((error) => {
      loading = null;
      throw error;
    }));
  return [sheet, loaded];
}
