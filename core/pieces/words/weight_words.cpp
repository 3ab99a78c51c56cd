#include "core/pieces/words/weight_words.h"

#include "core/pieces/words/clash_words.h"
#include "core/pieces/words/color_words.h"
#include "core/pieces/words/piece_names.h"
#include "core/pieces/words/point_words.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

using Counting = Argument::Counting;
using Values = std::vector<std::int64_t>;

void addOnce(std::vector<Phrase>& phrases, Phrase phrase) {
    if (std::find(phrases.begin(), phrases.end(), phrase) == phrases.end()) phrases.push_back(std::move(phrase));
}

class WeightTeller {
public:
    WeightTeller(const WeightProof& proof, const Tray& tray)
        : proof_(proof), tray_(tray), argument_(argumentFor(proof, tray)), weighed_(measureOfWeights(proof)),
          byArea_(weighed_.unit == Measure::Unit::Cells), scores_(!byArea_ && argument_.scoring != Scoring{}),
          measure_(scores_ ? Measure{Measure::Unit::Points} : weighed_) {}

    [[nodiscard]] ToldWeights told() const {
        std::vector<int> idle;
        for (int piece = 0; piece < tray_.count(); ++piece) {
            if (isIdle(piece)) idle.push_back(piece);
        }
        return {byArea_ ? Phrase() : tellWeights(proof_, scores_),
                scores_ ? tellPoints(proof_, argument_.scoring) : Phrase(),
                sentences({misfits(), covers()}),
                pieceCount(),
                conclusion(),
                argument_.scoring,
                weighed_.unit == Measure::Unit::Sum,
                std::array{say("cells"), say("shaded cells"), say("%1 cells", {measure_.colors}), say("sums"),
                           say("points")}[static_cast<int>(measure_.unit)],
                std::move(idle)};
    }

private:
    /// Pieces of which the same is said.
    struct Alike {
        Values values;
        std::vector<Phrase> names;
    };

    /// A partial argument does not speak of it.
    [[nodiscard]] bool isIdle(int piece) const {
        const auto holdsIt = [&](const Batch& batch) {
            return std::count(batch.pieces.begin(), batch.pieces.end(), piece) > 0;
        };
        return argument_.isPartial &&
               std::none_of(argument_.cases[0].batches.begin(), argument_.cases[0].batches.end(), holdsIt);
    }

    /// `view` gives what is said of a piece's values. The largest group comes last.
    template <class View>
    [[nodiscard]] std::vector<Alike> groupsBy(View view, bool withIdle = false) const {
        std::vector<Alike> groups;
        for (int piece = 0; piece < tray_.count(); ++piece) {
            if (argument_.values[piece].empty() || (!withIdle && isIdle(piece))) continue;
            const Values values = view(piece);
            auto group =
                std::find_if(groups.begin(), groups.end(), [&](const Alike& each) { return each.values == values; });
            if (group == groups.end()) group = groups.insert(group, {values});
            addOnce(group->names, nameOf(tray_, piece));
        }
        std::stable_sort(groups.begin(), groups.end(),
                         [](const Alike& one, const Alike& other) { return one.names.size() < other.names.size(); });
        return groups;
    }

    /// "each T tetromino", or "each other piece" for the last group if it has several.
    [[nodiscard]] Phrase eachOf(const Alike& group, const std::vector<Alike>& groups) const {
        if (argument_.isPartial || &group != &groups.back() || group.names.size() == 1)
            return say("each %1", {oneOf(group.names)});
        return groups.size() == 1 ? say("each piece") : say("each other piece");
    }

    template <class Amount>
    [[nodiscard]] Phrase coversOf(const std::vector<Alike>& groups, Amount amount) const {
        std::vector<Phrase> each;
        for (const Alike& group : groups) {
            const std::vector both{eachOf(group, groups), amount(group.values)};
            if (!each.empty())
                each.push_back(say("And %1 covers %2.", both));
            else
                each.push_back(say("Wherever it lies, %1 covers %2.", both));
        }
        return sentences(std::move(each));
    }

