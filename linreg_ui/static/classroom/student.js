// A student's screen: the instructor's points, their own line, and nothing else until the reveal.

import { drawErrors } from "../board/parts/errors.js";
import { boardLayout } from "../board/parts/layout.js";
import { fixedLine, myLine } from "../board/parts/lines.js";
import { missPanel, missSummary } from "../board/parts/miss.js";
import { equationReadout, lineSummary, liveText, sseReadout } from "../board/parts/readouts.js";
import { drawPoints, scatterPlot } from "../board/parts/scatter.js";
import { lineSliders } from "../board/parts/sliders.js";
import { button, div, html } from "../common/dom.js";
import { randomId } from "../work/storage.js";
import { studentKeyIn, unsentLineIn } from "./keys.js";
import { ClassSocket } from "./socket.js";

/** @import {StudentView} from "./socket.js" */

/** @param {ClassPage} page @param {string} code @param {(reason: string) => void} onClosed */
export function studentScreen(page, code, onClosed) {
  const { screens } = page;
  const slot = studentKeyIn(code);
  const student = slot.get() ?? randomId();
  slot.set(student);
  /** @type {StudentView} */ let view;
  /** @type {Model | null} */ let model = null;
  /** @type {Line} */ let start;
  /** Why the latest line was not taken. The server says so only once. */
  let refusal = "";
  const kept = unsentLineIn(code);
  /** The latest line, until the server has answered for it.
   * @type {{round: number, line: Line, token: string} | null} */
  let unsent = JSON.parse(kept.get() ?? "null");

  /** @param {NonNullable<typeof unsent>} message */
  function send(message) {
    unsent = message;
    // Where it cannot be stored, a reload would lose it.
    window.onbeforeunload = kept.set(JSON.stringify(message)) ? null : (event) => event.preventDefault();
    socket.replace(message);
  }

  function dropUnsent() {
    [unsent, window.onbeforeunload] = [null, null];
    kept.forget();
  }

  function status() {
    if (!socket.online) return "Reconnecting… Your line will be sent when the class is back in reach.";
    if (view.revealed) return `Here is the best line.${view.line ? "" : " You sent no line in this round."}`;
    if (unsent && !view.locked) return "Sending your line…";
    if (refusal) return refusal;
    if (view.locked) return "The round is locked.";
    return view.line
      ? "Your line is in. You can improve it until the round is locked."
      : "Drag the line to make the SSE as small as you can. Letting go sends it.";
  }

  function leave() {
    dropUnsent();
    socket.replace({ leave: true, token: randomId() });
    page.join("");
  }

  /** @param {StudentView} next */
  function receive(next) {
    const isNewRound = next.round !== view?.round;
    if (isNewRound || next.ack !== view.ack || (view.locked && !next.locked)) refusal = "";
    [view, refusal] = [next, next.refused ?? refusal];
    if (next.ack === unsent?.token) dropUnsent();
    if (next.task && isNewRound) {
      start = next.task.start;
      model = screens.show((model) => studentBoard(model, () => view, status, leave), next.task);
      model.send = (change) => {
        send({ round: next.round, line: /** @type {typeof start} */ (change.line), token: randomId() });
        return 0; // Replies apply at once, since an unsent line is drawn in place of the server's.
      };
    }
    if (!model) return;
    const line = (unsent?.round === view.round && !view.locked ? unsent.line : view.line) ?? start;
    model.receive({ ...model.data, line, revealed: view.revealed });
    // A lock applies even during a drag.
    if (view.locked && model.busy) model.end();
    if (view.locked) Object.assign(model, { line, revealed: view.revealed });
    model.redraw();
  }

  screens.say("Joining the class…");
  /** @type {ClassSocket<StudentView>} */
  const socket = new ClassSocket(
    { code, student },
    {
      view: receive,
      offline: () => screens.redraw(),
      closed({ closed }) {
        slot.forget();
        dropUnsent();
        onClosed(model ? "This class has ended." : closed);
      },
    },
  );
  screens.socket = socket;
  if (unsent) send(unsent);
}

/** @param {Model} model @param {() => StudentView} view @param {() => string} status @param {() => void} leave */
function studentBoard(model, view, status, leave) {
  const plot = scatterPlot(model);
  const sampleNote = drawErrors(model, plot, () => "residuals");
  drawPoints(model, plot);
  fixedLine(plot, "best-line", () => (model.revealed ? model.bowl.best : null));
  myLine(model, plot);
  const sliders = html("fieldset", { "aria-label": "Your line" }, lineSliders(model));

  const moveLine = model.setLine.bind(model);
  model.setLine = (line) => view().locked || moveLine(line);
  model.watch(
    () => [view().locked],
    () => {
      sliders.disabled = view().locked;
      plot.element.classList.toggle("locked", view().locked);
    },
  );
  const equation = equationReadout(model, "my-line", "Your line", () => model.line);
  const panel = div("panel", equation, sseReadout(model), missPanel(model), sliders);
  const tools = [sampleNote, div("buttons", button("Leave the class", leave))];
  return div(
    "student",
    liveText(model, () => `Round ${view().round} · You are ${view().name}`, {
      class: "who",
      "data-testid": "who",
    }),
    liveText(model, status, { class: "status", role: "status", "data-testid": "class-status" }),
    boardLayout(model, plot, panel, tools, () => `${lineSummary(model)} ${missSummary(model)}`),
  );
}
