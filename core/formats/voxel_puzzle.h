#pragma once

#include "core/formats/tray_file.h"

#include <set>

namespace dominoscope {

// A puzzle as BurrTools describes one, apart from its XML.

struct VoxelShape {
    Site size;
    std::string name;
    /// Column by column, then row by row: `#` is filled, `_` empty and `+` optional, each perhaps with a color's
    /// number.
    std::string voxels;
    int line = 0;
};

struct VoxelProblem {
    struct Use {
        int shape = 0;
        int least = 0;
        int most = 0;
    };
    std::string name;
    std::vector<Use> pieces = {};
    int result = -1;
    /// Which color of a piece may lie on which of the result.
    std::set<std::pair<int, int>> allowedColors = {};
    /// How many optional cells may stay empty.
    std::optional<int> mostHoles = {};
    int line = 0;
};

struct VoxelPuzzle {
    std::vector<VoxelShape> shapes;
    std::vector<VoxelProblem> problems;
};

/// A problem whose result and pieces are all flat is on squares, unless `grid` says cubes. What has no equal here is
/// refused by its name.
[[nodiscard]] Result<BoardAndPieces> readProblem(const VoxelPuzzle& puzzle, int problem, std::optional<Grid> grid);

/// One problem with the same tilings as the free cells of `board` have.
[[nodiscard]] Result<VoxelPuzzle> voxelPuzzleOf(const Board& board, const pieces::Tray& tray);

} // namespace dominoscope
