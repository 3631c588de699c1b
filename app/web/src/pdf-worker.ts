/** pdf.js's worker, with the reader's own security handler and ticks. */
import { serveSecurity } from "./standard/worker/questions";
import { saveTicks } from "./view/ticks";

serveSecurity();
saveTicks();
