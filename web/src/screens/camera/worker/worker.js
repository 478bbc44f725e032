// The first message brings the networks and the runtime's address, and each later one a picture.

import { unzipSync } from "fflate";
import { indexReader } from "./indices.js";

/** @type {Awaited<ReturnType<typeof indexReader>> | undefined} */
let look;

addEventListener("message", async ({ data, ports: [reply] }) => {
  try {
    if (look) return reply.postMessage({ answer: await look(data) });
    look = await indexReader(unzipSync(new Uint8Array(data.file)), data.runtime);
    reply.postMessage({});
  } catch (error) {
    reply.postMessage({ failure: String(error) });
  }
});
