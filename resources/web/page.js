/** Shows one page at a time: its question, one answer, or its reason. */
class LessonView {
    constructor() {
        this.number = 0;
        this.page = lesson.pages[0];
        /** @type {"question" | "answer" | "reason"} */
        this.showing = "question";
        this.onScratch = false;
        /** @type {Board | null} */
        this.board = null;
        /**
         * For each page, what it held before each change.
         * @type {Answer[][]}
         */
        this.undoable = [];
        this.student = new StudentBar(() => this.restart(tries.kept.page));
    }

    /** @param {number} number @returns {void} */
    restart(number) {
        this.undoable = lesson.pages.map(() => []);
        this.open(number);
    }

    /** @param {number} number @returns {void} */
    turnTo(number) {
        this.open(number);
        tries.keep((kept) => (kept.page = this.number));
        scrollTo(0, 0);
        element("title").focus({preventScroll: true});
    }

    /** @param {number} number @returns {void} */
    open(number) {
        this.number = Math.max(0, Math.min(number, lesson.pages.length - 1));
        const page = (this.page = lesson.pages[this.number]);
        say("position", lesson.pages.length > 1 ? word("position", lesson.title, this.number + 1, lesson.pages.length) : "");
        sayMarkup(element("title"), page.title);
        sayMarkup(element("text"), page.text);
        say("choices", "");
        (page.task ? page.task.choices : []).forEach((choice, at) => sayMarkup(addButton(element("choices"), `choice-${at + 1}`, "", () => this.choose(at + 1)), choice));
        field("number").inputMode = page.task && page.task.manyNumbers ? "text" : "numeric";
        this.ask(false);
    }

    /** @param {boolean} onScratch @returns {void} */
    ask(onScratch) {
        const {page} = this;
        const reel = (onScratch && page.scratch) || page.reel;
        const data = reel.board;
        this.onScratch = onScratch;
        this.show("question", reel);
        if (data) this.board = new Board(data, () => (data.tools[0].name !== "point" && tries.on(page).work) || data.start, (work, isNewStep) => this.change({work}, isNewStep));
        this.refresh();
    }

    /** @param {LessonView["showing"]} showing @param {Reel} reel @returns {void} */
    show(showing, reel) {
        this.showing = showing;
        this.board = null;
        Board.detach();
        for (const id of ["nudge", "reason"]) say(id, "");
        player.load(reel);
        if (showing === "question" || !reel.board) return;
        // What is tried on a reason is not kept.
        let work = reel.board.start;
        this.board = new Board(reel.board, () => work, (changed) => (work = changed));
    }

    /** @returns {Verdict} */
    verdict() {
        return verdictOn(this.page, answerIn(this.page, tries.on(this.page)) || {});
    }

    /** @param {Answer} changes @param {boolean} isNewStep @returns {void} */
    change(changes, isNewStep) {
        const {task} = this.page;
        const {work, number, choice} = tries.on(this.page);
        if (isNewStep) this.undoable[this.number].push({work, number, choice});
        tries.note(this.page, changes);
        if (task && task.by === "board" && !task.waits && this.verdict().tone !== "open") tries.noteTry(this.page);
        this.refresh();
    }

    /** @param {number} choice @returns {void} */
    choose(choice) {
        this.change({choice}, tries.on(this.page).choice !== choice);
        if (this.page.task && !this.page.task.waits) this.check();
    }

    /** @returns {void} */
    check() {
        const {task} = this.page;
        if (!task || !task.key) return;
        // Where tries are limited, any word about a board costs one.
        if (this.verdict().tone !== "open" || task.by === "board") tries.noteTry(this.page);
        this.refresh(true);
        element("feedback").scrollIntoView({block: "nearest"});
    }

    /** @param {(data: BoardData, work: Work) => Work} kept @returns {void} */
    wipe(kept) {
        if (this.board) this.board.changeHand(() => this.board && this.board.edit(kept(this.board.data, this.board.read()), true));
    }

    /** @returns {void} */
    undo() {
        const before = this.showing === "question" && this.undoable[this.number].pop();
        if (!before) return;
        this.change(before, false);
        if (this.board) this.board.changeHand(() => this.board && this.board.hand.take(this.board.hand.tool));
    }

    /** @returns {void} */
    showAnswer() {
        const shown = this.page.task && this.page.task.shown;
        if (!shown) return;
        tries.noteTry(this.page);
        if (this.verdict().tone !== "right") tries.note(this.page, {show_me: true});
        if (shown.reel) this.show("answer", shown.reel);
        sayMarkup(element("reason"), shown.text);
        this.refresh();
        element("reason").scrollIntoView({block: "nearest"});
    }

