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

/** Strings among `children` stay text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return make("button", { type: "button", dir: "auto", className, onclick }, label);
}

/** Gives `action` the files each time that some are picked, even the same ones again. */
export function onPick(id: string, action: (files: File[]) => void): void {
  const input = element(id, HTMLInputElement);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) action(files);
  });
}

export function isEditable(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("input, textarea, select");
}

export function setProgress(id: string, fraction: number | undefined): void {
  const bar = element(id, HTMLProgressElement);
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}
