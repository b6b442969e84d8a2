// Draws the board from a picture of the cells in view. Lengths are in physical pixels.

struct Look {
    surround: vec4<f32>,
    dead: vec4<f32>,
    line: vec4<f32>,
    border: vec4<f32>,
    alive: vec4<f32>,
    newborn: vec4<f32>,
    old: vec4<f32>,
    trail: vec4<f32>,
    anchor_pixel: vec2<f32>,
    anchor_cell: vec2<i32>,
    size: vec2<i32>,
    texel_start: vec2<i32>,
    texel_total: vec2<i32>,
    scale: f32,
    pixels_per_point: f32,
    copy_strength: f32,
    level: u32,
    join: u32,
    shift: i32,
    unbounded: u32,
    grid_lines: u32,
    ages: u32,
    lattice: u32,
    has_states: u32,
    is_over: u32,
}

@group(0) @binding(0) var<uniform> given: Look;
@group(0) @binding(1) var cells: texture_2d<f32>;
@group(0) @binding(2) var states: texture_2d<f32>;
// Its first row has each state's colour, with its size as the alpha. Below that is each state's tile, 16 to a row.
@group(0) @binding(3) var atlas: texture_2d<f32>;
// How far each cell has still to go in growing in or fading out, and the texel or state that it showed before.
@group(0) @binding(4) var transitions: texture_2d<f32>;
var<private> look: Look;

// Where a pixel is among the cells.
struct Place {
    // The columns and rows from the anchor.
    steps: vec2<f32>,
    // The pixel's position in the cell. For other shapes, it is in a square of the same size about their centroid.
    within: vec2<f32>,
    // The distance to the nearest side of a hexagon or a triangle.
    inset: f32,
}

const SQUARE: u32 = 0u;
const HEXAGONAL: u32 = 1u;
const ROOT_3: f32 = 1.7320508;

const FINITE: u32 = 0u;
const SHIFTED_ACROSS: u32 = 1u;
const SHIFTED_DOWN: u32 = 2u;
const TWISTED_ACROSS: u32 = 3u;
const TWISTED_DOWN: u32 = 4u;
const CROSS_SURFACE: u32 = 5u;

const TILE_SIDE: i32 = 32;
// From this many pixels, a cell shows its state's symbol or icon.
const SYMBOLS_FROM: f32 = 7.0;

// A texel at level 0 is this plus its age if alive, and what is left of its trail if not.
const ALIVE: f32 = 128.0;
// A lone cell in a far view is at least this bright.
const FAINTEST: f32 = 0.33;
// The plane is mostly empty, so there it is brighter still, and two texels wide.
const FAINTEST_ON_PLANE: f32 = 0.55;

// Mixes as the eye sees it; mixing linear light makes faint things on black far too bright.
fn blend(under: vec3<f32>, over: vec3<f32>, amount: f32) -> vec3<f32> {
    let mixed = mix(sqrt(under), sqrt(over), amount);
    return mixed * mixed;
}

// Avoids `%` on negative numbers, which WebGL leaves undefined.
fn wrap(value: vec2<i32>, period: vec2<i32>) -> vec2<i32> {
    return value - period * vec2<i32>(floor((vec2<f32>(value) + 0.5) / vec2<f32>(period)));
}

fn mirror(at: i32, side: i32, laps: i32) -> i32 {
    return select(at, side - 1 - at, (laps & 1) == 1);
}

// The cell of the grid that a position outside it stands for, as `Topology::resolve` gives it.
fn resolve(position: vec2<i32>) -> vec2<i32> {
    let cell = wrap(position, look.size);
    let laps = vec2<i32>(round(vec2<f32>(position - cell) / vec2<f32>(look.size)));
    let odd = laps & vec2(1);
    let flipped = vec2(mirror(cell.x, look.size.x, laps.y), mirror(cell.y, look.size.y, laps.x));
    if look.join == SHIFTED_ACROSS {
        return wrap(cell + vec2(laps.y * look.shift, 0), look.size);
    } else if look.join == SHIFTED_DOWN {
        return wrap(cell + vec2(0, laps.x * look.shift), look.size);
    } else if look.join == TWISTED_ACROSS {
        return wrap(vec2(flipped.x + odd.y * look.shift, cell.y), look.size);
    } else if look.join == TWISTED_DOWN {
        return wrap(vec2(cell.x, flipped.y + odd.x * look.shift), look.size);
    } else if look.join == CROSS_SURFACE {
        return flipped;
    }
    let turned = vec2(mirror(cell.x, look.size.x, laps.x), mirror(cell.y, look.size.y, laps.y));
    if odd.x == odd.y {
        return turned;
    }
    return turned.yx;
}

