import type { Store } from "../model/store.js";
import { byId, onPress, setText } from "./dom.js";

const INFO_MS = 5000;

/** A passing message. An error stays until it is dismissed or the work goes on. */
export function mountNotice(store: Store): void {
  const dismiss = () => store.update((state) => ({ ...state, notice: null }));
  const dismissButton = onPress("dismiss", dismiss);
  let timer: number | undefined;

  store.watch(
    ({ notice }) => [notice],
    (notice) => {
      clearTimeout(timer);
      if (notice?.tone === "info") timer = setTimeout(dismiss, INFO_MS);
      byId("notice").classList.toggle("is-shown", notice !== null);
      dismissButton.hidden = !notice;
      setText(byId("notice-text"), notice?.message ?? "");
    },
  );
}
