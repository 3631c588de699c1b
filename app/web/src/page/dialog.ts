import { button, element, setText } from "./elements";

interface Question {
  heading: string;
  body: (Node | string)[];
  /** The first is the usual answer. */
  choices: [label: string, action: () => void][];
  /** The answer that does nothing, as Escape does. */
  dismissal: string;
  /** Makes that the usual answer instead, so that a stray Enter loses nothing. */
  risky?: boolean;
  /** Called if the question goes away without a choice. */
  dismissed?: (() => void) | undefined;
}

const dialog = element("question", HTMLDialogElement);

let onDismissal: (() => void) | undefined;

dialog.addEventListener("close", () => {
  if (!dialog.open) withdrawQuestion();
});

dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  dialog.querySelector<HTMLElement>("#answers .primary")?.click();
});

export function withdrawQuestion(): void {
  const dismissed = onDismissal;
  onDismissal = undefined;
  dialog.close();
  element("question-body", HTMLElement).replaceChildren();
  dismissed?.();
}

export function isAsking(): boolean {
  return dialog.open;
}

export function ask({ heading, body, choices, dismissal, risky, dismissed }: Question): void {
  const buttons = choices.map(([label, action], index) => {
    const chosen = (): void => {
      onDismissal = undefined;
      withdrawQuestion();
      action();
    };
    return button(label, chosen, index === 0 && !risky ? "primary" : "");
  });
  const dismiss = button(dismissal, withdrawQuestion, risky ? "primary" : "");
  withdrawQuestion();
  onDismissal = dismissed;
  setText("question-heading", heading);
  element("question-body", HTMLElement).replaceChildren(...body);
  element("answers", HTMLElement).replaceChildren(...buttons, dismiss);
  dialog.showModal();
  if (risky) dismiss.focus();
}
