/** The module that can do everything. Each small one has the name of its puzzle. */
export const FULL = "full";
