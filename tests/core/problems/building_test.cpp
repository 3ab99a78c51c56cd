#include "core/basics/random.h"
#include "core/document/constructions.h"
#include "core/document/document.h"
#include "core/problems/castle/building.h"
#include "core/problems/castle/cube_grid.h"
#include "core/teaching/lesson.h"
#include "tests/support/castles.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

namespace {

/// The first `count` pairs, each dropped somewhere in a small corner of the table.
castle::Stacking heapOf(int colors, int count, Random& random) {
    castle::Stacking heap{colors, {}};
    while (std::ssize(heap.blocks) < count) {
        const Point place{1 + random.below(3), 1 + random.below(3), 1 + random.below(4)};
        const castle::Pair pair = castle::pairNumbered(static_cast<int>(heap.blocks.size()));
        if (const auto block =
                castle::Site(colors, heap.blocks).fitted(pair, place, {random.below(2), random.below(6)}))
            heap.blocks.push_back(*block);
    }
    return heap;
}

/// By spreading from one cube until nothing more joins.
bool colorHangsTogether(const castle::Stacking& answer, int color) {
    std::vector<Point> cubes;
    for (const castle::Block& block : answer.blocks) {
        for (const int end : {0, 1}) {
            if (block.colors[end] == color) cubes.push_back(block.cubes[end]);
        }
    }
    auto joined = cubes.begin() + (cubes.empty() ? 0 : 1);
    for (auto from = cubes.begin(); from != joined; ++from)
        joined = std::partition(joined, cubes.end(), [&](Point cube) {
            return std::abs(cube.x - from->x) + std::abs(cube.y - from->y) + std::abs(cube.z - from->z) == 1;
        });
    return joined == cubes.end();
}

} // namespace

class BuildingTest : public QObject {
    Q_OBJECT
private slots:
    void pairsAreNumberedRowByRow() {
        int number = 0;
        for (int high = 1; high <= castle::kMostBuiltColors; ++high) {
            for (int low = 1; low <= high; ++low, ++number)
                QVERIFY((castle::pairNumbered(number) == castle::Pair{low, high} &&
                         castle::numberOf({low, high}) == number));
        }
    }

    void theShortfallNamesExactlyTheColorsInPieces() {
        Random random(1);
        int sound = 0;
        for (int round = 0; round < 1500; ++round) {
            const int colors = 1 + round % 4;
            const int all = colors * (colors + 1) / 2;
            const castle::Stacking heap = heapOf(colors, round % 3 == 0 ? random.below(all + 1) : all, random);
            const castle::Shortfall shortfall = castle::shortfallOf(heap);
            std::vector<int> broken;
            for (int color = 1; color <= colors; ++color) {
                if (!colorHangsTogether(heap, color)) broken.push_back(color);
            }
            std::set<std::string_view> rules = brokenRulesOf(heap);
            QCOMPARE(shortfall.colorsInPieces, broken);
            QCOMPARE(shortfall.isNone(), rules.empty());
            QCOMPARE(shortfall.wholeInPieces, rules.erase("castle_in_pieces") == 1);
            // No placing by hand can break any other rule.
            rules.erase("color_in_pieces");
            rules.erase("missing_pair");
            QVERIFY(rules.empty());
            sound += colors > 1 && shortfall.isNone() ? 1 : 0;
        }
        QVERIFY(sound > 0);
        QCOMPARE(english(castle::Shortfall{0, {1, 2, 4}}.colorsClaim()), "colors 1, 2 and 4 are in pieces");
    }

    void turningVisitsEveryFreeSideOnce() {
        const std::vector<castle::Block> wall{{{1, 1}, {Point{3, 2, 1}, Point{3, 3, 1}}}};
        const castle::Site site(3, wall);
        const Point place{2, 2, 1};
        castle::Grip grip{1, 1};
        std::set<Point> farEnds;
        for (int turn = 0; turn < 4; ++turn, grip.turn = site.nextTurn(place, grip)) {
            const castle::Block block = site.fitted({1, 2}, place, grip).value();
            QCOMPARE(block.cubes[1], place);
            farEnds.insert(block.cubes[0]);
        }
        QVERIFY((farEnds == std::set<Point>{{1, 2, 1}, {2, 1, 1}, {2, 3, 1}, {2, 2, 2}}));
        QVERIFY(!site.fitted({1, 1}, place, grip) && !site.fitted({1, 2}, {3, 2, 1}, grip));
        QVERIFY(site.supports({{1, 2}, {Point{3, 2, 2}, Point{3, 2, 3}}}));
        QVERIFY(!site.supports({{1, 2}, {Point{2, 2, 2}, Point{2, 2, 3}}}));
    }

    void theConstructionCanBeBuiltBlockByBlock() {
        for (const int colors : {1, 2, 3, 8, castle::kMostBuiltColors}) {
            std::vector<castle::Block> placed;
            for (const castle::Block& block : castle::constructOnTable(colors)) {
                const castle::Site site(colors, placed);
                QVERIFY(site.hasRoomFor(block));
                for (const Point cube : block.cubes)
                    QVERIFY(cube.z == 1 || site.blockAt({cube.x, cube.y, cube.z - 1}));
                placed.push_back(block);
            }
            QVERIFY(brokenRulesOf({colors, placed}).empty());
        }
    }

    void ownBlocksAndTheirTaskNeedVersionTwo() {
        Document document{{Castle{2}}};
        const auto lessonWith = [&](const std::optional<Task>& task) {
            return QString::fromStdString(writeLesson({"", "", {}, {{"", "", document, task}}}));
        };
        QVERIFY(QString::fromStdString(writeDocument(document)).contains("\"version\": 1"));
        QVERIFY(lessonWith({}).contains("\"version\": 1") &&
                lessonWith(Task{"build-castle"}).contains("\"version\": 2"));
        document.subject.as<Castle>()->blocks = {{{1, 2}, {Point{1, 1, 1}, Point{1, 1, 2}}}};
        QVERIFY(QString::fromStdString(writeDocument(document)).contains("\"version\": 2"));
        QVERIFY(lessonWith({}).contains("\"version\": 2"));
        QVERIFY(readDocument(writeDocument(document)) == document);
        QCOMPARE(judgeOutputOf(*document.subject.as<Castle>(), true), "Case #1:\nYES\n1 2 1 1 1 1 1 2\n");
    }

    void aSavedBlockThatCannotStandThereIsRefused() {
        const auto read = [](const std::string& second, int size = 2) {
            // Raw strings would confuse moc.
            return readDocument("{\"format\": \"dominoscope\", \"version\": 2, \"kind\": \"castle\", \"size\": " +
                                std::to_string(size) + ", \"blocks\": [\"1 1 1 1 1 2 1 1\", \"" + second + "\"]}");
        };
        QVERIFY(read("1 2 1 2 1 1 3 1").has_value() && !read("1 2 1 2 1 1 3 1", 31));
        for (const char* line : {"1 1 1 2 1 1 3 1", "2 1 1 2 1 1 3 1", "1 3 1 2 1 1 3 1", "1 2 1 1 1 1 2 1",
                                 "1 2 1 2 1 1 4 1", "1 2 1 5 1 1 6 1", "1 2 1 2 1 1 3", "1 2 1 2 1 1 3 1 1", "",
                                 "1 2 9223372036854775807 2 1 -9223372036854775807 2 1"})
            QVERIFY2(!read(line) && read(line).error().cause.find("blocks") != std::string::npos, line);
    }
};

DOMINOSCOPE_SUITE(BuildingTest)

} // namespace dominoscope::testing

#include "building_test.moc"
