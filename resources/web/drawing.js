/* exported drawWork, drawForm, cubesOf, outlineOf */

// Draws a student's work from the outlines that the page was given, so it is the same for every grid.

/** @param {BoardData} data @param {{shape: number, center: number[]}} cell @returns {Point[]} */
function outlineOf(data, {shape, center}) {
    return data.shapes[shape].map(([x, y]) => [center[0] + x, center[1] + y]);
}

/**
 * The edge of some cells as a path, moved inward by `inset`. Their outlines run clockwise.
 * @param {Point[][]} outlines @param {number} inset @returns {string}
 */
function edgeOf(outlines, inset) {
    /** @param {Point} one @param {Point} other @returns {boolean} */
    const meet = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]) < 0.5;
    const sides = outlines.flatMap((points) => points.map((point, at) => [point, points[(at + 1) % points.length]]));
    const outer = sides.filter(([from, to]) => !sides.some((side) => meet(side[0], to) && meet(side[1], from)));
    /** @param {Point[]} side @returns {Point} */
    const inward = ([from, to]) => {
        const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
        return [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
    };
    let path = "";
    while (outer.length > 0) {
        /** @type {Point[][]} */
        const loop = [];
        for (let next = 0; next >= 0;) {
            const [side] = outer.splice(next, 1);
            loop.push(side);
            next = outer.findIndex(([from]) => meet(from, side[1]));
        }
        path += "M" + loop.map((side, at) => {
            const [one, other] = [inward(side), inward(loop[(at + 1) % loop.length])];
            const by = inset / (1 + one[0] * other[0] + one[1] * other[1]);
            return [side[1][0] + by * (one[0] + other[0]), side[1][1] + by * (one[1] + other[1])];
        }).join("L") + "Z";
    }
    return path;
}

/**
 * With round corners and a dark edge, as the program draws a piece.
 * @param {Element} parent @param {Point[][]} outlines @param {string} fill @param {number} unit @returns {SVGElement}
 */
function drawPiece(parent, outlines, fill, unit) {
    const group = addShape(parent, "g", {"stroke-linejoin": "round"});
    const d = edgeOf(outlines, 0.19 * unit);
    addShape(group, "path", {d, fill: "none", stroke: lesson.theme.edge, "stroke-width": 0.26 * unit});
    addShape(group, "path", {d, fill, stroke: fill, "stroke-width": 0.21 * unit});
    return group;
}

/** @param {Element} button @param {BoardData} data @param {Form} form @returns {void} */
function drawForm(button, data, form) {
    if (data.layered) {
        const solid = new SolidView(add(button, "canvas"));
        solid.patches = facesOfCubes(form.cells.map(({center}) => ({place: center, fill: form.fill})));
        return solid.draw();
    }
    const outlines = form.cells.map((cell) => outlineOf(data, cell));
    const [[left, right], [top, bottom]] = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...outlines.flat().map((point) => point[axis]))));
    const picture = addShape(button, "svg", {viewBox: [left, top, right - left, bottom - top].join(" "), "aria-hidden": "true"});
    const scale = Math.min(14 / data.unit, 56 / Math.max(right - left, bottom - top));
    picture.style.cssText = `width: ${scale * (right - left)}px; height: ${scale * (bottom - top)}px`;
    for (const points of outlines) addShape(picture, "polygon", {points: points.join(" "), fill: form.fill, stroke: lesson.theme.edge, "stroke-width": 0.6 / scale});
}

/** @param {Position} position @param {Laid} laid @returns {string} */
function fillOf({data}, {piece, cells}) {
    const {forms} = data.pieces[piece] || {forms: []};
    const sorted = cells.slice().sort((one, other) => one - other).map((cell) => data.cells[cell]);
    if (data.ways.length > 0 && !data.hasTray) {
        const angle = Math.atan2(sorted[1].center[1] - sorted[0].center[1], sorted[1].center[0] - sorted[0].center[0]);
        return data.ways[(Math.round((4 * angle) / Math.PI) + 4) % 4];
    }
    // In a box, the parts of a piece are found by its color, so neighbors had better differ.
    if (data.layered && data.pieces.length === 1) return forms[(cells[0] + cells[cells.length - 1]) % forms.length].fill;
    if (!data.hasTray || forms.length === 0) return lesson.theme.laid;
    const lying = forms.find((form) => form.cells.some((grip) => grip.shape === sorted[0].shape && sorted.every(({at}) => form.cells.some((cell) =>
        cell.at[0] - grip.at[0] === at[0] - sorted[0].at[0] && cell.at[1] - grip.at[1] === at[1] - sorted[0].at[1]))));
    return (lying || forms[0]).fill;
}

