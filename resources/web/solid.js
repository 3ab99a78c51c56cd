/* exported facesIn, facesOfCubes, SolidView */

/**
 * The face of one cube. `seam` is the edge that has no line, or -1.
 * @typedef {{corners: Vector[], normal: Vector, owner: Vector, seam: number, label: number, color: number[]}} Patch
 */

/** @param {Vector} one @param {Vector} other @returns {number} */
function dot(one, other) {
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

/** @param {Vector} point @param {number} axis @param {number} by @returns {Vector} */
function moved(point, axis, by) {
    return /** @type {Vector} */ (point.map((value, at) => (at === axis ? value + by : value)));
}

/** @param {string} hex @returns {number[]} Red, green, blue and opacity, from 0 to 255. */
function channelsOf(hex) {
    return [1, 3, 5, 7].map((at) => parseInt(hex.slice(at, at + 2) || "ff", 16));
}

/** @param {number[]} color @returns {string} Black or white, whichever can be read on it. */
function inkOn(color) {
    const [red, green, blue] = color.map((value) => (value / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff";
}

/**
 * Cuts a face, as `Face` in app/paint/solid.h describes it, into cubes.
 * @param {number[]} face @param {number[]} color @returns {Patch[]}
 */
function patchesOf([x, y, z, width, height, side, seam, label], color) {
    const [axis, outward] = [side >> 1, side % 2 ? 1 : -1];
    const [columns, rows] = [width, height].map((length) => Math.floor(length + 0.999));
    /** @param {number} u @param {number} v @returns {Vector} */
    const at = (u, v) => moved(moved([x, y, z], axis === 0 ? 1 : 0, (u * width) / columns), axis === 2 ? 1 : 2, (v * height) / rows);
    return Array.from({length: columns * rows}, (_, number) => {
        const [u, v] = [number % columns, Math.floor(number / columns)];
        return {corners: [at(u, v), at(u + 1, v), at(u + 1, v + 1), at(u, v + 1)], normal: moved([0, 0, 0], axis, outward),
            owner: moved(at(u + 0.5, v + 0.5), axis, -0.47 * outward), seam: [3, 1, 0, 2, -1][seam], label, color};
    });
}

/** @param {number} mesh @returns {Patch[]} */
function facesIn(mesh) {
    return sourceOf(mesh).split(";").slice(0, -1).flatMap((line) => {
        const [numbers, color] = line.split(" ");
        return patchesOf(numbers.split(",").map(Number), channelsOf(color));
    });
}

/** @param {{place: Vector, fill: string, label?: number}[]} cubes @returns {Patch[]} */
function facesOfCubes(cubes) {
    const kSide = 0.94;
    return cubes.flatMap(({place, fill, label}) => [0.74, 0.74, 0.9, 0.9, 0.6, 1].flatMap((light, side) => patchesOf(
        [...moved(place, side >> 1, (side % 2) * kSide), kSide, kSide, side, 4, label || 0],
        channelsOf(fill).map((value, at) => (at < 3 ? value * light : value)))));
}

/** Draws cubes on a canvas, the farthest first. */
class SolidView {
    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        this.yaw = 32;
        this.pitch = 22;
        /** @type {Patch[]} */
        this.patches = [];
        /** It is columns on the ground, which are ordered by their feet alone. */
        this.columns = false;
    }

    /** @param {number} yaw @param {number} pitch @returns {void} */
    turnBy(yaw, pitch) {
        this.yaw += yaw;
        this.pitch = Math.max(this.columns ? 5 : -60, Math.min(this.pitch + pitch, 90));
        this.draw();
    }

    /** @returns {{middle: Vector, reach: number, rise: number}} The upright cylinder that holds all. */
    extent() {
        const corners = this.patches.flatMap((patch) => patch.corners);
        const ends = [0, 1, 2].map((axis) => corners.reduce(
            ([low, high], corner) => [Math.min(low, corner[axis]), Math.max(high, corner[axis])], [Infinity, -Infinity]));
        const middle = /** @type {Vector} */ (ends.map(([low, high]) => (low + high) / 2));
        const reach = corners.reduce((most, corner) => Math.max(most, Math.hypot(corner[0] - middle[0], corner[1] - middle[1])), 0);
        return {middle, reach, rise: (ends[2][1] - ends[2][0]) / 2};
    }

    /** @returns {void} */
    draw() {
        const {canvas} = this;
        const [width, height] = [canvas.clientWidth, canvas.clientHeight];
        canvas.width = width * devicePixelRatio;
        canvas.height = height * devicePixelRatio;
        const pen = canvas.getContext("2d");
        if (!pen || this.patches.length === 0) return;
        pen.scale(devicePixelRatio, devicePixelRatio);
        const [yaw, pitch] = [this.yaw, this.pitch].map((degrees) => (degrees * Math.PI) / 180);
        const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
        const [right, up, toward] = /** @type {Vector[]} */ ([[Math.cos(yaw), Math.sin(yaw), 0],
            [-Math.sin(yaw) * sin, Math.cos(yaw) * sin, cos], [Math.sin(yaw) * cos, -Math.cos(yaw) * cos, sin]]);
        const {middle, reach, rise} = this.extent();
        const scale = 0.48 * Math.min(width / reach, height / (rise * cos + reach * Math.abs(sin)));
        /** @param {Vector} point @returns {Point} */
        const seen = (point) => [width / 2 + scale * (dot(point, right) - dot(middle, right)), height / 2 - scale * (dot(point, up) - dot(middle, up))];
        const order = /** @type {Vector} */ (toward.map((value, axis) => (axis === 2 && this.columns ? 0 : Math.sign(value))));
        /** @param {Patch} patch @returns {number} Glass hides nothing. */
        const rank = (patch) => dot(patch.owner, order) - (patch.color[3] < 255 ? 1e6 : 0);
        Object.assign(pen, {lineJoin: "round", lineWidth: Math.min(1.5, scale / 30), textAlign: "center", textBaseline: "middle"});
        for (const patch of this.patches.filter((each) => dot(each.normal, toward) > 1e-4).sort((one, other) => rank(one) - rank(other)))
            this.drawPatch(pen, patch, patch.corners.map(seen), 0.44 * scale * Math.min(1, 1.45 * dot(patch.normal, toward)));
    }

    /** @param {CanvasRenderingContext2D} pen @param {Patch} patch @param {Point[]} points @param {number} textSize @returns {void} */
    drawPatch(pen, {color, seam, label}, points, textSize) {
        /** @param {number} light @returns {string} */
        const shade = (light) => `rgba(${color.slice(0, 3).map((value) => Math.round(value * light))},${color[3] / 255})`;
        pen.beginPath();
        for (let at = 1; at <= 4; ++at) pen.lineTo(...points[(seam + at) % 4]);
        if (seam < 0) pen.closePath();
        pen.fillStyle = shade(1);
        pen.fill();
        pen.strokeStyle = shade(0.4);
        pen.stroke();
        if (!label || color[3] < 255 || textSize < kSmallestText) return;
        pen.font = `bold ${textSize}px sans-serif`;
        pen.fillStyle = inkOn(color);
        pen.fillText(String(label), (points[0][0] + points[2][0]) / 2, (points[0][1] + points[2][1]) / 2);
    }
}
