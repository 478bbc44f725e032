// Stops the build if a style sheet needs more than the oldest browsers have, by MDN's data.
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { BROWSERS } from "./files.js";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */
/** @import { CssNode } from "css-tree" */

/** @type {CompatData} */
const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = Object.entries({
  ...BROWSERS,
  safari_ios: BROWSERS.safari,
  chrome_android: BROWSERS.chrome,
  firefox_android: BROWSERS.firefox,
});

/** Refinements that a browser may ignore, each with what happens there. @type {Record<string, string>} */
const OPTIONAL = {
  "-webkit-tap-highlight-color": "There is no highlight to switch off.",
  cursor: "An iPhone has no pointer.",
  "content-visibility": "navigation.js removes a covered screen instead.",
  "field-sizing": "A note scrolls in its field.",
  resize: "A note scrolls in its field.",
  "@page": "The browser prints with its own margins.",
  "break-before: avoid": "A long table's sums may start a page.",
  orphans: "The season table may break a line earlier.",
  widows: "The season table may break a line earlier.",
};

/** The oldest browsers that lack a feature. @param {Identifier | undefined} feature */
const lacking = (feature) =>
  OLDEST.filter(([browser, oldest]) => {
    const support = feature?.__compat && Reflect.get(feature.__compat.support, browser);
    /** @param {string | boolean | undefined} version */
    const isReached = (version) =>
      Number.parseFloat(String(version).replace("≤", "")) <= Number(oldest);
    /** @param {import("@mdn/browser-compat-data").SimpleSupportStatement} one */
    const works = (one) =>
      isReached(one.version_added) &&
      !(isReached(one.version_removed) || one.flags || one.prefix || one.alternative_name);
    return support && ![support].flat().some(works);
  }).map((browser) => browser.join(" "));

/** Functions and units, by name. MDN files some under their type, as it does color-mix(). */
const VALUES = Object.assign({}, ...Object.values(css.types), css.types);

/** The name and the data of the feature that a node uses. @param {CssNode} node @param {string} property @returns {[string, Identifier?] | undefined} */
function featureOf(node, property) {
  const own = css.properties[property];
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "Feature":
      return [`(${node.name})`, css["at-rules"].media[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, css.selectors[node.name]];
    case "Declaration":
      return [property, own];
    case "Identifier":
      return [`${property}: ${node.name}`, own?.[node.name]];
    case "Function":
      return [`${node.name}()`, own?.[node.name] ?? VALUES[node.name]];
    case "Dimension":
      return [node.unit, css.types.length[node.unit]];
  }
}

/**
 * What a style sheet uses that one of the oldest browsers lacks. Two fallbacks excuse a use: an
 * enclosing `@supports`, or the same property just before it, with or without a prefix.
 * @param {string} text
 */
export function unsupported(text) {
  const found = new Set();
  walk(parse(text, { parseCustomProperty: true }), function (node, item) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const before = item?.prev?.data;
    if (node.type === "Declaration" && before?.type === "Declaration")
      if (before.property.replace("-webkit-", "") === node.property) return walk.skip;
    const property = (node.type === "Declaration" ? node : this.declaration)?.property ?? "";
    if (property in OPTIONAL) return walk.skip;
    const [name = "", feature] = featureOf(node, property) ?? [];
    const browsers = name in OPTIONAL ? [] : lacking(feature);
    if (browsers.length > 0) found.add(`${name} is missing in ${browsers.join(", ")}`);
  });
  return [...found];
}

/** @param {import("./files.js").Files} files */
export function checkStyles(files) {
  const faults = [...files]
    .filter(([path]) => path.endsWith(".css"))
    .flatMap(([, content]) => unsupported(new TextDecoder().decode(content)));
  if (faults.length > 0)
    throw new Error(`These styles need a fallback; see web/build/styles.js:\n${faults.join("\n")}`);
}
