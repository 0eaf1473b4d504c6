import { withBatch } from "../model/state.js";
import type { Store } from "../model/store.js";
import type { BatchUpdate } from "./protocol.js";
import { Runner } from "./runner.js";

/** Checks the open collection for as long as the state says that it is running. */
export function runBatches(store: Store): void {
  const runner = new Runner();

  const receive = (reply: unknown) => {
    const update = reply as BatchUpdate;
    store.update((state) => {
      const known = state.batch?.problems ?? [];
      const problems = update.problems.length > 0 ? [...known, ...update.problems] : known;
      return withBatch(state, { ...update, problems });
    });
    return update.phase !== "running";
  };
  const fail = () => store.update((state) => withBatch(state, { phase: "failed" }));

  store.watch(
    ({ batch }) => [batch?.phase === "running" ? batch.job : null],
    (job) => {
      if (job) runner.run({ name: "checkAll", job }, receive, fail);
      else runner.stop();
    },
  );
}
