#pragma once

#include "core/board/board.h"
#include "core/board/painting.h"
#include "core/document/annotation.h"
#include "core/problems/castle/castle.h"
#include "core/text/shared_text.h"

#include "core/pieces/proofs/coloring.h"
#include "core/pieces/tray/placement.h"
#include <variant>

namespace dominoscope {

/// A board, and what was done on it by hand.
struct Drawing {
    Board board;
    /// The dominoes on `board` that were laid by hand, oldest first.
    std::vector<Domino> moves = {};
    std::vector<Cell> marks = {};
    /// The first cells of the 2 × 2 blocks that were turned, in order, in the tiling that the view's seed and
    /// `setting::kTiling` choose.
    std::vector<Cell> flips = {};
    /// Put on with the color brush; empty if there are none.
    pieces::Coloring colors = {};
    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The judge input that a subject is one case of. Its text is empty if there is none.
struct JudgeCase {
    SharedText input = {};
    int number = 1;
    int count = 1;
    friend bool operator==(const JudgeCase&, const JudgeCase&) = default;
};

struct FreeBoard : Drawing {
    static constexpr std::string_view kKind = "board";
    /// What it is to be tiled with. With no pieces, that is dominoes or lozenges.
    pieces::Tray tray = {};
    /// The pieces that were laid by hand, oldest first. They always fit the board and the tray.
    std::vector<pieces::Placement> laid = {};
    friend bool operator==(const FreeBoard&, const FreeBoard&) = default;
};

/// A square whose blocked cells are checkers.
struct CrazyBoard : Drawing {
    static constexpr std::string_view kKind = "crazy";
    friend bool operator==(const CrazyBoard&, const CrazyBoard&) = default;
};

/// Dominoes to paint, with no blocked cell.
struct ColoringBoard : Drawing {
    static constexpr std::string_view kKind = "coloring";
    /// Put on by hand; empty if there is none.
    Painting painting = {};
    JudgeCase judgeCase = {};
    friend bool operator==(const ColoringBoard&, const ColoringBoard&) = default;
};

struct Castle {
    static constexpr std::string_view kKind = "castle";
    int colors = 1;
    JudgeCase judgeCase = {};
    /// Placed by hand, oldest first.
    std::vector<castle::Block> blocks = {};
    friend bool operator==(const Castle&, const Castle&) = default;
};

/// What someone's program printed, right or wrong.
struct JudgedAnswer {
    static constexpr std::string_view kKind = "answer";
    std::string problem;
    SharedText text;
    JudgeCase judgeCase = {};
    friend bool operator==(const JudgedAnswer&, const JudgedAnswer&) = default;
};

/// What is being looked at, with all that the user made of it. Changing it is work: it can be undone, and must be
/// saved.
struct Subject {
    std::variant<FreeBoard, CrazyBoard, ColoringBoard, Castle, JudgedAnswer> content;
    std::string title = {};
    std::string note = {};
    /// In the order of drawing.
    Annotations annotations = {};

    /// Null if it is of another kind.
    template <class Kind>
    [[nodiscard]] Kind* as() {
        return std::get_if<Kind>(&content);
    }
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&content);
    }
    template <class Kind>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Kind>(content);
    }
    /// The kind's name in files. For a construction, that is its problem's name.
    [[nodiscard]] std::string_view kind() const;

    /// Null for kinds without a board.
    [[nodiscard]] Drawing* drawing();
    [[nodiscard]] const Drawing* drawing() const;
    /// Empty for kinds that have none.
    [[nodiscard]] const Board& board() const;
    [[nodiscard]] const JudgeCase& judgeCase() const;

    friend bool operator==(const Subject&, const Subject&) = default;
};

[[nodiscard]] Subject boardSubject(Board board, std::string title = {});

} // namespace dominoscope
