// The state of Streamlit's websocket. A component is not told it, so it is read from the app's root element.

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

const PRESSABLE =
  "[role=option], :is([data-testid=stCheckbox], [data-testid=stRadio]) label, " +
  ":is([data-testid=stButton], [data-testid=stButtonGroup]) button";

/** Streamlit's own widgets send each choice once, and do not notice if it is lost. @param {() => void} action */
export function whenWidgetIsUsed(action) {
  /** @type {(event: Event, selector: string) => void} */
  const notice = ({ target }, selector) => {
    const isWidget = target instanceof Element && target.closest(selector);
    if (isWidget && !target.closest(".controls, [data-testid=stForm]")) action();
  };
  document.addEventListener("pointerup", (event) => notice(event, PRESSABLE), true);
  document.addEventListener("change", (event) => notice(event, "input"), true);
  document.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && notice(event, `input, ${PRESSABLE}`),
    true,
  );
}