// Turns a step on screen into one along the columns and rows.
fn unproject(step: vec2<f32>) -> vec2<f32> {
    if look.lattice == SQUARE {
        return step;
    } else if look.lattice == HEXAGONAL {
        return vec2(step.x + step.y / ROOT_3, step.y * 2.0 / ROOT_3);
    }
    return vec2(step.x, step.y / ROOT_3);
}

// Finds a pixel's cell, as `CellShapes::step_to` does.
fn locate(from_anchor: vec2<f32>) -> Place {
    if look.lattice == SQUARE {
        let steps = floor(from_anchor / look.scale);
        return Place(steps, from_anchor - steps * look.scale, 0.0);
    }
    let point = from_anchor / look.scale - 0.5;
    let exact = unproject(point);
    if look.lattice == HEXAGONAL {
        let rows = floor(exact.y) + vec2(0.0, 1.0);
        let columns = floor(point.x + rows / 2.0 + 0.5);
        let above = point - vec2(columns.x - rows.x / 2.0, rows.x * ROOT_3 / 2.0);
        let below = point - vec2(columns.y - rows.y / 2.0, rows.y * ROOT_3 / 2.0);
        let share = f32(length(below) <= length(above));
        let local = mix(above, below, share);
        let inset = 0.5 - max(abs(local.x), (abs(local.x) + abs(local.y) * ROOT_3) / 2.0);
        let steps = mix(vec2(columns.x, rows.x), vec2(columns.y, rows.y), share);
        return Place(steps, (local + 0.5) * look.scale, inset * look.scale);
    }
    var steps = floor(exact + 0.5);
    let cell = look.anchor_cell + vec2<i32>(steps);
    // It is 1 for a triangle that points down, and -1 for one that points up.
    var way = 1.0 - 2.0 * f32((cell.x + cell.y) & 1);
    if abs(exact.x - steps.x) > 0.5 - way * (exact.y - steps.y) {
        steps.x += sign(exact.x - steps.x);
        way = -way;
    }
    let local = (exact - steps) * vec2(1.0, ROOT_3) + vec2(0.0, way * ROOT_3 / 6.0);
    let inset = 1.0 / ROOT_3 - max(-way * local.y, (abs(local.x) * ROOT_3 + way * local.y) / 2.0);
    return Place(steps, (local + 0.5) * look.scale, inset * look.scale);
}

fn index_of(cell: vec2<i32>) -> vec2<i32> {
    return wrap((cell >> vec2(look.level)) - look.texel_start, look.texel_total);
}

// A texel's value, and the state that it shows.
fn texel_at(index: vec2<i32>) -> vec2<f32> {
    if any(index < vec2(0)) || any(index >= vec2<i32>(textureDimensions(cells))) {
        return vec2(0.0);
    }
    var state = 0.0;
    if look.has_states == 1u && all(index < vec2<i32>(textureDimensions(states))) {
        state = textureLoad(states, index, 0).r;
    }
    return round(vec2(textureLoad(cells, index, 0).r, state) * 255.0);
}

