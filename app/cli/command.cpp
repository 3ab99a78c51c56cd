#include "app/cli/command.h"

#include "app/input/reading.h"
#include "core/document/tray_edits.h"
#include "core/formats/reading_note.h"
#include "core/pieces/tray/tray_text.h"
#include "core/problems/catalog/catalog.h"
#include "core/text/text.h"

#include <QElapsedTimer>

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace dominoscope::app {

const std::vector<Command>& commands() {
    static const std::vector<Command> kAll{solveCommand(),  checkCommand(),     stressCommand(), traceCommand(),
                                           askCommand(),    analyzeCommand(),   countCommand(),  packCommand(),
                                           blockCommand(),  listCommand(),      sizesCommand(),  sampleCommand(),
                                           renderCommand(), worksheetCommand(), resultsCommand()};
    return kAll;
}

std::vector<Parameter> withSource(const std::vector<Parameter>& others) {
    std::vector<Parameter> all{
        {"SOURCE", "",
         "A file, - for standard input, or crazy:N, castle:N, coloring:RxC, rect:RxC, aztec:N, mutilated:N, "
         "hexagon:AxBxC, triangle:N, rhombus:AxB, box:AxBxC",
         Parameter::Use::Required},
        {"--grid", "GRID", "squares, triangles, hexagons or cubes: the cells of a file or a name"},
        {"--case", "K",
         "The case of a file that has several, from 1; count, analyze, ask, pack and block also take all"},
        {"--free", "SYMBOLS", "These symbols are free cells, and all others are blocked"},
        {"--blocked", "SYMBOLS",
         "These symbols are blocked cells; the others are free, or pieces if they form a tiling"},
        {"--cell-size", "N", "A picture has N × N pixels for each cell"},
        {"--invert", "", "Swap the free and the blocked cells of a board"},
        {"--seed", "S", "The seed of whatever is random (default 1)"}};
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

void Arguments::reject(const QString& message) const {
    throw Exit{badCall_, "dominoscope: " + message.toStdString()};
}

double Arguments::real(const std::string& name, double least, double most, double fallback) const {
    if (!has(name)) return fallback;
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most))
        reject(tr("%1 takes a number from %2 to %3").arg(toQString(name)).arg(least).arg(most));
    return value;
}

int Arguments::whole(const std::string& name, int least, int most, int fallback) const {
    if (!has(name)) return fallback;
    bool isNumber = false;
    const int value = text(name).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        reject(tr("%1 takes a whole number from %2 to %3").arg(toQString(name), numeral(least), numeral(most)));
    return value;
}

QString Arguments::oneOf(const std::string& name, const QStringList& choices) const {
    QString value = text(name, choices.front());
    if (!choices.contains(value)) reject(tr("%1 takes one of: %2").arg(toQString(name), choices.join(", ")));
    return value;
}

const Problem& Arguments::problem() const {
    const Problem* found = findProblem(text("PROBLEM").toStdString());
    if (found == nullptr) reject(tr("PROBLEM must be %1, not \"%2\"").arg(toQString(problemNames()), text("PROBLEM")));
    return *found;
}

std::shared_ptr<const PieceOrder> Arguments::pieceOrder() const {
    if (pieceOrder_ || !has("--pieces") || text("--pieces") == "parts") return pieceOrder_;
    if (text("SOURCE") == "-" && text("--pieces").section(':', 0, 0) == "-")
        reject(tr("standard input can hold the board or the pieces, and --pieces parts reads both from one drawing"));
    return pieceOrder_ = std::make_shared<const PieceOrder>(orExit(PieceOrder::of(text("--pieces")), ""));
}

pieces::Tray Arguments::emptyTray(Grid grid) const {
    return {{}, !has("--no-flip"), !has("--no-turn"), grid};
}

std::optional<pieces::Tray> Arguments::tray(Grid grid) const {
    if (!pieceOrder()) return std::nullopt;
    PieceOrder::Filled filled = orExit(pieceOrder()->fill(emptyTray(grid)), "");
    if (!std::exchange(toldOfPieces_, true)) {
        for (const std::string& note : filled.notes)
            std::cerr << note << '\n';
    }
    return std::move(filled.tray);
}

SourceOptions Arguments::sourceOptions() const {
    if (text("--case") == "all") reject(tr("--case all is for count and analyze, and for ask, pack and block"));
    return optionsForCases();
}

