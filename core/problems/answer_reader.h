#pragma once

#include "core/problems/fault.h"
#include "core/text/text.h"

#include <functional>

namespace dominoscope {

/// Reads a contestant's output. Spaces between cells get a warning. Whatever else a judge would refuse becomes a
/// fault, and reading goes on, so that the rest can still be judged and drawn.
class AnswerReader {
public:
    explicit AnswerReader(std::string_view text) : lines_(text) {}

    /// What is left of the current line, or else the next line that is not blank. Null at the end.
    [[nodiscard]] Span* line();
    void dropLine() { rest_ = {}; }
    [[nodiscard]] bool onLastLine() const { return !LineReader(lines_).nextFilled(); }
    /// Reports lines that can be neither a row of `columns` `symbols` nor -1, such as debug output, and moves past
    /// them.
    void skipStrayLines(int columns, std::string_view symbols, Faults& faults);
    void rejectLine(Faults& faults);
    /// Moves past `word` if it comes next.
    bool take(std::string_view word);

    /// Reads a grid of `symbols` and hands each cell to `store`. Gives the line of each row that was there.
    std::vector<int> grid(int rows, int columns, std::string_view symbols, Faults& faults,
                          const std::function<void(Cell, char)>& store);

    void reportShort(Faults& faults, const Phrase& missing) const;
    void expectEnd(Faults& faults);
    [[nodiscard]] const std::vector<Error>& warnings() const { return warnings_; }

private:
    [[nodiscard]] bool atMinusOne() const { return rest_.text.starts_with("-1"); }
    Span takeRow(int columns);

    LineReader lines_;
    Span rest_;
    int lastLine_ = 0;
    std::vector<Error> warnings_;
};

/// The first thing in an answer's bytes that `decodeText` would undo and a judge would not.
[[nodiscard]] std::optional<Error> encodingWarningOf(std::string_view bytes);

} // namespace dominoscope
