/* exported addPicture, drawPicture, kSmallestText */

/** In the screen's pixels. */
const kSmallestText = 12.1;

/**
 * A picture is runs of shared lines: a PNG's address, SVG, or the faces of a solid.
 * @param {number} picture @returns {string}
 */
function sourceOf(picture) {
    const runs = lesson.pictures[picture];
    const parts = [];
    for (let at = 0; at < runs.length; at += 2) parts.push(lesson.lines.slice(runs[at], runs[at] + runs[at + 1]).join(""));
    return parts.join("");
}

/** @param {Element} parent @param {number} picture A PNG. @returns {HTMLImageElement} */
function addPicture(parent, picture) {
    return Object.assign(add(parent, "img"), {src: sourceOf(picture), alt: ""});
}

/**
 * Small text is made readable, and left out where that would take far more room than it has.
 * @param {SVGElement} group @param {number} picture @param {Reel} reel @param {number} scale @returns {void}
 */
function drawPicture(group, picture, reel, scale) {
    const source = sourceOf(picture);
    if (source.startsWith("data:")) {
        addShape(group, "image", {href: source, width: reel.width, height: reel.height});
        return;
    }
    const drawing = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    const least = kSmallestText / scale;
    for (const text of Array.from(drawing.querySelectorAll("text"))) {
        const size = Number(text.getAttribute("font-size"));
        if (size * 1.3 < least) text.remove();
        if (size >= least) continue;
        text.setAttribute("font-size", String(least));
        text.setAttribute("y", String(Number(text.getAttribute("y")) + 0.36 * (least - size)));
    }
    drawing.setAttribute("width", String(reel.width));
    drawing.setAttribute("height", String(reel.height));
    group.append(drawing);
}
