#include "core/formats/title_line.h"

#include <algorithm>
#include <set>
#include <vector>

namespace dominoscope {

namespace {

using Parts = std::vector<std::string_view>;
constexpr std::size_t kJudgedBytes = 1024;

Parts charactersOf(std::string_view text) {
    Parts characters;
    for (std::size_t at = 0; at < std::min(text.size(), kJudgedBytes); at += characterAt(text, at).size()) {
        if (!isSeparator(text[at]) && characterAt(text, at) != "\uFE0F") characters.push_back(characterAt(text, at));
    }
    return characters;
}

Parts wordsOf(std::string_view text) {
    Parts words;
    Span rest{text.substr(0, kJudgedBytes)};
    for (Span word = rest.takeWord(kSeparators); !word.empty(); word = rest.takeWord(kSeparators))
        words.push_back(word.text);
    return words;
}

bool hasTwin(const Parts& row, const Parts& below, std::size_t at) {
    return (at > 0 && row[at - 1] == row[at]) || (at + 1 < row.size() && row[at + 1] == row[at]) ||
           (at < below.size() && below[at] == row[at]);
}

bool isCapitalized(std::string_view word) {
    return word.size() > 1 && upperCase(word[0]) == word[0] && upperCase(word[1]) != word[1];
}

/// Two lines of a title may begin alike, as two rows do.
bool isSentence(std::string_view line, bool isAsLongAsNeighbor) {
    const Parts words = wordsOf(line);
    const auto isLong = [](std::string_view word) { return std::set(word.begin(), word.end()).size() >= 4; };
    return words.size() > 1 && std::any_of(words.begin(), words.end(), isLong) &&
           (isCapitalized(words[0]) || hasDigit(line) || !isAsLongAsNeighbor);
}

/// A row with a few wrong words in it is still a row: dropping it would crop the board.
bool hasMostlyCellWords(std::string_view line, std::string_view neighbor) {
    const Parts words = wordsOf(line);
    const Parts below = isSentence(line, words.size() == wordsOf(neighbor).size()) ? Parts() : wordsOf(neighbor);
    std::set<std::string_view> distinct(words.begin(), words.end());
    distinct.insert(below.begin(), below.end());
    if (words.size() > 1 && words.size() == below.size() && distinct.size() <= 2) return true;
    int lead = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool isCell = (words[at].size() == 1 && isOneOf(words[at][0], ".#*X01")) || hasTwin(words, below, at) ||
                            equalsIgnoringCase(words[at], "true") || equalsIgnoringCase(words[at], "false");
        lead += isCell ? 1 : -1;
    }
    return lead > 0;
}

/// In a tiling, a label touches its twin beside or below it, as few letters of a word do.
double shareOfTwins(std::string_view line, std::string_view neighbor, const Parts& row, const Parts& below) {
    int labels = 0;
    int twins = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (row[at].size() == 1 && !isLetter(row[at][0]) && !isDigit(row[at][0])) continue;
        const auto offset = static_cast<std::size_t>(row[at].data() - line.data());
        ++labels;
        twins += hasTwin(row, below, at) || neighbor.substr(std::min(offset, neighbor.size())).starts_with(row[at]);
    }
    return twins / std::max(1.0, static_cast<double>(labels));
}

/// Characters of a script, such as 输入, as against shapes and emoji.
bool isForeignLetter(std::string_view character) {
    return character.size() == 2 || (character.size() == 3 && character[0] != '\xE2');
}

/// Cells, and then a remark in a syntax that is not known here.
bool startsWithRow(std::string_view line, std::string_view neighbor) {
    std::int64_t cells = 0;
    for (const std::string_view word : wordsOf(line)) {
        if (!holdsOnly(word, ".#X01") || word.find_first_of(neighbor) == std::string_view::npos) break;
        cells += cells > 0 || !holdsOnly(word, "#") ? std::ssize(word) : 0;
    }
    return cells >= std::clamp<std::int64_t>(filledLength(neighbor), 3, 4);
}

