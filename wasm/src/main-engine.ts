import type { MainModule } from "#engine";
import createModule from "#engine.glue";
import wasm from "#engine.wasm";
import { Loader } from "./engine.js";

export const loader = /* @__PURE__ */ new Loader<MainModule>(createModule, wasm);
