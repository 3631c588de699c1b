/**
 * Runs in pdf.js's worker. pdf.js shows a tick in a box that has no picture of one (an appearance),
 * but saves none, so other readers would show an empty box. This saves one, drawn without a font.
 */
import {
  ButtonWidgetAnnotation,
  type Changes,
  Dict,
  StringStream,
  type XRef,
} from "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { dictOf, nameOf, streamOf } from "../standard/worker/objects";

/** In a square whose side is 1. A line of no length with round ends is a dot. */
const TICK = "0.12 w 0.2 0.5 m 0.42 0.26 l 0.8 0.76 l S";
const DOT = "0.5 w 0.5 0.5 m 0.501 0.5 l S";

function appearance(button: ButtonWidgetAnnotation, isOn: boolean): StringStream {
  const isTurned = button.rotation % 180 !== 0;
  const [width, height] = isTurned ? [button.height, button.width] : [button.width, button.height];
  const side = Math.min(width, height);
  const square = [side, 0, 0, side, (width - side) / 2, (height - side) / 2];
  const { radioButton } = button.data;
  const frame = `q ${button.getBorderAndBackgroundAppearances(null, radioButton)} Q`;
  const mark = `${square.map((n) => n.toFixed(3)).join(" ")} cm 0 G 1 J 1 j ${radioButton ? DOT : TICK}`;
  const dict = new Dict();
  dict.setIfName("Subtype", "Form");
  dict.set("BBox", [0, 0, width, height]);
  dict.set("Matrix", button.getRotationMatrix());
  dict.set("Resources", new Dict());
  return new StringStream(isOn ? `${frame} ${mark}` : frame, dict);
}

function addAppearances(button: ButtonWidgetAnnotation, xref: XRef, changes: Changes): void {
  const widget = dictOf(changes.get(button.ref)?.data);
  const state = nameOf(widget?.get("AS"));
  if (!widget || state === undefined || state === "Off") return;
  const appearances = dictOf(widget.get("AP"))?.clone() ?? new Dict();
  const states = dictOf(appearances.get("N"))?.clone() ?? new Dict();
  if (streamOf(states.get(state))) return;
  for (const name of [state, "Off"]) {
    if (streamOf(states.get(name))) continue;
    const ref = xref.getNewTemporaryRef();
    changes.put(ref, { data: appearance(button, name === state) });
    states.set(name, ref);
  }
  appearances.set("N", states);
  widget.set("AP", appearances);
}

export function saveTicks(): void {
  const { prototype } = ButtonWidgetAnnotation;
  const { save } = prototype;
  prototype.save = async function (evaluator, task, entries, changes) {
    // Only its appearance names a radio button's state, and pdf.js fails to save without a name.
    this._onStateName ??= `On${this.ref.num}`;
    await save.call(this, evaluator, task, entries, changes);
    addAppearances(this, evaluator.xref, changes);
  };
}