bool couldBeRow(std::string_view line, std::string_view neighbor) {
    if (holdsOnly(line, "XAV<> \t") || holdsOnly(line, "0123456789.eE+- \t,;\"")) return true;
    const Parts row = charactersOf(line);
    const Parts below = charactersOf(neighbor);
    const bool asLong = row.size() == below.size() && !isOneOf('[', neighbor);
    const bool sharesSymbol = std::find_first_of(row.begin(), row.end(), below.begin(), below.end()) != row.end();
    if (std::set(row.begin(), row.end()).size() <= 2 &&
        (row.size() != 2 || sharesSymbol || (!isForeignLetter(row[0]) && (asLong || below.empty()))))
        return true;
    if (asLong && line.find_first_of(".#") != std::string_view::npos && wordsOf(line).size() == 1) return true;
    if (startsWithRow(line, neighbor)) return true;
    const double twins = isSentence(line, asLong) ? 0 : shareOfTwins(line, neighbor, row, below);
    return twins > 0.7 || (asLong && twins > 0.3 && isProse(neighbor)) || hasMostlyCellWords(line, neighbor);
}

} // namespace

bool isTitle(const Span& line, const Span& neighbor) {
    const std::string_view words = wordsOfTitle(line);
    const bool introduces = !words.empty() && isLetter(words.front()) && isOneOf(words.back(), ":=");
    // MATLAB prints a matrix below its name.
    if (introduces && words.ends_with(" =")) return true;
    return isVerdict(line) || ((introduces || isProse(words)) && !couldBeRow(line.text, neighbor.text));
}

bool isLayerHeading(const Span& line) {
    constexpr std::string_view kAround = " \t#-=:";
    Span rest = line;
    const std::string_view word = rest.takeWord(kAround).text;
    const bool namesLayer =
        equalsIgnoringCase(word, "layer") || equalsIgnoringCase(word, "level") || equalsIgnoringCase(word, "z");
    return namesLayer && parseInteger(rest.takeWord(kAround).text) && rest.takeWord(kAround).empty();
}

bool isRowOfNames(const Span& line, const Span& neighbor) {
    const Parts words = wordsOf(line.text);
    const auto isShort = [](std::string_view word) { return filledLength(word) <= 3; };
    return words.size() > 1 && !line.trimmed().text.ends_with(':') &&
           (words.size() == wordsOf(neighbor.text).size() || std::all_of(words.begin(), words.end(), isShort));
}

bool isRowOfLabels(const Span& line, const Span& neighbor) {
    const Parts row = charactersOf(line.text);
    std::size_t recurring = 0;
    for (std::size_t at = 0; at < row.size(); ++at)
        recurring += hasTwin(row, {}, at) || row[at] == "^" || neighbor.text.find(row[at]) != std::string_view::npos;
    const Parts words = wordsOf(line.text);
    const auto isAsWide = [](std::string_view one, std::string_view other) { return one.size() == other.size(); };
    // A box of one row has only its own layers to line up with.
    const Parts beside = neighbor.empty() && !words.empty() ? Parts(words.size(), words[0]) : wordsOf(neighbor.text);
    const bool linesUp = words.size() > 1 && !(isLetter(words[0][0]) && isCapitalized(words[0])) &&
                         std::ranges::equal(words, beside, isAsWide);
    return row.size() == words.size() || linesUp || (!isSentence(line.text, true) && 3 * recurring > 2 * row.size());
}

bool isVerdict(const Span& line) {
    return equalsIgnoringCase(line.trimmed().text, "yes") || equalsIgnoringCase(line.trimmed().text, "no");
}

std::string_view wordsOfTitle(const Span& line) {
    std::string_view text = line.trimmed().text;
    if (const std::size_t marks = text.find_first_not_of('#'); marks < text.size() && text[marks] == ' ')
        text.remove_prefix(marks);
    const std::size_t start = std::min(text.find_first_not_of(kSeparators), text.size());
    return text.substr(start, text.find_last_not_of(kSeparators) + 1 - start);
}

} // namespace dominoscope
