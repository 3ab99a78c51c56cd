#pragma once

#include "app/input/piece_files.h"
#include "app/language/phrases.h"
#include "core/document/source.h"

#include <QStringList>

#include <map>
#include <vector>

namespace dominoscope::app {

inline constexpr int kCannotBeDone = 1;
inline constexpr int kBadInput = 2;

/// Ends a command with a message on standard error.
struct Exit {
    int status;
    std::string message;
};

/// The value, or else the end of the command, with the error placed in `file`.
template <class Value>
Value orExit(Result<Value> result, std::string_view file, int status = kBadInput) {
    if (!result) throw Exit{status, result.error().message(file)};
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

struct Parameter {
    enum class Use : std::uint8_t { Optional, Required, Repeated };
    /// "SOURCE" for a positional one, or an option such as "-o,--output".
    std::string name;
    /// What an option takes; a flag takes nothing.
    std::string value;
    std::string help;
    Use use = Use::Optional;
};

/// What a command was given, by each parameter's last name.
class Arguments {
public:
    Arguments(std::map<std::string, QStringList> given, int badCall) : given_(std::move(given)), badCall_(badCall) {}

    [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
    [[nodiscard]] QStringList all(const std::string& name) const { return has(name) ? given_.at(name) : QStringList(); }
    [[nodiscard]] QString text(const std::string& name, const QString& fallback = {}) const {
        return all(name).value(0, fallback);
    }
    [[nodiscard]] double real(const std::string& name, double least, double most, double fallback) const;
    [[nodiscard]] int whole(const std::string& name, int least, int most, int fallback) const;
    [[nodiscard]] QString oneOf(const std::string& name, const QStringList& choices) const;
    [[nodiscard]] const Problem& problem() const;
    /// What `--pieces` asks for on this grid, unless that is `parts`. It says on standard error what was assumed, the
    /// first time.
    [[nodiscard]] std::optional<pieces::Tray> tray(Grid grid) const;
    [[nodiscard]] SourceOptions sourceOptions() const;
    /// Reads SOURCE, and says on standard error what the reader assumed.
    [[nodiscard]] Source source() const;
    /// Calls `answer(subject, case number)` with the subject of SOURCE, or with that of each case for `--case all`.
    /// The number is 0 without that.
    void forEachCase(const std::function<void(Subject, int)>& answer) const;
    /// The subject of SOURCE, which has a board.
    [[nodiscard]] Subject subject() const;
    /// Its board, for a command that knows only dominoes.
    [[nodiscard]] Board board() const;
    [[noreturn]] void reject(const QString& message) const;

private:
    [[nodiscard]] SourceOptions optionsForCases() const;
    void tellNotes(const Source& read) const;
    [[nodiscard]] Subject subjectOf(Source read) const;

    /// Null without `--pieces`, and for `--pieces parts`.
    [[nodiscard]] std::shared_ptr<const PieceOrder> pieceOrder() const;
    [[nodiscard]] pieces::Tray emptyTray(Grid grid) const;

    std::map<std::string, QStringList> given_;
    mutable std::shared_ptr<const PieceOrder> pieceOrder_;
    mutable bool toldOfPieces_ = false;
    int badCall_;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
    int (*run)(const Arguments& arguments);
    int badCall = kBadInput;
    /// It draws text, and so needs Qt's fonts.
    bool draws = false;
    /// Takes out the words that are meant for another program, before the rest is parsed.
    void (*dropForeignWords)(std::vector<std::string>& words) = nullptr;
};

/// SOURCE and the options that say how to read it, followed by `others`.
[[nodiscard]] std::vector<Parameter> withSource(const std::vector<Parameter>& others = {});

/// Shows a share on standard error once work has lasted a moment, if that is a terminal.
[[nodiscard]] Job terminalJob(const QString& doing);

[[nodiscard]] const std::vector<Command>& commands();

// Each command has a file of its own.
[[nodiscard]] Command windowCommand();
[[nodiscard]] Command solveCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command stressCommand();
[[nodiscard]] Command traceCommand();
[[nodiscard]] Command askCommand();
[[nodiscard]] Command analyzeCommand();
[[nodiscard]] Command countCommand();
[[nodiscard]] Command packCommand();
[[nodiscard]] Command blockCommand();
[[nodiscard]] Command listCommand();
[[nodiscard]] Command sizesCommand();
[[nodiscard]] Command sampleCommand();
[[nodiscard]] Command renderCommand();
[[nodiscard]] Command worksheetCommand();
[[nodiscard]] Command resultsCommand();

} // namespace dominoscope::app
