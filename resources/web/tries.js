/* exported tries, answerIn, withoutScratch, withoutAnswer */

/** @param {BoardData} data @returns {(keyof Work)[]} What the task's tool changes. All else is scratch. */
function answerFields(data) {
    const {brush} = data.tools[0];
    return !data.answers ? [] : brush ? [brush.coat] : ["laid", "heights"];
}

/** @param {BoardData} data @param {Work} work @returns {Work} */
function withoutScratch(data, work) {
    return {...data.start, ...Object.fromEntries(answerFields(data).map((name) => [name, work[name]]))};
}

/** @param {BoardData} data @param {Work} work @returns {Work} */
function withoutAnswer(data, work) {
    return {...work, ...Object.fromEntries(answerFields(data).map((name) => [name, data.start[name]]))};
}

/** @param {Page} page @param {Try} tried @returns {Answer | undefined} Without scratch, and nothing if that is all. */
function answerIn({task, reel}, {work, number, choice}) {
    if (task && task.by === "number") return number && number.trim() ? {number} : undefined;
    if (task && task.by === "choice") return choice ? {choice} : undefined;
    if (!reel.board || !work) return undefined;
    const own = withoutScratch(reel.board, work);
    return JSON.stringify(own) === JSON.stringify(reel.board.start) ? undefined : {work: own};
}

/** What students have done, kept in the browser so that it outlives a reload. */
class Tries {
    constructor() {
        /**
         * `others` have worked on this device before. Each gets their work back by giving their name.
         * @type {Student & {others: Student[]}}
         */
        this.kept = {name: "", page: 0, answers: {}, others: []};
        this.isKept = true;
        this.load();
    }

    /** @returns {void} */
    load() {
        try {
            if (this.isKept) Object.assign(this.kept, JSON.parse(localStorage.getItem(lesson.store) || "{}"));
        } catch (error) {
            this.warn();
        }
    }

    /**
     * Reads first, since another tab may have written.
     * @param {(kept: Tries["kept"]) => void} change @returns {void}
     */
    keep(change) {
        this.load();
        change(this.kept);
        try {
            if (lesson.id) localStorage.setItem(lesson.store, JSON.stringify(this.kept));
        } catch (error) {
            this.warn();
        }
    }

    /** @returns {void} */
    warn() {
        this.isKept = false;
        offer("warning", lesson.pages.some((page) => page.task));
    }

    /** @param {Page} page @returns {string} An answer stays with its page, for as long as that asks the same. */
    keyOf(page) {
        return `${page.id}:${page.question.split("-")[0]}`;
    }

    /** @param {Page} page @returns {Try} */
    on(page) {
        return this.kept.answers[this.keyOf(page)] || {};
    }

    /** @param {Page} page @param {Try} changes @returns {void} */
    note(page, changes) {
        this.keep((kept) => {
            const before = this.on(page);
            const tried = {...before, ...changes};
            if (before.saw_reason && JSON.stringify(answerIn(page, before)) !== JSON.stringify(answerIn(page, tried))) tried.changed_after_reason = true;
            kept.answers[this.keyOf(page)] = tried;
        });
    }

    /** @param {Page} page @returns {boolean} Whether the present answer is the one that was last checked. */
    isChecked(page) {
        const tried = this.on(page);
        const [last] = (tried.tries || []).slice(-1);
        return last !== undefined && JSON.stringify(answerIn(page, last)) === JSON.stringify(answerIn(page, tried));
    }

    /** @param {Page} page @returns {number} */
    count(page) {
        return (this.on(page).tries || []).length + (this.on(page).omitted_tries || 0);
    }

    /**
     * As `noteTry` in the core.
     * @param {Page} page @returns {void}
     */
    noteTry(page) {
        this.load();
        const tried = this.on(page);
        const answer = answerIn(page, tried);
        if (!answer || this.isChecked(page)) return;
        const {tries: before = [], omitted_tries: omitted = 0, changed_after_reason: after} = tried;
        const isFull = before.filter((each) => each.after_reason === after).length >= lesson.mostTries;
        this.note(page, {tries: [...(isFull ? before.slice(0, -1) : before), {...answer, after_reason: after}], omitted_tries: omitted + Number(isFull && !after)});
    }

    /** @returns {boolean} */
    hasWork() {
        return Object.keys(this.kept.answers).length > 0;
    }

    /** @param {string} name @returns {void} */
    giveName(name) {
        this.keep((kept) => {
            const known = kept.others.find((other) => other.name.toLowerCase() === name.toLowerCase());
            if (known && !this.hasWork()) kept.page = known.page;
            Object.assign(kept, {name, answers: {...kept.answers, ...(known && known.answers)}, others: kept.others.filter((other) => other !== known)});
        });
    }

    /** @param {boolean} keepsWork @returns {void} */
    leave(keepsWork) {
        this.keep((kept) => {
            const {name, page, answers, others} = kept;
            Object.assign(kept, {name: "", page: 0, answers: {}, others: keepsWork ? [...others, {name, page, answers}] : others});
        });
    }
}

const tries = new Tries();
