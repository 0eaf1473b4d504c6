import type { Task } from "./protocol.js";

/** The function that the build wraps around this whole script. */
declare const sudokuPage: () => void;

let scriptUrl: string | undefined;

/** From file:// a worker cannot be started from a file, but it can from a Blob. */
function startWorker(): Worker {
  scriptUrl ??= URL.createObjectURL(
    new Blob([`(${sudokuPage.toString()})()`], { type: "text/javascript" }),
  );
  return new Worker(scriptUrl);
}

/** Runs one task at a time in a worker. A task that is stopped or replaced is never heard from. */
export class Runner {
  private worker: Worker | null = null;
  private isBusy = false;

  /** `receive` returns whether the task is finished. */
  run(task: Task, receive: (reply: unknown) => boolean, fail: () => void): void {
    this.stop();
    try {
      this.worker ??= startWorker();
    } catch {
      fail();
      return;
    }
    this.isBusy = true;
    this.worker.onmessage = ({ data }) => {
      if (receive(data)) this.isBusy = false;
    };
    this.worker.onerror = () => {
      this.stop();
      fail();
    };
    this.worker.postMessage(task);
  }

  /** A search never yields, so the only way to stop one is to end its worker. */
  stop(): void {
    if (!this.worker || !this.isBusy) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = null;
    this.isBusy = false;
  }
}
