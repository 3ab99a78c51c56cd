/* exported figure */

/**
 * @typedef {{svg: SVGSVGElement, picture: SVGElement, work: SVGElement, box: HTMLElement, part: Part, scale: number}} Pane
 */

/** Shows the parts of a picture side by side, or one below the other where that makes them larger. */
class Figure {
    constructor() {
        this.reel = lesson.pages[0].reel;
        this.frame = this.reel.frames[0];
        /** @type {Pane[]} */
        this.panes = [];
        this.solid = new SolidView(/** @type {HTMLCanvasElement} */ (element("solid")));
        /** The painters' picture stays until a solid is turned. */
        this.turned = false;
        /** Draws what lies over the picture. */
        this.overlay = () => {};
        for (const area of [element("figure"), element("model")]) {
            Object.assign(area.style, {background: lesson.theme.ground, color: lesson.theme.ink});
            this.turnByDrag(area);
        }
        element("figure").setAttribute("aria-label", word("figure"));
        this.listen();
    }

    /** @returns {void} */
    listen() {
        /** @type {Record<string, Point>} */
        const turns = {"turn-left": [30, 0], "turn-right": [-30, 0], "turn-up": [0, -15], "turn-down": [0, 15]};
        for (const [id, by] of Object.entries(turns)) element(id).onclick = () => this.turn(...by);
        element("turn-back").onclick = () => keepingFocus("turn-left", () => {
            this.turned = false;
            this.show(this.frame);
        });
        addEventListener("resize", () => this.arrange());
    }

    /** @param {HTMLElement} area @returns {void} */
    turnByDrag(area) {
        /** @type {Point | null} */
        let from = null;
        area.onpointerdown = (event) => {
            if (event.button !== 0 || !(this.frame.solid || event.target === this.solid.canvas)) return;
            from = [event.clientX, event.clientY];
            area.setPointerCapture(event.pointerId);
        };
        area.onpointermove = (event) => {
            if (!from || Math.hypot(event.clientX - from[0], event.clientY - from[1]) < (this.turned ? 1 : 12)) return;
            // A finger that moves up or down scrolls the page.
            if (event.pointerType !== "mouse" && Math.abs(event.clientY - from[1]) > 2 * Math.abs(event.clientX - from[0])) return;
            this.turn((from[0] - event.clientX) / 2, (event.clientY - from[1]) / 2);
            from = [event.clientX, event.clientY];
        };
        area.onpointerup = area.onpointercancel = () => (from = null);
    }

    /** @param {number} yaw @param {number} pitch @returns {void} */
    turn(yaw, pitch) {
        if (!this.turned && this.frame.solid) {
            this.turned = true;
            Object.assign(this.solid, {yaw: this.frame.solid.yaw, pitch: this.frame.solid.pitch});
            this.show(this.frame);
        }
        this.solid.turnBy(yaw, pitch);
    }

    /** @param {Reel} reel @returns {void} */
    load(reel) {
        this.reel = reel;
        this.frame = reel.frames[reel.start];
        this.turned = false;
        this.overlay = () => {};
        Object.assign(this.solid, {yaw: 32, pitch: 28, columns: false, patches: []});
        this.cut();
    }

    /** @returns {void} */
    cut() {
        element("model").append(this.solid.canvas);
        say("parts", "");
        this.panes = (this.frame.parts || this.reel.parts).map((part) => {
            const box = add(element("parts"), "div", part.name);
            const svg = /** @type {SVGSVGElement} */ (addShape(box, "svg", {viewBox: [part.x, part.y, part.width, part.height].join(" "), "aria-hidden": "true"}));
            return {svg, picture: addShape(svg, "g"), work: addShape(svg, "g"), box, part, scale: 1};
        });
        if (this.frame.solid) this.panes[0].box.append(this.solid.canvas);
        element("figure").classList.toggle("solid", this.frame.solid !== undefined);
        element("figure").classList.toggle("layered", this.isLayered());
        this.arrange();
    }

    /** @returns {boolean} */
    isLayered() {
        return this.reel.board !== undefined && this.reel.board.layered;
    }

    /** @returns {void} */
    arrange() {
        const kGap = 12;
        const parts = this.panes.map(({part}) => part);
        const room = element("stage").clientWidth - 8;
        const isWide = matchMedia("(min-width: 860px)").matches;
        const {board, frames} = this.reel;
        const below = frames.length > 1 || (board && board.hasTray) || frames[0].solid ? 230 : 130;
        const tall = Math.max(240, isWide ? innerHeight - below : innerHeight * 0.75) * (this.isLayered() ? 0.7 : 1);
        /** @param {number} across @returns {number} */
        const scaleFor = (across) => {
            const width = parts.slice(0, across).reduce((sum, part) => sum + part.width, 0);
            return Math.min((room - kGap * (across - 1) - 1) / width, tall / Math.ceil(parts.length / across) / Math.max(...parts.map((part) => part.height)), 2);
        };
        const shared = this.isLayered() ? Math.max(...parts.map((_, at) => scaleFor(at + 1))) : scaleFor(parts.length);
        const readable = Math.max(shared, ...parts.map((part) => part.least / part.width));
        for (const pane of this.panes) {
            const {width, height, least} = pane.part;
            const alone = Math.min(room / width, tall / height, 2);
            // On a phone, a board and its side figure each take the whole width.
            const fills = !isWide && !this.isLayered() && (parts.length === 2 || pane === this.panes[0]) && (readable > shared || shared * width < 200);
            pane.scale = Math.max(fills ? alone : Math.min(readable, alone), least / width);
            pane.svg.style.cssText = `width: ${width * pane.scale}px; height: ${height * pane.scale}px`;
        }
        // What scrolls must be within reach of the keyboard.
        const scrolls = this.panes.some((pane) => pane.part.width * pane.scale > room + 1);
        element("figure").tabIndex = scrolls ? 0 : -1;
        element("figure").classList.toggle("scrolls", scrolls);
        offer("wider", scrolls);
        this.show(this.frame);
    }

    /** @param {Frame} frame @returns {void} */
    show(frame) {
        const isCutAlike = JSON.stringify(frame.parts) === JSON.stringify(this.frame.parts);
        this.frame = frame;
        if (!isCutAlike) return this.cut();
        for (const {picture, scale} of this.panes) {
            picture.textContent = "";
            if (frame.picture !== undefined) drawPicture(picture, frame.picture, this.reel, scale);
        }
        this.panes[0].svg.style.opacity = this.turned ? "0" : "";
        offer("solid", this.turned || this.isLayered());
        offer("model", this.isLayered());
        offer("turning-solid", frame.solid || this.isLayered());
        offer("turn-back", this.turned);
        if (this.turned) {
            Object.assign(this.solid, {patches: frame.solid ? facesIn(frame.solid.mesh) : [], columns: frame.solid && frame.solid.columns});
            this.solid.draw();
        }
        this.showLegend(frame.legend || {entries: []});
        this.overlay();
    }

    /** @param {Legend} legend @returns {void} */
    showLegend({entries, ramp}) {
        say("legend", "");
        for (const {picture, label} of entries) {
            const entry = add(element("legend"), "span", label);
            entry.prepend(addPicture(entry, picture));
        }
        if (!ramp) return;
        const entry = add(element("legend"), "span", ramp.from);
        add(entry, "i").style.background = `linear-gradient(to right, ${ramp.shades})`;
        entry.append(ramp.to);
    }
}

const figure = new Figure();
