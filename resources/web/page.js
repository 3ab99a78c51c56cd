/** @type {Record<Tool, string>} */
const HOW_TO = {
    dominoes: "Drag across two cells, or tap one and then the other, to lay a domino. Tap a domino to lift it.",
    pieces: "Tap a cell to lay the piece in hand, and tap a piece to lift it.",
    block: "Tap a cell to block it, and again to free it.",
    mark: "Tap a cell to mark it, and again to take the mark off.",
    paint: "Tap a half to paint it white, again for black, and again for bare.",
    colors: "Pick a color, then tap or drag over cells.",
};

/** Shows one page at a time: its question, one answer, or its reason. */
class LessonView {
    constructor() {
        this.number = 0;
        this.page = lesson.pages[0];
        /** @type {"question" | "answer" | "reason"} */
        this.showing = "question";
        /** @type {Board | null} */
        this.board = null;
    }

    /** @param {number} number @returns {void} */
    turnTo(number) {
        this.number = Math.max(0, Math.min(number, lesson.pages.length - 1));
        const page = (this.page = lesson.pages[this.number]);
        tries.keep((kept) => (kept.page = this.number));
        say("position", lesson.pages.length > 1 ? `${lesson.title} · ${this.number + 1} of ${lesson.pages.length}` : "");
        say("title", page.title);
        say("text", page.text);
        field("number").value = tries.on(page).number || "";
        field("number").inputMode = page.task && page.task.number && page.task.number.includes(",") ? "text" : "numeric";
        this.show("question", page.reel);
        if (page.board && page.reel.grid) {
            this.board = new Board(page.board, tries.on(page).work, (work) => this.answer({work}));
            this.board.attach(page.reel, page.reel.grid);
        }
        this.refresh();
        this.tell();
    }

    /** @param {LessonView["showing"]} showing @param {Reel} reel @returns {void} */
    show(showing, reel) {
        this.showing = showing;
        this.board = null;
        for (const id of ["tools", "nudge", "reason", "feedback"]) say(id, "");
        player.load(reel);
    }

    /** @param {Partial<Try>} changes @returns {void} */
    answer(changes) {
        tries.note(this.page, changes);
        this.refresh();
        this.tell();
        // A board must hold still under the finger.
        if (!changes.work) element("feedback").scrollIntoView({block: "nearest"});
    }

