/* exported verdictOn, progressOn */

// The script counts and compares. What is right, and why, comes from the key that the core made.

/** @param {string} text @returns {Verdict} */
function unfinished(text) {
    return {tone: "open", text};
}

/** @param {string} text @returns {Verdict} */
function wrong(text) {
    return {tone: "wrong", text};
}

/** @param {Markup} markup @returns {Verdict} */
function right(markup) {
    return {tone: "right", markup};
}

/** @param {Position} position @returns {Verdict | undefined} Nothing once all is covered. */
function uncovered(position) {
    const left = position.freeCells().length;
    if (left > 0) return unfinished(counted("leftToCover", left));
    return position.owesPieces() ? wrong(word("owesPieces")) : undefined;
}

/** @param {Position} position @returns {Verdict | undefined} */
function unpainted(position) {
    const bare = position.data.lines.flatMap((line) => line.cells).filter((cell) => position.work.paint[cell] === ".");
    return bare.length > 0 ? unfinished(counted("leftToPaint", new Set(bare).size)) : undefined;
}

/** @param {Position} position @returns {Verdict | undefined} */
function unplaced(position) {
    const left = position.data.pieces.length - position.work.laid.length;
    return left > 0 ? unfinished(counted("leftToPlace", left)) : undefined;
}

/**
 * Takes from `open` each cell that has one neighbor there, with that neighbor, for as long as `mayLay` lets it.
 * @param {BoardData} data @param {Set<number>} open @param {(one: number, other: number) => boolean} mayLay @returns {void}
 */
function layForced(data, open, mayLay) {
    for (let before = -1; before !== open.size;) {
        before = open.size;
        for (const cell of open) {
            const near = data.cells[cell].near.filter((each) => open.has(each));
            if (near.length === 1 && mayLay(cell, near[0])) [cell, near[0]].forEach((each) => open.delete(each));
        }
    }
}

/** @param {number} score @param {Key} key @returns {Verdict} */
function againstBest(score, key) {
    return score === key.best ? right(key.why) : wrong(word(key.wantsMost ? "morePossible" : "fewerPossible", score));
}

/** @param {Position} position @param {Key} key @returns {number} */
function piecesCounted(position, key) {
    return position.work.laid.filter((laid) => key.counted.includes(laid.piece)).length;
}

/** @type {Record<string, (position: Position, key: Key) => Verdict>} */
const BOARD_RULES = {
    cover: (position, key) => uncovered(position) || right(key.why),
    mix: (position, key) => uncovered(position) || againstBest(piecesCounted(position, key), key),
    noRoom(position, key) {
        const marks = position.data.tools[0].name === "mark";
        const score = marks ? position.cellsWith("mark", "x").filter((cell) => position.isFree(cell)).length : piecesCounted(position, key);
        if (!position.hasRoom((cell) => position.isFree(cell) && !(marks && position.work.mark[cell] === "x"))) return againstBest(score, key);
        return unfinished(counted(marks ? "markedWithRoom" : "laidWithRoom", score));
    },
    listed(position, key) {
        const marks = position.data.tools[0].name === "mark";
        const cells = marks ? position.cellsWith("mark", "x") : position.cellsWith("block", "#");
        const found = key.answers.find((answer) => sameCells(answer.cells, cells));
        if (found) return right(key.whys[found.why]);
        if (cells.length === 0) return unfinished("");
        if (marks) return cells.every((cell) => key.answers[0].cells.includes(cell)) ? unfinished(word("moreToMark")) : wrong(word("wrongMark"));
        if (cells.length > key.best) return wrong(counted("tooManyBlocked", key.best));
        if (cells.length < key.best) return unfinished(counted("mayBlock", key.best - cells.length));
        return key.undecided.includes(cells[0]) ? unfinished(word("kept")) : wrong(word("wrongBlocking"));
    },
    reach(position, key) {
        const away = key.goal.filter(([one, other]) => position.owners[one] !== position.owners[other]).length;
        return away === 0 ? right(key.why) : unfinished(counted("notInPlace", away));
    },
    forced(position) {
        const {data, work, owners} = position;
        const open = new Set(position.all.filter((cell) => data.cells[cell].free));
        layForced(data, open, (one, other) => owners[one] !== undefined && owners[one] === owners[other]);
        const guess = work.laid.find((laid) => open.has(laid.cells[0]));
        if (guess) return wrong(word("guess", ...guess.cells.map((cell) => data.cells[cell].label)));
        return work.laid.length > 0 ? {tone: "right", text: word("wasForced")} : unfinished("");
    },
    forcesRest(position, key) {
        const laid = position.work.laid.length;
        if (laid > key.best) return wrong(word("fewerPossible", laid));
        const open = new Set(position.freeCells());
        layForced(position.data, open, () => true);
        if (open.size === 0) return right(key.why);
        return laid < key.best ? unfinished(counted("mayLay", key.best - laid)) : wrong(counted("notForced", open.size));
    },
    crowded(position) {
        const {cells} = position.data;
        const marked = position.cellsWith("mark", "x");
        if (marked.length === 0) return unfinished("");
        if (marked.some((cell) => !cells[cell].free || cells[cell].dark !== cells[marked[0]].dark)) return wrong(word("oneColor"));
        const partners = new Set(marked.flatMap((cell) => cells[cell].near).filter((cell) => cells[cell].free)).size;
        const tally = [counted("markedCells", marked.length), counted("freeNeighbors", partners)];
        return partners < marked.length ? {tone: "right", text: word("crowded", ...tally)} : unfinished(word("notCrowded", ...tally));
    },
    balanced(position, key) {
        const off = position.data.lines.filter((line) => position.balanceOf(line) !== 0).length;
        return unpainted(position) || (off > 0 ? wrong(counted("linesOff", off)) : right(key.why));
    },
    oddLine(position) {
        const marked = position.cellsWith("mark", "x");
        if (marked.length === 0) return unfinished("");
        const {cells, lines} = position.data;
        const inLine = lines.filter((line) => [0, 1].some((axis) => [...marked, ...line.cells].every((cell) => cells[cell].at[axis] === cells[marked[0]].at[axis])));
        const odd = inLine.filter((line) => line.cells.length % 2 === 1);
        const whole = odd.find((line) => line.cells.every((cell) => marked.includes(cell)));
        if (whole) return {tone: "right", text: counted("oddLine", whole.cells.length, whole.name)};
        if (odd.length > 0 || marked.length === 1) return unfinished(word("markRestOfLine"));
        return wrong(inLine.length > 0 ? counted("evenLine", inLine[0].cells.length, inLine[0].name) : word("oneLine"));
    },
    connected(position, key) {
        const broken = position.data.castleColors.findIndex((_, at) => {
            const cubes = position.all.filter((cell) => position.castleColorAt(cell) === at + 1);
            const reached = new Set(cubes.slice(0, 1));
            for (const cube of reached) position.data.cells[cube].near.filter((cell) => cubes.includes(cell)).forEach((cell) => reached.add(cell));
            return reached.size < cubes.length;
        });
        return unplaced(position) || (broken >= 0 ? wrong(word("colorInPieces", broken + 1)) : right(key.why));
    },
};