    /** @returns {void} */
    showReason() {
        const {task, reason} = this.page;
        if (!reason) return;
        if (task) tries.noteTry(this.page);
        if (task && (task.asksWhy || this.verdict().tone !== "right")) tries.note(this.page, {saw_reason: true});
        this.show("reason", reason.reel);
        sayMarkup(element("reason"), [reason.answer, reason.text].filter((part) => part).join("<br>"));
        say("nudge", reason.onAnswer ? word("oneRightAnswer") : "");
        this.refresh();
        element("reason").scrollIntoView({block: "nearest"});
        if (reason.plays && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.toggle();
    }

    /** @param {boolean} asked @returns {Verdict} What the page may say of the present answer. */
    feedback(asked) {
        const {page} = this;
        const {task} = page;
        if (!task || this.showing !== "question") return unfinished("");
        if (!task.offered) return unfinished(word("notOffered"));
        const answer = answerIn(page, tries.on(page));
        const progress = progressOn(page, answer || {});
        if (!task.key) return unfinished(progress || word(answer ? "answerKept" : "kept"));
        if (asked && !answer) return unfinished(word(task.by === "number" ? "typeNumber" : "answerFirst"));
        return asked || tries.isChecked(page) || (task.by === "board" && !task.waits) ? this.verdict() : unfinished(progress);
    }

    /** @param {boolean} asked @returns {void} */
    refresh(asked = false) {
        const {page, board} = this;
        const tried = tries.on(page);
        const asks = this.showing === "question";
        const task = asks && page.task && page.task.offered ? page.task : undefined;
        const ends = this.number + 1 === lesson.pages.length;
        const {tone, text, markup} = this.feedback(asked);
        element("feedback").className = tone;
        if (markup !== undefined) sayMarkup(element("feedback"), markup, word(tone, "").trim());
        else say("feedback", tone === "open" ? text || "" : word(tone, text || ""));
        const limit = task && task.key ? task.tries : 0;
        say("tries", limit === 0 || tone === "right" ? "" : tries.count(page) < limit ? counted("triesLeft", limit - tries.count(page)) : word("noTriesLeft"));

        Array.from(element("choices").children).forEach((button, at) => button.setAttribute("aria-pressed", String(tried.choice === at + 1)));
        for (const [id, value] of [["number", tried.number || ""], ["because", tried.why || ""]]) {
            if (field(id).value !== value) field(id).value = value;
        }
        /** @param {typeof withoutScratch} kept @returns {boolean} */
        const differs = (kept) => asks && board !== null && JSON.stringify(kept(board.data, board.read())) !== JSON.stringify(board.read());
        offer("choices", task);
        offer("entry", task && (task.by === "number" || (task.key && task.waits)));
        offer("number-label", task && task.by === "number");
        offer("check", task && task.key);
        offer("writing", task && task.asksWhy);
        offer("hint", page.hint && asks);
        offer("show", page.task && page.task.shown && asks);
        offer("why", page.reason && this.showing !== "reason");
        offer("again", !asks);
        offer("swap", asks && page.scratch);
        say("swap", word(this.onScratch ? "backToPicture" : "scratchBoard"));
        const edits = board && board.data.tools[0].name !== "point";
        offer("edits", asks && (edits || page.scratch));
        offer("restart", board && board.data.answers);
        offer("clear", edits && board.data.tools.length > Number(board.data.answers));
        for (const [id, works] of Object.entries({undo: this.undoable[this.number].length > 0, clear: differs(withoutScratch), restart: differs(withoutAnswer), back: this.number > 0, onward: !ends}))
            element(id).setAttribute("aria-disabled", String(!works));
        offer("turning", lesson.pages.length > 1);
        if (ends) element("finish").toggleAttribute("open", true);
        say("sources", ends && lesson.sources.length > 0 ? [word("sources"), ...lesson.sources].join("\n• ") : "");
        this.student.refresh();
    }
}

const view = new LessonView();

/** @type {Record<string, () => void>} */
const BUTTONS = {
    back: () => view.turnTo(view.number - 1),
    onward: () => view.turnTo(view.number + 1),
    again: () => view.ask(false),
    swap: () => view.ask(!view.onScratch),
    show: () => view.showAnswer(),
    why: () => view.showReason(),
    undo: () => view.undo(),
    clear: () => view.wipe(withoutScratch),
    restart: () => view.wipe(withoutAnswer),
    hint() {
        tries.note(view.page, {hint: true});
        sayMarkup(element("nudge"), view.page.hint);
    },
};

for (const [id, action] of Object.entries(BUTTONS))
    element(id).onclick = () => element(id).getAttribute("aria-disabled") !== "true" && keepingFocus("reason", action);
document.addEventListener("keydown", (event) => {
    if (event.target instanceof Element && event.target.matches("input, textarea, select, #figure")) return;
    const step = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
    if ((event.ctrlKey || event.metaKey) && event.key === "z") view.undo();
    else if (Math.abs(step) === 1 && !event.altKey && !event.metaKey && player.reel.frames.length > 1) player.seek(player.frame + step);
    else return;
    event.preventDefault();
});
element("number").oninput = () => view.change({number: field("number").value}, tries.isChecked(view.page) || !tries.on(view.page).number);
field("because").maxLength = lesson.mostLetters;
element("because").oninput = () => {
    tries.note(view.page, {why: field("because").value, why_after_reason: tries.on(view.page).saw_reason});
    view.student.refresh();
};
element("entry").onsubmit = (event) => {
    event.preventDefault();
    view.check();
};
// Another tab has written. This one shows the same work, and stays on its own page.
addEventListener("storage", (event) => {
    if (event.key !== lesson.store) return;
    const before = JSON.stringify([tries.kept.name, tries.kept.answers]);
    tries.load();
    if (before === JSON.stringify([tries.kept.name, tries.kept.answers])) return;
    view.undoable = lesson.pages.map(() => []);
    if (view.board) view.board.refresh();
    view.refresh();
});
element("plain").remove();
offer("lesson", true);
view.restart(tries.kept.page);
