// The notices at the foot of the window: a host's own, and those about storage and earlier work.

import { button, div, html, show, singleClickButton, write } from "../common/dom.js";
import { dataIn, when } from "../work/describe.js";
import { fetchWorkFromIframe, isInOtherSite, openInOwnTab } from "../work/own-tab.js";
import { sync } from "../work/sync.js";

fetchWorkFromIframe();

const CANNOT_SAVE = {
  blocked: "This browser does not let Linreg Lab save your work.",
  full: "This browser has no room to save your work.",
};

export const IN_IFRAME =
  "This page is inside another site. Some browsers, such as Safari, erase work that is saved here when they quit.";

const NOT_SENT =
  "Your work could not be sent to a new tab, and is still here. If no tab opened, allow pop-ups and try again. " +
  "If one did, the site around this page prevents it, so download your data or your hand-in and open it there.";

export const ownTabButton = () =>
  singleClickButton("Open in a tab of its own", () => {
    if (!openInOwnTab()) alert(NOT_SENT);
  });

/** One line, which shows while `words` gives any. @param {() => string} words @param {HTMLElement[]} buttons */
export function notice(words, ...buttons) {
  const text = html("p");
  const element = div("notice", text, div("buttons", ...buttons));
  sync.watch(() => {
    const now = words();
    write(text, now);
    show(element, Boolean(now));
  });
  return element;
}

function storageNotice() {
  let isRead = false;
  const { tab } = sync;
  const advice = "It lasts until you close or reload this tab, so download what you need first.";
  // For a line alone, the red words at the top are enough, and this would cover the sliders on a phone.
  const isHardToRedo = () => tab.entry.files.length > 0 || Boolean(tab.entry.homework?.student);
  const risk = () =>
    tab.problem
      ? `${CANNOT_SAVE[tab.problem]} ${advice}`
      : isInOtherSite() && isHardToRedo()
        ? IN_IFRAME
        : "";
  const words = () => (tab.hasWork && !isRead ? risk() : "");
  const dismiss = button("OK", () => {
    isRead = true;
    sync.refresh();
  });
  return notice(words, ...(isInOtherSite() ? [ownTabButton()] : []), dismiss);
}

/** Offers earlier work until the visitor starts on new work, and never in Present. */
function carryOnNotice() {
  /** @type {Entry | undefined} */ let latest;
  const offer = (/** @type {Entry | undefined} */ entry) => {
    latest = entry;
    sync.refresh();
  };
  sync.tab.others().then(([entry]) => offer(entry));
  const words = () => {
    if (sync.tab.hasWork) latest = undefined;
    const isWanted = sync.reply?.snapshot && !sync.reply.isPresenting && !sync.reply.openingFailed;
    return latest && isWanted ? `You were working on ${dataIn(latest)} (${when(latest.savedAt)}).` : "";
  };
  const carryOn = () => {
    if (latest) sync.carryOn(latest.id);
    offer(undefined);
  };
  return notice(
    words,
    button("Carry on", carryOn, { class: "primary" }),
    button("Not now", () => offer(undefined)),
  );
}

/** @param {HTMLElement[]} ownNotices The host's. */
export function allNotices(...ownNotices) {
  const element = html("div", { class: "controls notices", role: "status", "aria-atomic": false });
  element.append(...ownNotices, storageNotice(), carryOnNotice());
  sync.watch(() => element.toggleAttribute("data-settled", sync.isSettled));
  // On a phone, steps/steps.css leaves this much room for them.
  const tellHeight = () =>
    document.documentElement.style.setProperty("--notices", `${element.offsetHeight}px`);
  new ResizeObserver(tellHeight).observe(element);
  return element;
}
