// Saves a file once. The data is its name, a line break and its bytes.

let savedKey = "";

/** @param {{data: Uint8Array<ArrayBuffer>, key: string}} component */
export default function save({ data, key }) {
  if (savedKey === key) return;
  savedKey = key;
  const end = data.indexOf(10);
  const download = new TextDecoder().decode(data.subarray(0, end));
  const href = URL.createObjectURL(new Blob([data.subarray(end + 1)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
