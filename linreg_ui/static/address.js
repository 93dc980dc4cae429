// Keeps the address bar up to date, and hands it to Python when Python cannot have seen it.

/** @typedef {{session: string, query: string, fragment: string, reading: boolean, inClass: boolean}} Address */

/** The session whose work the address describes. */
let author = "";

/** @param {{data: Address, setStateValue: (name: string, value: unknown) => void}} component */
export default function render({ data, setStateValue }) {
  const send = () =>
    setStateValue("message", {
      query: location.search.slice(1),
      fragment: location.hash.slice(1),
      at: Date.now(),
    });
  // A link pasted over one that differs only in its fragment does not reload the page.
  window.onhashchange = () => location.hash.includes("table=") && send();
  // After a long sleep or a restart, Streamlit opens a new session with the query that the page was loaded with.
  const restarted = author !== "" && author !== data.session;
  author = data.session;
  if (restarted || data.reading) return void send();
  if (!data.query) return;
  const code = data.inClass && location.hash.match(/\bclass=[^&]*/)?.[0];
  const fragment = [data.fragment, code].filter(Boolean).join("&");
  history.replaceState(
    history.state,
    "",
    `?${data.query}${data.inClass ? "&join=1" : ""}${fragment && `#${fragment}`}`,
  );
}
