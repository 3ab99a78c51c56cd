/* exported Board */

/** Takes the mouse, fingers and the keyboard to a board's cells, and shows the work on it. */
class Board {
    /**
     * The work is read anew for each move, since another tab may have changed it.
     * @param {BoardData} data @param {() => Work} read @param {(work: Work, isNewStep: boolean) => void} write
     */
    constructor(data, read, write) {
        this.data = data;
        this.read = read;
        this.write = write;
        this.hand = new Hand(data);
        this.cursor = 0;
        this.usesKeys = false;
        /** Without a mouse to show it, a piece is first shown and then laid. */
        this.previews = matchMedia("(any-pointer: coarse)").matches;
        /** Otherwise a swipe scrolls the page. */
        this.fingerDraws = false;
        /** The places of the pattern and of its number of colors in their lists. */
        this.pattern = [0, 0];
        /** @type {{from: Point, cell: number, isTap: boolean, edited: boolean} | null} */
        this.stroke = null;
        this.hovered = -1;
        figure.overlay = () => this.refresh();
        this.listen(element("parts"));
        this.refresh();
    }

    /** @returns {void} */
    static detach() {
        const area = element("parts");
        area.onpointerdown = area.onpointermove = area.onpointerup = area.onpointercancel = area.onpointerleave = area.onkeydown = area.onfocus = null;
        for (const name of ["tabindex", "aria-describedby", "class"]) area.removeAttribute(name);
        area.setAttribute("role", "img");
        area.setAttribute("aria-label", word("figure"));
        for (const id of ["tools", "kinds", "counts", "how", "spot", "keys"]) say(id, "");
        offer("drags", false);
    }

    /** @returns {boolean} */
    isShown() {
        return figure.frame === figure.reel.frames[figure.reel.start];
    }

    /** @returns {Position} */
    position() {
        return new Position(this.data, this.read());
    }

    /** @param {HTMLElement} area @returns {void} */
    listen(area) {
        area.tabIndex = 0;
        area.setAttribute("role", "application");
        area.setAttribute("aria-label", word("board"));
        area.setAttribute("aria-describedby", "keys");
        area.onpointerdown = (event) => {
            const {cell, point} = this.under(event);
            if (cell < 0 || event.button !== 0 || !event.isPrimary) return;
            const byMouse = event.pointerType === "mouse";
            const isTap = !byMouse && !(this.fingerDraws && (this.hand.tool.brush || this.hand.tool.name === "join"));
            Object.assign(this, {cursor: cell, usesKeys: false, previews: this.previews || !byMouse});
            this.stroke = {from: [event.clientX, event.clientY], cell, isTap, edited: false};
            if (!isTap) this.press(cell, point);
        };
        area.onpointermove = (event) => this.moveTo(event);
        area.onpointerup = (event) => {
            const {stroke} = this;
            this.stroke = null;
            if (stroke && stroke.isTap && Math.hypot(event.clientX - stroke.from[0], event.clientY - stroke.from[1]) < 12) this.tap(stroke.cell, this.under(event).point);
        };
        area.onpointercancel = () => (this.stroke = null);
        area.onpointerleave = (event) => {
            if (event.pointerType !== "mouse") return;
            this.stroke = null;
            this.hovered = this.hand.aimed = -1;
            this.draw();
        };
        area.onfocus = () => {
            this.usesKeys = area.matches(":focus-visible");
            if (this.usesKeys) this.moveCursor(this.cursor);
        };
        element("tools").onkeydown = (event) => {
            if (event.target instanceof HTMLButtonElement && /^[a-z]$/i.test(event.key) && !event.ctrlKey && !event.metaKey) this.takeKey(event.key);
        };
        area.onkeydown = (event) => {
            if (event.ctrlKey || event.altKey || event.metaKey || !this.isShown() || !this.takeKey(event.key)) return;
            event.preventDefault();
            event.stopPropagation();
        };
    }

