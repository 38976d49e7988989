import { EditorView } from "./codemirror.ts";

/** Typing this near the right edge moves the text along. It is more than a character, so the browser need not. */
const EDGE_PX = 24;

/** Moves a long line along by a third of the pane at a time. A scroll at every key would cost each two more frames. */
export const scrollingInSteps = EditorView.updateListener.of(({ view, transactions }) => {
  if (!transactions.some((transaction) => transaction.isUserEvent("input"))) return;
  const pane = view.scrollDOM;
  view.requestMeasure({
    read() {
      const cursor = view.coordsAtPos(view.state.selection.main.head);
      const isAtEdge = cursor !== null && cursor.right > pane.getBoundingClientRect().right - EDGE_PX;
      return isAtEdge ? pane.clientWidth / 3 : 0;
    },
    write(step) {
      if (step > 0) pane.scrollLeft += step;
    },
  });
});
