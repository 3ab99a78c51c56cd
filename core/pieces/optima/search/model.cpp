#include "core/pieces/optima/search/model.h"

#include <numeric>

namespace dominoscope::pieces::optima {

void Lists::add(std::span<const int> list) {
    const auto first = numbers_.insert(numbers_.end(), list.begin(), list.end());
    std::sort(first, numbers_.end());
    numbers_.erase(std::unique(first, numbers_.end()), numbers_.end());
    starts_.push_back(static_cast<int>(numbers_.size()));
}

Lists Lists::inverted(int numbers, bool firstOnly) const {
    const auto heldBy = [&](int list) { return firstOnly ? (*this)[list].first(1) : (*this)[list]; };
    Lists holders;
    holders.starts_.assign(numbers + 1, 0);
    for (int list = 0; list < count(); ++list) {
        for (const int number : heldBy(list))
            ++holders.starts_[number];
    }
    std::partial_sum(holders.starts_.begin(), holders.starts_.end(), holders.starts_.begin());
    holders.numbers_.resize(holders.starts_.back());
    for (int list = count() - 1; list >= 0; --list) {
        for (const int number : heldBy(list))
            holders.numbers_[--holders.starts_[number]] = list;
    }
    return holders;
}

void Model::addMove(std::span<const int> list, int kind, int copies) {
    moves.add(list);
    kindOf.push_back(kind);
    copiesOf.push_back(static_cast<std::uint8_t>(copies));
}

void Model::addTarget(std::span<const int> list, int excuse) {
    targets.add(list);
    excuseOf.push_back(excuse);
}

void Model::index(Meter& meter) {
    meter.spend(16 * (moves.size() + targets.size()));
    movesFrom = moves.inverted(items, true);
    targetsOn = targets.inverted(items, false);
}

int Model::costOf(const std::vector<int>& chosen) const {
    int cost = 0;
    for (const int move : chosen)
        cost += costOf(move);
    return cost;
}

void Model::listTouched(int move, std::vector<int>& touched, Meter& meter) const {
    touched.clear();
    for (const int item : moves[move])
        touched.insert(touched.end(), targetsOn[item].begin(), targetsOn[item].end());
    meter.spend(10 + 16 * std::ssize(touched));
    std::sort(touched.begin(), touched.end());
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
}

Model modelOf(const BoardCover& cover, Goal goal, int below, Meter& meter) {
    meter.require(3 * cover.bytes());
    Model model;
    model.items = cover.cellCount();
    const Tray& tray = cover.tray();
    const std::vector<int> points = pointsOf(tray, goal);
    for (int at = 0; at < tray.count(); ++at) {
        const Piece& piece = tray.pieces[at];
        const bool binds = piece.most < model.items / piece.size() && (goal.aim != Aim::Jam || piece.most < below);
        model.kinds.push_back({goal.maximizes() ? -points[at] : points[at], piece.least,
                               binds && piece.most > 0 ? piece.most : kAnyNumber});
    }
    if (goal.aim == Aim::Block) model.kinds = {{1}};

    for (int item = 0; item < model.items; ++item) {
        if (goal.aim == Aim::Block) model.addMove(std::array{item}, 0);
        if (goal.tiles()) model.addTarget(std::array{item}, Model::kNoExcuse);
    }
    for (int option = 0; option < cover.optionCount(); ++option) {
        meter.spend(20);
        const int piece = cover.pieceOf(option);
        if (goal.aim != Aim::Block) model.addMove(cover.cellsOf(option), piece);
        if (goal.aim == Aim::Block) model.addTarget(cover.cellsOf(option), Model::kNoExcuse);
        if (goal.aim == Aim::Jam)
            model.addTarget(cover.cellsOf(option), model.kinds[piece].most == kAnyNumber ? Model::kNoExcuse : piece);
    }
    model.index(meter);
    return model;
}

} // namespace dominoscope::pieces::optima
