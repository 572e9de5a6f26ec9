/** Of standard error, only this many characters at the end are kept. */
export const ERRORS_KEPT = 8000;
