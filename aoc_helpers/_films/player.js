// Swaps a film's image for the SVG inside it, and adds controls. It needs no kernel.
(holder => {
  const image = holder.querySelector("img");
  if (!image) return;
  const bytes = Uint8Array.from(atob(image.src.split(",")[1]), c => c.charCodeAt(0));
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "image/svg+xml");
  const svg = document.importNode(parsed.documentElement, true);
  const steps = [...svg.querySelectorAll("[data-rests]")].map(step => ({
    begins: +step.dataset.begins,
    rests: +step.dataset.rests,
    caption: [...step.querySelectorAll("text")].map(row => row.textContent).join(" "),
  }));
  const last = steps.length - 1;
  svg.querySelectorAll("style, .aoc-still, .aoc-captions").forEach(part => part.remove());
  svg.firstElementChild.removeAttribute("class");
  svg.setAttribute("viewBox", `0 0 ${svg.viewBox.baseVal.width} ${svg.dataset.height}`);

  const add = (parent, tag, style, properties) =>
    Object.assign(parent.appendChild(document.createElement(tag)), { style }, properties);
  image.replaceWith(svg);
  holder.style.maxWidth = `${svg.getAttribute("width")}px`;
  const bar = add(holder, "div", "display:flex;gap:6px;align-items:center;margin:6px 0");
  // Plain keys, such as the arrows and the space bar, are for these controls alone. Shortcuts
  // such as Shift+Enter and Ctrl+S go on to JupyterLab.
  const isShortcut = event =>
    event.shiftKey || event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape";
  bar.onkeydown = event => {
    if (!isShortcut(event)) event.stopPropagation();
  };
  const look = "font:inherit;height:32px;min-width:36px;border:1px solid #888;border-radius:5px;" +
    "cursor:pointer;color:inherit;background:none;";
  const button = (label, textContent, onclick, extra = "") =>
    add(bar, "button", look + extra, { ariaLabel: label, title: label, textContent, onclick });
  const play = button("Play", "Play", () => (playing ? settle(Math.ceil) : playOn()),
    "min-width:68px;background:#0072B2;border-color:#0072B2;color:#fff;font-weight:600");
  button("Previous step", "‹", () => stepBy(-1));
  button("Next step", "›", () => stepBy(1));
  const scrubber = add(bar, "input", "flex:1;min-width:60px;accent-color:#0072B2",
    { type: "range", min: 0, max: last, step: 0.01, value: 0, ariaLabel: "Position in the film" });
  const counter = add(bar, "span", "min-width:3.8em;text-align:right;white-space:nowrap");
  const caption = add(holder, "div", "min-height:3em;line-height:1.5", { ariaLive: "polite" });
  caption.className = "aoc-caption";

  // A position counts steps: 2 is the rest after step 2, and 2.5 is halfway through step 3.
  let position = 0, heading = 0, playing = false, frame = 0, timer = 0;
  function show(to) {
    scrubber.value = position = to;
    const number = Math.ceil(to), step = steps[number];
    const moving = step.rests - (number - to) * (step.rests - step.begins);
    for (const clock of [svg, ...svg.querySelectorAll("svg")]) { // each keeps its own time
      clock.pauseAnimations();
      clock.setCurrentTime(to === number ? step.rests + 0.05 : moving);
    }
    counter.textContent = `${number} / ${last}`;
    if (caption.textContent !== step.caption) caption.textContent = step.caption;
    scrubber.ariaValueText = `Step ${number} of ${last}`;
  }
  function glide(to, then, longest = Infinity) {
    const from = position, step = steps[Math.ceil(Math.max(from, to))], start = performance.now();
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const usual = 1000 * (step.rests - step.begins) * Math.min(1, Math.abs(to - from));
    const length = Math.min(usual, longest);
    heading = to;
    (function tick() {
      const done = calm || !length ? 1 : Math.min(1, (performance.now() - start) / length);
      const eased = (done + done * done * (3 - 2 * done)) / 2;
      show(done < 1 ? from + (to - from) * eased : to);
      if (done < 1) frame = requestAnimationFrame(tick);
      else then?.(calm ? length : 0);
    })();
  }
  function label(now) {
    play.textContent = play.ariaLabel = play.title = (playing = now) ? "Pause" : "Play";
  }
  function pause() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    if (playing) heading = position;
    label(false);
  }
  // A caption says how its step ends, so the film must never be left resting between two steps.
  function settle(round) {
    pause();
    glide(round(position), undefined, 250);
  }
  function playOn() {
    pause();
    if (position >= last) show(0);
    label(true);
    glide(Math.floor(position) + 1, saved => {
      if (position === last || !holder.isConnected) return pause();
      timer = setTimeout(playOn, saved + 1000 * (steps[position + 1].begins - steps[position].rests));
    });
  }
  function stepBy(way) {
    pause();
    show(heading); // a second press does not wait for the first
    glide(Math.max(0, Math.min(last, way > 0 ? Math.floor(position) + 1 : Math.ceil(position) - 1)));
  }
  scrubber.oninput = () => {
    pause();
    show((heading = +scrubber.value));
  };
  scrubber.onpointerdown = pause; // or Play would pull the handle out of the reader's hand
  scrubber.onchange = scrubber.onpointerup = scrubber.onpointercancel = () => settle(Math.round);
  scrubber.onkeydown = event => {
    const ways = { ArrowRight: 1, ArrowUp: 1, PageUp: 1, ArrowLeft: -1, ArrowDown: -1, PageDown: -1 };
    if (ways[event.key] && !isShortcut(event)) event.preventDefault(), stepBy(ways[event.key]);
  };
  // A notebook takes distant cells out of the page, and an SVG forgets its time meanwhile.
  new IntersectionObserver(seen => (seen.at(-1).isIntersecting ? show(position) : settle(Math.ceil)))
    .observe(holder);
  show(0);
})(document.currentScript.parentElement);
