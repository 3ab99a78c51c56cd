#pragma once

#include "core/document/document.h"
#include "core/problems/problem.h"

namespace dominoscope {

struct SourceOptions {
    /// Swap the free and blocked cells of a board.
    bool invert = false;
    /// From 1; 0 leaves the choice to the source.
    int caseNumber = 0;
    std::uint64_t seed = 1;
    /// If not empty, these symbols of a text are free cells, and all others are blocked.
    std::string free = {};
    /// The pixels along one cell of a picture; 0 if that was not said.
    int cellSize = 0;
    /// What a board is to be tiled with, and so what a grid of labels may hold.
    std::optional<pieces::Tray> tray = {};
    /// Fill `Source::laterCases`, and start with case 1.
    bool everyCase = false;
    /// Of a name or a text. Without one, they tell it themselves.
    std::optional<Grid> grid = {};
    /// If not empty, these symbols of a text are blocked cells, and the others are free or pieces.
    std::string blocked = {};
    /// Stands in for `tray` where the pieces can be read only once the board's grid is known.
    std::function<std::optional<pieces::Tray>(Grid)> trayOn = {};
    /// The largest part of a drawing is the board, and the others are its pieces. They move as those of `tray` do.
    bool piecesAreParts = false;

    [[nodiscard]] std::optional<pieces::Tray> trayFor(Grid on) const { return tray || !trayOn ? tray : trayOn(on); }
};

struct Source {
    Document document;
    /// What the reader assumed, for the user to see.
    std::vector<std::string> notes;
    /// The opposite reading of free and blocked cells may be the right one.
    bool guessed = false;
    /// It was a saved document, so it brings its own view.
    bool saved = false;
    int caseNumber = 1;
    int caseCount = 1;
    /// The boards of all other cases, if they were asked for.
    std::vector<Source> laterCases = {};
    /// The first pieces of a grid of labels that are not allowed, and a tray that would allow them all.
    std::vector<Error> faults = {};
    pieces::Tray drawnShapes = {};
    /// For a picture that looks scaled up, the cell size that would read it; else 0.
    int likelyCellSize = 0;
    /// What `notes` says, for other languages.
    Phrase note = {};
    /// The text looks like a board of this other grid.
    std::optional<Grid> likelyGrid = {};
    /// It looks like a board that is drawn along with its pieces.
    bool holdsPieces = false;
};

/// Whether `text` has the form of `crazy:6` or `rect:4x5`, with a known word before the colon.
[[nodiscard]] bool isSourceName(std::string_view text);
[[nodiscard]] Result<Source> namedSource(std::string_view name, const SourceOptions& options = {});

/// Tells a board, a judge input, a castle answer and a saved document apart by content, and reads it.
[[nodiscard]] Result<Source> readSource(std::string text, const SourceOptions& options = {});

/// The problem that a text is the input of, or else null; and the same for an answer.
[[nodiscard]] const Problem* problemOfInput(std::string_view text);
[[nodiscard]] const Problem* problemOfAnswer(std::string_view text);

/// The subject that inspects `answer`. `input` may be empty where the answer holds all that is needed.
/// With `caseNumber` 0 it is on the first case that fails. Errors are about the input, if there is one.
/// `warnings` gets those of the report.
[[nodiscard]] Result<Subject> answerSubject(SharedText input, SharedText answer, int caseNumber, const Job& job = {},
                                            std::vector<Error>* warnings = nullptr);

[[nodiscard]] Result<Report> reportOn(const JudgedAnswer& judged, const Job& job = {});
/// Another case of the same judge input, counted from 1.
[[nodiscard]] Result<Subject> otherCase(Subject subject, int caseNumber);

/// The board whose tilings a subject asks about.
[[nodiscard]] Result<Board> boardOf(const Subject& subject);

} // namespace dominoscope
