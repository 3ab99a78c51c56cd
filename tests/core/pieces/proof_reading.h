#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "tests/core/pieces/plain_sentences.h"
#include "tests/core/pieces/stated_numbers.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"

#include <numeric>

namespace dominoscope::testing {

/// The steps that a reader can take. Each says whether it holds, and adds to what has been stated.
class ProofReader : StatedNumbers {
public:
    using Match = QRegularExpressionMatch;
    struct Rule {
        QRegularExpression form;
        std::function<bool(ProofReader&, const Match&)> holds;
    };

    ProofReader(const PieceProblem& problem, const pieces::WeightProof& picture)
        : board_(problem.board), picture_(picture), area_(board_.count(Square::Free)) {
        for (int piece = 0; piece < problem.tray.count(); ++piece) {
            const pieces::Piece& own = problem.tray.pieces[piece];
            const int kind = kindOf(problem.tray, piece);
            if (own.most == 0) continue;
            Truth& truth = truths_[kind];
            truth = {own.size(), truth.least + own.least, std::min(kEndless, truth.most + own.most),
                     everyPlacement(board_, problem.tray, piece)};
            if (kinds.emplace(kind, Kind{}).second) groups.push_back({{kind}});
        }
        const auto isNegative = [](int weight) { return weight < 0; };
        isNeverNegative_ = std::none_of(picture.weights.begin(), picture.weights.end(), isNegative);
        byArea_ = picture.mismatch <= pieces::Mismatch::NoRoom;
        weightTotal_ = std::reduce(picture.weights.begin(), picture.weights.end());
        if (byArea_) total_ = area_;
    }

    static const std::vector<Rule>& rules();
    [[nodiscard]] bool isConvinced() const { return contradictions_ == cases_ && unsupposed_.empty(); }

private:
    struct Truth {
        Number size = 0;
        Number least = 0;
        Number most = 0;
        std::set<std::vector<Cell>> placements;
    };

    static Number at(const Match& match, int group) { return match.captured(group).toLongLong(); }
    static QRegularExpressionMatchIterator all(const char* form, const QString& text) {
        static std::map<const char*, QRegularExpression> known;
        return known.try_emplace(form, form).first->second.globalMatch(text);
    }
    bool contradicts(bool does) { return does && ++contradictions_ > 0; }

    /// "@0 or @2", "piece", or "other piece" for those not yet named.
    std::set<int> named(const QString& who) {
        std::set<int> meant;
        for (const Match& name : all(R"(@(\d+))", who))
            meant.insert(static_cast<int>(at(name, 1)));
        for (const auto& kind : kinds) {
            if (who == "piece" || (who == "other piece" && !named_.contains(kind.first))) meant.insert(kind.first);
        }
        named_.insert(meant.begin(), meant.end());
        return meant;
    }

    template <class Test>
    bool eachCover(int kind, Test test) const {
        return std::all_of(
            truths_.at(kind).placements.begin(), truths_.at(kind).placements.end(), [&](const auto& cells) {
                const Number size = std::ssize(cells);
                return test(byArea_ ? size
                                    : scale_ * pieces::weightUnder(board_, picture_.weights, cells) + offset_ * size);
            });
    }

    bool covers(const QString& who, const QString& amount) {
        const Numbers values = numbersIn(amount);
        for (const int meant : named(who)) {
            Kind& kind = kinds.at(meant);
            if (!amount.startsWith("at most")) kind.lowest = *values.begin();
            if (!amount.startsWith("at least")) kind.highest = *values.rbegin();
            if (!amount.startsWith("at ")) kind.values = values;
            if (!eachCover(meant, [&](Number value) {
                    return value >= kind.lowest && value <= kind.highest &&
                           (kind.values.empty() || values.contains(value));
                }))
                return false;
        }
        return true;
    }

    bool haveSize(const QString& who, Number size) {
        for (const int meant : named(who)) {
            if (truths_.at(meant).size != size) return false;
            kinds.at(meant).size = size;
            if (byArea_) kinds.at(meant) = {size, size, size, {size}};
        }
        return true;
    }

    bool leave(const QString& list) {
        named_.clear();
        for (const Match& item : all(R"(([\d, tor]+) for each (other piece|piece|@\d+(?:(?:, | or )@\d+)*))", list)) {
            const Numbers left = numbersIn(item.captured(1));
            for (const int meant : named(item.captured(2))) {
                if (!eachCover(meant, [&](Number value) { return left.contains(modulo(value, modulus_)); }))
                    return false;
                kinds.at(meant).remainders[modulus_] = left;
            }
        }
        return true;
    }

    bool limit(const Match& item, const std::set<int>& meant) {
        const QString how = item.captured(1);
        const Number least = how == "at most" ? 0 : how.endsWith("to") ? how.chopped(3).toLongLong() : at(item, 2);
        const Number most = how == "at least" ? kEndless : at(item, 2);
        for (const int kind : meant) {
            if (truths_.at(kind).least < least || truths_.at(kind).most > most) return false;
            for (Group& group : groups)
                group = group.kinds.contains(kind) ? Group{group.kinds, least, most} : group;
        }
        return true;
    }

    std::vector<Group> mixIn(const QString& text) {
        std::vector<Group> mix;
        for (const Match& item : all(R"((\d+) (?:of the )?(@\d+(?:(?:, | or )@\d+)*))", text))
            mix.push_back({named(item.captured(2)), at(item, 1), at(item, 1)});
        return mix;
    }

