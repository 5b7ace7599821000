// Keeps the section that a link led to at the top of the screen, until the reader scrolls away.
// Demos, diagrams and editors change height as they load. A browser's scroll anchoring does not make
// up for that if the part that grows is partly on the screen, and not every browser has it.
const TOLERANCE = 2; // pixels

// The scroll position at which a link to `target` leaves the page.
function positionFor(target) {
  const wanted = scrollY + target.getBoundingClientRect().top - parseFloat(getComputedStyle(target).scrollMarginTop);
  return Math.min(wanted, document.documentElement.scrollHeight - innerHeight);
}

export function holdLinkTarget() {
  let held; // { target, position }, while the page is scrolled to the target
  function follow() {
    const target = document.querySelector(":target");
    if (!target) return;
    const position = positionFor(target);
    const before = held?.target === target ? held.position : position;
    // Scroll anchoring may have followed the target for any part of the way.
    const isAtTarget = scrollY > Math.min(before, position) - TOLERANCE && scrollY < Math.max(before, position) + TOLERANCE;
    held = isAtTarget ? { target, position } : undefined;
    if (isAtTarget && Math.abs(position - before) >= 1) scrollTo(0, position);
  }
  follow();
  addEventListener("scroll", follow);
  new ResizeObserver(follow).observe(document.querySelector("main"));
}
