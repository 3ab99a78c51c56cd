#pragma once

#include "core/text/text.h"

#include <vector>

namespace dominoscope {

/// Reads a judge input as numbers and rows, passing over a title and what a paste wraps around it.
class InputReader {
public:
    explicit InputReader(std::string_view text);

    /// The next number, which must lie from `least` to `most`. `what` names it in a message.
    [[nodiscard]] Result<int> number(const Phrase& what, std::int64_t least, std::int64_t most);
    /// The rest of this line, or else the next line.
    [[nodiscard]] std::optional<Span> row();
    /// The same, but only the next word if it is `cells` long and is followed by another such word or a number.
    [[nodiscard]] std::optional<Span> row(int cells);
    [[nodiscard]] Result<void> expectEnd();
    /// Where the last number stood.
    [[nodiscard]] const Span& last() const { return last_; }
    [[nodiscard]] int endLine() const { return lines_.linesRead() + 1; }

private:
    bool fill();

    LineReader lines_;
    Span rest_;
    Span last_;
};

/// For each of the first `lines` lines of an input, how many numbers it holds: 0 if it holds anything else.
[[nodiscard]] std::vector<int> numbersPerLine(std::string_view text, int lines);

/// Reads the N of a source name such as `crazy:N`.
[[nodiscard]] Result<int> readSizeParameter(std::string_view parameter, const Phrase& what, int least, int most);

struct BoardSize {
    int rows = 0;
    int columns = 0;
};

/// Reads `ROWSxCOLUMNS`.
[[nodiscard]] Result<BoardSize> readBoardSize(std::string_view parameter);

[[nodiscard]] Result<void> checkCaseNumber(int caseNumber, std::int64_t caseCount);

} // namespace dominoscope
