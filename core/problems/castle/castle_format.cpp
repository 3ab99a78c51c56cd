#include "core/problems/castle/castle_format.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/problems/castle/castle_checker.h"
#include "core/problems/input_reader.h"

#include <charconv>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dominoscope::castle {

namespace {

constexpr std::size_t kNumbersInBlock = 8;
// Twice the largest castle: room for any honest mistake, and a bound on memory.
constexpr int kMostBlocksRead = 2 * blockCountFor(kMaxCastleColors);

bool startsWithWord(Span line, std::string_view lowerCase) {
    return equalsIgnoringCase(line.takeWord().text, lowerCase);
}

void readHeader(AnswerReader& reader, int caseNumber, Faults& faults) {
    const auto belongs = [](const Span& line) {
        return isCaseHeader(line.text) || startsWithWord(line, "yes") || startsWithWord(line, "no") ||
               isDigit(line.text.front());
    };
    while (reader.line() != nullptr && !belongs(*reader.line()))
        reader.rejectLine(faults);
    Span* line = reader.line();
    if (line == nullptr) return;
    const Span whole = *line;
    const std::string number = fmt::format("#{}:", caseNumber);
    if (reader.take("Case") && reader.take(number)) return;
    faults.add(kWrongHeader, {whole.line}, [&] {
        return say(R"(expected "Case %1", but found %2)", {asIs(number), asIs(quote(whole.text))});
    });
    if (!isCaseHeader(whole.text)) return;
    // A verdict on the header's line must survive.
    while (!line->trimmed().empty() && line->line == whole.line && !startsWithWord(*line, "yes") &&
           !startsWithWord(*line, "no"))
        line->takeWord();
}

/// False if no blocks follow.
bool readVerdict(AnswerReader& reader, int caseNumber, Faults& faults) {
    for (Span* line = reader.line(); line != nullptr; line = reader.line()) {
        const Place place{line->line};
        if (reader.take("YES")) return true;
        if (startsWithWord(*line, "no")) {
            line->takeWord();
            faults.add(kAnsweredNo, place, [] { return say("the answer is NO, but a castle exists for every n"); });
            return false;
        }
        if (startsWithWord(*line, "yes") || isDigit(line->text.front()) || isCaseHeader(line->text)) {
            faults.add(kBadSymbol, place,
                       [&] { return say(R"(expected "YES", but found %1)", {asIs(quote(line->text))}); });
            if (startsWithWord(*line, "yes")) line->takeWord();
            return true;
        }
        reader.rejectLine(faults);
    }
    reader.reportShort(faults, say("case %1", {asIs(caseNumber)}));
    return false;
}

/// Moves the numbers at the front of `line` to `numbers`. Gives whether only white space parted them.
/// A large answer has millions, so each is read in one pass.
bool takeNumbers(Span& line, std::vector<std::int64_t>& numbers) {
    const char* end = line.text.data() + line.text.size();
    const char* taken = line.text.data();
    while (numbers.size() < kNumbersInBlock * kMostBlocksRead) {
        const char* start = std::find_if_not(taken, end, [](char symbol) { return isSeparator(symbol); });
        // A number too large to parse leaves this as it is.
        std::int64_t number = start != end && *start == '-' ? -kHugeNumber : kHugeNumber;
        const char* after = std::from_chars(start, end, number).ptr;
        if (after == start || (after != end && !isSeparator(*after))) break;
        numbers.push_back(std::clamp(number, -kHugeNumber, kHugeNumber));
        taken = after;
    }
    const bool plain =
        std::all_of(line.text.data(), taken, [](char symbol) { return isBlank(symbol) || !isSeparator(symbol); });
    const auto length = static_cast<int>(taken - line.text.data());
    line = Span{line.text.substr(length), line.line, line.column + length}.trimmed();
    return plain;
}

/// With `acrossLines` a block may be spread over lines, as a judge allows; without, such a line is a fault.
std::vector<Block> readBlocks(AnswerReader& reader, int expected, bool acrossLines, Faults& faults, bool& ragged) {
    std::vector<Block> blocks;
    std::vector<std::int64_t> numbers;
    for (Span* line = reader.line(); line != nullptr && !isCaseHeader(line->text); line = reader.line()) {
        const Span whole = *line;
        const std::size_t carried = numbers.size();
        const bool plain = takeNumbers(*line, numbers);
        const bool isBlocks = numbers.size() > carried && numbers.size() % kNumbersInBlock == 0;
        const bool followsTheEnd = !isBlocks && std::ssize(blocks) >= std::max(expected, 1) && reader.onLastLine();
        if (followsTheEnd || numbers.size() == carried || std::ssize(blocks) >= kMostBlocksRead) {
            *line = whole;
            numbers.resize(carried);
            if (followsTheEnd) break;
            reader.rejectLine(faults);
            continue;
        }
        if (!plain)
            faults.add(kBadSymbol, {whole.line}, [] { return say("numbers must be parted by white space only"); });
        if (numbers.size() % kNumbersInBlock != 0 && !acrossLines) {
            ragged = true;
            faults.add(kWrongShape, {whole.line}, [&] {
                return say("a block is 8 whole numbers, i j x1 y1 z1 x2 y2 z2, but this line is %1",
                           {asIs(quote(whole.text))});
            });
            numbers.clear();
            reader.dropLine();
        }
        auto at = numbers.begin();
        for (; numbers.end() - at >= std::ptrdiff_t{kNumbersInBlock}; at += kNumbersInBlock)
            blocks.push_back({{at[0], at[1]}, {Point{at[2], at[3], at[4]}, Point{at[5], at[6], at[7]}}, whole.line});
        numbers.erase(numbers.begin(), at);
    }
    if (acrossLines) ragged = !numbers.empty();
    return blocks;
}

} // namespace

