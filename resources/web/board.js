/* exported Board */

/**
 * From each half of a domino to the other.
 * @type {Record<string, Cell>}
 */
const TOWARD = {L: [0, 1], R: [0, -1], U: [1, 0], D: [-1, 0]};
const COLORS = ["Plain", "Dotted", "Striped", "Crossed", "Ringed", "Boxed"];

/**
 * Cells as documents spell them, from 1.
 * @param {Cell[]} cells @returns {string}
 */
function textOf(cells) {
    return cells.map(([row, column]) => `${row + 1},${column + 1}`).join(" ");
}

/** @param {string | undefined} text @returns {Cell[]} */
function cellsOf(text) {
    return (text ? text.split(" ") : []).map((cell) => [parseInt(cell) - 1, parseInt(cell.split(",")[1]) - 1]);
}

/** @param {string[] | undefined} rows @param {Cell} cell @returns {string} */
function symbolAt(rows, [row, column]) {
    return (rows && rows[row] && rows[row][column]) || "";
}

/** @param {string[]} rows @param {Cell} cell @param {string} symbol @returns {void} */
function setSymbol(rows, [row, column], symbol) {
    rows[row] = rows[row].slice(0, column) + symbol + rows[row].slice(column + 1);
}

/** A student's work on a board. It knows whether pieces fit and cover, and nothing else. */
class Board {
    /** @param {BoardData} data @param {Work | undefined} work @param {(work: Work) => void} changed */
    constructor(data, work, changed) {
        this.data = data;
        /** @type {Work} */
        this.work = JSON.parse(JSON.stringify(work || data.start));
        this.changed = changed;
        this.rows = data.start.board.length;
        this.columns = data.start.board[0].length;
        this.piece = 0;
        this.form = 0;
        this.color = 2;
        /**
         * The first cell of a domino to come.
         * @type {Cell | null}
         */
        this.picked = null;
        /**
         * What a drag does to each cell that it enters.
         * @type {((cell: Cell) => void) | null}
         */
        this.stroke = null;
        /** @type {Cell | null} */
        this.hovered = null;
    }

    /** @param {Cell} cell @returns {number} The place in `laid` of the piece on it, or -1. */
    pieceAt(cell) {
        return (this.work.laid || []).findIndex((laid) => laid.cells.split(" ").includes(textOf([cell])));
    }

    /** @param {Cell} cell @returns {boolean} */
    isFree(cell) {
        return symbolAt(this.work.board, cell) === "." && this.pieceAt(cell) < 0;
    }

    /** @returns {Cell[]} */
    cells() {
        return this.work.board.flatMap((line, row) => Array.from(line, (_, column) => /** @type {Cell} */ ([row, column])));
    }

    /** @returns {number} */
    cellsLeft() {
        return this.cells().filter((cell) => this.isFree(cell)).length;
    }

    /** @param {number} piece @returns {number} */
    used(piece) {
        return (this.work.laid || []).filter((laid) => laid.piece === piece + 1).length;
    }

    /** @returns {boolean} */
    owesPieces() {
        return this.data.pieces.some((piece, at) => this.used(at) < piece.least);
    }

    /** @param {Cell} cell @returns {Cell} */
    partnerOf([row, column]) {
        const [down, right] = TOWARD[symbolAt(this.work.board, [row, column])];
        return [row + down, column + right];
    }

    /**
     * The piece in hand on `cell`, by its middle if that fits.
     * @param {Cell} cell @returns {Cell[] | undefined}
     */
    heldOver([row, column]) {
        const piece = this.data.pieces[this.piece];
        if (piece.most !== null && this.used(this.piece) >= piece.most) return undefined;
        const form = piece.forms[this.form];
        /** @param {Cell} grip @returns {number} */
        const offCenter = (grip) => Math.abs(2 * grip[0] + 1 - form.rows) + Math.abs(2 * grip[1] + 1 - form.columns);
        return form.cells
            .slice()
            .sort((one, other) => offCenter(one) - offCenter(other))
            .map((grip) => form.cells.map((at) => /** @type {Cell} */ ([row + at[0] - grip[0], column + at[1] - grip[1]])))
            .find((cells) => cells.every((at) => this.isFree(at)));
    }

