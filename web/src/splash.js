// A living board behind the loading screen. It runs by itself, so that it shows long before the game has arrived.

const CELL_PIXELS = 18;
const CLEAR_PIXELS = 130;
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
  // This keeps it off the GPU, which is slow to start.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return;
  pen.fillStyle = getComputedStyle(canvas).color;
  cells.forEach((isAlive, index) => {
    if (!isAlive) return;
    const [x, y] = [index % columns, Math.floor(index / columns)];
    // The board fades towards the middle, where the words are.
    const fromMiddle = Math.hypot(x - columns / 2, y - rows / 2) * CELL_PIXELS;
    pen.globalAlpha = Math.max(0, Math.min(0.6, (fromMiddle - CLEAR_PIXELS) / 350));
    pen.beginPath();
    pen.roundRect(x * side, y * side, side - 3, side - 3, side / 5);
    pen.fill();
  });
}

for (let generation = 0; generation < GENERATIONS_UNSEEN; generation++) step();
draw();
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
  const timer = setInterval(() => {
    // Once the game has arrived, it needs all the time that there is.
    if (!document.querySelector("#cover [data-message=page-loading]")) return clearInterval(timer);
    step();
    draw();
  }, GENERATION_MS);
}
