// A finger that moves up or down scrolls the page. The browser takes it over only after it has told the
// page of the first few pixels, so nothing may act on a finger until it is known to go sideways.
const UNDECIDED_PIXELS = 8;

export function isSideways(landing, event) {
  const [across, down] = [event.clientX - landing.clientX, event.clientY - landing.clientY].map(Math.abs);
  return across > UNDECIDED_PIXELS && across > down;
}

// A slider jumps to a finger as it lands. This holds that value back until the finger slides, or lifts.
export function guardSliders() {
  let held; // { slider, landing, before, wanted }
  const listen = (type, listener) => document.addEventListener(type, listener, { capture: true });
  function letThrough() {
    const { slider, wanted } = held;
    held = undefined;
    if (wanted === undefined) return;
    slider.value = wanted;
    slider.dispatchEvent(new Event("input"));
  }

  listen("pointerdown", (event) => {
    const { target: slider, pointerType } = event;
    held = pointerType !== "mouse" && slider.type === "range" ? { slider, landing: event, before: slider.value } : undefined;
  });
  listen("input", (event) => {
    if (event.target !== held?.slider) return;
    event.stopPropagation();
    held.wanted = held.slider.value;
    held.slider.value = held.before;
  });
  listen("pointermove", (event) => held && isSideways(held.landing, event) && letThrough());
  listen("pointerup", () => held && letThrough());
  for (const type of ["touchend", "touchcancel"]) listen(type, () => (held = undefined)); // it scrolled
}