    /** @param {PointerEvent} event @returns {{cell: number, point: Point}} */
    under(event) {
        for (const [number, {svg, part, scale}] of figure.panes.entries()) {
            const box = svg.getBoundingClientRect();
            const [x, y] = [part.x + (event.clientX - box.left) / scale, part.y + (event.clientY - box.top) / scale];
            const cell = this.data.cells.findIndex((each) => each.part === number && outlineOf(this.data, each).every((from, at, points) => {
                const to = points[(at + 1) % points.length];
                return (to[0] - from[0]) * (y - from[1]) >= (to[1] - from[1]) * (x - from[0]);
            }));
            if (cell >= 0 && this.isShown()) return {cell, point: [x, y]};
        }
        return {cell: -1, point: [0, 0]};
    }

    /** @param {PointerEvent} event @returns {void} */
    moveTo(event) {
        const {cell} = this.under(event);
        if (this.stroke && !this.stroke.isTap && cell >= 0 && cell !== this.stroke.cell) {
            this.stroke.cell = cell;
            this.edit(this.hand.dragTo(this.position(), cell), !this.stroke.edited);
        }
        if (event.pointerType !== "mouse" || cell === this.hovered) return;
        this.hovered = this.hand.aimed = cell;
        if (!this.stroke) say("spot", (cell >= 0 && this.data.cells[cell].about) || "");
        this.draw();
    }

    /** @param {number} cell @param {Point} point @returns {void} */
    tap(cell, point) {
        if (this.hand.tool.name !== "place" || this.hand.aimed === cell || !this.position().isFree(cell) || !this.position().hasLeft(this.hand.piece))
            return this.press(cell, point);
        this.changeHand(() => (this.hand.aimed = cell));
    }

    /** @param {number} cell @param {Point} point @returns {void} */
    press(cell, point = this.data.cells[cell].center) {
        this.edit(this.hand.press(this.position(), cell, point), true);
        const isPicked = this.hand.picked === cell;
        say("spot", this.hand.refusal || (isPicked ? word("pickNeighbor") : this.usesKeys ? this.describe(cell) : this.data.cells[cell].about || ""));
    }

    /** @param {Partial<Work> | undefined} changes @param {boolean} isNewStep @returns {void} */
    edit(changes, isNewStep) {
        const before = this.read();
        if (JSON.stringify({...before, ...changes}) !== JSON.stringify(before)) {
            this.write({...before, ...changes}, isNewStep);
            if (this.stroke) this.stroke.edited = true;
        }
        this.refresh();
    }

    /** @param {() => unknown} change @returns {void} */
    changeHand(change) {
        change();
        this.refresh();
        const held = this.hand.held(this.position());
        say("spot", this.usesKeys ? this.describe(this.cursor) : held ? word(held.fits ? "tapAgain" : "doesNotFit") : "");
    }

    /** @param {string} key @returns {boolean} */
    takeKey(key) {
        const {hand} = this;
        const count = this.data.cells.length;
        /** @type {Record<string, () => void>} */
        const actions = {
            ArrowLeft: () => this.moveCursor(Math.max(0, this.cursor - 1)),
            ArrowRight: () => this.moveCursor(Math.min(count - 1, this.cursor + 1)),
            ArrowUp: () => this.moveCursor(this.cellInNextRow(-1)),
            ArrowDown: () => this.moveCursor(this.cellInNextRow(1)),
            Home: () => this.moveCursor(0),
            End: () => this.moveCursor(count - 1),
            Enter: () => this.press(this.cursor, this.pointOfCursor()),
            " ": () => actions.Enter(),
            Escape: () => this.changeHand(() => (hand.picked = -1)),
            t: () => this.changeHand(() => hand.move("turned")),
            y: () => this.changeHand(() => hand.move("tipped")),
            x: () => this.changeHand(() => hand.move("flipped")),
        };
        const action = actions[key.length === 1 ? key.toLowerCase() : key];
        if (!action) return false;
        // A letter also turns the piece under the mouse.
        if (!/^[a-z]$/i.test(key)) this.usesKeys = true;
        action();
        return true;
    }

    /** @returns {Point} Toward the lower right, so that each flip has a cell from which it is the nearest. */
    pointOfCursor() {
        const [x, y] = this.data.cells[this.cursor].center;
        return [x + 0.1 * this.data.unit, y + 0.15 * this.data.unit];
    }

