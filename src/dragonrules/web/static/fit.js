// The part of the layout that CSS cannot do: how many columns of seats, and how large their hosts.

const SIZES = [25, 28, 31, 35, 39, 44, 50, 58, 66, 76, 88], COMFORTABLE = 31; // In pixels.
export const STORY = ".news :is(.recap, .trap, .goal)"; // News that is read from the top.

const whole = (box) => box.scrollHeight <= box.clientHeight;

/**
 * Take the largest hosts with which every seat is in view; they shrink a little more for a story.
 * Unless it is done `afresh` they keep a size that fits, so that the table lies still during a turn.
 */
export function fit(table, afresh) {
  const seats = table.querySelector(".seats"), news = table.querySelector(".news"), count = seats.children.length;
  const narrowest = parseFloat(getComputedStyle(seats).getPropertyValue("--narrowest-seat"));
  if (!count || !narrowest) return;
  const rows = Math.ceil(count / Math.max(1, Math.floor(seats.clientWidth / narrowest)));
  table.style.setProperty("--columns", Math.ceil(count / rows));
  const storyBelow = table.querySelector(STORY) && news.getBoundingClientRect().top >= seats.getBoundingClientRect().bottom;
  const use = (index) => table.style.setProperty("--fitted", `${SIZES[index]}px`);
  const fits = (size) => whole(seats) && (!storyBelow || size <= COMFORTABLE || whole(news));
  if (!afresh && fits(parseFloat(table.style.getPropertyValue("--fitted")))) return;
  let [low, high] = [0, SIZES.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    use(middle);
    if (fits(SIZES[middle])) low = middle;
    else high = middle - 1;
  }
  use(low);
}
