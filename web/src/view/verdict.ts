import type { Batch } from "../model/batch.js";
import type { Draft } from "../model/draft.js";
import { violationsOf } from "../model/state.js";
import type { Findings, State } from "../model/state.js";
import type { Store } from "../model/store.js";
import { verdictOf } from "../model/verdict.js";
import type { Offer } from "../model/verdict.js";
import { button, byId, element, setText } from "./dom.js";

function drawOffers(store: Store, offers: Offer[]): void {
  const list = byId("offers");
  const hadFocus = list.contains(document.activeElement);
  const buttons = offers.map(({ label, change }) =>
    button("button", () => store.update(change), label),
  );
  if (offers[0]?.label !== "Hide") buttons[0]?.classList.add("is-primary");
  list.replaceChildren(...buttons);
  if (hadFocus) (buttons[0] ?? byId("verdict")).focus({ preventScroll: true });
}

function drawAnswer({ findings: { question, answer } }: State): void {
  const target = byId("answer");
  target.dataset["kind"] = answer?.kind ?? "none";
  setText(target, question ? (answer?.message ?? "Looking…") : "");
}

/** What the reader inferred or skipped, and what the check has to add. */
function drawNotes({ draft: { content }, findings: { validation } }: State): void {
  const notes = [
    // The check repeats its note on the box shape for as long as that holds.
    ...(content.kind === "grid" ? content.notes : []).filter((n) => n.code !== "other-box-shape"),
    ...(validation && "notes" in validation ? validation.notes : []),
  ];
  const messages = [...new Set(notes.map(({ message }) => message))];
  byId("notes").replaceChildren(...messages.map((message) => element("li", {}, message)));
}

export function mountVerdict(store: Store): void {
  store.watch<[Draft, Findings, Batch["phase"] | undefined]>(
    ({ draft, findings, batch }) => [draft, findings, batch?.phase],
    (draft) => {
      const { tone, title, detail, offers = [] } = verdictOf(store.state);
      const isBrief = violationsOf(store.state).length === 0 && draft.content.kind === "grid";
      byId("verdict").classList.toggle("is-brief", isBrief);
      byId("verdict").dataset["tone"] = tone;
      byId("verdict-icon", SVGUseElement).setAttribute("href", `#icon-${tone}`);
      setText(byId("verdict-title"), title);
      setText(byId("verdict-detail"), detail);
      drawAnswer(store.state);
      drawOffers(store, offers);
      drawNotes(store.state);
    },
  );
}
