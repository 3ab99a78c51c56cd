#include "core/pieces/optima/bounds/goal.h"

#include "core/pieces/tray/tray_text.h"

#include <algorithm>
#include <map>

namespace dominoscope::pieces::optima {

namespace {

std::map<int, std::vector<int>> piecesBySize(const Tray& tray) {
    std::map<int, std::vector<int>> bySize;
    for (int piece = 0; piece < tray.count(); ++piece) {
        if (tray.pieces[piece].most > 0) bySize[tray.pieces[piece].size()].push_back(piece);
    }
    return bySize;
}

std::optional<Tray> withGaps(Tray tray, int area, int pieces) {
    const std::map<int, std::vector<int>> bySize = piecesBySize(tray);
    std::int64_t gaps = area;
    for (const auto& [size, ofSize] : bySize) {
        for (const int piece : ofSize) {
            const int taken = std::min(pieces, tray.pieces[piece].most);
            pieces -= taken;
            gaps -= std::int64_t{taken} * size;
        }
    }
    if (pieces > 0 || gaps < 0 || (gaps > 0 && tray.count() == kMaxTrayPieces)) return std::nullopt;
    // A gap that may not turn could be only one kind of triangle.
    if (gaps > 0 && tray.grid == kTriangles && !tray.turns) return std::nullopt;
    const int most = static_cast<int>(gaps);
    if (most > 0) tray.pieces.push_back({"1x1", rectangleShape(1, 1), bySize.size() == 1 ? most : 0, most});
    return tray;
}

/// With at least or at most `number` of one piece.
std::optional<Tray> withLimit(Tray tray, int piece, bool atLeast, std::int64_t number) {
    Piece& limited = tray.pieces[piece];
    if (atLeast ? number > limited.most : number < limited.least) return std::nullopt;
    if (atLeast)
        limited.least = static_cast<int>(std::max<std::int64_t>(limited.least, number));
    else
        limited.most = static_cast<int>(std::min<std::int64_t>(limited.most, number));
    return tray;
}

/// With two sizes, the number of all pieces decides how many there are of each size.
std::optional<Tray> withPiecesInAll(const Tray& tray, bool atLeast, int area, std::int64_t number) {
    const std::map<int, std::vector<int>> bySize = piecesBySize(tray);
    if (bySize.size() != 2) return std::nullopt;
    const auto& [small, smallOnes] = *bySize.begin();
    const auto& [large, largeOnes] = *bySize.rbegin();
    const bool bySmall = smallOnes.size() == 1;
    if (!bySmall && largeOnes.size() != 1) return std::nullopt;
    const std::int64_t surplus = bySmall ? large * number - area : area - small * number;
    if (surplus < 0) return std::nullopt;
    const bool fromBelow = atLeast == bySmall;
    const int step = large - small;
    return withLimit(tray, bySmall ? smallOnes[0] : largeOnes[0], fromBelow,
                     (surplus + (fromBelow ? step - 1 : 0)) / step);
}

} // namespace

Result<void> checkGoal(const Tray& tray, Goal goal) {
    if (goal.piece == kAllPieces) return {};
    if (!goal.tiles()) return refuse(say("only a tiling can count one kind of piece"));
    if (goal.piece < 0 || goal.piece >= tray.count()) return refuse(say("the piece to count is not in the tray"));
    return {};
}

Result<Goal> readGoal(Aim aim, std::string_view word, const Tray& tray) {
    if (word == "all") return Goal{aim};
    const Result<Tray> named = readTray(word);
    if (!named) return failureOf(named);
    const Piece& first = named->pieces[0];
    if (named->count() != 1 || first.least != 0 || first.most != kAnyNumber)
        return refuse(say("name one piece of the tray, without a number, or all"));
    Tray both = tray;
    both.pieces.push_back(first);
    const int piece = firstTwinsOf(both).back();
    if (piece == tray.count())
        return refuse(say("%1 is not among the pieces %2", {verbatim(first.name), verbatim(listOf(tray))}));
    return Goal{aim, piece};
}

Tray trayFor(const Tray& tray, Goal goal) {
    Tray read = withTwinsMerged(tray);
    for (Piece& piece : read.pieces) {
        if (!goal.tiles()) piece.least = 0;
        if (goal.aim == Aim::Block && piece.most > 0) piece.most = kAnyNumber;
    }
    return read;
}

std::vector<int> pointsOf(const Tray& tray, Goal goal) {
    std::vector<int> points(tray.count(), 1);
    if (goal.piece == kAllPieces) return points;
    const std::vector<int> firsts = firstTwinsOf(tray);
    for (int piece = 0; piece < tray.count(); ++piece)
        points[piece] = firsts[piece] == firsts[goal.piece] ? 1 : 0;
    return points;
}

int scoreOf(const Tray& tray, Goal goal, const std::vector<Placement>& pieces) {
    const std::vector<int> points = pointsOf(tray, goal);
    int score = 0;
    for (const Placement& placement : pieces)
        score += points[placement.piece];
    return score;
}

std::optional<Tray> trayToBeat(const Tray& tray, Goal goal, int area, int bound) {
    if (bound < 0 || bound > area || goal.aim == Aim::Block || goal.aim == Aim::Jam) return std::nullopt;
    Tray read = trayFor(tray, goal);
    const int better = goal.beyond(bound);
    if (goal.aim == Aim::Pack) return withGaps(std::move(read), area, better);
    if (goal.piece == kAllPieces) return withPiecesInAll(read, goal.maximizes(), area, better);
    return withLimit(std::move(read), firstTwinsOf(tray)[goal.piece], goal.maximizes(), better);
}

} // namespace dominoscope::pieces::optima