SourceOptions Arguments::optionsForCases() const {
    bool isNumber = false;
    const std::uint64_t seed = text("--seed", "1").toULongLong(&isNumber);
    if (!isNumber) reject(tr("--seed takes a whole number from 0 to 18446744073709551615"));
    SourceOptions options{.invert = has("--invert"),
                          .seed = seed,
                          .free = text("--free").toStdString(),
                          .cellSize = whole("--cell-size", 1, 1 << 15, 0),
                          .everyCase = text("--case") == "all"};
    if (has("--grid"))
        options.grid = gridNamed(oneOf("--grid", {"squares", "triangles", "hexagons", "cubes"}).toStdString());
    options.blocked = text("--blocked").toStdString();
    if (has("--blocked") && options.blocked.empty()) reject(tr("--blocked takes the symbols of the blocked cells"));
    if (has("--blocked") && has("--free")) reject(tr("give --free or --blocked, not both"));
    options.piecesAreParts = text("--pieces") == "parts";
    if (options.piecesAreParts) options.tray = emptyTray(kSquares);
    if (pieceOrder()) {
        options.trayOn = [order = pieceOrder(), like = emptyTray(kSquares)](Grid grid) {
            const Result<PieceOrder::Filled> filled = order->fill({{}, like.flips, like.turns, grid});
            return filled ? std::optional(filled->tray) : std::nullopt;
        };
    }
    if (!options.everyCase) options.caseNumber = whole("--case", 1, kMaxCases, 0);
    if (has("--free") && options.free.empty()) reject(tr("--free takes the symbols of the free cells"));
    return options;
}

void Arguments::tellNotes(const Source& read) const {
    const std::string name = displayName(text("SOURCE"));
    std::string note = read.notes.empty() ? "" : read.notes.front();
    if (read.guessed && !has("--invert")) note += "; --invert turns that around";
    if (read.caseCount > 1 && !has("--case")) {
        const Board& board = read.document.subject.board();
        if (note.empty() && board.area() > 0) note = english(noteOn(board));
        note += tr("%1there are %2 cases and this is case %3; --case picks one, or all")
                    .arg(note.empty() ? "" : "; ", numeral(read.caseCount), numeral(read.caseNumber))
                    .toStdString();
    } else if (read.caseCount > 1 && !note.empty()) {
        note = tr("case %1 of %2: ").arg(numeral(read.caseNumber), numeral(read.caseCount)).toStdString() + note;
    }
    if (!note.empty()) std::cerr << name << ": note: " << note << '\n';
    constexpr std::size_t kMostFaults = 20;
    for (const Error& fault : std::span(read.faults).first(std::min(read.faults.size(), kMostFaults)))
        std::cerr << fault.message(name) << '\n';
}

Source Arguments::source() const {
    Source read = orExit(loadSource(text("SOURCE"), sourceOptions()), displayName(text("SOURCE")));
    tellNotes(read);
    return read;
}

Subject Arguments::subjectOf(Source read) const {
    const std::string name = displayName(text("SOURCE"));
    // A fault in the list comes before those that follow from it.
    (void)tray(read.document.subject.board().grid());
    // An answer about the cells that the faults leave free would be about another question.
    if (!read.faults.empty()) {
        QString message = tr("%1: this tiling has pieces that are not allowed").arg(toQString(name));
        if (read.drawnShapes.count() > 0)
            message += tr("; --pieces '%1' allows them").arg(toQString(pieces::listOf(read.drawnShapes)));
        throw Exit{kBadInput, message.toStdString()};
    }
    if (read.document.subject.drawing() != nullptr) return std::move(read.document.subject);
    return boardSubject(orExit(boardOf(read.document.subject), name));
}

Subject Arguments::subject() const {
    return subjectOf(source());
}

void Arguments::forEachCase(const std::function<void(Subject, int)>& answer) const {
    Source first = orExit(loadSource(text("SOURCE"), optionsForCases()), displayName(text("SOURCE")));
    std::vector<Source> all = std::move(first.laterCases);
    all.insert(all.begin(), std::move(first));
    for (Source& each : all) {
        tellNotes(each);
        const int number = text("--case") == "all" ? each.caseNumber : 0;
        answer(subjectOf(std::move(each)), number);
    }
}

Board Arguments::board() const {
    Subject read = subject();
    if (const Grid grid = read.board().grid(); !grid.hasDominoes())
        reject(tr("this command is for dominoes on squares and lozenges on triangles, and this board is of %1; count, "
                  "list and analyze take any grid")
                   .arg(toQString(nameOf(grid))));
    if (hasTray(read)) reject(tr("this command is for dominoes, but the document has other pieces"));
    return std::move(read.drawing()->board);
}

Job terminalJob(const QString& doing) {
    if (isatty(fileno(stderr)) == 0) return {};
    struct Line {
        QElapsedTimer clock;
        int shown = -1;
        ~Line() {
            if (shown >= 0) std::cerr << "\r\x1b[K";
        }
    };
    auto line = std::make_shared<Line>();
    line->clock.start();
    return {{}, [line, label = doing.toStdString()](double share) {
                const auto percent = static_cast<int>(share * 100);
                if (percent == line->shown || line->clock.elapsed() < 300) return;
                line->shown = percent;
                std::cerr << "\r\x1b[K" << label << ": " << percent << "% (Ctrl-C stops)";
            }};
}

} // namespace dominoscope::app
