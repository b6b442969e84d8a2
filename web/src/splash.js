// A living board behind the loading screen. It runs by itself, so that it shows long before the game has arrived.

const CELL_PIXELS = 18;
const GENERATION_MS = 125;
const ALIVE_AT_FIRST = 0.3;
/** Enough to turn noise into shapes. */
const GENERATIONS_UNSEEN = 12;

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("#cover canvas"));
const [columns, rows] = [innerWidth, innerHeight].map((side) => Math.max(3, Math.ceil(side / CELL_PIXELS)));
let cells = Uint8Array.from({ length: columns * rows }, () => Number(Math.random() < ALIVE_AT_FIRST));

function step() {
  cells = cells.map((isAlive, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    let around = -isAlive;
    for (const down of [rows - 1, 0, 1]) {
      for (const across of [columns - 1, 0, 1])
        around += cells[((y + down) % rows) * columns + ((x + across) % columns)];
    }
    return Number(around === 3 || (around === 2 && isAlive));
  });
}

function draw() {
  const side = Math.round(CELL_PIXELS * Math.min(devicePixelRatio, 2));
  Object.assign(canvas, { width: columns * side, height: rows * side });
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.fillStyle = getComputedStyle(canvas).color;
  cells.forEach((isAlive, index) => {
    if (isAlive)
      pen.roundRect((index % columns) * side, Math.floor(index / columns) * side, side - 3, side - 3, side / 5);
  });
  pen.fill();
}

for (let generation = 0; generation < GENERATIONS_UNSEEN; generation++) step();
draw();
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
  const timer = setInterval(() => {
    // The bar goes when the game has started, and when it has failed to.
    if (!document.querySelector("#cover:not([hidden]) progress:not([hidden])")) return clearInterval(timer);
    step();
    draw();
  }, GENERATION_MS);
}
