/* exported StudentBar */

/** @returns {Record<string, unknown>} The fields of a hand-in file. */
function handInOf() {
    const answers = lesson.pages.filter((page) => page.task).map((page) => {
        const {board} = page.scratch || page.reel;
        /** @param {Answer} answer @returns {Record<string, unknown>} */
        const spelled = (answer) => ({...answer, work: board && answer.work && documentOf(board, answer.work)});
        const tried = tries.on(page);
        return {...spelled(tried), tries: tried.tries && tried.tries.map(spelled), question: page.question, page: page.id,
            not_offered: (page.task && !page.task.offered) || undefined};
    });
    return {format: "dominoscope-hand-in", version: 2, lesson: lesson.savedTitle, lesson_id: lesson.id, name: tries.kept.name, answers};
}

/** Says who is working, and hands their answers in. */
class StudentBar {
    /** @param {() => void} restart Shows the page that the student is on. */
    constructor(restart) {
        this.tasks = lesson.pages.filter((page) => page.task && page.task.offered);
        /** Work that was here when the page was opened may be someone else's. */
        this.wasBegun = tries.hasWork();
        /** @param {boolean} keepsWork @returns {void} */
        const leave = (keepsWork) => {
            tries.leave(keepsWork);
            this.wasBegun = false;
            field("who-name").value = "";
            say("saved", "");
            restart();
            field("who-name").focus();
        };
        element("not-me").onclick = () => (tries.kept.name || confirm(word("dropWork"))) && leave(tries.kept.name !== "");
        element("forget").onclick = () => confirm(word("forgetAll")) && leave(false);
        element("who-form").onsubmit = (event) => {
            event.preventDefault();
            tries.giveName(field("who-name").value.trim());
            keepingFocus("title", restart);
        };
        element("hand-in").onsubmit = (event) => {
            event.preventDefault();
            tries.giveName(field("name").value.trim());
            this.save();
            this.refresh();
        };
        const hasTasks = lesson.pages.some((page) => page.task);
        for (const id of ["who", "finish"]) offer(id, hasTasks);
    }

    /** @returns {Page[]} */
    unanswered() {
        return this.tasks.filter((page) => !answerIn(page, tries.on(page)) || (page.task && page.task.asksWhy && !(tries.on(page).why || "").trim()));
    }

    /** @returns {void} */
    refresh() {
        const {name} = tries.kept;
        say("working", name ? word("workingAs", name) : this.wasBegun ? word("begun") : "");
        offer("not-me", name || this.wasBegun);
        offer("who-form", !name);
        if (document.activeElement !== element("name")) field("name").value = name;
        const missing = this.unanswered().map((page) => lesson.pages.indexOf(page) + 1);
        say("missing", missing.length > 0 ? counted("missing", missing.length, missing.join(", ")) : word("allAnswered"));
    }

    /** @returns {void} */
    save() {
        /** @param {string} text @returns {string} */
        const fit = (text) => Array.from(text.replace(/[/\\:*?"<>|\s]+/g, " ").trim().replace(/^\.+/, "")).slice(0, 28).join("").trim();
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([JSON.stringify(handInOf()) + "\n"], {type: "application/octet-stream"}));
        link.download = `${fit(tries.kept.name)} - ${fit(lesson.title)}.dominohandin`;
        link.click();
        say("saved", counted("saved", this.tasks.filter((page) => answerIn(page, tries.on(page))).length, link.download));
    }
}
