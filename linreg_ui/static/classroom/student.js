// A student's screen: the instructor's points, their own line, and nothing else until the reveal.

import { drawErrors } from "../board/parts/errors.js";
import { boardLayout } from "../board/parts/layout.js";
import { fixedLine, myLine } from "../board/parts/lines.js";
import { missPanel, missSummary } from "../board/parts/miss.js";
import { equationReadout, lineSummary, liveText, onlyWhen, sseReadout } from "../board/parts/readouts.js";
import { drawPoints, scatterPlot } from "../board/parts/scatter.js";
import { lineSliders } from "../board/parts/sliders.js";
import { button, div, html } from "../common/dom.js";
import { randomId } from "../work/storage.js";
import { ballot } from "./ballot.js";
import { studentKeyIn } from "./keys.js";
import { ClassSocket } from "./socket.js";
import { Unsent } from "./unsent.js";

/** @import {Screens} from "./screens.js" */
/** @import {StudentView} from "./socket.js" */

/** How long Leave the class waits for the server to hear of it. */
const LEAVE_MS = 1500;
const MAYBE_LOST = "Your last line or answer may not have arrived.";

/** @param {Screens} screens @param {string} code @param {(reason: string) => void} onClosed */
export function studentScreen(screens, code, onClosed) {
  const slot = studentKeyIn(code);
  const student = slot.get() ?? randomId();
  slot.set(student);
  /** @type {StudentView} */ let view;
  /** @type {Model | null} */ let model = null;
  /** @type {Line} */ let start;
  /** Why the latest line, and the latest vote, was not taken. The server says so only once. */
  const refusals = { line: "", vote: "" };
  let leaveToken = "";

  /** @type {ClassSocket<StudentView>} */
  const socket = new ClassSocket(
    { code, student },
    {
      view: receive,
      offline: () => (model ? screens.redraw() : screens.say("The class is out of reach. Trying again…")),
      closed({ closed, isOver }) {
        slot.forget();
        const reason = model && isOver ? "This class has ended." : closed;
        close(line.message || vote.message ? `${reason} ${MAYBE_LOST}` : reason);
      },
    },
  );
  /** @type {Unsent<{round: number, line: Line}>} */ const line = new Unsent("line", code, socket);
  /** @type {Unsent<{poll: number, vote: number}>} */ const vote = new Unsent("vote", code, socket);
  screens.socket = socket;
  screens.say("Joining the class…");

  /** @param {string} reason */
  function close(reason) {
    line.drop();
    vote.drop();
    onClosed(reason);
  }

  const left = () => screens.socket === socket && close("You have left the class.");
  function leave() {
    leaveToken ||= randomId();
    socket.replace({ leave: true, token: leaveToken }, "token");
    setTimeout(left, LEAVE_MS);
  }

  /** Once the best line is shown, it is compared with the student's last line, even one that was late. */
  function shownLine() {
    const unsent = line.message?.round === view.round ? line.message.line : null;
    const last = view.revealed ? (unsent ?? view.late) : view.locked ? null : unsent;
    return last ?? view.line ?? start;
  }

  function revealedStatus() {
    if (view.late && view.line)
      return "Your line arrived too late, so the class's results have your earlier line.";
    if (view.late) return "Your line arrived too late, so it is not in the class's results.";
    if (line.message) return "Sending your line…";
    return view.line ? "" : `You sent no line in this round. ${refusals.line}`;
  }

  function lineStatus() {
    if (!socket.online) return "Reconnecting… Your line will be sent when the class is back in reach.";
    if (view.revealed) return `Here is the best line. ${revealedStatus()}`;
    if (line.message && !view.locked) return "Sending your line…";
    if (view.late) return "The round was locked before that line arrived.";
    if (refusals.line) return refusals.line;
    if (view.locked) return "The round is locked.";
    return view.line
      ? "Your line is in. You can improve it until the round is locked."
      : "Drag the line to make the SSE as small as you can. Letting go sends it.";
  }

  /** A vote may be refused after its question has left the screen. */
  const boardStatus = () => `${lineStatus()} ${refusals.vote}`.trim();

  /** @param {Model} model */
  function build(model) {
    const question = ballot(model, {
      poll: () => view.poll,
      unsent: () => (vote.message && vote.message.poll === view.poll?.number ? vote.message.vote : null),
      isOnline: () => socket.online,
      refusal: () => refusals.vote,
      choose: (poll, option) => vote.send({ poll, vote: option }),
    });
    const who = () => `Round ${view.round} · You are ${view.name}`;
    return div(
      "student",
      liveText(model, who, { class: "who", "data-testid": "who" }),
      question,
      onlyWhen(
        model,
        () => view.poll === null,
        studentBoard(model, () => view, boardStatus),
      ),
      div("buttons", button("Leave the class", leave)),
    );
  }

  /** @param {StudentView} next */
  function receive(next) {
    if (next.ack === leaveToken) return left();
    const isNewRound = next.round !== view?.round;
    if (isNewRound || (view.locked && !next.locked)) refusals.line = "";
    if (isNewRound || next.poll?.number !== view?.poll?.number) refusals.vote = "";
    if (line.confirm(next.ack)) refusals.line = next.refused ?? "";
    if (vote.confirm(next.ack)) refusals.vote = next.refused ?? "";
    view = next;
    if (next.task && isNewRound) {
      start = next.task.start;
      model = screens.show(build, next.task);
      model.send = (change) => {
        refusals.vote = "";
        line.send({ round: next.round, line: /** @type {Line} */ (change.line) });
        return 0; // Replies apply at once, since an unsent line is drawn in place of the server's.
      };
    }
    if (!model) return;
    // A lock, or a question in the board's place, applies even during a drag.
    if ((view.locked || view.poll) && model.busy) model.end();
    model.receive({ ...model.data, line: shownLine(), revealed: view.revealed });
    model.redraw();
  }
}

/** @param {Model} model @param {() => StudentView} view @param {() => string} status */
function studentBoard(model, view, status) {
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
  return div(
    "",
    liveText(model, status, { class: "status", role: "status", "data-testid": "class-status" }),
    boardLayout(model, plot, panel, [sampleNote], () => `${lineSummary(model)} ${missSummary(model)}`),
  );
}
