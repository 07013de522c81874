// A drawing at any moment: where its pieces are, and its marks moved to match. No page, no clock.

const MOVE_MS = 1000;
const FADE_MS = 200;
const RADIANS = Math.PI / 180;
const PRESENT = { alpha: 1, wide: 1, tall: 1, spin: 0 };

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const eased = (share) => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;
const sized = (size) => ({ wide: size, tall: size });

// How a piece looks when it is this share of the way in, or has this share still to go.
const ENTRANCES = {
  fade: (share) => ({ alpha: share * 2 }),
  fall: (share) => ({ alpha: share * 4, ...sized(3 - 2 * share) }),
  burst: (share) => ({ alpha: share * 9, ...sized(share + 0.7 * Math.sin(Math.PI * share)) }),
  flip: (share) => ({ alpha: Number(share > 0.5), wide: 2 * share - 1 }),
};
const EXITS = {
  ...ENTRANCES,
  fall: (share) => ({ alpha: share * 4, spin: 400 * (1 - share), ...sized(0.3 + 0.7 * share) }),
  burst: (share) => ({ alpha: share, ...sized(2 - share) }),
};

/** A pose is [x, y, heading]. It turns the short way round. */
export function between([x, y, heading], [toX, toY, toHeading], share) {
  const turn = ((((toHeading - heading) % 360) + 540) % 360) - 180;
  return [x + (toX - x) * share, y + (toY - y) * share, heading + turn * share];
}

function along(path, share) {
  // A turn on the spot takes time too.
  const legs = path.slice(1).map(([x, y], n) => Math.hypot(x - path[n][0], y - path[n][1]) || 1e-3);
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  const leg = legs.findIndex((length) => (left -= length) < 0);
  return leg < 0 ? path.at(-1) : between(path[leg], path[leg + 1], 1 + left / legs[leg]);
}

/** A moment is `{step, ms}`. The step after the last is the scene at rest. */
export class Scene {
  #halfSizes = new Map();

  constructor(drawing) {
    this.drawing = drawing;
    this.poses = new Map(drawing.pieces.map(([name, ...pose]) => [name, pose]));
    this.steps = drawing.steps.map((step, n) => this.#step(step, n));
  }

  #step(step, n) {
    const { roles, cast, sources } = this.drawing;
    const [paths, entering, leaving] = [step.paths, step.entering, step.leaving].map((pairs) => new Map(pairs));
    const ms = step.seconds * 1000 || clamp(700 + 40 * step.caption.length, MOVE_MS, 4000);
    const words = sources.labels.text.filter((_, row) => roles[cast.labels[row]][1] === n + 1);
    const places = [...entering.keys()].map((name) => this.poses.get(name));
    const key = JSON.stringify([step.caption, step.paths, step.entering, step.leaving, words, places]);
    return { ...step, paths, entering, leaving, key, ms, moveMs: step.seconds ? ms : MOVE_MS };
  }

  /** Each piece's pose and presence, by name. */
  piecesAt({ step, ms }) {
    const share = step < this.steps.length ? eased(ms / this.steps[step].moveMs) : 1;
    const look = (name) => ({ pose: this.#poseAt(name, step, share), ...PRESENT, ...this.#presenceAt(name, step, share) });
    return new Map([...this.poses.keys()].map((name) => [name, look(name)]));
  }

  #poseAt(name, step, share) {
    const paths = step < this.steps.length ? this.steps.map(({ paths }) => paths.get(name)) : [];
    if (paths[step]) return along(paths[step], share);
    return paths.slice(0, step).findLast(Boolean)?.at(-1) ?? paths.find(Boolean)?.[0] ?? this.poses.get(name);
  }

  #presenceAt(name, step, share) {
    const { entering, leaving } = this.steps[step] ?? {};
    const [entrance, exit] = [entering?.get(name), leaving?.get(name)];
    if (entrance && exit) return share < 0.5 ? ENTRANCES[entrance](2 * share) : EXITS[exit](2 - 2 * share);
    if (entrance || exit) return entrance ? ENTRANCES[entrance](share) : EXITS[exit](1 - share);
    const changes = ({ entering, leaving }) => entering.has(name) || leaving.has(name);
    const last = this.steps.slice(0, step).findLast(changes);
    const isAway = last ? last.leaving.has(name) : this.steps.find(changes)?.entering.has(name);
    return { alpha: isAway ? 0 : 1 };
  }

