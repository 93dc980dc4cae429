// Keeps the address bar up to date, and hands Python a link's fragment, which no request carries.

/** @typedef {{query: string, fragment: string, reading: boolean}} Address */

/** @param {{data: Address, setStateValue: (name: string, value: unknown) => void}} component */
export default function render({ data, setStateValue }) {
  const sendFragment = () => setStateValue("message", { fragment: location.hash.slice(1), at: Date.now() });
  // A link pasted over one that differs only in its fragment does not reload the page.
  window.onhashchange = () => location.hash.includes("table=") && sendFragment();
  if (data.reading) sendFragment();
  else history.replaceState(history.state, "", `?${data.query}${data.fragment && `#${data.fragment}`}`);
}