/** @param {Position} position @param {Laid[]} more @returns {{place: Vector, fill: string, label: number}[]} */
function cubesOf(position, more) {
    const {data, work} = position;
    return [...data.given, ...work.laid, ...more].flatMap((laid) => laid.cells.map((cell) => {
        const label = position.castleColorAt(cell);
        return {place: data.cells[cell].cube || [0, 0, 0], fill: label ? data.castleColors[label - 1] : fillOf(position, laid), label};
    }));
}

/** Draws on one part of a figure. */
class WorkPainter {
    /** @param {SVGElement} group @param {Position} position @param {number} part @param {number} scale */
    constructor(group, position, part, scale) {
        this.group = group;
        this.position = position;
        this.data = position.data;
        this.unit = position.data.unit;
        this.scale = scale;
        this.cells = position.all.filter((cell) => position.data.cells[cell].part === part);
        this.part = part;
    }

    /** @param {number[]} cells @returns {Point[][]} */
    outlines(cells) {
        return cells.map((cell) => this.data.cells[cell]).filter((cell) => cell.part === this.part).map((cell) => outlineOf(this.data, cell));
    }

    /** @param {number[]} cells @param {string} stroke @param {Record<string, string | number>} more @returns {void} */
    frame(cells, stroke, more = {}) {
        const width = Math.max(0.07 * this.unit, 2 / this.scale);
        addShape(this.group, "path", {d: edgeOf(this.outlines(cells), width), fill: "none", stroke, "stroke-width": width, "stroke-linejoin": "round", ...more});
    }

    /** @param {Point} center @param {number} radius @param {string} fill @param {string} stroke @returns {void} */
    disc([cx, cy], radius, fill, stroke) {
        addShape(this.group, "circle", {cx, cy, r: radius, fill, stroke, "stroke-width": 0.03 * this.unit});
    }

    /** @param {number} share Of a cell. @returns {number} */
    textSize(share) {
        return Math.max(share * this.unit, kSmallestText / this.scale);
    }

    /** @param {Point} center @param {string} text @param {string} fill @param {number} size @returns {void} */
    label([x, y], text, fill, size) {
        addShape(this.group, "text", {x, y: y + 0.36 * size, fill, "font-size": size, "font-weight": "bold", "text-anchor": "middle"}).textContent = text;
    }

    /** @returns {void} */
    ground() {
        const {theme} = lesson;
        for (const cell of this.cells) {
            const {center, dark, free} = this.data.cells[cell];
            const color = free ? Number(this.position.work.color[cell]) - 1 : 0;
            if (color === 0 && !this.data.layered) continue;
            const fill = color > 0 ? lesson.colors[color].fill : dark && this.data.chessboard ? theme.darkCell : theme.lightCell;
            addShape(this.group, "polygon", {points: this.outlines([cell])[0].join(" "), fill, stroke: theme.softInk, "stroke-width": 0.015 * this.unit});
            if (color > 0)
                addShape(this.group, "image", {href: sourceOf(lesson.colors[color].picture), x: center[0] - this.unit / 2, y: center[1] - this.unit / 2, width: this.unit, height: this.unit});
        }
    }

    /** @param {Laid} laid @param {string[]} fills One for each half. @returns {void} */
    halves(laid, fills) {
        drawPiece(this.group, this.outlines(laid.cells), lesson.theme.neutral, this.unit);
        laid.cells.forEach((cell, half) => fills[half] && drawPiece(this.group, this.outlines([cell]), fills[half], this.unit));
    }

