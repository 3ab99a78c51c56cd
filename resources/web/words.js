/* exported word, counted */

/** @param {string} pattern @param {(string | number)[]} values @returns {string} */
function filledIn(pattern, values) {
    return pattern.replace(/%(\d)/g, (_, at) => String(values[at - 1]));
}

/**
 * The script holds no words of its own: see app/output/web/web_words.cpp.
 * @param {string} name @param {...(string | number)} values @returns {string}
 */
function word(name, ...values) {
    return filledIn(lesson.words[name], values);
}

/** @param {string} name @param {number} count @param {...(string | number)} values @returns {string} */
function counted(name, count, ...values) {
    const {forms, pick} = lesson.plurals[name];
    return filledIn(forms[Number(pick[count < 200 ? count : 100 + (count % 100)])], [count, ...values]);
}

for (const each of Array.from(document.querySelectorAll("[data-word]"))) each.textContent = word(each.getAttribute("data-word") || "");
for (const each of Array.from(document.querySelectorAll("[data-label]"))) {
    for (const name of ["aria-label", "title"]) each.setAttribute(name, word(each.getAttribute("data-label") || ""));
}
