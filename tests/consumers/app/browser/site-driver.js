// Uses the site in a frame, as a visitor would, and reports the verdicts that it settles on.
const GRIDS = {
  solved: "921763548647985123538412976462857391819236457753194862385629714294371685176548239",
  broken: "921763548647985123538412976462857391819276457753194862385629714294371685176548239",
  puzzle: ".2...35....7.85...5.841....46......181..3..577......62....297.4...37.6....65...3.",
};

globalThis.report(async () => {
  const frame = Object.assign(document.createElement("iframe"), { src: "index.html" });
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.documentElement.append(frame);
  });
  const byId = (id) => frame.contentDocument.getElementById(id);
  if (!byId("unsupported").hidden) return { unsupported: byId("unsupported").textContent };

  const verdicts = {};
  for (const [name, grid] of Object.entries(GRIDS)) {
    byId("text").value = grid;
    byId("text").dispatchEvent(new Event("input"));
    do await new Promise((resolve) => setTimeout(resolve, 100));
    while (byId("verdict").dataset.tone === "busy");
    verdicts[name] = `${byId("verdict-title").textContent}: ${byId("verdict-detail").textContent}`;
  }
  return verdicts;
});
