import { type EditorState, foldedRanges, foldGutter, type StateEffect, unfoldEffect } from "./codemirror.ts";

export const folding = foldGutter({
  markerDOM(isOpen) {
    const marker = document.createElement("span");
    marker.className = isOpen ? "fold-marker open" : "fold-marker";
    marker.title = isOpen ? "Fold" : "Unfold";
    return marker;
  },
});

/** The effects that open every fold which hides a position. */
export function unfoldAt(state: EditorState, position: number): StateEffect<unknown>[] {
  const effects: StateEffect<unknown>[] = [];
  foldedRanges(state).between(position, position, (from, to) => {
    effects.push(unfoldEffect.of({ from, to }));
  });
  return effects;
}
