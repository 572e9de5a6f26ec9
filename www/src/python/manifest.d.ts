/** build/python-files.js puts it in: the folder of Python's files beside the page, and each one's size in bytes. */
declare const PYTHON_FILES: { folder: string; sizes: Record<string, number> };
