// Gives the canvas one pixel for each of the screen's, and passes on what is done to it.

export function watchCanvas(canvas, loop) {
  const fit = () => {
    const ratio = devicePixelRatio;
    const {left, right, top, bottom} = canvas.getBoundingClientRect();
    const span = (from, to) => Math.max(1, Math.round(to * ratio) - Math.round(from * ratio));
    loop.call('page_resize', ['number', 'number', 'number'],
      [span(left, right), span(top, bottom), ratio]);
    loop.update();
  };
  // A move to another screen changes the ratio and nothing else.
  const watchRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
      fit();
      watchRatio();
    }, {once: true});
  };
  new ResizeObserver(fit).observe(canvas);
  watchRatio();
  fit();

  // These come after SDL's own listeners.
  for (const type of ['mousedown', 'touchend']) {
    canvas.addEventListener(type, () => loop.handleEvents());
  }
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Ctrl and the wheel zoom the page.
  addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), {capture: true});
}
