import InlineWorker from "../worker.js?worker&inline";

/** The script is a part of this one. */
export const downloadWorker = async () => "";

export const spawn = async () => new InlineWorker();
