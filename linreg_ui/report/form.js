// The name and the reading are kept in this tab at every keystroke, and sent only with a download.

/** @param {{parentElement: HTMLElement, data: string,
 *   setTriggerValue: (name: string, value: unknown) => void}} component */
export default function handIn({ parentElement, data: session, setTriggerValue }) {
  const [name, reading] = ["name", "reading"].map((field) => {
    const box = /** @type {HTMLInputElement} */ (parentElement.querySelector(`[name=${field}]`));
    box.value = sessionStorage.getItem(`linreg-report-${field}`) ?? "";
    box.oninput = () => sessionStorage.setItem(`linreg-report-${field}`, box.value);
    return box;
  });
  for (const button of parentElement.querySelectorAll("button")) {
    button.onclick = () =>
      setTriggerValue("download", {
        session,
        zip: button.value === "zip",
        name: name.value,
        reading: reading.value,
      });
  }
}
