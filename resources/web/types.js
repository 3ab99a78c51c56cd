// The data that app/output/web/ writes into the page. Only the type checker reads this file.

/** @typedef {string} Markup Escaped by the exporter. Its only tags set formulas and break lines. */
/** @typedef {[number, number]} Point In the pixels of a picture. */
/** @typedef {[number, number, number]} Vector With z upright. */

/** @typedef {{mesh: number, yaw: number, pitch: number, columns: boolean}} SolidData */
/** @typedef {{entries: {picture: number, label: string}[], ramp?: {from: string, to: string, shades: string[]}}} Legend */
/**
 * It has `parts` where those of its reel do not suit it.
 * @typedef {{picture?: number, step: number, caption: string, legend?: Legend, solid?: SolidData, parts?: Part[]}} Frame
 */
/**
 * A part of a picture that can stand on its own. Below the width `least`, its text could not be read.
 * @typedef {{x: number, y: number, width: number, height: number, least: number, name?: string}} Part
 */
/**
 * Its board lies on the frame `start`.
 * @typedef {{frames: Frame[], start: number, steps: number, speed: number, width: number, height: number,
 *            parts: Part[], board?: BoardData}} Reel
 */

/**
 * Cells are known by their place in `BoardData.cells`. `at` is what a form's cells are added to, and `saved` is the
 * row and column in a saved document, which spells the cell as `name`. `shape` is a place in `BoardData.shapes`.
 * @typedef {{name: string, label: string, at: Point, saved: Point, center: Point, shape: number, part: number,
 *            near: number[], free: boolean, dark: boolean, cube?: Vector, about?: string}} Cell
 */
/** @typedef {{at: Point, shape: number, center: Vector}} FormCell */
/**
 * One way in which a piece can lie, with the middle cell first, and the forms that each move leads to.
 * @typedef {{cells: FormCell[], fill: string, turned: number, tipped: number, flipped: number}} Form
 */
/**
 * A castle's block has `ends` in place of forms.
 * @typedef {{name: string, least: number, most: number | null, forms: Form[], ends?: Point}} Piece
 */
/** @typedef {{piece: number, cells: number[]}} Laid */
/** @typedef {"block" | "mark" | "color" | "paint"} Coat */
/**
 * All that is on a board. A coat has a letter for each cell.
 * @typedef {{laid: Laid[], heights: (number | null)[]} & Record<Coat, string>} Work
 */
/**
 * A press gives a cell the next letter of `cycle`, and the cell that it `reaches` the same letter of `across`. It
 * reaches -1 where it does nothing.
 * @typedef {{coat: Coat, cycle: string, across: string, reaches: number[]}} Brush
 */
/**
 * "join" lays on two neighbors that are picked in turn, and "place" lays the piece in hand.
 * @typedef {{name: "join" | "place" | "flip" | "point" | Coat, label: string, how: string, brush?: Brush}} Tool
 */
/**
 * The cells of `ring` lie around it in order. A flip that parts the first two changes its height by `rise`.
 * @typedef {{point: Point, ring: number[], rise: number}} Corner
 */
/** @typedef {{name: string, cells: number[], badge: Point}} Line */
/**
 * With `answers`, the first tool is the task's and the others are for scratch. `document` is the page's own.
 * @typedef {{cells: Cell[], shapes: Point[][], unit: number, tools: Tool[], answers: boolean, start: Work,
 *            document: Record<string, any>, pieces: Piece[], given: Laid[], layered: boolean, chessboard: boolean,
 *            hasTray: boolean, corners: Corner[], ways: string[], lines: Line[], castleColors: string[],
 *            patterns: {name: string, byCount: string[]}[]}} BoardData
 */

/** @typedef {{right: boolean, reply: Markup}} Reply */
/**
 * See `KeyRule` in the core. A page of homework has no key.
 * @typedef {{rule: string, why: Markup, number: string, replies: Reply[], answers: {cells: number[], why: number}[],
 *            whys: Markup[], undecided: number[], best: number, wantsMost: boolean, counted: number[],
 *            goal: number[][]}} Key
 */
/**
 * With `waits`, a verdict on the board waits for Check.
 * @typedef {{by: "number" | "choice" | "board", offered: boolean, choices: Markup[], manyNumbers: boolean,
 *            covers: boolean, waits: boolean, tries: number, asksWhy: boolean, key?: Key,
 *            shown?: {text: Markup, reel?: Reel}}} Task
 */
/** @typedef {{answer: Markup, text: Markup, plays: boolean, onAnswer: boolean, reel: Reel}} Reason */
/**
 * `scratch` is the bare board, where the page's own picture is something else.
 * @typedef {{id: string, title: Markup, text: Markup, hint: Markup, question: string, reel: Reel,
 *            scratch?: Reel, task?: Task, reason?: Reason}} Page
 */
/**
 * The form for a count `n` is `forms[pick[n]]`. Past 199, only the last two digits matter.
 * @typedef {{forms: string[], pick: string}} Plural
 */
/**
 * @typedef {{id: string, store: string, title: string, savedTitle: string, sources: string[], pages: Page[], lines: string[],
 *            pictures: number[][], words: Record<string, string>, plurals: Record<string, Plural>,
 *            theme: Record<string, string>, colors: {name: string, fill: string, picture: number}[],
 *            mostTries: number, mostLetters: number}} Lesson
 */

/** @typedef {{work?: Work, number?: string, choice?: number}} Answer */
/**
 * What a student did on one page. But for the work, it is spelled as in a hand-in file.
 * @typedef {Answer & {tries?: (Answer & {after_reason?: boolean})[], omitted_tries?: number, why?: string,
 *           hint?: boolean, show_me?: boolean, saw_reason?: boolean, changed_after_reason?: boolean,
 *           why_after_reason?: boolean}} Try
 */
/** @typedef {{name: string, page: number, answers: Record<string, Try>}} Student */
/** @typedef {{tone: "right" | "wrong" | "open", text?: string, markup?: Markup}} Verdict */