    bool listMixes(Number area, Number count) {
        if (area != area_ || !knowsSizes()) return false;
        forEachMix(area, [&](const std::vector<Group>& mix) { unsupposed_.push_back(mix); });
        cases_ = count;
        return true;
    }

    bool suppose(const QString& text) {
        groups = mixIn(text);
        const auto numberIn = [](const std::vector<Group>& mix, const std::set<int>* some) {
            Number number = 0;
            for (const Group& group : mix)
                number += some == nullptr || some->contains(*group.kinds.begin()) ? group.most : 0;
            return number;
        };
        return contradictions_ == supposed_++ &&
               std::erase_if(unsupposed_, [&](const std::vector<Group>& mix) {
                   return numberIn(mix, nullptr) == numberIn(groups, nullptr) &&
                          std::all_of(groups.begin(), groups.end(),
                                      [&](const Group& group) { return numberIn(mix, &group.kinds) == group.most; });
               }) > 0;
    }

    bool fillTheRest(const Match& match, bool isAtLeast) {
        Group first{mixIn(match.captured(1)).at(0).kinds, 0, 0};
        Number others = 0;
        std::erase_if(groups, [&](const Group& group) {
            const int kind = *group.kinds.begin();
            const bool isFirst = first.kinds.contains(kind);
            if (isFirst) first = {first.kinds, first.least + group.least, std::min(kEndless, first.most + group.most)};
            if (!isFirst) others += kinds.at(kind).size * (isAtLeast ? group.most : group.least);
            return isFirst;
        });
        const Number size = kinds.at(*first.kinds.begin()).size;
        const Number number = mixIn(match.captured(1))[0].most;
        (isAtLeast ? first.least : first.most) = number;
        groups.push_back(first);
        return knowsSizes() && others == at(match, 2) && area_ == at(match, 3) &&
               std::all_of(first.kinds.begin(), first.kinds.end(),
                           [&](int kind) { return kinds.at(kind).size == size; }) &&
               (isAtLeast ? (number - 1) * size + others < area_ : (number + 1) * size + others > area_);
    }

    bool bounds(const QString& how, Number bound, Number total) {
        const bool above = how != "at least" && extreme(1) == bound;
        const bool below = how != "at most" && extreme(-1) == bound;
        return total == total_ && (how != "exactly" || (above && below)) &&
               contradicts((above && total > bound) || (below && total < bound));
    }

    bool leavesOnly(Number modulus, const Numbers& left) {
        modulus_ = modulus;
        left_ = left;
        return totalsOf(groups, modulus) == left;
    }
    bool boardLeavesAnother(Number total) {
        return total == total_ && contradicts(!left_.contains(modulo(total, modulus_)));
    }

    bool areMultiples(Number modulus, Number total) {
        const auto isMultiple = [&](const Group& group) { return valuesOf(group, modulus) == Numbers{0}; };
        return std::all_of(groups.begin(), groups.end(), isMultiple) && leavesOnly(modulus, {0}) &&
               boardLeavesAnother(total);
    }

    bool addUp(Number odds, const QString& evens, bool isOdd, Number total) {
        std::map<Numbers, std::pair<Number, Number>> counts;
        for (const Group& group : groups) {
            counts[valuesOf(group, 2)].first += group.least;
            counts[valuesOf(group, 2)].second += group.most;
        }
        const Number even = evens == "an" ? 1 : evens.toLongLong();
        return counts[{1}] == std::pair(odds, odds) && (evens == "any" || counts[{0}] == std::pair(even, even)) &&
               leavesOnly(2, {isOdd ? 1 : 0}) && boardLeavesAnother(total);
    }

    /// Sets the fixed groups apart.
    bool fixedCover(Number sum) {
        std::vector<Group> fixed;
        std::erase_if(groups, [&](const Group& group) {
            return totalsOf({group}, 0).size() == 1 && (fixed.push_back(group), true);
        });
        fixedSum_ = sum;
        return totalsOf(fixed, 0) == Numbers{sum};
    }

    bool restMisses(Number total, Number rest) {
        return total == total_ && rest == total - fixedSum_ && contradicts(!totalsOf(groups, 0).contains(rest));
    }

    bool tryEverything(Number area, Number total) {
        if (area != area_ || total != total_ || !knowsSizes()) return false;
        for (Number each = byArea_ ? 0 : area; each <= (byArea_ ? 2 * area + 64 : area); ++each)
            forEachMix(each, [&](const std::vector<Group>& mix) { left_.merge(totalsOf(mix, 0)); });
        return contradicts(!left_.contains(total));
    }

    bool score(Number scale, Number offset) {
        scale_ = scale;
        offset_ = offset;
        isNeverNegative_ = false;
        // The board's points follow only if its weight has been stated.
        return std::exchange(total_, std::nullopt) == weightTotal_;
    }

    const Board& board_;
    const pieces::WeightProof& picture_;
    std::map<int, Truth> truths_;
    Number area_;
    Number weightTotal_ = 0;
    bool byArea_ = false;
    bool isNeverNegative_ = false;

    std::optional<Number> total_;
    Number scale_ = 1;
    Number offset_ = 0;
    std::set<int> named_;
    std::set<int> misfits_;
    Number modulus_ = 0;
    Numbers left_;
    Number fixedSum_ = 0;
    bool coversEqually_ = false;
    std::vector<std::vector<Group>> unsupposed_;
    Number cases_ = 1;
    Number supposed_ = 0;
    Number contradictions_ = 0;
};

} // namespace dominoscope::testing