  /** What the camera should show, or nothing for the whole. A step's moves are kept in view. */
  frameAt({ step }) {
    const { frame } = this.drawing;
    const now = this.steps[step];
    if (now?.frame.length) return now.frame;
    if (!frame.length) return null;
    const flown = [...(now?.paths ?? [])].flatMap(([name, path]) => {
      const reach = Math.hypot(...this.halfSizeOf(name));
      return path.flatMap(([x, y]) => [[x - reach, y - reach], [x + reach, y + reach]]);
    });
    const [xs, ys] = [0, 1].map((axis) => [frame[axis], frame[axis + 2], ...flown.map((point) => point[axis])]);
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  }

  /** How far a piece's body reaches from its pose: to the side, and ahead. */
  halfSizeOf(name) {
    if (this.#halfSizes.has(name)) return this.#halfSizes.get(name);
    const { roles, cast, sources } = this.drawing;
    const { xs, ys } = sources.piece_areas;
    const [x, y, heading] = this.poses.get(name);
    const [sin, cos] = [Math.sin(heading * RADIANS), Math.cos(heading * RADIANS)];
    const half = [0, 0];
    cast.piece_areas.forEach((role, row) => {
      const [piece, , stays, pin] = roles[role];
      if (piece !== name || pin || !stays) return;
      xs[row].forEach((across, n) => {
        const [east, north] = [across - x, ys[row][n] - y];
        half[0] = Math.max(half[0], Math.abs(east * cos - north * sin));
        half[1] = Math.max(half[1], Math.abs(east * sin + north * cos));
      });
    });
    return this.#halfSizes.set(name, half).get(name);
  }

  /**
   * For each role, `[alpha, a, b, c, d, e, f]`: x becomes ax + by + c, and y becomes dx + ey + f.
   * `shrink` is what keeps a pinned mark at its size on screen.
   */
  transforms(pieces, moment, shrink) {
    return this.drawing.roles.map(([name, step, stays, pin]) => {
      const [x, y, heading] = this.poses.get(name) ?? [0, 0, 0];
      const { pose, alpha, wide, tall, spin } = pieces.get(name) ?? { pose: [x, y, heading], ...PRESENT };
      const isDue = step - 1 === moment.step ? moment.ms / FADE_MS : Number(stays && step <= moment.step);
      const shown = clamp(isDue, 0, 1) * clamp(alpha, 0, 1);
      if (!shown) return [0];
      if (pin) return [shown, shrink, 0, pin[0] * (1 - shrink) + (pose[0] - x), 0, shrink, pin[1] * (1 - shrink) + (pose[1] - y)];
      const turn = (pose[2] + spin - heading) * RADIANS;
      const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
      const [a, b, d, e] = [wide * cos, wide * sin, -tall * sin, tall * cos];
      return [shown, a, b, pose[0] - a * x - b * y, d, e, pose[1] - d * x - e * y];
    });
  }

  /** A source's columns under those transforms, less the rows that cannot be seen. */
  columns(name, transforms) {
    const source = this.drawing.sources[name];
    const moves = this.drawing.cast[name].map((role) => transforms[role]);
    const rows = [...moves.keys()].filter((row) => moves[row][0]);
    const data = Object.fromEntries(Object.entries(source).map(([key, column]) => [key, rows.map((row) => column[row])]));
    rows.forEach((row, n) => {
      const [alpha, a, b, c, d, e, f] = moves[row];
      if (name === "labels") {
        const [x, y] = [data.x[n], data.y[n]];
        [data.x[n], data.y[n]] = [a * x + b * y + c, d * x + e * y + f];
        // Text cannot be squeezed, so it fades as its card turns edge on.
        data.colour[n] = faded(data.colour[n], alpha * Math.min(1, Math.hypot(a, b) / Math.hypot(d, e)) ** 4);
        return;
      }
      if (alpha < 1) for (const key of ["fill", "line"]) data[key][n] = faded(data[key][n], alpha);
      if (a === 1 && e === 1 && !b && !c && !f) return;
      const [xs, ys] = [data.xs[n], data.ys[n]];
      data.xs[n] = xs.map((x, at) => a * x + b * ys[at] + c);
      data.ys[n] = xs.map((x, at) => d * x + e * ys[at] + f);
    });
    return data;
  }
}

function faded(colour, alpha) {
  if (alpha > 0.99 || colour.length < 7 || colour[0] !== "#") return colour;
  const level = Math.round(parseInt(colour.slice(7) || "ff", 16) * alpha);
  return colour.slice(0, 7) + level.toString(16).padStart(2, "0");
}
