/* exported lesson, element, field, say, sayMarkup, offer, add, addShape, addButton, keepingFocus */

/** @param {string} id @returns {HTMLElement} */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id @returns {HTMLInputElement} */
function field(id) {
    return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * As text, never as markup. The same text is left alone, so that a screen reader does not repeat it.
 * @param {string} id @param {string} text @returns {void}
 */
function say(id, text) {
    if (element(id).textContent !== text || element(id).firstElementChild) element(id).textContent = text;
}

/** @param {HTMLElement} parent @param {Markup} markup @param {string} before Plain text. @returns {void} */
function sayMarkup(parent, markup, before = "") {
    const parsed = new DOMParser().parseFromString("<body>" + markup, "text/html").body;
    parent.textContent = before && markup ? before + " " : before;
    parent.append(...Array.from(parsed.childNodes));
}

/** @param {string} id @param {unknown} wanted @returns {void} */
function offer(id, wanted) {
    element(id).hidden = !wanted;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {string} text @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, text = "") {
    const added = parent.appendChild(document.createElement(tag));
    added.textContent = text;
    return added;
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes @returns {SVGElement} */
function addShape(parent, tag, attributes = {}) {
    const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    return shape;
}

/** @param {Element} parent @param {string} id @param {string} text @param {() => void} action @returns {HTMLButtonElement} */
function addButton(parent, id, text, action) {
    return Object.assign(add(parent, "button", text), {id, type: "button", onclick: action});
}

/**
 * If `change` remakes the control that has the focus, the new one gets it. If it is gone, `heir` does.
 * @param {string} heir @param {() => void} change @returns {void}
 */
function keepingFocus(heir, change) {
    const before = document.activeElement;
    change();
    if (!before || !before.id || (document.activeElement === before && before.getClientRects().length > 0)) return;
    if (document.activeElement !== before && document.activeElement !== document.body) return;
    const shown = [element(before.id), element(heir), element("title")].find((each) => each && each.getClientRects().length > 0);
    if (shown) shown.focus({preventScroll: true});
}

/** @type {Lesson} */
const lesson = JSON.parse(element("data").textContent || "");
