export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} called ${id}`);
  return found;
}

export function setText(id: string, text: string): void {
  element(id, HTMLElement).textContent = text;
}

export function setShown(id: string, shown: boolean): void {
  element(id, HTMLElement).hidden = !shown;
}

export function onClick(id: string, action: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", action);
}

/** Gives `action` the file each time that one is picked, even the same one again. */
export function onPick(id: string, action: (file: File) => void): void {
  const input = element(id, HTMLInputElement);
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) action(file);
  });
}

export function setProgress(id: string, fraction: number | undefined): void {
  const bar = element(id, HTMLProgressElement);
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}
