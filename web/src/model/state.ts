import { analyze, validate } from "sudoku-validator-wasm";
import type { Analysis, Fix, Validation, Violation } from "sudoku-validator-wasm";
import { startBatch } from "./batch.js";
import type { Batch } from "./batch.js";
import { draftOf } from "./draft.js";
import type { Draft } from "./draft.js";
import { attemptRulesOf, blankSheet, countFilled, gridOf, rulesOf } from "./sheet.js";

/** Whether an unfinished grid can be finished. */
export type Outlook = Exclude<Analysis["status"], "unreadable"> | "searching";

/** What the page tells only when asked. */
export type Question = "mistake" | "differences" | "contradiction";

export type Answer =
  | { kind: "fix"; message: string; fixes: Fix[] }
  | { kind: "differences" | "contradiction"; message: string; cells: number[] }
  | { kind: "none"; message: string };

/** What is known about the draft. It is replaced whole when the draft changes. */
export interface Findings {
  /** Null where there is no grid to judge. */
  validation: Validation | null;
  outlook: Outlook | null;
  question: Question | null;
  answer: Answer | null;
}

export interface Notice {
  tone: "info" | "error";
  message: string;
}

interface Step {
  draft: Draft;
  cursor: number;
}

export interface State extends Step {
  findings: Findings;
  past: Step[];
  future: Step[];
  /** The last change was typing in the text box, and more of it joins the same step. */
  isTypingText: boolean;
  /** A digit just typed on the board, which a second may follow. */
  firstDigit: number | null;
  /** The violation that is pointed at. */
  lit: Violation | null;
  batch: Batch | null;
  notice: Notice | null;
}

const MOST_STEPS = 1000;

/** Settles any classic 9×9 within a frame, so that its verdict appears whole, with no flicker. */
const GLANCE_MS = 5;

function examine({ sheet, content }: Draft): Findings {
  const findings = { validation: null, outlook: null, question: null, answer: null };
  if (content.kind !== "grid" || (countFilled(sheet.cells) === 0 && !sheet.givens)) return findings;

  const validation = validate(gridOf(sheet), attemptRulesOf(sheet));
  if (validation.status !== "incomplete") return { ...findings, validation };
  const { status } = analyze(gridOf(sheet), { ...rulesOf(sheet), timeoutMs: GLANCE_MS });
  const outlook = status === "undecided" || status === "unreadable" ? "searching" : status;
  return { ...findings, validation, outlook };
}

export const initialState = (draft = draftOf(blankSheet())): State => ({
  draft,
  cursor: 0,
  findings: examine(draft),
  past: [],
  future: [],
  isTypingText: false,
  firstDigit: null,
  lit: null,
  batch: startBatch(draft),
  notice: null,
});

function show(state: State, { draft, cursor }: Step): State {
  const isSameCollection = draft.collection === state.draft.collection;
  return {
    ...state,
    draft,
    cursor: cursor < draft.sheet.cells.length ? cursor : 0,
    findings: examine(draft),
    isTypingText: false,
    firstDigit: null,
    lit: null,
    batch: isSameCollection ? state.batch : startBatch(draft),
    notice: null,
  };
}

const stepOf = ({ draft, cursor }: State): Step => ({ draft, cursor });

/** Changes the draft within the current step of the history. */
export const amend = (state: State, draft: Draft): State =>
  show(state, { draft, cursor: state.cursor });

/** Changes the draft as a step that can be undone. */
export const commit = (state: State, draft: Draft): State => ({
  ...amend(state, draft),
  past: [stepOf(state), ...state.past.slice(0, MOST_STEPS - 1)],
  future: [],
});

export function undo(state: State): State {
  const [step, ...past] = state.past;
  return step ? { ...show(state, step), past, future: [stepOf(state), ...state.future] } : state;
}

export function redo(state: State): State {
  const [step, ...future] = state.future;
  return step ? { ...show(state, step), future, past: [stepOf(state), ...state.past] } : state;
}

export const withFindings = (state: State, findings: Partial<Findings>): State => ({
  ...state,
  findings: { ...state.findings, ...findings },
});

export const withBatch = (state: State, batch: Partial<Batch>): State => ({
  ...state,
  batch: state.batch && { ...state.batch, ...batch },
});

export const notify =
  (tone: Notice["tone"], message: string) =>
  (state: State): State => ({ ...state, notice: { tone, message } });

const NO_VIOLATIONS: Violation[] = [];

export const violationsOf = ({ findings: { validation } }: Pick<State, "findings">): Violation[] =>
  validation?.status === "invalid" ? validation.violations : NO_VIOLATIONS;
