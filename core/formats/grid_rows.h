#pragma once

#include "core/board/board.h"
#include "core/formats/row_layout.h"

namespace dominoscope {

/// Rows of text, one for each row of a board, and how their cells stand.
struct GridRows {
    Grid grid;
    /// Between the layers of a box they are empty.
    Rows rows;
    RowLayout layout;
    /// The column of each row's first cell; empty if all are 0.
    std::vector<int> starts = {};
    /// What was assumed.
    std::vector<Phrase> notes = {};
};

/// Spaces are blank cells, whatever the symbols.
[[nodiscard]] RowLayout raggedLayoutOf(const Rows& rows);

/// `chosen` are symbols that the user named. If they are words, so are the cells, and rows may be ragged.
[[nodiscard]] GridRows squareRowsOf(const Rows& rows, std::string_view chosen = {});
/// The top left triangle points up, or with `startsDown` it does not.
[[nodiscard]] GridRows triangleRowsOf(const Rows& rows, bool startsDown);
[[nodiscard]] Result<GridRows> hexagonRowsOf(const Rows& rows);
[[nodiscard]] Result<GridRows> boxRowsOf(const std::vector<Rows>& layers);

/// The layers that stand side by side in these rows, parted by bars or by the widest gaps; or else the rows as one.
[[nodiscard]] std::vector<Rows> layersIn(const Rows& rows);

/// The grid that rows which were given as squares seem to be drawn on, if it is another.
[[nodiscard]] std::optional<Grid> likelyGridOf(const Rows& rows);

} // namespace dominoscope
