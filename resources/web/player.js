/* exported player */

/** Steps through a reel of pictures. */
class Player {
    constructor() {
        this.reel = lesson.pages[0].reel;
        this.frame = 0;
        this.timer = 0;
        element("previous").onclick = () => this.seek(this.frame - 1);
        element("next").onclick = () => this.seek(this.frame + 1);
        element("play").onclick = () => this.toggle();
        element("slider").oninput = () => this.seek(Number(field("slider").value));
    }

    /** @param {Reel} reel @returns {void} */
    load(reel) {
        this.reel = reel;
        field("slider").max = String(reel.frames.length - 1);
        offer("player", reel.frames.length > 1);
        figure.load(reel);
        this.seek(reel.start);
    }

    /** @param {number} frame @returns {void} */
    show(frame) {
        this.frame = Math.max(0, Math.min(frame, this.reel.frames.length - 1));
        const shown = this.reel.frames[this.frame];
        if (shown !== figure.frame) figure.show(shown);
        field("slider").value = String(this.frame);
        element("slider").setAttribute("aria-valuetext", word("stepOf", shown.step, this.reel.steps));
        say("caption", shown.caption);
        say("step", `${shown.step} / ${this.reel.steps}`);
    }

    /** @param {number} frame @returns {void} */
    seek(frame) {
        clearInterval(this.timer);
        this.timer = 0;
        say("play", word("play"));
        element("caption").setAttribute("aria-live", "polite");
        this.show(frame);
    }

    /** @returns {void} */
    toggle() {
        const last = this.reel.frames.length - 1;
        if (this.timer || last === 0) return this.seek(this.frame);
        if (this.frame === last) this.show(0);
        say("play", word("pause"));
        element("caption").setAttribute("aria-live", "off");
        const pause = Math.max(120, Math.min(20000 / last, 1800)) / this.reel.speed;
        this.timer = setInterval(() => (this.frame + 1 < last ? this.show(this.frame + 1) : this.seek(last)), pause);
    }
}

const player = new Player();