/** @param {string} text As typed. @param {Key} key @param {boolean} many @returns {Verdict} */
function numberVerdict(text, key, many) {
    const plain = text.normalize("NFKC").trim();
    /** @param {string} digits @returns {string} */
    const bare = (digits) => digits.replace(/^\+/, "").replace(/^(-?)0+(?=\d)/, "$1");
    if (many) {
        const typed = plain.replace(/−/g, "-").split(/[ ,;]+/).filter((part) => part);
        const wanted = key.number.split(", ");
        if (typed.length !== wanted.length || !typed.every((part) => /^[-+]?\d+$/.test(part))) return unfinished(counted("giveNumbers", wanted.length));
        return typed.map(bare).join(", ") === key.number ? right(key.why) : wrong(word("otherNumbers"));
    }
    if (!/^\d+([ ,.'_]\d{3})*$/.test(plain)) return unfinished(word("typeNumber"));
    const typed = bare(plain.replace(/\D/g, ""));
    if (typed === key.number) return right(key.why);
    return wrong(word(typed.length < key.number.length || (typed.length === key.number.length && typed < key.number) ? "larger" : "smaller"));
}

/** @param {Page} page @param {Answer} answer Without scratch. @returns {Verdict} */
function verdictOn({task, reel}, answer) {
    if (!task || !task.key) return unfinished("");
    if (task.by === "number") return answer.number ? numberVerdict(answer.number, task.key, task.manyNumbers) : unfinished("");
    if (task.by === "choice") {
        const picked = task.key.replies[(answer.choice || 0) - 1];
        return picked ? {tone: picked.right ? "right" : "wrong", markup: picked.reply} : unfinished("");
    }
    return reel.board ? BOARD_RULES[task.key.rule](new Position(reel.board, answer.work || reel.board.start), task.key) : unfinished("");
}

/**
 * What can be said with no key, and gives nothing away.
 * @param {Page} page @param {Answer} answer @returns {string}
 */
function progressOn({task, reel}, answer) {
    if (!task || !reel.board || task.by !== "board") return "";
    const position = new Position(reel.board, answer.work || reel.board.start);
    const missing = task.covers ? uncovered(position) : reel.board.castleColors.length > 0 ? unplaced(position) : reel.board.tools[0].name === "paint" && unpainted(position);
    return (missing && missing.text) || "";
}
