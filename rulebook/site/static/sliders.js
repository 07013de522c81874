// A slider runs over the places in a list of stops, each a value with its label.

const PLAY_INTERVAL_MS = 700;

/** Shows the stop that a slider is at, and gives its value. */
export function settle(slider) {
  const [value, label] = JSON.parse(slider.dataset.stops)[slider.value];
  slider.parentElement.querySelector("output").textContent = label;
  return value;
}

const sliderBeside = (button) => button.parentElement.querySelector("input");

function moveTo(slider, place) {
  slider.value = place;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

export function step(button) {
  const slider = sliderBeside(button);
  moveTo(slider, slider.valueAsNumber + Number(button.dataset.step));
}

export class Player {
  #button;
  #timer;

  toggle(button) {
    if (this.#timer) return this.stop();
    const slider = sliderBeside(button);
    const isAtEnd = () => slider.value === slider.max;
    const advance = () => (isAtEnd() ? this.stop() : moveTo(slider, slider.valueAsNumber + 1));
    this.#button = button;
    this.#timer = setInterval(advance, PLAY_INTERVAL_MS);
    moveTo(slider, isAtEnd() ? 0 : slider.valueAsNumber + 1);
    this.label();
  }

  stop() {
    this.#timer = clearInterval(this.#timer);
    this.label();
  }

  label() {
    if (this.#button) this.#button.textContent = this.#timer ? "Pause" : "Play";
  }
}
