/* exported Hand */

/** The tool in hand, and what a press on a cell makes of the work. */
class Hand {
    /** @param {BoardData} data */
    constructor(data) {
        this.data = data;
        this.tool = data.tools[0];
        this.piece = 0;
        this.form = 0;
        this.color = 2;
        /** The first of two cells to join, or -1. */
        this.picked = -1;
        /** The cell that the piece in hand is shown over, or -1. */
        this.aimed = -1;
        /** The letter that a drag goes on with. */
        this.letter = "";
        /** Why the last press did nothing. */
        this.refusal = "";
    }

    /** @param {Tool} tool @returns {void} */
    take(tool) {
        Object.assign(this, {tool, picked: -1, aimed: -1, refusal: ""});
    }

    /** @param {"turned" | "tipped" | "flipped"} how @returns {void} */
    move(how) {
        if (this.tool.name === "place") this.form = this.data.pieces[this.piece].forms[this.form][how];
    }

    /** @param {Position} position @returns {void} Takes the next piece once this one is used up. */
    refill(position) {
        const next = this.data.pieces.findIndex((_, piece) => position.hasLeft(piece));
        if (next >= 0 && !position.hasLeft(this.piece)) Object.assign(this, {piece: next, form: 0});
    }

    /** @param {Position} position @returns {{cells: number[], fits: boolean} | undefined} */
    held(position) {
        if (this.tool.name !== "place" || this.aimed < 0 || !position.isFree(this.aimed) || !position.hasLeft(this.piece)) return undefined;
        return position.heldOver(this.data.pieces[this.piece].forms[this.form], this.aimed);
    }

    /** @param {string} name @returns {undefined} */
    refuse(name) {
        this.refusal = word(name);
        return undefined;
    }

    /**
     * @param {Position} position @param {number} cell @param {Point} point Where in the cell.
     * @returns {Partial<Work> | undefined}
     */
    press(position, cell, point) {
        const {work, owners} = position;
        this.refusal = this.letter = "";
        if (this.tool.name === "point") return undefined;
        if (this.tool.brush) return this.brush(position, this.tool.brush, cell);
        if (this.tool.name === "flip") return this.flip(position, cell, point);
        if (owners[cell]) {
            this.picked = this.aimed = -1;
            return {laid: work.laid.filter((laid) => laid !== owners[cell])};
        }
        if (!position.isFree(cell)) return this.refuse("fixedCell");
        if (!position.hasLeft(this.piece)) return this.refuse("noPieceLeft");
        if (this.tool.name === "join") {
            const joined = this.join(position, cell);
            if (!joined) this.picked = this.picked === cell ? -1 : cell;
            return joined;
        }
        this.aimed = cell;
        const held = this.held(position);
        if (!held || !held.fits) return this.refuse("doesNotFit");
        this.aimed = -1;
        return {laid: [...work.laid, {piece: this.piece, cells: held.cells}]};
    }

    /** @param {Position} position @param {number} cell @returns {Partial<Work> | undefined} */
    dragTo(position, cell) {
        if (this.tool.brush && this.letter) return this.brush(position, this.tool.brush, cell);
        return this.tool.name === "join" ? this.join(position, cell) : undefined;
    }

    /** @param {Position} position @param {number} cell @returns {Partial<Work> | undefined} */
    join(position, cell) {
        const cells = [this.picked, cell];
        if (!cells.every((each) => position.isFree(each)) || !this.data.cells[cell].near.includes(this.picked) || !position.hasLeft(this.piece)) return undefined;
        this.picked = -1;
        return {laid: [...position.work.laid, {piece: this.piece, cells}]};
    }

    /**
     * The first cell decides what a whole drag puts on.
     * @param {Position} position @param {Brush} brush @param {number} cell @returns {Partial<Work> | undefined}
     */
    brush({work, owners}, {coat, cycle, across, reaches}, cell) {
        if (reaches[cell] < 0) return this.letter ? undefined : this.refuse("fixedCell");
        const letters = coat === "color" ? "1" + this.color : cycle;
        this.letter = this.letter || letters[(Math.max(0, letters.indexOf(work[coat][cell])) + 1) % letters.length];
        const changed = withLetter(withLetter(work[coat], reaches[cell], across[letters.indexOf(this.letter)] || this.letter), cell, this.letter);
        return {[coat]: changed, laid: work.laid.filter((laid) => coat !== "block" || laid !== owners[cell])};
    }

    /** @param {Position} position @param {number} cell @param {Point} point @returns {Partial<Work> | undefined} */
    flip(position, cell, point) {
        /** @param {Corner} corner @returns {number} */
        const distance = (corner) => Math.hypot(corner.point[0] - point[0], corner.point[1] - point[1]);
        const [corner] = this.data.corners.filter((each) => each.ring.includes(cell) && position.flipAt(each) >= 0).sort((one, other) => distance(one) - distance(other));
        if (!corner) return this.refuse("noFlip");
        const {ring, rise} = corner;
        const first = position.flipAt(corner);
        const turned = ring.flatMap((each, at) => (at % 2 === first ? [] : [{piece: 0, cells: [each, ring[(at + 1) % ring.length]]}]));
        return {laid: [...position.work.laid.filter((laid) => !ring.includes(laid.cells[0])), ...turned],
            heights: position.work.heights.map((height, at) => (height !== null && this.data.corners[at] === corner ? height + (first ? -rise : rise) : height))};
    }
}
