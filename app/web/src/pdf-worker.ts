/** pdf.js's worker, with the reader's own security handler. */
import { serveSecurity } from "./standard/worker/questions";

serveSecurity();
