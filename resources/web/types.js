// The data that app/output/web/ writes into the page. Only the type checker reads this file.

/** @typedef {[number, number]} Cell A row and a column, from 0. */
/** @typedef {{picture: number, step: number, caption: string}} Frame */
/** @typedef {{x: number, y: number, cell: number}} Grid Where the board lies in its picture, in pixels. */
/**
 * @typedef {{frames: Frame[], start: number, steps: number, speed: number, width: number, height: number,
 *            grid?: Grid}} Reel
 */

/** @typedef {{cells: Cell[], rows: number, columns: number, turned: number, flipped: number, picture: number}} Form */
/** @typedef {{name: string, least: number, most: number | null, forms: Form[]}} Piece */
/**
 * The fields of a saved document that a student can change.
 * @typedef {{board: string[], laid?: {piece: number, cells: string}[], colors?: string[], paint?: string[],
 *            settings: {marks?: string}}} Work
 */
/** @typedef {"dominoes" | "pieces" | "block" | "mark" | "paint" | "colors"} Tool */
/** @typedef {{tool: Tool, start: Work, pieces: Piece[]}} BoardData */

/** @typedef {{text: string, right: boolean, reply: string}} Choice */
/**
 * A task has choices, or a number, or else an `answer` on the board. With `covers`, it is right once all is covered.
 * @typedef {{choices: Choice[], number: string, answer?: Reel, covers: boolean, why: string}} Task
 */
/** @typedef {{text: string, plays: boolean, onAnswer: boolean, reel: Reel}} Reason */
/**
 * @typedef {{id: string, title: string, text: string, hint: string, question: string, reel: Reel, board?: BoardData,
 *            task?: Task, reason?: Reason}} Page
 */
/**
 * @typedef {{id: string, title: string, sources: string[], pages: Page[], sprites: Record<string, number>,
 *            lines: string[], pictures: number[][]}} Lesson
 */
/**
 * One answer of a hand-in file.
 * @typedef {{question: string, work?: Work, number?: string, choice?: number, hint?: boolean, show_me?: boolean,
 *            saw_reason?: boolean, changed_after_reason?: boolean}} Try
 */
