/** For a button that goes when it is pressed: the second half of a double click would hit the one that took its place. */
export function singleClick(action: (event: MouseEvent) => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) action(event);
  };
}