bool isCaseHeader(std::string_view line) {
    return equalsIgnoringCase(line.substr(0, 4), "case");
}

Result<std::vector<int>> readInput(std::string_view text) {
    InputReader reader(text);
    const Result<int> count = reader.number(say("the number of cases"), 1, kMaxCases);
    if (!count) return failureOf(count);
    std::vector<int> colorCounts;
    while (std::ssize(colorCounts) < *count) {
        const Result<int> colors = reader.number(say("the number of colors n"), 1, kMaxCastleColors);
        if (!colors) return failureOf(colors);
        colorCounts.push_back(*colors);
    }
    return reader.expectEnd().map([&] { return colorCounts; });
}

std::string writeInput(const std::vector<int>& colorCounts) {
    return fmt::format("{}\n{}\n", colorCounts.size(), fmt::join(colorCounts, "\n"));
}

std::string writeAnswer(int caseNumber, const Stacking& answer) {
    fmt::memory_buffer text;
    fmt::format_to(std::back_inserter(text), "Case #{}:\nYES\n", caseNumber);
    for (const Block& block : answer.blocks) {
        const Point& first = block.cubes[0];
        const Point& second = block.cubes[1];
        fmt::format_to(std::back_inserter(text), "{} {} {} {} {} {} {} {}\n", block.colors[0], block.colors[1], first.x,
                       first.y, first.z, second.x, second.y, second.z);
    }
    return fmt::to_string(text);
}

std::vector<Block> readAnswer(AnswerReader& reader, int caseNumber, int colorCount, Faults& faults) {
    readHeader(reader, caseNumber, faults);
    if (!readVerdict(reader, caseNumber, faults)) return {};
    AnswerReader streamReader = reader;
    Faults streamFaults = faults;
    bool ragged = false;
    std::vector<Block> blocks = readBlocks(reader, blockCountFor(colorCount), false, faults, ragged);
    if (!ragged) return blocks;
    // Line by line names a broken line best, but a judge sees only numbers: if they add up, they stand.
    std::vector<Block> streamed = readBlocks(streamReader, blockCountFor(colorCount), true, streamFaults, ragged);
    if (ragged || std::ssize(streamed) != blockCountFor(colorCount)) return blocks;
    reader = streamReader;
    faults = std::move(streamFaults);
    return streamed;
}

} // namespace dominoscope::castle
