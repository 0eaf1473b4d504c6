import { load } from "../model/actions.js";
import { draftOf } from "../model/draft.js";
import type { Sheet } from "../model/sheet.js";
import { notify } from "../model/state.js";
import type { Store } from "../model/store.js";
import { decodeLink, encodeLink } from "./link.js";

const REFUSALS = {
  damaged: "This link is damaged, so its grid was not opened. Part of it may be missing.",
  newer: "This link was made by a newer version of this page, so its grid was not opened.",
};

const pageAddress = () => location.href.replace(/#.*/, "");

/** Puts the link to a sheet in the address bar, and returns it. */
export function publishLink(sheet: Sheet): string {
  history.replaceState(null, "", `${pageAddress()}#${encodeLink(sheet)}`);
  return location.href;
}

/** Opens the link in the address, now and whenever it changes. */
export function followAddress(store: Store): void {
  const openLink = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    const sheet = decodeLink(fragment);
    store.update(
      typeof sheet === "string" ? notify("error", REFUSALS[sheet]) : load(draftOf(sheet)),
    );
  };
  openLink();
  addEventListener("hashchange", openLink);

  // A link left in the address would replace later work at the next reload.
  store.onChange(
    ({ draft }) => [draft],
    ({ sheet, content }) => {
      const isCurrent = content.kind === "grid" && location.hash === `#${encodeLink(sheet)}`;
      if (location.hash && !isCurrent) history.replaceState(null, "", pageAddress());
    },
  );
}
