import type { Progress, Reply, Request } from "../messages";

export type Outcome = Exclude<Reply, { kind: "progress" }>;

const workerUrl = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** A worker. Ending it stops its work at once, and frees the memory that held its keys. */
export class Job {
  private readonly worker = new Worker(workerUrl);

  constructor(progress: Progress, finished: (outcome: Outcome) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") progress(data.stage, data.fraction);
      else finished(data);
    };
    this.worker.onerror = () => {
      const message = "This browser cannot run the reader. Update it, or use the Featherlock app.";
      finished({ kind: "refused", reason: "system", message });
    };
  }

  send(request: Request): void {
    this.worker.postMessage(request);
  }

  end(): void {
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }
}
