// The state of Streamlit's websocket, which it tells a component nothing of, but does write on its root element.

const app = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=stApp]"));

export const isConnected = () => app()?.dataset.testConnectionState === "CONNECTED";

export const isScriptRunning = () => app()?.dataset.testScriptState === "running";

/** @param {() => void} action */
export function whenReconnected(action) {
  const root = app();
  if (!root) return;
  const observer = new MutationObserver(() => root.dataset.testConnectionState === "CONNECTED" && action());
  observer.observe(root, { attributeFilter: ["data-test-connection-state"] });
}

/** Streamlit's "Connection error" would cover a board and a table that still work. We show a notice instead. */
export function dismissConnectionError() {
  if (app()?.dataset.testConnectionState === "CONNECTED") return;
  const close = document.querySelector("[data-testid=stDialog] button[aria-label=Close]");
  /** @type {HTMLElement | null} */ (close)?.click();
}