    /**
     * Joins `cell` to the picked one if they are neighbors.
     * @param {Cell} cell @returns {boolean}
     */
    joinTo(cell) {
        if (!this.picked || !this.isFree(cell)) return false;
        const [down, right] = [cell[0] - this.picked[0], cell[1] - this.picked[1]];
        if (Math.abs(down) + Math.abs(right) !== 1) return false;
        const halves = down === 0 ? "LR" : "UD";
        setSymbol(this.work.board, this.picked, halves[down + right > 0 ? 0 : 1]);
        setSymbol(this.work.board, cell, halves[down + right > 0 ? 1 : 0]);
        this.picked = null;
        return true;
    }

    /** @param {Cell} cell @returns {void} */
    pressDomino(cell) {
        if (this.joinTo(cell)) return;
        const again = this.picked !== null && textOf([this.picked]) === textOf([cell]);
        this.picked = this.isFree(cell) && !again ? cell : null;
        this.stroke = (next) => this.joinTo(next);
        if (symbolAt(this.data.start.board, cell) === "." && symbolAt(this.work.board, cell) in TOWARD)
            for (const half of [this.partnerOf(cell), cell]) setSymbol(this.work.board, half, ".");
    }

    /** @param {Cell} cell @returns {void} */
    pressPiece(cell) {
        const laid = (this.work.laid = this.work.laid || []);
        const cells = this.heldOver(cell);
        if (this.pieceAt(cell) >= (this.data.start.laid || []).length) laid.splice(this.pieceAt(cell), 1);
        else if (cells) laid.push({piece: this.piece + 1, cells: textOf(cells)});
    }

    /**
     * The first cell decides whether a drag puts on or takes off.
     * @param {Cell} first @returns {(cell: Cell) => void}
     */
    brushFrom(first) {
        const work = this.work;
        /** @param {string} symbol @returns {string[]} */
        const blank = (symbol) => work.board.map((line) => symbol.repeat(line.length));
        if (this.data.tool === "block") {
            const symbol = this.isFree(first) ? "#" : ".";
            return (cell) => {
                if (symbolAt(this.data.start.board, cell) === "." && this.pieceAt(cell) < 0) setSymbol(work.board, cell, symbol);
            };
        }
        if (this.data.tool === "paint") {
            const next = (".WB".indexOf(symbolAt(work.paint, first) || ".") + 1) % 3;
            return (cell) => {
                if (!(symbolAt(work.board, cell) in TOWARD)) return;
                work.paint = work.paint || blank(".");
                setSymbol(work.paint, cell, ".WB"[next]);
                setSymbol(work.paint, this.partnerOf(cell), ".BW"[next]);
            };
        }
        if (this.data.tool === "colors") {
            const symbol = symbolAt(work.colors, first) === String(this.color) ? "1" : String(this.color);
            return (cell) => {
                if (this.isFree(cell)) setSymbol((work.colors = work.colors || blank("1")), cell, symbol);
            };
        }
        const marks = !(work.settings.marks || "").split(" ").includes(textOf([first]));
        return (cell) => {
            const others = cellsOf(work.settings.marks).filter((marked) => textOf([marked]) !== textOf([cell]));
            work.settings.marks = textOf(marks && symbolAt(work.board, cell) !== "#" ? [...others, cell] : others);
        };
    }

    /** @param {() => void} action @returns {void} */
    edit(action) {
        const before = JSON.stringify(this.work);
        action();
        this.draw();
        if (JSON.stringify(this.work) === before) return;
        this.drawTools();
        this.changed(this.work);
    }

    /** @param {Cell} cell @returns {void} */
    press(cell) {
        this.stroke = null;
        if (this.data.tool === "dominoes") this.pressDomino(cell);
        else if (this.data.tool === "pieces") this.pressPiece(cell);
        else (this.stroke = this.brushFrom(cell))(cell);
    }

    /**
     * Lays itself over the picture, and takes the pointer.
     * @param {Reel} reel @param {Grid} grid @returns {void}
     */
    attach(reel, grid) {
        const area = element("board");
        area.style.cssText = `left: ${(100 * grid.x) / reel.width}%; top: ${(100 * grid.y) / reel.height}%;
            width: ${(100 * grid.cell * this.columns) / reel.width}%; height: ${(100 * grid.cell * this.rows) / reel.height}%`;
        /** @param {PointerEvent} event @returns {Cell | null} */
        const cellUnder = (event) => {
            const box = area.getBoundingClientRect();
            const row = Math.floor(((event.clientY - box.top) / box.height) * this.rows);
            const column = Math.floor(((event.clientX - box.left) / box.width) * this.columns);
            return symbolAt(this.work.board, [row, column]) ? [row, column] : null;
        };
        area.onpointerdown = (event) => {
            const cell = cellUnder(event);
            if (cell && event.button === 0) this.edit(() => this.press(cell));
        };
        area.onpointermove = (event) => {
            const [cell, stroke] = [cellUnder(event), event.buttons === 1 ? this.stroke : null];
            if (!cell || (this.hovered && textOf([cell]) === textOf([this.hovered]))) return;
            this.hovered = event.pointerType === "mouse" ? cell : null;
            this.edit(() => stroke && stroke(cell));
        };
        area.onpointerleave = () => this.edit(() => (this.hovered = this.stroke = null));
        this.draw();
        this.drawTools();
    }

