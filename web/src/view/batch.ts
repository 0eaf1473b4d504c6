import type { RecordReport, RecordStatus } from "sudoku-validator-wasm";
import { clear, pickProblem, recheck } from "../model/actions.js";
import { MOST_PROBLEMS, countFailed } from "../model/batch.js";
import type { Batch } from "../model/batch.js";
import { withBatch } from "../model/state.js";
import type { Store } from "../model/store.js";
import { counted, numeral, withWindows } from "../model/words.js";
import { button, byId, element, onPress, setAttribute, setEnabled, setText } from "./dom.js";

const PAGE_LENGTH = 8;

const FAILURE_NAMES: [RecordStatus, string][] = [
  ["invalid", "broken"],
  ["incomplete", "unfinished"],
  ["unreadable", "unreadable"],
  ["unsolvable", "with no solution"],
  ["multiple", "with several solutions"],
  ["undecided", "undecided"],
];

function drawCounts(batch: Batch): void {
  const itemOf = (count: number, name: string) =>
    element("li", {}, element("strong", {}, numeral(count)), ` ${name}`);
  const failures = FAILURE_NAMES.flatMap(([status, name]) => {
    const count = batch.failures[status];
    return count ? [itemOf(count, name)] : [];
  });
  const passed = Math.max(batch.records - countFailed(batch), 0);
  byId("counts").replaceChildren(itemOf(passed, "passed"), ...failures);
}

function drawPager(batch: Batch): void {
  const { problems, page } = batch;
  const failed = countFailed(batch);
  const end = Math.min((page + 1) * PAGE_LENGTH, problems.length);
  const limit = failed > MOST_PROBLEMS ? "the first " : "";
  byId("pager").hidden = problems.length <= PAGE_LENGTH;
  setText(byId("page"), `${page * PAGE_LENGTH + 1}–${end} of ${limit}${numeral(problems.length)}`);
  setEnabled(byId("previous-page"), page > 0);
  setEnabled(byId("next-page"), end < problems.length);
}

function drawBatch(batch: Batch | null): void {
  const panel = byId("batch");
  const isRunning = batch?.phase === "running";
  // The focus must not vanish with the control that had it.
  const leaving = batch ? byId("progress-row") : panel;
  if (!isRunning && leaving.contains(document.activeElement)) byId("verdict").focus();

  panel.hidden = !batch;
  if (!batch) return;
  setText(byId("batch-name"), batch.job.collection.name);
  byId("progress-row").hidden = !isRunning;
  byId("progress", HTMLProgressElement).value = batch.progress;
  byId("unique", HTMLInputElement).checked = batch.job.options.unique;
  const stop = batch.phase === "cancelled" ? "Cancelled" : "Reading failed";
  byId("stopped").hidden = isRunning || batch.phase === "done";
  setText(byId("stopped"), `${stop} after ${counted(batch.records, "grid")}.`);
  drawCounts(batch);
  drawPager(batch);
}

function mountProblems(store: Store): void {
  const itemOf = (problem: RecordReport) => {
    const pick = () => {
      store.update(pickProblem(problem));
      // Only as far as needed, so that beside the board the list stays under the pointer.
      byId("play").scrollIntoView({ block: "nearest" });
    };
    const line = element("b", {}, `Line ${numeral(problem.line)}`);
    const reason = element("span", {}, withWindows(problem.message ?? problem.status));
    return { problem, control: button("problem", pick, line, " ", reason) };
  };
  const onPage = ({ problems, page }: Batch) =>
    problems.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);

  let items: ReturnType<typeof itemOf>[] = [];
  store.watch(
    ({ batch }) => [batch],
    (batch) => {
      const problems = batch ? onPage(batch) : [];
      // Rows stay put while the count runs, so that one can be clicked or keep the focus.
      if (items[0]?.problem !== problems[0]) {
        items = [];
        byId("problems").replaceChildren();
      }
      const added = problems.slice(items.length).map(itemOf);
      items.push(...added);
      byId("problems").append(...added.map(({ control }) => element("li", {}, control)));
      for (const { problem, control } of items) {
        setAttribute(control, "aria-current", problem === batch?.picked);
      }
    },
  );
}

export function mountBatch(store: Store): void {
  const turnPage = (step: number) => () =>
    store.update((state) => withBatch(state, { page: (state.batch?.page ?? 0) + step }));
  onPress("previous-page", turnPage(-1));
  onPress("next-page", turnPage(1));
  onPress("cancel", () => store.update((state) => withBatch(state, { phase: "cancelled" })));
  onPress("close-batch", () => store.update(clear));
  const unique = byId("unique", HTMLInputElement);
  unique.addEventListener("change", () => store.update(recheck(unique.checked)));

  store.watch(({ batch }) => [batch], drawBatch);
  mountProblems(store);
}
