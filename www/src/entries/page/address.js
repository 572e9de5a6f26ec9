import { IS_ONE_FILE } from "../../published.js";
import { Address } from "../../session/address.js";
import { linkTo } from "../../session/link.js";
import { HistoryWriter } from "./history-writer.js";
import { oneFileAddress, oneFileSharedPage } from "./one-file-address.js";
import { pageParameters } from "./preferences.js";

/** The page that shared links open; empty if there is none. */
export const sharedPage = () => (IS_ONE_FILE ? oneFileSharedPage() : location.href);

const writer = new HistoryWriter();
/** @type {(() => void) | undefined} */
let closeDialog;

/**
 * Has Back close a dialog, and do nothing else.
 * @param {(() => void) | undefined} close nothing once the dialog is closed
 */
export function closeOnBack(close) {
  closeDialog = close;
  writer.noteDialog(Boolean(close));
}

/** @type {(session: import("../../session/session.js").Session, editor: import("../../session/editor.js").Editor) => Address} */
export function windowAddress(session, editor) {
  const address = new Address(session, editor, {
    read: () => ({ parameters: pageParameters(), state: history.state ?? undefined }),
    linkTo: (parameters) => (IS_ONE_FILE ? oneFileAddress(parameters) : linkTo(location.href, parameters)),
    write: (change) => writer.write(change),
    discard: () => writer.discard(),
  });
  /** @param {Event} event */
  const onAction = ({ type, target, timeStamp }) => {
    const isTyping = target instanceof Element && target.matches("hop-form :is(input[type=text], textarea)");
    address.noteAction({ type, timeStamp, isTyping });
  };
  addEventListener("popstate", () => {
    const { isSamePlace, closesDialog } = writer.noteTravel();
    if (closesDialog) closeDialog?.();
    if (!isSamePlace) address.open();
  });
  // The reader may be on the way to the address bar.
  addEventListener("blur", () => address.write());
  for (const type of ["click", "keydown", "input", "paste"]) addEventListener(type, onAction, true);
  return address;
}
