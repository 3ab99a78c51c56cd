#include "tests/core/pieces/proof_reader.h"

#include "tests/core/pieces/proof_reading.h"

namespace dominoscope::testing {

const std::vector<ProofReader::Rule>& ProofReader::rules() {
    using R = ProofReader&;
    using M = const Match&;
    const auto rule = [](QString form, std::function<bool(R, M)> holds) {
        return Rule{QRegularExpression("^" + form.replace("#", R"((-?\d+))") + "$"), std::move(holds)};
    };
    const auto colorsOf = [](R r, const auto& cells) {
        std::map<int, Number> counts;
        for (Index at = 0; at < r.board_.slotCount(); ++at) {
            if (r.board_.isFree(at)) counts[r.picture_.coloring[at]] += cells(r.board_.cellAt(at)) ? 1 : 0;
        }
        Numbers different;
        for (const auto& count : counts)
            different.insert(count.second);
        return different;
    };
    const auto any = [](Cell) { return true; };
    static const std::vector<Rule> kRules{
        rule("(?:Shade|Color|Write) .*", [](R r, M) { return !r.byArea_; }),
        rule("(?:That makes|They add up to) #", [](R r, M m) { return (r.total_ = at(m, 1)) == r.weightTotal_; }),
        rule("Of the # cells, that makes #",
             [](R r, M m) { return at(m, 1) == r.area_ && (r.total_ = at(m, 2)) == r.weightTotal_; }),
        rule("Suppose that a (plain|shaded) cell is left",
             [](R r, M m) {
                 const bool isStated = std::exchange(r.total_, std::nullopt).has_value();
                 r.weightTotal_ -= m.captured(1) == "shaded" ? 1 : 0;
                 return --r.area_ >= 0 && isStated;
             }),
        rule("Without it, the board has #, with #",
             [](R r, M m) { return at(m, 1) == r.area_ && (r.total_ = at(m, 2)) == r.weightTotal_; }),
        rule("Whichever cell is left, the board has # to cover",
             [](R r, M m) { return (r.total_ = --r.area_) == at(m, 1); }),
        rule("Count plain less shaded: .*", [](R r, M) { return r.score(-2, 1); }),
        rule("Count shaded less plain: .*", [](R r, M) { return r.score(2, -1); }),
        rule("Count the plain cells, at 1 point each", [](R r, M) { return r.score(-1, 1); }),
        rule("Give # to each .* cell, and # to each (?:plain|other) cell",
             [](R r, M m) { return r.score(at(m, 1) - at(m, 2), at(m, 2)); }),
        rule("Turn them into points: add # to each", [](R r, M m) { return r.score(1, at(m, 1)); }),
        rule("Turn them into points: multiply each by #, and add #",
             [](R r, M m) { return r.score(at(m, 1), at(m, 2)); }),
        rule(R"((?:The board has|The \d+ cells then have) #)",
             [](R r, M m) { return (r.total_ = at(m, 1)) == r.scale_ * r.weightTotal_ + r.offset_ * r.area_; }),
        rule("No (@.*) of the tray fits anywhere on this board",
             [](R r, M m) {
                 r.misfits_ = r.named(m.captured(1));
                 for (const int kind : r.misfits_) {
                     if (!r.truths_.at(kind).placements.empty()) return false;
                     r.kinds.erase(kind);
                     std::erase_if(r.groups, [&](const Group& group) { return group.kinds.contains(kind); });
                 }
                 return true;
             }),
        rule("But the tray asks for that piece",
             [](R r, M) {
                 return r.misfits_.size() == 1 && r.contradicts(r.truths_.at(*r.misfits_.begin()).least > 0);
             }),
        rule("No piece is left that could cover the board's #",
             [](R r, M m) { return r.groups.empty() && r.bounds("exactly", 0, at(m, 1)); }),
        rule(R"((Wherever it lies,|And) each (.*) covers ([-\d].*|at .*))",
             [](R r, M m) {
                 if (m.captured(1) != "And") r.named_.clear();
                 return r.covers(m.captured(2), m.captured(3));
             }),
        rule("Each piece has # cells?", [](R r, M m) { return r.haveSize("piece", at(m, 1)); }),
        rule("Count the cells: (.*)",
             [](R r, M m) {
                 r.named_.clear();
                 bool holds = true;
                 for (const Match& item : all(R"(each (.*?) has (\d+))", m.captured(1)))
                     holds = holds && r.haveSize(item.captured(1), at(item, 2));
                 return holds;
             }),
        rule(R"(The tray asks for (exactly|at least|at most|\d+ to) # of each of its \d+ pieces)",
             [](R r, M m) { return r.limit(m, r.named("piece")); }),
        rule("The tray asks for (.*@.*)",
             [](R r, M m) {
                 bool holds = true;
                 for (const Match& item : all(R"((exactly|at least|at most|\d+ to) (\d+) (@\d+))", m.captured(1)))
                     holds = holds && r.limit(item, r.named(item.captured(3)));
                 return holds;
             }),
        rule("To cover # takes exactly # pieces?",
             [](R r, M m) {
                 r.groups = {{r.named("piece"), at(m, 2), at(m, 2)}};
                 return at(m, 1) == r.area_ && std::all_of(r.kinds.begin(), r.kinds.end(), [&](const auto& kind) {
                            return kind.second.size * at(m, 2) == r.area_;
                        });
             }),
        rule("There must be at least (.*), since the others fill at most # of the # cells",
             [](R r, M m) { return r.fillTheRest(m, true); }),
        rule("There is room for at most (.*), since the others fill at least # of the # cells",
             [](R r, M m) { return r.fillTheRest(m, false); }),
        rule("The only way to make up # is with (.*)",
             [](R r, M m) { return r.listMixes(at(m, 1), 1) && r.suppose(m.captured(2)); }),
        rule("There are only # ways to make up #", [](R r, M m) { return r.listMixes(at(m, 2), at(m, 1)); }),
        rule("Suppose it is with (.*)", [](R r, M m) { return r.suppose(m.captured(1)); }),
        rule("Together the pieces cover (exactly|at most|at least) #, but the board has #",
             [](R r, M m) { return r.bounds(m.captured(1), at(m, 2), at(m, 3)); }),
        rule("These alone cover at least #, but the whole board has only #",
             [](R r, M m) {
                 for (auto& kind : r.kinds)
                     kind.second.lowest = std::max<Number>(kind.second.lowest, 0);
                 return r.isNeverNegative_ && r.bounds("at least", at(m, 1), at(m, 2));
             }),
        rule("The pieces cover a multiple of # cells, but the board has #",
             [](R r, M m) { return r.areMultiples(at(m, 1), at(m, 2)); }),
        rule(R"(Multiples of # add up to a multiple of \1, but the board has #)",
             [](R r, M m) { return r.areMultiples(at(m, 1), at(m, 2)); }),
        rule("Even numbers add up to an even number, but the board has #",
             [](R r, M m) { return r.areMultiples(2, at(m, 1)); }),
        rule("That is an odd number, but the board has #", [](R r, M m) { return r.addUp(1, "0", true, at(m, 1)); }),
        rule(R"(# odd numbers?(?: and (\w+) even ones?)? add up to an (odd|even) number, but the board has #)",
             [](R r, M m) { return r.addUp(at(m, 1), m.captured(2), m.captured(3) == "odd", at(m, 4)); }),
        rule("Wherever a piece lies, divide what it covers by #", [](R r, M m) { return (r.modulus_ = at(m, 1)) > 1; }),
        rule("The remainder is (.*)", [](R r, M m) { return r.leave(m.captured(1)); }),
        rule("On division by #, the remainder is (.*)",
             [](R r, M m) { return (r.modulus_ = at(m, 1)) > 1 && r.leave(m.captured(2)); }),
        rule("The remainders add up to #, which leaves #",
             [](R r, M m) {
                 Number sum = 0;
                 for (const Group& group : r.groups)
                     sum += group.least * *r.valuesOf(group, r.modulus_).begin();
                 return sum == at(m, 1) && r.leavesOnly(r.modulus_, {at(m, 2)});
             }),
        rule("Together the pieces can leave only the remainder (.*)",
             [](R r, M m) { return r.modulus_ > 1 && r.leavesOnly(r.modulus_, numbersIn(m.captured(1))); }),
        rule("But the board has #, which leaves #",
             [](R r, M m) {
                 return !r.left_.empty() && modulo(at(m, 1), r.modulus_) == at(m, 2) && r.boardLeavesAnother(at(m, 1));
             }),
        rule("(?:The other pieces cover|The pieces that always cover the same add up to) #",
             [](R r, M m) { return r.fixedCover(at(m, 1)); }),
        rule(R"(Of the board's #, that leaves # for the (@\d+), which never covers that)",
             [](R r, M m) {
                 return r.groups.size() == 1 && r.groups[0].kinds == r.named(m.captured(3)) && r.groups[0].most == 1 &&
                        r.restMisses(at(m, 1), at(m, 2));
             }),
        rule("Of the board's #, that leaves # for the others, which can cover only (.*)",
             [](R r, M m) {
                 return r.totalsOf(r.groups, 0) == numbersIn(m.captured(3)) && r.restMisses(at(m, 1), at(m, 2));
             }),
        rule("Together the pieces can cover only (.*), but the board has #",
             [](R r, M m) {
                 return r.totalsOf(r.groups, 0) == numbersIn(m.captured(1)) && (r.fixedSum_ = 0) == 0 &&
                        r.restMisses(at(m, 2), at(m, 2));
             }),
        rule("No choice from the tray has exactly #", [](R r, M m) { return r.tryEverything(at(m, 1), at(m, 1)); }),
        rule("Try every choice of pieces with #: none covers the board's #",
             [](R r, M m) { return r.tryEverything(at(m, 1), at(m, 2)); }),
        rule("The nearest is (.*)",
             [](R r, M m) {
                 const auto above = r.left_.lower_bound(r.total_.value_or(0));
                 return numbersIn(m.captured(1)) == Numbers(above == r.left_.begin() ? above : std::prev(above),
                                                            above == r.left_.end() ? above : std::next(above));
             }),
        rule(R"(That makes (\d+ [a-z]+.*) cells)",
             [=](R r, M m) { return numbersIn(m.captured(1)) == colorsOf(r, any); }),
        rule("Wherever it lies, a piece covers equally many cells of each color",
             [=](R r, M) {
                 for (const auto& truth : r.truths_) {
                     for (const std::vector<Cell>& cells : truth.second.placements) {
                         const auto isCovered = [&](Cell cell) {
                             return std::count(cells.begin(), cells.end(), cell) > 0;
                         };
                         if (colorsOf(r, isCovered).size() > 1) return false;
                     }
                 }
                 return r.coversEqually_ = true;
             }),
        rule("Together the pieces cover equally many of each color too, but the board has (.*)",
             [=](R r, M m) {
                 return r.coversEqually_ && numbersIn(m.captured(1)) == colorsOf(r, any) &&
                        r.contradicts(colorsOf(r, any).size() > 1);
             }),
    };
    return kRules;
}

QString objectionTo(const Phrase& story, const PieceProblem& problem, const pieces::WeightProof& picture,
                    std::set<QString>* rulesUsed) {
    ProofReader reader(problem, picture);
    const auto objection = [&](const QString& what) {
        return what + QString::fromStdString("\nin: " + english(story) + "\nfor: " + problem.text());
    };
    for (const QString& sentence : plainSentencesOf(story, problem.tray)) {
        const std::vector<ProofReader::Rule>& rules = ProofReader::rules();
        const auto rule = std::find_if(rules.begin(), rules.end(),
                                       [&](const auto& each) { return each.form.match(sentence).hasMatch(); });
        if (rule == rules.end()) return objection("Not understood: " + sentence);
        if (!rule->holds(reader, rule->form.match(sentence))) return objection("Does not follow: " + sentence);
        if (rulesUsed != nullptr) rulesUsed->insert(rule->form.pattern());
    }
    return reader.isConvinced() ? QString() : objection("A case is left open");
}

std::set<QString> rulesOfTheReader() {
    std::set<QString> forms;
    for (const ProofReader::Rule& rule : ProofReader::rules())
        forms.insert(rule.form.pattern());
    return forms;
}

} // namespace dominoscope::testing
