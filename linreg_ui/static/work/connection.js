// The state of Streamlit's websocket, which it tells a component nothing of, but does write on its root element.

const app = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=stApp]"));

export const isConnected = () => app()?.dataset.testConnectionState === "CONNECTED";

export const isScriptRunning = () => app()?.dataset.testScriptState === "running";

/** @param {string} attribute @param {() => boolean} isSo @param {() => void} action */
function when(attribute, isSo, action) {
  const root = app();
  if (root) new MutationObserver(() => isSo() && action()).observe(root, { attributeFilter: [attribute] });
}

/** @param {() => void} action */
export const whenReconnected = (action) => when("data-test-connection-state", isConnected, action);

/** @param {() => void} action */
export const whenScriptRuns = (action) => when("data-test-script-state", isScriptRunning, action);

/** Streamlit's own widgets send each choice once, and do not notice if it is lost. @param {() => void} action */
export function whenWidgetIsUsed(action) {
  /** @type {(event: Event, selector: string) => void} */
  const notice = ({ target }, selector) => {
    if (target instanceof Element && target.closest(selector) && !target.closest(".controls, .st-key-way"))
      action();
  };
  const buttons = "[role=option], [data-testid=stButton] button, [data-testid=stButtonGroup] button";
  document.addEventListener("change", (event) => notice(event, "input"), true);
  document.addEventListener("click", (event) => notice(event, buttons), true);
}
