import { open } from "../ui/navigation.js";
import { titles } from "./title-words.js";

/** @type {import("../ui/navigation.js").Link[]} */
export const links = [
  {
    label: () => titles.refereeLink,
    open: async () => open((await import("./referee.js")).refereeScreen()),
  },
  {
    label: () => titles.guide,
    open: async () => open((await import("./guide.js")).guideScreen()),
  },
  {
    label: () => titles.paperLink,
    open: async () => open((await import("./paper.js")).paperScreen()),
  },
];