    /** @returns {void} */
    pieces() {
        const {data, position} = this;
        const {theme} = lesson;
        // Scratch lets the answer show through.
        const isScratch = data.answers && !["join", "place", "flip"].includes(data.tools[0].name);
        [...data.given, ...position.work.laid].forEach((laid, number) => {
            const here = laid.cells.filter((cell) => data.cells[cell].part === this.part);
            if (here.length === 0) return;
            if (data.lines.length > 0)
                return this.halves(laid, laid.cells.map((cell) => ["", theme.white, theme.black][".WB".indexOf(position.work.paint[cell])]));
            if (data.castleColors.length > 0) this.halves(laid, laid.cells.map((cell) => data.castleColors[position.castleColorAt(cell) - 1]));
            else if (isScratch && number >= data.given.length) return this.frame(here, theme.ink, {fill: theme.laid, "fill-opacity": 0.35});
            else drawPiece(this.group, this.outlines(here), fillOf(position, laid), this.unit);
            for (const cell of data.layered ? here : []) {
                const color = position.castleColorAt(cell);
                const fill = color ? data.castleColors[color - 1] : fillOf(position, laid);
                this.label(data.cells[cell].center, String(color || number + 1), inkOn(channelsOf(fill)), this.textSize(0.36));
            }
        });
    }

    /** @returns {void} */
    marks() {
        const {theme} = lesson;
        for (const cell of this.cells) {
            const [x, y] = this.data.cells[cell].center;
            if (this.position.work.block[cell] === "#") {
                this.disc([x, y], 0.38 * this.unit, theme.checker, theme.checker);
                this.disc([x, y], 0.24 * this.unit, "none", theme.checkerRing);
            }
            if (this.position.work.mark[cell] !== "x") continue;
            this.frame([cell], theme.bad);
            const size = 0.2 * this.unit;
            addShape(this.group, "polygon", {points: [x, y - size, x + size, y + 0.8 * size, x - size, y + 0.8 * size].join(" "), fill: theme.bad, stroke: theme.paper, "stroke-width": 0.03 * this.unit});
        }
    }

    /** @returns {void} */
    balances() {
        const {theme} = lesson;
        const size = this.textSize(0.26);
        for (const line of this.data.lines) {
            const balance = this.position.balanceOf(line);
            const done = line.cells.every((cell) => this.position.work.paint[cell] !== ".");
            const [ink, fill] = balance ? [theme.bad, theme.badFill] : done ? [theme.good, theme.goodFill] : [theme.softInk, theme.paper];
            const width = Math.min(2.7 * size, 0.96 * this.unit);
            addShape(this.group, "rect", {x: line.badge[0] - width / 2, y: line.badge[1] - 0.8 * size, width, height: 1.6 * size, rx: size * (balance ? 0.2 : 0.8), fill, stroke: ink, "stroke-width": size / 12});
            this.label(line.badge, balance ? (balance > 0 ? "+" : "−") + Math.abs(balance) : done ? "0✓" : "0", ink, size);
        }
    }

    /** @returns {void} */
    heights() {
        const {heights} = this.position.work;
        if (heights.length === 0) return;
        for (const cell of this.cells.filter((each) => this.data.cells[each].dark))
            addShape(this.group, "path", {d: edgeOf(this.outlines([cell]), 0.36 * this.unit), fill: lesson.theme.edge, opacity: 0.45});
        const size = this.textSize(0.2);
        this.data.corners.forEach(({point}, at) => {
            if (heights[at] === null) return;
            this.disc(point, 0.95 * size, lesson.theme.paper, lesson.theme.softInk);
            this.label(point, String(heights[at]).replace("-", "−"), lesson.theme.ink, size);
        });
    }
}

/**
 * @param {SVGElement} group @param {Position} position @param {number} part @param {number} scale
 * @param {{held?: {cells: number[], fits: boolean}, picked: number, cursor: number}} hand @returns {void}
 */
function drawWork(group, position, part, scale, {held, picked, cursor}) {
    const {theme} = lesson;
    const painter = new WorkPainter(group, position, part, scale);
    painter.ground();
    painter.pieces();
    painter.marks();
    painter.balances();
    if (held) {
        const ink = held.fits ? theme.accent : theme.bad;
        painter.frame(held.cells, ink, {class: "preview", fill: ink, "fill-opacity": 0.3, "stroke-dasharray": held.fits ? "none" : 0.15 * painter.unit});
    }
    if (picked >= 0) painter.frame([picked], theme.accent, {fill: theme.accent, "fill-opacity": 0.3});
    if (cursor >= 0) {
        painter.frame([cursor], "#fff", {class: "cursor", "stroke-width": 7 / scale});
        painter.frame([cursor], "#000", {class: "cursor", "stroke-width": 3 / scale});
    }
    painter.heights();
}
