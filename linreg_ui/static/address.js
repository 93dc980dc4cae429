// Keeps the address bar up to date, and hands it to Python when Python cannot have seen it.

/** @typedef {{session: string, query: string, fragment: string, reading: boolean, inClass: boolean}} Address */

/** The address as last written. Streamlit empties the real one on the way to another lesson.
 * @type {{session: string, query: string, fragment: string} | null} */
let written = null;

const inAddressBar = () => ({ query: location.search.slice(1), fragment: location.hash.slice(1) });

/** @param {{data: Address, setStateValue: (name: string, value: unknown) => void}} component */
export default function render({ data, setStateValue }) {
  /** @param {{query: string, fragment: string}} address */
  const send = ({ query, fragment }) => setStateValue("message", { query, fragment, at: Date.now() });
  // A link pasted over one that differs only in its fragment does not reload the page.
  window.onhashchange = () => location.hash.includes("table=") && send(inAddressBar());
  if (written && written.session !== data.session) {
    // After a long sleep or a restart, Streamlit's new session knows nothing of the work done since loading.
    written = { ...written, session: data.session };
    send(written);
  } else if (data.reading) {
    return send(inAddressBar());
  } else {
    written = data;
  }
  if (!written.query) return;
  const code = data.inClass && location.hash.match(/\bclass=[^&]*/)?.[0];
  const fragment = [written.fragment, code].filter(Boolean).join("&");
  const query = written.query + (data.inClass ? "&join=1" : "");
  history.replaceState(history.state, "", `?${query}${fragment && `#${fragment}`}`);
}
