// The app's own fonts. They load after the first frame, and take over in one step.

// The text is about as large as in the system's font, which shows until then.
const FILES = {
  "Romme Text": { file: "text", weight: "400 700", sizeAdjust: "106%" },
  "Romme Headings": { file: "headings", weight: "700" },
};

/** The families in use, for a canvas. */
export const families = { text: "system-ui, sans-serif", heading: "system-ui, sans-serif" };

export let fontsAreSettled = false;

/** If they fail to load, the system's fonts stay. */
export async function loadFonts() {
  const faces = Object.entries(FILES).map(
    ([family, { file, ...style }]) => new FontFace(family, `url(fonts/${file}.woff2)`, style),
  );
  try {
    for (const face of await Promise.all(faces.map((one) => one.load()))) document.fonts.add(face);
  } catch {
    return;
  } finally {
    fontsAreSettled = true;
  }
  families.text = `"Romme Text", ${families.text}`;
  families.heading = `"Romme Headings", ${families.text}`;
  document.documentElement.style.setProperty("--sans", families.text);
  document.documentElement.style.setProperty("--serif", families.heading);
}