    [[nodiscard]] Phrase misfits() const {
        const bool demandedOnly = argument_.counting == Counting::NoneFits;
        std::vector<Phrase> names;
        for (int piece = 0; piece < tray_.count(); ++piece) {
            const Piece& kind = tray_.pieces[piece];
            if (argument_.values[piece].empty() && (demandedOnly ? kind.least : kind.most) > 0)
                addOnce(names, nameOf(tray_, piece));
        }
        if (names.empty()) return {};
        return say("No %1 of the tray fits anywhere on this board.",
                   {demandedOnly ? names[0] : oneOf(std::move(names))});
    }

    /// Of a long list of values, only what the one case needs is told.
    [[nodiscard]] const Clash* abridging() const {
        constexpr std::size_t kMostGroups = 3;
        constexpr std::size_t kMostValues = 4;
        if (argument_.cases.size() != 1 || argument_.cases[0].clash.kind == Clash::Kind::Gap) return nullptr;
        const std::vector<Alike> groups = groupsBy([&](int piece) { return valuesOf(piece); });
        // "Exactly" would not follow from bounds.
        const std::vector<Batch>& batches = argument_.cases[0].batches;
        if (std::all_of(batches.begin(), batches.end(), [](const Batch& batch) { return batch.isFixed(); }))
            return nullptr;
        const auto isLong = [](const Alike& group) { return group.values.size() > kMostValues; };
        const bool isTooMuch = groups.size() > kMostGroups || std::any_of(groups.begin(), groups.end(), isLong);
        return isTooMuch ? &argument_.cases[0].clash : nullptr;
    }

    [[nodiscard]] const Values& valuesOf(int piece) const {
        return argument_.counting == Counting::OneSize ? argument_.cases[0].batches[0].values : argument_.values[piece];
    }

    /// "0 for each L tromino and 1 or 2 for each other piece"
    [[nodiscard]] Phrase remainders(int modulus) const {
        const std::vector<Alike> groups = groupsBy([&](int piece) { return remaindersOf(valuesOf(piece), modulus); });
        std::vector<Phrase> items;
        items.reserve(groups.size());
        for (const Alike& group : groups)
            items.push_back(say("%1 for %2", {anyOf(group.values), eachOf(group, groups)}));
        return allOf(std::move(items));
    }

    [[nodiscard]] Phrase covers() const {
        if (argument_.counting == Counting::NoneFits) return {};
        const Clash* const clash = abridging();
        if (clash == nullptr) {
            const std::vector<Alike> groups = groupsBy([&](int piece) { return valuesOf(piece); });
            if (groups.empty()) return {};
            return byArea_ ? sizes() : coversOf(groups, [&](const Values& values) { return measure_.ofAny(values); });
        }
        if (clash->kind == Clash::Kind::Remainder)
            return say("Wherever a piece lies, divide what it covers by %1. The remainder is %2.",
                       {clash->modulus, remainders(clash->modulus)});
        const bool isUpper = clash->kind == Clash::Kind::TooFew;
        const auto extreme = [&](int piece) { return Values{isUpper ? valuesOf(piece).back() : valuesOf(piece)[0]}; };
        return coversOf(groupsBy(extreme), [&](const Values& values) {
            const std::vector bound{signedNumber(values[0])};
            return measure_.of(isUpper ? say("at most %1", bound) : say("at least %1", bound), values[0]);
        });
    }

    [[nodiscard]] Phrase sizes() const {
        const std::vector<Alike> groups = groupsBy([&](int piece) { return Values{tray_.pieces[piece].size()}; }, true);
        if (groups.size() == 1)
            return sayOf(groups[0].values[0], "Each piece has %n cell.", "Each piece has %n cells.");
        std::vector<Phrase> items;
        items.reserve(groups.size());
        for (const Alike& group : groups)
            items.push_back(say("%1 has %2", {eachOf(group, groups), group.values[0]}));
        return say("Count the cells: %1.", {allOf(std::move(items))});
    }

    [[nodiscard]] Phrase numberIn(const Batch& batch, int number) const {
        std::vector<Phrase> names;
        for (const int piece : batch.pieces)
            addOnce(names, pluralOf(tray_, piece));
        return names.size() == 1 ? numberOf(number, tray_, batch.pieces[0])
                                 : say("%1 of the %2", {number, oneOf(std::move(names))});
    }

    /// "3 L trominoes and 10 S tetrominoes"
    [[nodiscard]] Phrase mixOf(const Argument::Case& mix) const {
        std::vector<Phrase> items;
        items.reserve(mix.batches.size());
        for (const Batch& batch : mix.batches)
            items.push_back(numberIn(batch, batch.most));
        return allOf(std::move(items));
    }

