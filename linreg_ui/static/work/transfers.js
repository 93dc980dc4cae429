// Files to and from linreg_ui/server/routes.py.

const NO_MEMORY = 507;

export const pause = (/** @type {number} */ milliseconds) =>
  new Promise((done) => setTimeout(done, milliseconds));

/** Resolves to the status, or to 0 if no answer came. `fetch` cannot report an upload's progress.
 * @param {ArrayBuffer} content @param {{visitor: string, request: string}} to
 * @param {(share: number) => void} onProgress @param {AbortSignal} signal @returns {Promise<number>} */
export const putFile = (content, { visitor, request }, onProgress, signal) =>
  new Promise((resolve) => {
    const upload = new XMLHttpRequest();
    upload.open("PUT", new URL("work-file", document.baseURI));
    upload.setRequestHeader("X-Visitor", visitor);
    upload.setRequestHeader("X-Request", request);
    upload.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    upload.onloadend = () => resolve(upload.status);
    signal.onabort = () => upload.abort();
    upload.send(new Blob([content]));
  });

/** Resolves to the file, to the server's words if it has no memory for the file, or to the status of
 * another refusal, which is 0 if no answer came.
 * @param {string} visitor @param {object} wanted @returns {Promise<Blob | string | number>} */
export async function fetchDownload(visitor, wanted) {
  try {
    const request = { method: "POST", headers: { "X-Visitor": visitor }, body: JSON.stringify(wanted) };
    const response = await fetch(new URL("work-download", document.baseURI), request);
    if (response.status === NO_MEMORY) return await response.text();
    return response.ok ? await response.blob() : response.status;
  } catch {
    return 0;
  }
}

/** No answer, or a proxy's word that the server is down. */
export const isUnreachable = (/** @type {number} */ status) => [0, 502, 503, 504].includes(status);
