// What outlives a reload. Secrets stay in the browser's storage; only the class's code is in the address.

/** `crypto.randomUUID` is missing on the plain http of a classroom's network. */
export const randomSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** Named by path too, as one host may serve several copies of the app. @param {string} name */
function stored(name) {
  const slot = `linreg-lab ${new URL(".", document.baseURI).pathname} ${name}`;
  return {
    get: () => localStorage.getItem(slot),
    /** @param {string} value */
    set: (value) => localStorage.setItem(slot, value),
    forget: () => localStorage.removeItem(slot),
  };
}

export const hostKey = stored("instructor");

/** The same seat, whether the code was scanned or typed. @param {string} code */
export const seatIn = (code) => stored(`seat ${code.toUpperCase().replace(/[^0-9A-Z]/g, "")}`);

export const codeInAddress = () =>
  new URLSearchParams(location.hash.slice(1)).get("class")?.slice(0, 40) ?? "";

/** The rest of the address is the student's own data and line, and stays. @param {string} code */
export function putCodeInAddress(code) {
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  address.searchParams.set("join", "1");
  fragment.set("class", code);
  address.hash = String(fragment);
  history.replaceState(history.state, "", address);
}
