#include "core/pieces/optima/search/mending.h"

#include "core/pieces/optima/search/beam.h"

namespace dominoscope::pieces::optima {

Mending::Mending(const Model& model, const std::vector<int>& moves, Meter& meter)
    : model_(model), meter_(meter), owners_(model.items, -1), takenItemsOf_(model.targets.count()),
      used_(model.kinds.size()), excuses_(model.kinds.size()), placeInWindow_(model.items, -1) {
    for (const int excuse : model.excuseOf) {
        if (excuse != Model::kNoExcuse) excuses_[excuse] = true;
    }
    for (const int move : moves)
        apply(move, 1);
}

void Mending::apply(int move, int sign) {
    cost_ += sign * model_.costOf(move);
    used_[model_.kindOf[move]] += sign;
    for (const int item : model_.moves[move]) {
        owners_[item] = sign > 0 ? move : -1;
        for (const int target : model_.targetsOn[item])
            takenItemsOf_[target] += sign;
    }
}

bool Mending::isSound() const {
    for (int target = 0; target < model_.targets.count(); ++target) {
        if (takenItemsOf_[target] == 0 && model_.excuseOf[target] == Model::kNoExcuse) return false;
    }
    return true;
}

std::vector<int> Mending::moves() const {
    std::vector<int> all;
    for (int item = 0; item < model_.items; ++item) {
        if (isTaken(item) && model_.moves[owners_[item]][0] == item) all.push_back(owners_[item]);
    }
    return all;
}

Model Mending::modelWithin(const std::vector<int>& window, const std::vector<bool>& usedUp, std::vector<int>& moves) {
    Model part;
    for (const int item : window)
        placeInWindow_[item] = isTaken(item) ? -1 : part.items++;
    for (std::size_t at = 0; at < used_.size(); ++at) {
        Model::Kind kind = model_.kinds[at];
        kind.least = std::max(0, (usedUp[at] ? kind.most : kind.least) - used_[at]);
        kind.most = kind.most - used_[at] > part.items ? kAnyNumber : kind.most - used_[at];
        part.kinds.push_back(kind);
    }
    std::vector<int> inside;
    const auto listInside = [&](std::span<const int> items) {
        meter_.spend(10 + 2 * std::ssize(items));
        inside.clear();
        for (const int item : items) {
            if (placeInWindow_[item] >= 0) inside.push_back(placeInWindow_[item]);
        }
    };
    for (const int item : window) {
        if (isTaken(item)) continue;
        for (const int move : model_.movesFrom[item]) {
            listInside(model_.moves[move]);
            if (inside.size() < model_.moves[move].size()) continue;
            part.addMove(inside, model_.kindOf[move]);
            moves.push_back(move);
        }
        for (const int target : model_.targetsOn[item]) {
            const int excuse = model_.excuseOf[target];
            if (takenItemsOf_[target] > 0 || (excuse != Model::kNoExcuse && usedUp[excuse])) continue;
            listInside(model_.targets[target]);
            if (inside[0] == placeInWindow_[item]) part.addTarget(inside, Model::kNoExcuse);
        }
    }
    part.index(meter_);
    return part;
}

void Mending::mend(const std::vector<int>& window, int width, std::uint64_t seed) {
    // In a jam, a kind that is used up excuses targets anywhere, and must stay so.
    std::vector<bool> usedUp;
    for (std::size_t kind = 0; kind < used_.size(); ++kind)
        usedUp.push_back(excuses_[kind] && used_[kind] == model_.kinds[kind].most);

    for (const int item : window)
        placeInWindow_[item] = 0;
    std::vector<int> chosen;
    const auto isInside = [&](int item) { return placeInWindow_[item] >= 0; };
    for (const int item : window) {
        const int move = owners_[item];
        if (move < 0 || !std::all_of(model_.moves[move].begin(), model_.moves[move].end(), isInside)) continue;
        chosen.push_back(move);
        apply(move, -1);
    }
    try {
        std::vector<int> moves;
        const Model part = modelWithin(window, usedUp, moves);
        Swept swept = sweepModel(part, evenPricesOf(part, meter_), {model_.costOf(chosen) + 1, width, seed}, meter_);
        if (swept.moves) {
            chosen = std::move(*swept.moves);
            for (int& move : chosen)
                move = moves[move];
        }
    } catch (const OutOfBudget&) {
        close(window, chosen);
        throw;
    }
    close(window, chosen);
}

void Mending::close(const std::vector<int>& window, const std::vector<int>& chosen) {
    for (const int item : window)
        placeInWindow_[item] = -1;
    for (const int move : chosen)
        apply(move, 1);
}

} // namespace dominoscope::pieces::optima
