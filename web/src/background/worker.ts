// The code that runs inside a worker.
import { analyze, checkAll, explain, findMistakes } from "sudoku-validator-wasm";
import type { RecordReport } from "sudoku-validator-wasm";
import { Duplicates, csvOf } from "../../../wasm/cli/report-rows.js";
import { decoderFor } from "../files.js";
import { NO_SUCH_FIELD } from "../model/fields.js";
import { LINK_AMONG_GRIDS, hasLink } from "../model/link.js";
import { MOST_PROBLEMS, kindOf } from "../model/list.js";
import type { Problem, Tally } from "../model/list.js";
import type { CheckTask, CheckUpdate, SliceRequest, Survey, Task } from "./protocol.js";

const SEARCHES = { analyze, explain, findMistakes };
const UPDATE_EVERY_MS = 80;
/** Enough of one slice to see the start of a link that runs into the next. */
const OVERLAP = 40;

class LinkFound extends Error {}

let receiveSlice: (bytes: Uint8Array) => void;

async function* slicesOf(source: number, size: number): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | undefined;
  for (let start = 0, text = ""; start < size;) {
    postMessage({ source, start } satisfies SliceRequest);
    const bytes = await new Promise<Uint8Array>((resolve) => (receiveSlice = resolve));
    if (bytes.length === 0) throw new Error("The file has become shorter.");
    decoder ??= decoderFor(bytes);
    text = text.slice(-OVERLAP) + decoder.decode(bytes, { stream: true });
    // A list has one set of switches, which a share link need not share.
    if (hasLink(text)) throw new LinkFound();
    start += bytes.length;
    yield bytes;
  }
}

/** The fields of a source's first row. It reads no further than that. */
async function findFieldNames(size: number): Promise<string[]> {
  const stop = new AbortController();
  let names: string[] = [];
  const onRecord = ({ error }: RecordReport) => {
    names = error?.fields ?? [];
    stop.abort();
  };
  // Any fault of the source shows again in the check itself.
  await checkAll(slicesOf(0, size), { fields: NO_SUCH_FIELD, onRecord, signal: stop.signal }).catch(
    () => null,
  );
  return names;
}

async function checkSources({ sources, answers, options }: CheckTask): Promise<void> {
  const total = sources.reduce((sum, [, size]) => sum + size, 0);
  const duplicates = new Duplicates();
  const rows: string[] = [];
  const tally: Tally = { progress: 0, records: 0, counts: {}, hasFullGrids: false };
  const unsent: Problem[] = [];
  const earlier = { bytes: 0, records: 0 };
  let sentAt = -Infinity;

  const send = (phase: CheckUpdate["phase"], refusal: CheckUpdate["refusal"] = null) => {
    const news = { problems: unsent.splice(0), report: [rows.splice(0).join("")] };
    postMessage({ ...tally, ...news, phase, refusal } satisfies CheckUpdate);
    sentAt = performance.now();
  };
  const onProgress = ({ bytes, records }: { bytes: number; records: number }) => {
    tally.progress = (earlier.bytes + bytes) / Math.max(total, 1);
    tally.records = earlier.records + records;
    if (performance.now() - sentAt >= UPDATE_EVERY_MS) send("running");
  };

  postMessage({ fieldNames: await findFieldNames(sources[0]?.[1] ?? 0) } satisfies Survey);
  try {
    for (const [source, [name, size]] of sources.entries()) {
      const onProblem = (report: RecordReport) => {
        const kind = kindOf(report);
        const count = (tally.counts[kind] = (tally.counts[kind] ?? 0) + 1);
        if (count <= MOST_PROBLEMS) unsent.push({ ...report, source });
      };
      const onRecord = (report: RecordReport) => {
        const [row, repeat] = duplicates.add(
          report.error?.input === "answers" && answers ? answers[0] : name,
          report,
        );
        rows.push(csvOf(row));
        const message = [report.message, repeat].filter(Boolean).join(" ");
        if (message) onProblem({ ...report, message });
      };
      const summary = await checkAll(slicesOf(source, size), {
        ...options,
        ...(options.report ? { onRecord } : { onProblem }),
        answers: answers && slicesOf(sources.length, answers[1]),
        onProgress,
        onWarning: () => (tally.hasFullGrids = true),
      });
      earlier.bytes += size;
      tally.records = earlier.records += summary.records;
      if (sources.length === 1) tally.roles = summary.fields;
    }
    send("done");
  } catch (error) {
    send("failed", error instanceof LinkFound ? LINK_AMONG_GRIDS : null);
  }
}

export function serveTasks(): void {
  addEventListener("message", ({ data }: MessageEvent<Task | Uint8Array>) => {
    if (data instanceof Uint8Array) receiveSlice(data);
    else if (data.name === "checkAll") void checkSources(data);
    else postMessage(SEARCHES[data.name](data.grid, data.options));
  });
}
