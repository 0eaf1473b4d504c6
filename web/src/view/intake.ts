// The ways a whole grid arrives: paste, drop, file and example.
import { load, openCollection, pasteText } from "../model/actions.js";
import { LONGEST_TEXT } from "../model/draft.js";
import { EXAMPLES, draftOfExample } from "../model/examples.js";
import { notify } from "../model/state.js";
import type { Change, Store } from "../model/store.js";
import { button, byId, onPress } from "./dom.js";

/** Windows saves "Unicode" text as UTF-16, with a byte order mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

async function readFile(file: File): Promise<Change> {
  try {
    const head = decode(new Uint8Array(await file.slice(0, LONGEST_TEXT).arrayBuffer()));
    if (head.includes("\0")) return notify("error", `${file.name} is not a text file.`);
    if (file.size > LONGEST_TEXT) return openCollection({ name: file.name, source: file });
    return head.trim() ? pasteText(head, file.name) : notify("error", `${file.name} is empty.`);
  } catch {
    return notify("error", `${file.name} could not be opened.`);
  }
}

export function mountIntake(store: Store): void {
  const textBox = byId("text");
  const picker = byId("file", HTMLInputElement);
  let newestFile: File | undefined;

  const accept = (change: Change) => {
    store.update(change);
    // The control that was used may be far below the verdict.
    scrollTo(0, 0);
  };

  const openFile = async (file: File) => {
    const { draft } = store.state;
    newestFile = file;
    const change = await readFile(file);
    // A slow disk must not replace what was entered in the meantime.
    if (newestFile === file && store.state.draft === draft) accept(change);
  };

  const receive = (event: Event, data: DataTransfer | null) => {
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    // A spreadsheet copies its cells as text and as a picture; a file manager, a file and its name.
    const isFile = file && (!text || event.type === "drop" || text.endsWith(file.name));
    if (!isFile && event.target === textBox && text.length <= LONGEST_TEXT) return;
    event.preventDefault();
    if (isFile) void openFile(file);
    else if (text.trim()) accept(pasteText(text));
  };

  const showDropZone = (isShown: boolean) => (byId("drop-zone").hidden = !isShown);
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropZone(event.dataTransfer?.types.includes("Files") ?? false);
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) showDropZone(false);
  });
  document.addEventListener("drop", (event) => {
    showDropZone(false);
    receive(event, event.dataTransfer);
  });

  onPress("open", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void openFile(file);
    // So that the same file can be picked again.
    picker.value = "";
  });

  const pasteFromClipboard = async () => {
    try {
      accept(pasteText(await navigator.clipboard.readText()));
    } catch {
      textBox.focus();
    }
  };
  onPress("paste", () => void pasteFromClipboard());

  byId("examples").append(
    ...EXAMPLES.map((example) =>
      button("chip", () => accept(load(draftOfExample(example))), example.name),
    ),
  );
}
