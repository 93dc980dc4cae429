// Lets tests and benchmarks wait until a page is idle. It depends on Streamlit's messages and test ids,
// and on the exported site's aria-busy.

// Names what the page has begun and not finished.
window.unfinishedWork ??= (() => {
  const unfinished = new Map();
  const wrap = (owner, name, wrapper) => {
    const original = owner[name];
    owner[name] = function (...given) {
      return wrapper(original.bind(this), given, this);
    };
  };
  const track = (promise, name) => {
    unfinished.set(promise, name);
    const end = () => unfinished.delete(promise);
    promise.then(end, end);
    return promise;
  };

  // Streamlit sends a widget's value, and a board ends a run of key presses, from a short timer.
  const LONGEST_TIMER_MS = 350;
  wrap(window, "setTimeout", (start, [action, delay, ...rest]) => {
    if (delay > LONGEST_TIMER_MS) return start(action, delay, ...rest);
    const timer = start(() => {
      unfinished.delete(timer);
      action(...rest);
    }, delay);
    unfinished.set(timer, "timer");
    return timer;
  });
  for (const name of ["clearTimeout", "clearInterval"])
    wrap(window, name, (clear, [timer]) => {
      unfinished.delete(timer);
      clear(timer);
    });

  wrap(Blob.prototype, "arrayBuffer", (read) => track(read(), "reading a file"));
  wrap(IDBDatabase.prototype, "transaction", (begin, given) => {
    const transaction = begin(...given);
    unfinished.set(transaction, "storage");
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => unfinished.delete(transaction));
    return transaction;
  });

  // Streamlit imports each component from a blob, and shows no sign of when its function has returned.
  window.trackComponent = (result) => track(Promise.resolve(result), "component");
  window.componentLoaded = (address) => unfinished.delete(address);
  wrap(URL, "createObjectURL", (create, [blob]) => {
    const address = create(blob);
    if (!blob.type?.includes("javascript")) return address;
    unfinished.set(address, "component's module");
    const code = `import render from "${address}";
            componentLoaded("${address}");
            export default (component) => trackComponent(render(component));`;
    return create(new Blob([code], { type: blob.type }));
  });

  // From Streamlit's BackMsg.proto and ForwardMsg.proto.
  const [RERUN_SCRIPT, NEW_SESSION, SCRIPT_FINISHED, EARLY_FOR_RERUN] = [11, 4, 6, 2];
  // The top-level fields of a message by number, each with its value or its length.
  const fieldsOf = (bytes) => {
    const fields = {};
    let at = 0;
    const varint = () => (bytes[at] > 127 ? bytes[at++] - 128 + 128 * varint() : bytes[at++]);
    while (at < bytes.length) {
      const [tag, value] = [varint(), varint()];
      fields[tag >> 3] = value;
      if (tag % 8 === 2) at += value;
    }
    return fields;
  };
  const sockets = new Map();
  const listenTo = (socket) => {
    const state = { awaited: "", unstarted: 0, token: undefined, timer: 0 };
    sockets.set(socket, state);
    socket.addEventListener("message", ({ data }) => {
      if (typeof data === "string") {
        if (!state.token || JSON.parse(data).ack === state.token) state.awaited = "";
        return;
      }
      const fields = fieldsOf(new Uint8Array(data));
      if (NEW_SESSION in fields) {
        clearTimeout(state.timer);
        state.awaited = "end of the run";
        state.unstarted = Math.max(state.unstarted - 1, 0);
      } else if (state.awaited === "end of the run" && SCRIPT_FINISHED in fields) {
        if (fields[SCRIPT_FINISHED] === EARLY_FOR_RERUN) return;
        state.awaited = "";
        // Requests in quick succession may share a run or get one each, and no message says which.
        if (state.unstarted) state.timer = setTimeout(() => (state.unstarted = 0), LONGEST_TIMER_MS);
      }
    });
    return state;
  };
  wrap(WebSocket.prototype, "send", (send, [data], socket) => {
    const state = sockets.get(socket) ?? listenTo(socket);
    if (typeof data === "string") {
      Object.assign(state, { awaited: "reply from the class", token: JSON.parse(data).token });
    } else if (RERUN_SCRIPT in fieldsOf(data)) {
      Object.assign(state, { awaited: "start of the run", unstarted: state.unstarted + 1 });
    }
    send(data);
  });

  return () => [
    ...unfinished.values(),
    ...[...sockets].flatMap(([socket, { awaited }]) =>
      awaited && socket.readyState === WebSocket.OPEN ? [awaited] : [],
    ),
  ];
})();

window.untilIdle = async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const reasonsToWait = () => {
    const app = document.querySelector("[data-testid=stApp]")?.dataset;
    const siteScreen = document.getElementById("screen");
    const online = Boolean(siteScreen) || app?.testConnectionState === "CONNECTED";
    const animations = document
      .getAnimations()
      .filter(
        ({ playState, playbackRate, effect }) =>
          playState === "running" && playbackRate && effect.getComputedTiming().endTime < Infinity,
      );
    for (const animation of animations) animation.finish();
    const signs = {
      // The join page and the applet have a #board, and no Streamlit.
      script: !siteScreen && !document.getElementById("board") && app?.testScriptState !== "notRunning",
      "the site's Python": siteScreen && siteScreen.ariaBusy !== "false",
      animation: animations.length,
      "a movement on a board": document.documentElement.hasAttribute("data-moving"),
      skeleton: all("[data-testid=stSkeleton]").length,
      board: all("[data-testid=stBidiComponentIsolated]").some(
        (part) => !part.shadowRoot?.querySelector(".board"),
      ),
      chart: all("[data-testid=stPlotlyChart]").some((chart) => !chart.querySelector(".main-svg")),
      "saved work": online && all(".st-key-notices:not(:has([data-settled]))").length,
    };
    // With no connection, the timer for the next attempt is always running.
    const work = unfinishedWork().filter((name) => online || name !== "timer");
    return [...work, ...Object.keys(signs).filter((name) => signs[name])];
  };
  // One step often starts the next from a queued task or a resize, so two idle frames must agree.
  const deadline = performance.now() + 120000;
  for (let idleFrames = 0; idleFrames < 2; ) {
    const reasons = reasonsToWait();
    await new Promise(requestAnimationFrame);
    if (!reasons.length) await new Promise((done) => requestIdleCallback(done, { timeout: 500 }));
    reasons.push(...reasonsToWait());
    idleFrames = reasons.length ? 0 : idleFrames + 1;
    if (reasons.length && performance.now() > deadline)
      throw new Error(`The page never settled. It was waiting for: ${reasons.join(", ")}.`);
  }
};