    [[nodiscard]] Phrase rest() const {
        const Batch& first = argument_.cases[0].batches[0];
        const std::vector numbers{numberIn(first, argument_.restIsAtMost ? first.least : first.most),
                                  Phrase(argument_.restArea), Phrase(proof_.area)};
        return argument_.restIsAtMost
                   ? say("There must be at least %1, since the others fill at most %2 of the %3 cells.", numbers)
                   : say("There is room for at most %1, since the others fill at least %2 of the %3 cells.", numbers);
    }

    [[nodiscard]] Phrase pieceCount() const {
        Tray told = tray_;
        for (int piece = 0; piece < told.count(); ++piece) {
            if (argument_.counting == Counting::Tray && isIdle(piece)) told.pieces[piece].most = 0;
        }
        const Phrase limits = tellLimits(told);
        const Phrase area = Measure{}.of(proof_.area);
        switch (argument_.counting) {
        case Counting::NoneFits: return {};
        case Counting::Tray: return argument_.cases[0].clash.needsNumbers ? limits : Phrase();
        case Counting::Trial: return byArea_ ? limits : sentences({sizes(), limits});
        case Counting::OneSize:
            return sentences({sizes(), sayOf(argument_.cases[0].batches[0].most, "To cover %1 takes exactly %n piece.",
                                             "To cover %1 takes exactly %n pieces.", {area})});
        case Counting::Rest: return sentences({sizes(), limits, rest()});
        case Counting::Mixes: break;
        }
        return sentences({sizes(), limits,
                          argument_.cases.size() == 1
                              ? say("The only way to make up %1 is with %2.", {area, mixOf(argument_.cases[0])})
                              : say("There are only %1 ways to make up %2.", {argument_.cases.size(), area})});
    }

    [[nodiscard]] Phrase byTrial() const {
        const Values& all = proof_.reachable;
        const auto above = std::lower_bound(all.begin(), all.end(), argument_.total);
        const Values nearest(above == all.begin() ? above : above - 1, above == all.end() ? above : above + 1);
        const Phrase area = Measure{}.of(proof_.area);
        const Phrase none =
            byArea_ ? say("No choice from the tray has exactly %1.", {area})
                    : say("Try every choice of pieces with %1: none covers the board's %2.",
                          {area, weighed_.unit == Measure::Unit::Sum ? say("sum of %1", {signedNumber(argument_.total)})
                                                                     : measure_.of(argument_.total)});
        return sentences({none, nearest.empty() ? Phrase() : say("The nearest is %1.", {anyOf(nearest)})});
    }

    [[nodiscard]] Phrase conclusion() const {
        if (argument_.counting == Counting::NoneFits) return say("But the tray asks for that piece.");
        if (argument_.counting == Counting::Trial) return byTrial();
        if (argument_.isPartial) return tellOfSome(argument_.cases[0].clash, argument_.total, measure_);
        std::vector<Phrase> all;
        for (const Argument::Case& each : argument_.cases) {
            if (argument_.cases.size() > 1) all.push_back(say("Suppose it is with %1.", {mixOf(each)}));
            const int modulus = each.clash.modulus;
            if (needsRemainders(each.clash, each.batches) && abridging() == nullptr)
                all.push_back(say("On division by %1, the remainder is %2.", {modulus, remainders(modulus)}));
            all.push_back(tell(each.clash, each.batches, argument_.total, measure_, tray_));
        }
        return sentences(std::move(all));
    }

    const WeightProof& proof_;
    const Tray& tray_;
    Argument argument_;
    /// What the weights count, and what the argument does.
    Measure weighed_;
    bool byArea_;
    bool scores_;
    Measure measure_;
};

} // namespace

ToldWeights tellInParts(const WeightProof& proof, const Tray& tray) {
    if (!proof.coversColorsEqually) return WeightTeller(proof, tray).told();
    const std::vector counts{tellColors(proof.colorCounts)};
    return {.colors = sentences({tellColoring(proof.pattern), say("That makes %1 cells.", counts)}),
            .covers = say("Wherever it lies, a piece covers equally many cells of each color."),
            .conclusion =
                say("Together the pieces cover equally many of each color too, but the board has %1.", counts),
            .counted = say("colors")};
}

} // namespace dominoscope::pieces
