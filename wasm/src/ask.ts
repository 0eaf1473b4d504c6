import { sendGrid } from "./input.js";
import { OPTION_NAMES, engineWith, timeoutOf } from "./options.js";
import { Reply, withReading } from "./reply.js";
import type { Options, Reading, Result } from "./types.js";

/** Question in wasm/bindings/answers.hpp. */
export const enum Question {
  Validate,
  Candidates,
  Analyze,
  Explain,
  CountSolutions,
  FindMistakes,
}

/** Has the core read a grid and answer a question about it, and shapes the reply with `read`. */
export function ask<T extends object>(
  question: Question,
  grid: unknown,
  options: Options | undefined,
  read: (reply: Reply, reading: Reading) => T,
  limit = 0,
  optionNames = OPTION_NAMES,
): Result<T> {
  const engine = engineWith(options, optionNames);
  const { form, length } = sendGrid(engine, grid);
  const address = engine.call.ask(question, form, length, timeoutOf(options), limit);
  const reply = new Reply(engine, address);
  const record = reply.record();
  return "error" in record ? record : withReading(read(reply, record), record);
}
