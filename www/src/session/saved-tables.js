const VERSION = 1;

/**
 * Tables of named values under one key of `localStorage`, as `{ version, [table]: { [name]: value } }`.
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

  /** @type {(table: Table) => Record<string, unknown> | undefined} nothing if it was never stored, or has been cleared */
  stored(table) {
    const saved = this.#read();
    return (saved.version === VERSION && typeof saved[table] === "object" && saved[table]) || undefined;
  }

  /** @type {(table: Table, values: Record<string, unknown>) => boolean} stores all of them or none; undefined removes one */
  store(table, values) {
    const saved = this.#read();
    // What a later release wrote is not ours to replace.
    if (typeof saved.version === "number" && saved.version > VERSION) return false;
    const tables = saved.version === VERSION ? saved : { version: VERSION };
    const entries = typeof tables[table] === "object" ? tables[table] : {};
    try {
      localStorage.setItem(this.#key, JSON.stringify({ ...tables, [table]: { ...entries, ...values } }));
      return true;
    } catch {
      return false;
    }
  }

  /** @type {(table: Table, name: string) => unknown} */
  get(table, name) {
    return this.#unsaved.get(`${table} ${name}`) ?? this.stored(table)?.[name];
  }

  /** @type {(table: Table, name: string, value: unknown) => boolean} false if it lasts only as long as the page */
  set(table, name, value) {
    const isStored = this.store(table, { [name]: value });
    this.#unsaved.set(`${table} ${name}`, isStored ? undefined : value);
    return isStored;
  }
}