    /** @param {number} step @returns {number} Past a layer's last row comes the next layer's first. */
    cellInNextRow(step) {
        const {cells} = this.data;
        const here = cells[this.cursor];
        const ahead = cells.filter((cell) => (cell.at[0] - here.at[0]) * step > 0);
        const row = ahead.filter((cell) => cell.at[0] === ahead[step > 0 ? 0 : ahead.length - 1].at[0]);
        /** @param {Cell} cell @returns {number} */
        const aside = (cell) => Math.abs(this.data.layered ? cell.at[1] - here.at[1] : cell.center[0] - here.center[0] - step);
        return cells.indexOf(row.sort((one, other) => aside(one) - aside(other))[0] || here);
    }

    /** @param {number} cell @returns {void} */
    moveCursor(cell) {
        this.changeHand(() => (this.cursor = this.hand.aimed = cell));
        const cursor = document.querySelector("#parts .cursor:not([d=''])");
        if (cursor) cursor.scrollIntoView({block: "nearest", inline: "nearest"});
    }

    /** @param {number} cell @returns {string} */
    describe(cell) {
        const position = this.position();
        const {data, work} = position;
        /** @param {number[]} cells @returns {string} */
        const labels = (cells) => cells.map((each) => data.cells[each].label).join(", ");
        const laid = position.owners[cell] || data.given.find((each) => each.cells.includes(cell));
        const held = this.hand.held(position);
        const facts = [
            laid ? word("coveredBy", labels(laid.cells)) : work.block[cell] === "#" ? word("blocked") : word(data.cells[cell].free ? "free" : "covered"),
            position.castleColorAt(cell) > 0 && word("castleColor", position.castleColorAt(cell)),
            data.chessboard && word(data.cells[cell].dark ? "dark" : "light"),
            work.color[cell] !== "1" && lesson.colors[Number(work.color[cell]) - 1].name,
            work.paint[cell] !== "." && word(work.paint[cell] === "W" ? "white" : "black"),
            work.mark[cell] === "x" && word("marked"),
            position.isFree(cell) && counted("freeNeighbors", data.cells[cell].near.filter((each) => position.isFree(each)).length),
        ];
        const own = data.cells[cell].about || word("cellIs", data.cells[cell].label, facts.filter((fact) => fact).join(", "));
        return held ? `${own}\n${held.fits ? word("wouldCover", labels(held.cells)) : word("doesNotFit")}` : own;
    }

    /** @returns {void} */
    draw() {
        const position = this.position();
        const held = this.hand.held(position);
        figure.panes.forEach(({work, scale}, part) => {
            work.textContent = "";
            if (this.isShown() && (part === 0 || this.data.layered))
                drawWork(work, position, part, scale, {held, picked: this.hand.picked, cursor: this.usesKeys ? this.cursor : -1});
        });
        drawCounts(position, this.hand.tool, held && held.fits ? held.cells : []);
        if (!this.data.layered) return;
        // A castle has a table, and the room that is left in a box is glass.
        const room = this.data.hasTray
            ? facesOfCubes(position.freeCells().map((cell) => ({place: this.data.cells[cell].cube || [0, 0, 0], fill: "#a0a6b220"})))
            : this.data.cells.filter((cell) => cell.part === 0).flatMap(({cube}) => patchesOf([...(cube || []), 1, 1, 5, 4, 0], [160, 166, 178, 90]));
        figure.solid.patches = [...room, ...facesOfCubes(cubesOf(position, held && held.fits ? [{piece: this.hand.piece, cells: held.cells}] : []))];
        figure.solid.draw();
    }

    /** @returns {void} */
    refresh() {
        const position = this.position();
        this.hand.refill(position);
        element("parts").className = this.fingerDraws ? "board draws" : "board";
        say("how", this.isShown() ? (this.hand.tool.name === "place" && this.previews ? word("howToPreview") : this.hand.tool.how) : "");
        say("keys", this.hand.tool.name === "place" ? `${word("keys")}\n${word("pieceKeys")}` : word("keys"));
        // It stays when the focus leaves, or what lies below it would move from under a click.
        offer("keys", this.usesKeys);
        keepingFocus("parts", () => drawToolbar(this, position));
        this.draw();
    }
}
