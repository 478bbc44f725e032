/**
 * Stands in for the IndexedDB maps that PyScript opens at each start to remember installed
 * packages. We install none, and Python must also start where storage is blocked.
 */
export default class MemoryMap extends Map {
  // biome-ignore lint/complexity/noUselessConstructor: drops the name of the database.
  constructor() {
    super();
  }

  async sync() {}

  async close() {}
}