    /** @param {() => void} take @returns {void} */
    changeHand(take) {
        take();
        this.draw();
        this.drawTools();
    }

    /** @param {"turned" | "flipped"} how @returns {void} */
    moveHand(how) {
        if (this.data.tool === "pieces") this.changeHand(() => (this.form = this.data.pieces[this.piece].forms[this.form][how]));
    }

    /** @param {number} picture @param {Cell} corner @param {number} rows @param {number} columns @returns {HTMLElement} */
    place(picture, [row, column], rows = 1, columns = 1) {
        const image = addPicture(element("board"), picture);
        image.style.cssText = `left: ${(100 * column) / this.columns}%; top: ${(100 * row) / this.rows}%;
            width: ${(100 * columns) / this.columns}%; height: ${(100 * rows) / this.rows}%`;
        return image;
    }

    /** @param {number} piece @param {Cell[]} cells @returns {HTMLElement} */
    placePiece(piece, cells) {
        const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
        const shape = textOf(cells.map(([row, column]) => [row - top, column - left]));
        const forms = this.data.pieces[piece].forms;
        const form = forms.find((each) => textOf(each.cells) === shape) || forms[0];
        return this.place(form.picture, [top, left], form.rows, form.columns);
    }

    /** @returns {void} */
    draw() {
        const {work, data} = this;
        say("board", "");
        for (const cell of this.cells()) {
            const symbol = symbolAt(work.board, cell);
            if (symbol !== symbolAt(data.start.board, cell) && symbol in lesson.sprites)
                this.place(lesson.sprites[symbol], cell, symbol === "U" ? 2 : 1, symbol === "L" ? 2 : 1);
            const coat = data.tool === "colors" && this.isFree(cell) ? symbolAt(work.colors, cell) : symbolAt(work.paint, cell);
            if (coat in lesson.sprites) this.place(lesson.sprites[coat], cell);
        }
        for (const laid of (work.laid || []).slice((data.start.laid || []).length)) this.placePiece(laid.piece - 1, cellsOf(laid.cells));
        for (const cell of cellsOf(work.settings.marks)) this.place(lesson.sprites.mark, cell);
        if (this.picked) this.place(lesson.sprites.picked, this.picked);
        const held = data.tool === "pieces" && this.hovered && this.heldOver(this.hovered);
        if (held) this.placePiece(this.piece, held).className = "preview";
    }

    /** @returns {void} */
    drawTools() {
        say("tools", "");
        /** @param {string} name @param {string} text @param {number} picture @param {boolean} held @param {() => void} take */
        const addHoldable = (name, text, picture, held, take) => {
            const button = addButton("tools", text, () => this.changeHand(take));
            button.prepend(addPicture(button, picture));
            button.setAttribute("aria-label", name);
            button.setAttribute("aria-pressed", String(held));
        };
        if (this.data.tool === "colors")
            COLORS.forEach((name, at) => addHoldable(name, "", lesson.sprites[at + 1], this.color === at + 1, () => (this.color = at + 1)));
        if (this.data.tool !== "pieces") return;
        this.data.pieces.forEach((piece, at) => {
            const form = at === this.piece ? this.form : 0;
            const left = piece.most === null ? "" : `× ${piece.most - this.used(at)}`;
            addHoldable(piece.name, left, piece.forms[form].picture, at === this.piece, () => ([this.piece, this.form] = [at, form]));
        });
        if (this.data.pieces.some((piece) => piece.forms.length > 1)) addButton("tools", "Turn", () => this.moveHand("turned")).id = "turn";
        if (this.data.pieces[this.piece].forms.some((form, at) => form.flipped !== at))
            addButton("tools", "Flip", () => this.moveHand("flipped")).id = "flip";
    }
}
