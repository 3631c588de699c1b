import type { Table } from "../messages";
import { element, onClick, setProgress, setShown, setText } from "./elements";
import { Job, type Outcome } from "./job";

let job: Job | undefined;

function addHeading(row: HTMLTableRowElement, scope: string, text: string): void {
  row.append(Object.assign(document.createElement("th"), { scope, textContent: text }));
}

function tableElement({ caption, columns, rows }: Table): HTMLTableElement {
  const table = document.createElement("table");
  table.createCaption().textContent = caption;
  const head = table.createTHead().insertRow();
  for (const column of columns) addHeading(head, "col", column);
  const body = table.createTBody();
  const digits = { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
  for (const { label, values } of rows) {
    const row = body.insertRow();
    addHeading(row, "row", label);
    for (const value of values) row.insertCell().textContent = value.toLocaleString("en", digits);
  }
  return table;
}

function setJob(next: Job | undefined): void {
  job?.end();
  job = next;
  setText("measure", job ? "Stop" : "Run the benchmark");
  setProgress("measure-progress", 0);
  setShown("measure-progress", job !== undefined);
}

function finish(outcome: Outcome): void {
  setJob(undefined);
  if (outcome.kind === "refused") setText("measure-problem", outcome.message);
  if (outcome.kind === "measured")
    element("results", HTMLElement).replaceChildren(...outcome.tables.map(tableElement));
}

export function startBenchmark(): void {
  onClick("measure", () => {
    setText("measure-problem", "");
    const progress = (_: unknown, fraction?: number): void => {
      setProgress("measure-progress", fraction);
    };
    setJob(job ? undefined : new Job(progress, finish));
    job?.send({ kind: "benchmark" });
  });
}
