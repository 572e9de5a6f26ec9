const VERSION = 1;

/**
 * Tables of named values under one key of `localStorage`, as `{ version, [table]: { [name]: value } }`.
 * A value that cannot be stored lasts as long as the page.
 * @template {string} Table
 */
export class SavedTables {
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** Read each time, since another tab may have written. */
  #read() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "") ?? {};
    } catch {
      return {};
    }
  }

  /** @type {(table: Table, name: string) => unknown} */
  get(table, name) {
    if (this.isUnsaved(table, name)) return this.#unsaved.get(`${table} ${name}`);
    const saved = this.#read();
    return saved.version === VERSION ? saved[table]?.[name] : undefined;
  }

  /** @type {(table: Table, name: string) => boolean} */
  isUnsaved(table, name) {
    return this.#unsaved.has(`${table} ${name}`);
  }

  /** @type {(table: Table, name: string, value: unknown) => void} undefined removes the entry */
  set(table, name, value) {
    this.#unsaved.set(`${table} ${name}`, value);
    const saved = this.#read();
    // What a later release wrote is not ours to replace.
    if (typeof saved.version === "number" && saved.version > VERSION) return;
    const tables = saved.version === VERSION ? saved : { version: VERSION };
    const entries = typeof tables[table] === "object" ? tables[table] : {};
    try {
      localStorage.setItem(this.#key, JSON.stringify({ ...tables, [table]: { ...entries, [name]: value } }));
      this.#unsaved.delete(`${table} ${name}`);
    } catch {}
  }
}
