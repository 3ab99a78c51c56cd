#pragma once

#include "core/basics/phrase.h"
#include "core/board/board.h"
#include "core/problems/fault.h"

#include <limits>
#include <optional>
#include <string_view>
#include <variant>

namespace dominoscope {

/// What an annotation is tied to: a cell of a board, or a cube by its coordinates in a castle.
using Anchor = std::variant<Cell, Point>;

inline constexpr int kMaxAnnotations = 1000;
inline constexpr int kMaxAnchors = 20'000;
inline constexpr int kMaxAnnotationBytes = 2000;
inline constexpr double kFarthestText = 10'000;

/// Something that the user says on a figure.
struct Annotation {
    /// A text stands beside its anchor, and a label on it. An arrow has two anchors; an outline and a tint have any
    /// number, in order and each once.
    enum class Kind : std::uint8_t { Text, Label, Arrow, Outline, Tint };

    Kind kind = Kind::Text;
    std::vector<Anchor> anchors = {};
    std::string text = {};
    /// The text is a formula in TeX, without its dollar signs.
    bool math = false;
    /// A theme's role or "#rrggbb". If it is empty, the kind decides.
    std::string color = {};
    /// From the anchor to the middle of a text, in cells.
    double right = 0;
    double down = 0;
    int firstStep = 0;
    int lastStep = std::numeric_limits<int>::max();

    [[nodiscard]] bool hasText() const { return kind == Kind::Text || kind == Kind::Label; }
    [[nodiscard]] bool isSet() const { return kind == Kind::Outline || kind == Kind::Tint; }
    [[nodiscard]] bool showsAt(int step) const { return step >= firstStep && step <= lastStep; }
    friend bool operator==(const Annotation&, const Annotation&) = default;
};
using Annotations = std::vector<Annotation>;

/// Whether all its cells are on the board. An empty board takes any.
[[nodiscard]] bool liesOn(const Annotation& annotation, const Board& board);

/// What it lacks to be drawn and saved, worded to follow "needs".
[[nodiscard]] std::optional<Phrase> flawOf(const Annotation& annotation);

} // namespace dominoscope
