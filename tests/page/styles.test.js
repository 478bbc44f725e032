import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BROWSERS } from "../../web/build/files.js";
import { checkStyles } from "../../web/build/styles.js";

const check = (css) => checkStyles(new Map([["app/first.css", Buffer.from(css)]]));

test("a style that one of the oldest browsers lacks stops the build, and is named", () => {
  for (const [css, fault] of [
    ["p { text-wrap: balance }", "text-wrap is missing in safari 16.4"],
    ["p { justify-content: safe end }", "justify-content: safe is missing in safari 16.4"],
    ["p { --ink: light-dark(red, tan) }", "light-dark() is missing in safari 16.4, chrome 117"],
    ["p { height: 2cap }", "cap is missing in safari 16.4"],
    ["p:is(:popover-open) { top: 0 }", ":popover-open is missing in safari 16.4"],
    ["@starting-style { p { top: 0 } }", "@starting-style is missing in safari 16.4"],
    ["@media (scripting: none) { p { top: 0 } }", "(scripting) is missing in safari 16.4"],
    ["p { user-select: none }", "user-select is missing in safari 16.4"],
    ["p { text-wrap: wrap; text-wrap: balance }", "text-wrap is missing in safari 16.4"],
  ])
    assert.throws(
      () => check(css),
      ({ message }) => message.includes(fault),
      css,
    );
});

test("a fallback excuses it", () => {
  for (const css of [
    "p { height: 1em; height: 2cap }",
    "p { -webkit-user-select: none; user-select: none }",
    "@supports (text-wrap: balance) { p { text-wrap: balance } }",
  ])
    assert.doesNotThrow(() => check(css));
});

test("the manual names the browsers that the build checks", () => {
  const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const { safari, chrome, firefox } = BROWSERS;
  assert.ok(manual.includes(`needs Safari ${safari}, Chrome ${chrome} or Firefox ${firefox},`));
});
