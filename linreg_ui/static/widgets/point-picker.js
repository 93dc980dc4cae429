// Picks the point nearest to a click or a tap on the R² lesson's charts.
// Plotly's own selection takes the point last hovered over, which on a phone is the one tapped before.

const RADIUS = 44;
const TAP_MOVEMENT = 10;

/** @param {{setStateValue: (name: string, value: unknown) => void}} component */
export default function render({ setStateValue }) {
  /** @type {{chart: Element, x: number, y: number} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  function down({ target, clientX: x, clientY: y }) {
    const chart = target instanceof Element && target.closest("[class*=st-key-pick-]");
    press = chart ? { chart, x, y } : null;
  }
  /** @param {PointerEvent} event */
  function up({ clientX: x, clientY: y }) {
    if (!press || Math.hypot(x - press.x, y - press.y) > TAP_MOVEMENT) return;
    const distances = [...press.chart.querySelectorAll(".scatterlayer .trace:first-child .point")].map(
      (mark) => {
        const box = mark.getBoundingClientRect();
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      },
    );
    const nearest = Math.min(...distances);
    if (nearest <= RADIUS) setStateValue("message", { point: distances.indexOf(nearest), at: Date.now() });
  }
  // Assigned and not added, since this runs again when the theme changes.
  Object.assign(document.body, { onpointerdown: down, onpointerup: up });
  return () => Object.assign(document.body, { onpointerdown: null, onpointerup: null });
}