// How far outside a cell's tile a pixel is; `size` is its share of the full tile.
fn distance_to_tile(place: Place, size: f32) -> f32 {
    let line = select(0.0, 1.0, look.grid_lines == 1u);
    let gap = line / 2.0 + floor(look.scale / 14.0);
    if look.lattice != SQUARE {
        let whole = look.scale * select(1.0 / ROOT_3, 0.5, look.lattice == HEXAGONAL);
        return whole - place.inset - (whole - gap) * size;
    }
    let half = (look.scale / 2.0 - gap) * size;
    let radius = half * 0.42 * smoothstep(5.0, 12.0, look.scale);
    let corner = abs(place.within - (look.scale + line) / 2.0) - half + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

// How much of a pixel a cell's tile covers.
fn tile(place: Place, size: f32) -> f32 {
    if look.scale < 5.0 {
        return size;
    }
    return saturate(0.5 - distance_to_tile(place, size));
}

// A state's tile at a pixel. It takes four samples, since the tile is usually drawn smaller than it is stored.
fn symbol(state: i32, place: Place) -> vec4<f32> {
    let line = f32(look.grid_lines == 1u && look.lattice == SQUARE);
    var sum = vec4(0.0);
    for (var sample = 0; sample < 4; sample++) {
        let share = (place.within - line + vec2(f32(sample & 1), f32(sample >> 1u)) / 2.0 - 0.25) / (look.scale - line);
        let pixel = clamp(vec2<i32>(share * f32(TILE_SIDE)), vec2(0), vec2(TILE_SIDE - 1));
        let colour = textureLoad(atlas, vec2(state & 15, state >> 4u) * TILE_SIDE + vec2(0, 1) + pixel, 0);
        sum += vec4(colour.rgb * colour.a, colour.a);
    }
    return vec4(sum.rgb / max(sum.a, 0.001), sum.a / 4.0);
}

// A cell's colour, and how much of the pixel it takes. `grown` is its share of its full size.
fn paint(shown: vec2<f32>, place: Place, grown: f32) -> vec4<f32> {
    let texel = shown.x;
    if texel == 0.0 && shown.y == 0.0 {
        return vec4(0.0);
    }
    var own = vec4(look.alive.rgb, 1.0);
    if look.is_over == 1u {
        own = look.old;
    } else if shown.y > 0.0 {
        own = textureLoad(atlas, vec2(i32(shown.y), 0), 0);
    }
    if look.level > 0u {
        let faintest = select(FAINTEST, FAINTEST_ON_PLANE, look.unbounded == 1u || look.has_states == 1u);
        return vec4(own.rgb, mix(faintest, 1.0, sqrt(saturate((texel - 1.0) / 128.0))));
    }
    if look.is_over == 1u {
        // An outline, so that the cell beneath still shows.
        let width = max(1.2, look.scale / 9.0);
        let hollow = saturate(0.5 - distance_to_tile(place, 1.0) - width) * f32(look.scale >= 5.0);
        return vec4(own.rgb, tile(place, 1.0) * (1.0 - 0.85 * hollow) * f32(texel >= ALIVE));
    }
    if shown.y > 0.0 {
        if look.scale < SYMBOLS_FROM {
            return vec4(own.rgb, tile(place, grown * select(1.0, own.a, look.scale >= 5.0)));
        }
        let drawn = symbol(i32(shown.y), place);
        return vec4(drawn.rgb, drawn.a * tile(place, grown * own.a));
    }
    if texel < ALIVE {
        // Trails shrink as well as fade, so that they never pass for live cells.
        let left = texel / ALIVE;
        return vec4(look.trail.rgb, tile(place, 0.2 + 0.45 * left) * sqrt(left) * f32(look.ages));
    }
    var colour = look.alive.rgb;
    if look.ages == 1u {
        let age = log2(texel - ALIVE + 1.0);
        colour = blend(blend(look.newborn.rgb, colour, saturate(age / 1.6)), look.old.rgb, saturate((age - 2.0) / 3.5));
    }
    return vec4(colour, tile(place, grown));
}

// Paints a cell, which grows in over the fading remains of what it was before.
fn paint_in_transition(shown: vec2<f32>, place: Place, index: vec2<i32>) -> vec4<f32> {
    var transition = vec2(0.0);
    if all(index >= vec2(0)) && all(index < vec2<i32>(textureDimensions(transitions))) {
        transition = textureLoad(transitions, index, 0).rg;
    }
    let left = transition.x;
    let now = paint(shown, place, 1.0 - 0.6 * left * left);
    if left == 0.0 {
        return now;
    }
    let was = round(transition.y * 255.0);
    var before = paint(select(vec2(was, 0.0), vec2(0.0, was), look.has_states == 1u), place, 0.55 + 0.45 * left);
    before.a *= 0.7 * left * (1.0 - now.a);
    let cover = now.a + before.a;
    return vec4((now.rgb * now.a + before.rgb * before.a) / max(cover, 0.001), cover);
}

fn background(cell: vec2<i32>, place: Place) -> vec3<f32> {
    let on_line = place.within < vec2(1.0);
    let cover = select(saturate(1.0 - place.inset), f32(any(on_line)), look.lattice == SQUARE);
    if look.grid_lines == 0u || look.level > 0u || look.scale < 5.0 || cover == 0.0 {
        return look.dead.rgb;
    }
    let tenth = look.lattice == SQUARE && ((on_line.x && cell.x % 10 == 0) || (on_line.y && cell.y % 10 == 0));
    // Large cells need firmer lines to read as a grid.
    let strength = select(0.55, 1.0, tenth) + 0.6 * smoothstep(20.0, 44.0, look.scale / look.pixels_per_point);
    return blend(look.dead.rgb, look.line.rgb, cover * min(strength, 1.15) * smoothstep(1.0, 10.0, look.scale));
}

fn colour_at(pixel: vec2<f32>) -> vec4<f32> {
    let from_anchor = pixel - look.anchor_pixel;
    let place = locate(from_anchor);
    var cell = look.anchor_cell + vec2<i32>(clamp(place.steps, vec2(-4e6), vec2(4e6)));
    var index = cell - look.texel_start;
    var copy_strength = 0.0;

    // On the plane, `cell` and `scale` count texels.
    if look.unbounded == 0u {
        // The pixel's distance past each side of the grid, along the columns and rows.
        let half = look.scale / 2.0;
        let before = -(unproject(from_anchor - half) + half + vec2<f32>(look.anchor_cell) * look.scale);
        let extent = vec2<f32>(look.size) * look.scale;
        let beyond = max(before, -before - extent);

        // A grid that is thinner than two pixels is drawn two pixels thick, or its cells could not be seen.
        let widened = (extent < vec2(2.0)) & (abs(before + extent / 2.0) < vec2(1.01));
        // WebGL2 cannot `select` between whole numbers by a vector.
        cell += (clamp(cell, vec2(0), look.size - 1) - cell) * vec2<i32>(widened);

        if any(cell < vec2(0)) || any(cell >= look.size) {
            // Hexagons and triangles stick out of their columns and rows, and the border goes round them.
            let overhang = select(select(vec2(0.5, 0.0), vec2(0.17), look.lattice == HEXAGONAL), vec2(0.0), look.lattice == SQUARE);
            // Hexagons' rows and columns are closer than a cell's width. A border measured in them could fall between pixels.
            let spacing = select(1.0, ROOT_3 / 2.0, look.lattice == HEXAGONAL);
            let past = (beyond - overhang * look.scale) * spacing / look.pixels_per_point;
            let distance = max(past.x, past.y);
            // A wall is solid and a seam is dashed.
            let along = select(before.x, before.y, past.x > past.y) / look.pixels_per_point;
            let is_seam = look.join != FINITE;
            let is_near = distance < select(2.0, 1.0, is_seam) && (distance >= 0.0 || look.lattice == SQUARE);
            if look.is_over == 1u {
                return vec4(0.0);
            } else if is_near && (!is_seam || fract(along / 10.0) < 0.6) {
                return look.border;
            }
            let reach = max(220.0, 4.0 * look.scale / look.pixels_per_point);
            copy_strength = look.copy_strength * saturate(1.0 - distance / reach) * f32(is_seam);
            if copy_strength == 0.0 {
                return look.surround;
            }
            cell = resolve(cell);
        }
        index = index_of(cell);
    }

    var shown = texel_at(index);
    if look.unbounded == 1u && look.level > 2u && all(shown == vec2(0.0)) {
        shown = max(max(texel_at(index - vec2(1, 0)), texel_at(index - vec2(0, 1))), texel_at(index - 1));
        shown.x = min(shown.x, 1.0);
    }
    let over = paint_in_transition(shown, place, index);
    if look.is_over == 1u {
        return over;
    } else if copy_strength > 0.0 {
        return vec4(blend(look.surround.rgb, over.rgb, over.a * copy_strength), 1.0);
    }
    return vec4(blend(background(cell, place), over.rgb, over.a), 1.0);
}

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(corner & 1u) * 4.0 - 1.0, f32(corner >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    // Always true. Mesa 22.3's software Vulkan leaks a gigabyte a minute if this shader uses its uniforms directly.
    // Remove when that release is out of use.
    if position.x > 0.0 {
        look = given;
    }
    let linear = colour_at(position.xy);
    let srgb = mix(1.055 * pow(linear.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * linear.rgb, step(linear.rgb, vec3(0.0031308)));
    return vec4(srgb, linear.a);
}
