/** A sentence for every code of a union, so that a new code without one fails the type check. */
export type Wording<T extends { code: string }> = {
  [Code in T["code"]]: (value: Extract<T, { code: Code }>) => string;
};
