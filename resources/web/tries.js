/* exported tries */

/** What the student has done, kept in the browser so that it outlives a reload. */
class Tries {
    constructor() {
        this.key = "dominoscope-id:" + (lesson.id || lesson.title);
        /** @type {{page: number, name: string, answers: Record<string, Try>}} */
        this.kept = {page: 0, name: "", answers: {}};
        this.load();
    }

    /** @returns {void} */
    load() {
        try {
            // Pages of release 1.1 kept answers under the title.
            const kept = localStorage.getItem(this.key) || localStorage.getItem("dominoscope:" + lesson.title);
            Object.assign(this.kept, JSON.parse(kept || "{}"));
        } catch (error) {
            this.warn();
        }
    }

    /**
     * Reads first, since another tab may have written.
     * @param {(kept: Tries["kept"]) => void} change @returns {void}
     */
    keep(change) {
        if (element("warning").hidden) this.load();
        change(this.kept);
        try {
            localStorage.setItem(this.key, JSON.stringify(this.kept));
        } catch (error) {
            this.warn();
        }
    }

    /** @returns {void} */
    warn() {
        offer("warning", lesson.pages.some((page) => page.task));
    }

    /** @param {Page} page @returns {Try} */
    on(page) {
        return this.kept.answers[page.question] || {question: page.question};
    }

    /** @param {Page} page @param {Partial<Try>} changes @returns {void} */
    note(page, changes) {
        const answers = "work" in changes || "number" in changes || "choice" in changes;
        this.keep((kept) => {
            const tried = Object.assign(this.on(page), changes);
            if (answers && tried.saw_reason) tried.changed_after_reason = true;
            kept.answers[page.question] = tried;
        });
    }

    /** @param {string} name @returns {void} */
    handIn(name) {
        this.keep((kept) => (kept.name = name));
        const answers = lesson.pages.filter((page) => page.task)
            .map((page) => ({...this.on(page), page: page.id}));
        const text = JSON.stringify(
            {format: "dominoscope-hand-in", version: 1, lesson: lesson.title, lesson_id: lesson.id, name, answers});
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([text + "\n"], {type: "application/octet-stream"}));
        link.download = name.replace(/[/\\:*?"<>|]/g, "-").slice(0, 60) + ".dominohandin";
        link.click();
    }
}

const tries = new Tries();
