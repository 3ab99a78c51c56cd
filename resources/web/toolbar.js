/* exported drawToolbar, drawCounts */

/** @param {Element} row @param {string} id @param {string} text @param {boolean} held @param {() => void} take @returns {HTMLButtonElement} */
function addHoldable(row, id, text, held, take) {
    const button = addButton(row, id, text, take);
    button.setAttribute("aria-pressed", String(held));
    return button;
}

/** @param {HTMLElement} parent @param {number} color From 0. @returns {void} */
function addSwatch(parent, color) {
    const swatch = addPicture(parent, lesson.colors[color].picture);
    swatch.className = "swatch";
    swatch.style.background = lesson.colors[color].fill;
    parent.prepend(swatch);
}

/** @param {Board} board @param {Position} position @returns {void} */
function drawTray(board, position) {
    const {data, hand} = board;
    const laying = data.tools.find((tool) => tool.name === "place" || tool.name === "join");
    if (!laying || !(data.hasTray || data.castleColors.length > 0)) return;
    const tray = add(element("tools"), "div");
    tray.className = data.hasTray ? "row" : "pairs";
    data.pieces.forEach((piece, at) => {
        const form = at === hand.piece ? hand.form : 0;
        const button = addHoldable(tray, `piece-${at}`, "", hand.tool === laying && at === hand.piece, () => board.changeHand(() => {
            hand.take(laying);
            Object.assign(hand, {piece: at, form});
        }));
        const left = piece.most === null ? null : piece.most - position.used(at);
        button.title = left === null ? piece.name : counted("piecesLeft", left, piece.name);
        button.setAttribute("aria-label", piece.ends ? `${piece.ends.join(" ")}, ${button.title}` : button.title);
        button.setAttribute("aria-disabled", String(left === 0));
        if (!piece.ends) {
            drawForm(button, data, piece.forms[form]);
            return button.append(left === null ? "" : `× ${left}`);
        }
        button.style.gridArea = `${piece.ends[1]} / ${piece.ends[0]}`;
        for (const color of piece.ends) {
            const fill = data.castleColors[color - 1];
            add(button, "b", String(color)).style.cssText = `background: ${fill}; color: ${inkOn(channelsOf(fill))}`;
        }
    });
    if (hand.tool.name !== "place") return;
    for (const how of /** @type {const} */ (["turned", "tipped", "flipped"])) {
        if (data.pieces.some((piece) => piece.forms.some((form, at) => form[how] !== at)))
            addButton(tray, how, word(how), () => board.changeHand(() => hand.move(how)));
    }
    // It keeps its room, so that nothing moves under a finger.
    if (!board.previews) return;
    const held = hand.held(position);
    Object.assign(addButton(tray, "confirm", word("layIt"), () => board.press(hand.aimed)), {className: "main", disabled: !held || !held.fits});
}

/** @param {Board} board @returns {void} */
function drawColors(board) {
    const {data, hand} = board;
    const row = Object.assign(add(element("tools"), "div"), {className: "row"});
    lesson.colors.forEach(({name}, at) => {
        const button = addHoldable(row, `color-${at + 1}`, "", hand.color === at + 1, () => board.changeHand(() => (hand.color = at + 1)));
        addSwatch(button, at);
        button.setAttribute("aria-label", (button.title = name));
    });
    if (data.patterns.length === 0) return;
    const choices = Object.assign(add(element("tools"), "div"), {className: "row"});
    const lists = [["", ...data.patterns.map(({name}) => name)], data.patterns[0].byCount.map((_, at) => String(at + 2))].map((names, at) => {
        const id = ["pattern", "patternColors"][at];
        const list = Object.assign(add(add(choices, "label", word(id)), "select"), {id});
        names.forEach((name) => add(list, "option", name || "–"));
        list.selectedIndex = board.pattern[at];
        list.onchange = () => {
            board.pattern = lists.map((each) => each.selectedIndex);
            const pattern = data.patterns[board.pattern[0] - 1];
            if (pattern) board.edit({color: pattern.byCount[board.pattern[1]]}, true);
        };
        return list;
    });
}

/** @param {Board} board @param {Position} position @returns {void} */
function drawToolbar(board, position) {
    const {data, hand} = board;
    say("tools", "");
    drawTray(board, position);
    if (hand.tool.name === "color") drawColors(board);
    say("kinds", "");
    data.tools.forEach((tool, at) => {
        if (data.tools.length === 1) return;
        if (at === (data.answers ? 1 : 0)) add(element("kinds"), "span", word("scratch")).className = "soft";
        addHoldable(element("kinds"), `tool-${tool.name}`, tool.label, hand.tool === tool, () => board.changeHand(() => hand.take(tool)));
    });
    offer("drags", board.previews && (hand.tool.brush || hand.tool.name === "join"));
    element("drags").setAttribute("aria-pressed", String(board.fingerDraws));
    element("drags").onclick = () => board.changeHand(() => (board.fingerDraws = !board.fingerDraws));
}

/** @param {Position} position @param {Tool} tool @param {number[]} under The cells of the piece in hand. @returns {void} */
function drawCounts(position, tool, under) {
    const {data, work} = position;
    say("counts", "");
    /** @param {string} heading @param {number[]} cells @returns {void} */
    const addColors = (heading, cells) => {
        const line = add(element("counts"), "p", heading);
        position.colorCounts(cells).forEach((count, color) => count > 0 && addSwatch(add(line, "span", word("colorCount", lesson.colors[color].name, count)), color));
    };
    if (tool.name === "color" || /[^1]/.test(work.color)) {
        addColors(word("boardHas"), position.all.filter((cell) => data.cells[cell].free));
        const last = under.length > 0 ? under : work.laid.length > 0 ? work.laid[work.laid.length - 1].cells : [];
        if (last.length > 0) addColors(word("pieceCovers"), last);
    }
    if (data.lines.length === 0) return;
    const off = data.lines.filter((line) => position.balanceOf(line) !== 0).map((line) => line.name);
    add(element("counts"), "p", word("margins"));
    if (off.length > 0) add(element("counts"), "p", word("outOfBalance", off.join(", "))).className = "unseen";
}
