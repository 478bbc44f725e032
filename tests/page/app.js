// The page's modules that need no browser, as one object. The simulation also loads broken copies.

import { calling } from "./python.js";

const MODULES = [
  ...["store", "merging", "bin", "renames", "local-matches"].map((name) => `session/${name}`),
  ...["joining", "sending", "receiving", "missing"].map((name) => `session/${name}`),
  ...["parcel", "frames", "base64"].map((name) => `data/${name}`),
  ...["storage", "changes", "merge", "deals", "record", "match-file"].map((name) => `data/${name}`),
  ...["engine/refusal", "engine/declared"],
];

export async function loadApp(source = new URL("../../web/src/", import.meta.url)) {
  const load = (name) => import(new URL(`${name}.js`, source));
  const app = Object.assign({}, ...(await Promise.all(MODULES.map(load))));
  return { ...app, writer: await load("data/writer"), call: calling(app.Refusal) };
}

export const app = await loadApp();
