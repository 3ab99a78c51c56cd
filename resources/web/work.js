/* exported Position, withLetter, sameCells, documentOf */

/** @param {string} text @param {number} at @param {string} letter @returns {string} */
function withLetter(text, at, letter) {
    return text.slice(0, at) + letter + text.slice(at + 1);
}

/** @param {number[]} one @param {number[]} other @returns {boolean} */
function sameCells(one, other) {
    return one.length === other.length && one.every((cell) => other.includes(cell));
}

/** What can be counted on a board with some work on it. It knows cells and their neighbors, and no geometry. */
class Position {
    /** @param {BoardData} data @param {Work} work */
    constructor(data, work) {
        this.data = data;
        this.work = work;
        this.all = data.cells.map((_, cell) => cell);
        this.places = new Map(data.cells.map(({at}, cell) => [at.join(), cell]));
        /** @type {(Laid | undefined)[]} */
        this.owners = [];
        for (const laid of work.laid) laid.cells.forEach((cell) => (this.owners[cell] = laid));
    }

    /** @param {number} cell @returns {boolean} */
    isFree(cell) {
        return cell >= 0 && this.data.cells[cell].free && !this.owners[cell] && this.work.block[cell] !== "#";
    }

    /** @returns {number[]} */
    freeCells() {
        return this.all.filter((cell) => this.isFree(cell));
    }

    /** @param {Coat} coat @param {string} letter @returns {number[]} */
    cellsWith(coat, letter) {
        return this.all.filter((cell) => this.work[coat][cell] === letter);
    }

    /** @param {number} piece @returns {number} */
    used(piece) {
        return this.work.laid.filter((laid) => laid.piece === piece).length;
    }

    /** @param {number} piece @returns {boolean} */
    hasLeft(piece) {
        const most = this.data.pieces[piece].most;
        return most === null || this.used(piece) < most;
    }

    /** @returns {boolean} */
    owesPieces() {
        return this.data.pieces.some((piece, at) => this.used(at) < piece.least);
    }

    /** @param {Form} form @param {FormCell} grip @param {number} cell @returns {number[]} With -1 for what is off the board. */
    cellsUnder(form, grip, cell) {
        const [row, column] = this.data.cells[cell].at;
        return form.cells.map(({at}) => {
            const found = this.places.get([row + at[0] - grip.at[0], column + at[1] - grip.at[1]].join());
            return found === undefined ? -1 : found;
        });
    }

    /**
     * A form on `cell`: by its middle, or by another of its cells if only that fits.
     * @param {Form} form @param {number} cell @returns {{cells: number[], fits: boolean}}
     */
    heldOver(form, cell) {
        const ways = form.cells.filter((grip) => grip.shape === this.data.cells[cell].shape).map((grip) => this.cellsUnder(form, grip, cell));
        const fitting = ways.find((cells) => cells.every((each) => this.isFree(each)));
        return {cells: (fitting || ways[0] || [cell]).filter((each) => each >= 0), fits: fitting !== undefined};
    }

    /** @param {(cell: number) => boolean} isOpen @returns {boolean} */
    hasRoom(isOpen) {
        return this.data.pieces.some((piece, at) => this.hasLeft(at) && piece.forms.some((form) => this.all.some((cell) =>
            form.cells[0].shape === this.data.cells[cell].shape && this.cellsUnder(form, form.cells[0], cell).every((each) => each >= 0 && isOpen(each)))));
    }

    /** @param {Line} line @returns {number} White cells minus black ones. */
    balanceOf(line) {
        return line.cells.reduce((sum, cell) => sum + "B.W".indexOf(this.work.paint[cell]) - 1, 0);
    }

    /** @param {number[]} cells @returns {number[]} How many have each color. */
    colorCounts(cells) {
        return lesson.colors.map((_, color) => cells.filter((cell) => this.work.color[cell] === String(color + 1)).length);
    }

    /** @param {Corner} corner @returns {number} The place in its ring at which dominoes start that can flip, or -1. */
    flipAt({ring}) {
        return [0, 1].findIndex((first) => ring.length > 0 && ring.every((cell, at) =>
            at % 2 !== first || (this.owners[cell] && this.owners[cell] === this.owners[ring[(at + 1) % ring.length]])));
    }

    /** @param {number} cell @returns {number} The color of a castle's cube, or 0. */
    castleColorAt(cell) {
        const laid = this.owners[cell];
        const ends = laid && this.data.pieces[laid.piece].ends;
        return laid && ends ? ends[laid.cells.indexOf(cell)] : 0;
    }
}

/**
 * The work as the fields of a saved document.
 * @param {BoardData} data @param {Work} work @returns {Record<string, any>}
 */
function documentOf(data, work) {
    const saved = JSON.parse(JSON.stringify(data.document));
    /** @param {number[]} cells @returns {string} */
    const names = (cells) => cells.map((cell) => data.cells[cell].name).join(" ");
    if (data.castleColors.length > 0)
        return {...saved, blocks: work.laid.map((laid) => [...(data.pieces[laid.piece].ends || []), names(laid.cells)].join(" "))};

    /** @param {string[]} rows @param {number} cell @param {string} letter @returns {void} */
    const put = (rows, cell, letter) => {
        const [row, column] = data.cells[cell].saved;
        rows[row] = withLetter(rows[row], column, letter);
    };
    for (const [key, coat, bare] of /** @type {[string, Coat, string][]} */ ([["colors", "color", "1"], ["paint", "paint", "."]])) {
        if (work[coat] === data.start[coat]) continue;
        saved[key] = saved.board.map((/** @type {string} */ row) => bare.repeat(row.length));
        data.cells.forEach((_, cell) => put(saved[key], cell, work[coat][cell]));
    }
    const position = new Position(data, work);
    for (const cell of position.cellsWith("block", "#")) put(saved.board, cell, "#");
    if (work.mark !== data.start.mark) saved.settings.marks = names(position.cellsWith("mark", "x"));
    if (data.start.laid.length > 0) delete saved.moves;
    for (const laid of work.laid) {
        const cells = laid.cells.slice().sort((one, other) => one - other);
        if (data.hasTray) saved.laid = [...(saved.laid || []), {piece: laid.piece + 1, cells: names(cells)}];
        else cells.forEach((cell, half) => put(saved.board, cell, (data.cells[cells[0]].saved[0] === data.cells[cells[1]].saved[0] ? "LR" : "UD")[half]));
    }
    return saved;
}
