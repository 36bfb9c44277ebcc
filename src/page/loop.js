// Calls the program (src/ui/page.c) when something is due. At rest no timer or frame is pending.

const FRAME_MS = 17;

export class Loop {
  #program;
  #storage;
  #onCrash;
  #stopped = false;
  #inside = false;
  #awaitsFrame = false;
  #frameTimer = 0;
  #choreTimer = 0;

  constructor(program, storage, onCrash) {
    this.#program = program;
    this.#storage = storage;
    this.#onCrash = onCrash;
  }

  get stopped() {
    return this.#stopped;
  }

  // The one way into the program. What it has written is stored as it returns.
  call(name, types = [], values = []) {
    if (this.#stopped || this.#inside) return undefined;
    this.#inside = true;
    try {
      const result = this.#program.ccall(name, 'number', types, values);
      this.#storage.flush();
      return result;
    } catch (error) {
      this.#stopped = true;
      this.#onCrash(error);
      return undefined;
    } finally {
      this.#inside = false;
    }
  }

  wake() {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame(() => {
      this.#awaitsFrame = false;
      this.update();
    });
  }

  update() {
    const delay = this.call('page_update');
    clearTimeout(this.#frameTimer);
    if (delay > FRAME_MS) this.#frameTimer = setTimeout(() => this.wake(), delay);
    else if (delay >= 0) this.wake();
    this.#planChores(0);
  }

  // Within the event itself, where a browser allows the clipboard, the picker and the full screen.
  // True if the game has taken a shortcut.
  handleEvents() {
    return Boolean(this.call('page_handle_events'));
  }

  saveNow() {
    this.call('page_run_chores', ['number'], [1]);
  }

  stop() {
    this.saveNow();
    this.#stopped = true;
  }

  #planChores(delay) {
    clearTimeout(this.#choreTimer);
    if (delay >= 0) {
      this.#choreTimer = setTimeout(
        () => this.#planChores(this.call('page_run_chores', ['number'], [0])), delay);
    }
  }
}
