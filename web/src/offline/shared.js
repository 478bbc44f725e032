// What another app has shared with this one. The service worker keeps it until the page has loaded.

/** A file or a text, or null if it has been taken already. */
export async function takeShared() {
  const address = new URL("share", location.href).href;
  const cache = await caches.open("romme-shared");
  const kept = await cache.match(address);
  await cache.delete(address);
  const form = await kept?.formData().catch(() => null);
  if (!form) return null;
  const file = form.get("file");
  if (file instanceof File && (file.name || file.size)) return file;
  return ["title", "text", "url"].map((name) => form.get(name) ?? "").join("\n");
}
