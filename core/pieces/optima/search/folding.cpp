#include "core/pieces/optima/search/folding.h"

#include <numeric>

namespace dominoscope::pieces::optima {

namespace {

/// The list that holds the images of the items of `lists[list]`, or -1. `holders` has it under its first item.
int imageAmong(const Lists& lists, const Lists& holders, int list, const Symmetry& symmetry, Meter& meter) {
    std::vector<int> image;
    for (const int item : lists[list])
        image.push_back(symmetry[item]);
    std::sort(image.begin(), image.end());
    meter.spend(100 + 4 * std::ssize(holders[image[0]]));
    for (const int other : holders[image[0]]) {
        if (std::equal(image.begin(), image.end(), lists[other].begin(), lists[other].end())) return other;
    }
    return -1;
}

} // namespace

Orbits orbitsOf(const Model& model, const std::vector<Symmetry>& symmetries, Meter& meter) {
    Orbits orbits{std::vector<int>(model.items), std::vector<int>(model.targets.count())};
    std::iota(orbits.items.begin(), orbits.items.end(), 0);
    std::iota(orbits.targets.begin(), orbits.targets.end(), 0);
    for (const Symmetry& symmetry : symmetries) {
        for (int item = 0; item < model.items; ++item)
            orbits.items[item] = std::min(orbits.items[item], symmetry[item]);
        for (int target = 0; target < model.targets.count(); ++target) {
            const int image = imageAmong(model.targets, model.targetsOn, target, symmetry, meter);
            if (image >= 0) orbits.targets[target] = std::min(orbits.targets[target], image);
        }
    }
    return orbits;
}

std::optional<std::vector<int>> sweepFolded(const Model& model, const Symmetry& symmetry, Beam beam, Meter& meter) {
    Model folded;
    folded.kinds = model.kinds;
    std::vector<int> foldOf(model.items, -1);
    for (int item = 0; item < model.items; ++item) {
        if (foldOf[item] >= 0) continue;
        for (int image = item; foldOf[image] < 0; image = symmetry[image])
            foldOf[image] = folded.items;
        ++folded.items;
    }
    const auto fold = [&](std::span<const int> items) {
        std::vector<int> folds;
        for (const int item : items)
            folds.push_back(foldOf[item]);
        return folds;
    };

    Lists images;
    for (int move = 0; move < model.moves.count(); ++move) {
        std::vector<int> orbit;
        std::vector<int> items;
        int image = move;
        do {
            orbit.push_back(image);
            items.insert(items.end(), model.moves[image].begin(), model.moves[image].end());
            image = imageAmong(model.moves, model.movesFrom, image, symmetry, meter);
        } while (image > move && model.kindOf[image] == model.kindOf[move]);
        std::sort(items.begin(), items.end());
        if (image != move || std::adjacent_find(items.begin(), items.end()) != items.end()) continue;
        folded.addMove(fold(items), model.kindOf[move], static_cast<int>(orbit.size()));
        images.add(orbit);
    }
    for (int target = 0; target < model.targets.count(); ++target) {
        // The last of an orbit stands for it.
        const int image = imageAmong(model.targets, model.targetsOn, target, symmetry, meter);
        if (image <= target || model.excuseOf[image] != model.excuseOf[target])
            folded.addTarget(fold(model.targets[target]), model.excuseOf[target]);
    }
    folded.index(meter);

    const Swept swept = sweepModel(folded, evenPricesOf(folded, meter), beam, meter);
    if (!swept.moves) return std::nullopt;
    std::vector<int> moves;
    for (const int move : *swept.moves)
        moves.insert(moves.end(), images[move].begin(), images[move].end());
    return moves;
}

} // namespace dominoscope::pieces::optima
