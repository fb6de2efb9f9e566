// How the gallery's room is divided among its cards. Lengths are in pixels.

const GAP = 8;
const NARROW_WIDTH = 520;
const CARD_WIDTHS = { playground: 108, phone: 72, post: 84 };
/** Longer numbers than this need a wider card. */
const MOST_ON_SMALL_CARDS = 99_999;
const WIDTH_FOR_LONG_NUMBERS = 96;
/**
 * An iframe has one height for a desktop and a phone, so in a narrow widget only the cards' width
 * gives way.
 */
const IN_A_FRAME = { columns: 5, pitch: 72 };
/** On a lesson's page, cards shrink this far if that shows the whole list. */
const SHRUNK = { leastAcross: 44, gap: 4 };

/**
 * @typedef {object} CardGrid
 * @property {number} columns
 * @property {number} across The width of a column with its gap.
 * @property {number} pitch The height of a row with its gap.
 * @property {number} gap
 */

/**
 * @param {number} width
 * @param {number} count The length of the list.
 * @param {boolean} isPlayground
 * @returns {CardGrid}
 */
export function cardGrid(width, count, isPlayground) {
  const isNarrow = width < NARROW_WIDTH;
  const isFramed = isNarrow && !isPlayground;
  const hasLongNumbers = count > MOST_ON_SMALL_CARDS;
  const inPlayground = isNarrow ? CARD_WIDTHS.phone : CARD_WIDTHS.playground;
  const usual = isPlayground ? inPlayground : CARD_WIDTHS.post;
  const least = hasLongNumbers ? Math.max(usual, WIDTH_FOR_LONG_NUMBERS) : usual;
  const fitting = Math.max(1, Math.floor((width + GAP) / (least + GAP)));
  const columns = isFramed && !hasLongNumbers ? IN_A_FRAME.columns : fitting;
  const across = Math.floor((width + GAP) / columns);
  return { columns, across, pitch: isFramed ? IN_A_FRAME.pitch : across, gap: GAP };
}

/**
 * The largest cards that show the whole list in `height`, or the usual ones if none do.
 * @param {number} width
 * @param {number} height
 * @param {number} count
 * @returns {CardGrid}
 */
export function fittedCardGrid(width, height, count) {
  const usual = cardGrid(width, count, false);
  const { leastAcross, gap } = SHRUNK;
  let grid = usual;
  while (Math.ceil(count / grid.columns) * grid.pitch > height) {
    const columns = grid.columns + 1;
    const across = Math.floor((width + gap) / columns);
    if (across < leastAcross) return usual;
    grid = { columns, across, pitch: across, gap };
  }
  return grid;
}