    /** @returns {["right" | "wrong" | "open", string]} What the page itself can say of the present try. */
    verdict() {
        const [task, tried] = [this.page.task, tries.on(this.page)];
        if (task && tried.choice) {
            const choice = task.choices[tried.choice - 1];
            return [choice.right ? "right" : "wrong", choice.reply];
        }
        if (task && tried.number && task.number.includes(",")) {
            const typed = tried.number.replace(/−/g, "-").split(/[ ,;]+/).filter((part) => part);
            const wanted = task.number.split(", ");
            if (typed.length !== wanted.length || !typed.every((part) => /^[-+]?\d+$/.test(part)))
                return ["open", `Give ${wanted.length} whole numbers, one for each box, with commas between them.`];
            return typed.every((part, at) => Number(part) === Number(wanted[at])) ? ["right", task.why] : ["wrong", "They are other numbers."];
        }
        if (task && tried.number) {
            const typed = tried.number.trim().replace(/[ ,.'_](?=\d{3}(\D|$))/g, "").replace(/^0+(?=\d)/, "");
            if (!/^\d+$/.test(typed)) return ["open", "Type a whole number."];
            return typed === task.number ? ["right", task.why] : ["wrong", "It is another number."];
        }
        if (!task || !task.answer) return ["open", ""];
        if (!this.board) return ["open", "This page cannot offer this task. Do it in the Dominoscope program, or press Show me."];
        if (!task.covers) return ["open", "This page cannot judge this task. Your teacher will see your answer when you hand in."];
        const left = this.board.cellsLeft();
        if (left > 0) return ["open", `${left} ${left === 1 ? "cell" : "cells"} left to cover.`];
        return this.board.owesPieces() ? ["wrong", "Some pieces that must be used are left."] : ["right", "Every cell is covered."];
    }

    /** @returns {void} */
    tell() {
        const [tone, text] = this.verdict();
        element("feedback").className = tone;
        say("feedback", {right: "✓ Right! ", wrong: "✗ Not quite. ", open: ""}[tone] + text);
    }

    /** @returns {void} */
    showAnswer() {
        const task = this.page.task;
        if (!task) return;
        tries.note(this.page, {show_me: true});
        field("number").value = task.number;
        if (!task.answer) return this.answer(task.number ? {number: task.number} : {choice: task.choices.findIndex((choice) => choice.right) + 1});
        this.show("answer", task.answer);
        say("reason", "One answer. " + task.why);
        this.refresh();
    }

    /** @returns {void} */
    showReason() {
        const {task, reason} = this.page;
        if (!reason) return;
        if (task && this.verdict()[0] !== "right") tries.note(this.page, {saw_reason: true});
        const right = task && (task.number || task.choices.filter((choice) => choice.right).map((choice) => choice.text)[0]);
        this.show("reason", reason.reel);
        say("reason", (right ? `Answer: ${right}\n` : "") + reason.text);
        say("nudge", reason.onAnswer ? "The picture shows one right answer, which may not be yours." : "");
        this.refresh();
        if (reason.plays && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.toggle();
    }

    /** @returns {void} */
    goOn() {
        if (this.page.reason && this.showing !== "reason") return this.showReason();
        if (this.number + 1 === lesson.pages.length) return;
        this.turnTo(this.number + 1);
        scrollTo(0, 0);
    }

    /** @returns {void} */
    refresh() {
        const {page} = this;
        const tried = tries.on(page);
        const task = this.showing === "question" ? page.task : undefined;
        const ends = this.number + 1 === lesson.pages.length && (!page.reason || this.showing === "reason");
        say("how", this.board ? HOW_TO[this.board.data.tool] : "");
        say("choices", "");
        (task ? task.choices : []).forEach((choice, at) => {
            const button = addButton("choices", choice.text, () => this.answer({choice: at + 1}));
            button.setAttribute("aria-pressed", String(tried.choice === at + 1));
        });
        offer("board", this.board);
        offer("entry", task && task.number);
        offer("hint", page.hint && this.showing === "question");
        offer("show", task);
        offer("why", page.reason && this.showing !== "reason");
        offer("clear", this.showing === "question" && (tried.work || tried.number || tried.choice));
        offer("again", this.showing !== "question");
        offer("turning", lesson.pages.length > 1);
        element("back").toggleAttribute("disabled", this.number === 0);
        element("onward").toggleAttribute("disabled", ends);
        if (ends) element("finish").toggleAttribute("open", true);
        say("sources", ends && lesson.sources.length > 0 ? ["Sources:", ...lesson.sources].join("\n• ") : "");
    }
}

const view = new LessonView();

/** @type {Record<string, () => void>} */
const BUTTONS = {
    back: () => view.turnTo(view.number - 1),
    onward: () => view.goOn(),
    again: () => view.turnTo(view.number),
    show: () => view.showAnswer(),
    why: () => view.showReason(),
    hint() {
        tries.note(view.page, {hint: true});
        say("nudge", "Hint: " + view.page.hint);
    },
    clear() {
        tries.note(view.page, {work: undefined, number: undefined, choice: undefined});
        view.turnTo(view.number);
    },
    forget() {
        if (!confirm("Forget your name, and the answers on every page?")) return;
        tries.keep((kept) => Object.assign(kept, {name: "", answers: {}}));
        field("name").value = "";
        view.turnTo(0);
    },
};

/** @type {Record<string, () => unknown>} */
const KEYS = {
    ArrowLeft: () => player.seek(player.frame - 1),
    ArrowRight: () => player.seek(player.frame + 1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    " ": () => player.toggle(),
    PageUp: BUTTONS.back,
    PageDown: BUTTONS.onward,
    t: () => view.board && view.board.moveHand("turned"),
    x: () => view.board && view.board.moveHand("flipped"),
};

for (const [id, action] of Object.entries(BUTTONS)) element(id).onclick = action;
document.onkeydown = (event) => {
    const isTheControls = event.target instanceof HTMLInputElement || (event.key === " " && event.target !== document.body);
    if (isTheControls || event.ctrlKey || event.altKey || event.metaKey || !(event.key in KEYS)) return;
    event.preventDefault();
    KEYS[event.key]();
};
element("number").oninput = () => {
    tries.note(view.page, {number: field("number").value});
    say("feedback", "");
};
element("entry").onsubmit = (event) => {
    event.preventDefault();
    view.answer({});
};
element("hand-in").onsubmit = (event) => {
    event.preventDefault();
    tries.handIn(field("name").value.trim());
};
field("name").value = tries.kept.name;
offer("finish", lesson.pages.some((page) => page.task));
view.turnTo(tries.kept.page);
