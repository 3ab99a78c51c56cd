#include "core/document/source.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/editing.h"
#include "core/document/constructions.h"
#include "core/document/drawn_pieces.h"
#include "core/document/named_boards.h"
#include "core/document/text_kind.h"
#include "core/formats/grid_reading.h"
#include "core/formats/other_tools.h"
#include "core/formats/reading_note.h"
#include "core/formats/tray_file.h"
#include "core/problems/catalog/catalog.h"
#include "core/problems/coloring/coloring_format.h"
#include "core/problems/input_reader.h"

namespace dominoscope {

namespace {

Source sourceOf(Subject subject) {
    return {{std::move(subject)}, {}, false, false};
}

/// Enough of a text to tell its kind, so that telling it takes no longer for a huge one.
std::string_view startOf(std::string_view text) {
    return text.substr(0, std::size_t{1} << 20U);
}

bool isSavedDocument(std::string_view text) {
    const std::optional<Span> first = InputReader(startOf(text)).row();
    return first && first->text.starts_with('{') && text.find("\"format\"") != std::string_view::npos &&
           text.find("\"dominoscope") != std::string_view::npos;
}

Result<Source> savedSource(std::string_view text, int caseNumber) {
    Result<Document> document = readDocument(text);
    if (!document) return failureOf(document);
    Subject& subject = document->subject;
    if (caseNumber != 0 && caseNumber != subject.judgeCase().number) {
        Result<Subject> other = otherCase(subject, caseNumber);
        if (!other) return failureOf(other);
        subject = std::move(*other);
    }
    return Source{std::move(*document), {}, false, true};
}

Result<Source> boardSource(std::vector<BoardReading> readings, const SourceOptions& options) {
    const auto count = static_cast<int>(readings.size());
    const auto caseOf = [&](int number) {
        Source source = sourceOfReading(std::move(readings[number - 1]), options);
        source.caseNumber = number;
        source.caseCount = count;
        return source;
    };
    return checkCaseNumber(std::max(options.caseNumber, 1), count).map([&] {
        Source source = caseOf(std::max(options.caseNumber, 1));
        for (int number = 2; number <= count && options.everyCase; ++number)
            source.laterCases.push_back(caseOf(number));
        return source;
    });
}

Source sourceOfParts(BoardAndPieces drawn) {
    return sourceOfReading(std::move(drawn.reading), {.tray = std::move(drawn.tray)});
}

/// Two rooms of one size are a board, and so are the cells of a chessboard. Where dots are plainly its free cells, a
/// few holes add up by chance.
bool isLikelyPuzzle(const BoardAndPieces& drawn, bool isPlainBoard) {
    constexpr int kLeastCells = 10;
    const std::vector<pieces::Piece>& all = drawn.tray.pieces;
    const bool hasSingle =
        std::any_of(all.begin(), all.end(), [](const pieces::Piece& piece) { return piece.size() == 1; });
    if (!drawn.addsUp || (all.size() == 1 && (all[0].least == 1 || hasSingle))) return false;
    return !isPlainBoard || (!hasSingle && drawn.reading.board.count(Square::Free) >= kLeastCells);
}

/// Notices a board that is drawn with its pieces. What is no board otherwise is read so.
Result<Source> boardsOrParts(Result<std::vector<BoardReading>> boards, std::string_view text,
                             const BoardOptions& reading, const SourceOptions& options) {
    constexpr std::size_t kLongestPuzzle = 1 << 13;
    const bool mayHoldPieces = text.size() <= kLongestPuzzle && !options.tray && !options.trayOn &&
                               !reading.partsDrawings && options.free.empty() && options.blocked.empty();
    Result<BoardAndPieces> drawn = mayHoldPieces ? readBoardAndPieces(text, reading, {}) : Failure(Error());
    const bool holdsPieces = drawn && isLikelyPuzzle(*drawn, boards && !boards->front().guessed && boards->size() == 1);
    if (!boards && holdsPieces) return sourceOfParts(std::move(*drawn));
    if (!boards) return Failure(withAdviceOnPieces(boards.error(), text, options.grid));
    if (holdsPieces) {
        BoardReading& first = boards->front();
        first.remarks.push_back(say("it looks like a board and its pieces, and --pieces parts reads it so"));
        first.notes = {english(noteOn(first.board, first.remarks))};
    }
    return boardSource(std::move(*boards), options).map([&](Source source) {
        source.holdsPieces = holdsPieces;
        return source;
    });
}

/// The board of each case of a subject's judge input, from one reading of it.
Result<std::vector<Board>> boardsOfCases(const Subject& subject) {
    if (subject.is<ColoringBoard>()) return coloring::readInput(subject.judgeCase().input.view());
    if (const Result<Board> first = boardOf(subject); !first) return failureOf(first);
    const JudgedAnswer& judged = *subject.as<JudgedAnswer>();
    return reportOn(judged).map([&](const Report& report) {
        std::vector<Board> boards;
        boards.reserve(report.cases.size());
        for (const CaseReport& each : report.cases)
            boards.push_back(*findProblem(judged.problem)->boardIn(each.answer));
        return boards;
    });
}

Result<Source> withJudgeCases(Result<Source> source, const SourceOptions& options) {
    if (!source) return source;
    source->caseNumber = source->document.subject.judgeCase().number;
    source->caseCount = source->document.subject.judgeCase().count;
    if (!options.everyCase || source->caseCount == 1) return source;
    return boardsOfCases(source->document.subject).map([&](std::vector<Board> boards) {
        for (int number = 2; number <= std::ssize(boards); ++number) {
            Source& later = source->laterCases.emplace_back(sourceOf(boardSubject(std::move(boards[number - 1]))));
            later.caseNumber = number;
            later.caseCount = source->caseCount;
        }
        return std::move(*source);
    });
}

template <class Test>
const Problem* firstProblemThat(Test test) {
    const auto found = std::find_if(problems().begin(), problems().end(), test);
    return found == problems().end() ? nullptr : *found;
}

} // namespace

bool isSourceName(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon != std::string_view::npos &&
           (isBoardName(text.substr(0, colon)) || findProblem(text.substr(0, colon)) != nullptr);
}

Result<Source> namedSource(std::string_view name, const SourceOptions& options) {
    if (!isSourceName(name)) return refuse(say("this is not the name of a board or a construction"));
    if (const Result<void> known = checkCaseNumber(std::max(options.caseNumber, 1), 1); !known) return failureOf(known);
    if (!options.free.empty() || options.cellSize != 0)
        return refuse(say("--free and --cell-size say how to read a file, and this is a name"));
    if (!options.blocked.empty() || options.piecesAreParts)
        return refuse(say("--blocked and --pieces parts say how to read a file, and this is a name"));
    const std::string_view word = name.substr(0, name.find(':'));
    const std::string_view parameter = name.substr(word.size() + 1);
    if (findProblem(word) != nullptr) {
        if (options.grid.value_or(kSquares) != kSquares) return refuseNameOn(*options.grid, word);
        Result<Source> source = namedSubject(word, parameter, options.seed).map(sourceOf);
        if (source && source->document.subject.is<ColoringBoard>()) source->document.view.seed = options.seed;
        return source;
    }
    return namedBoard(word, parameter, options.grid).map([&](Board board) {
        return sourceOfReading({options.invert ? inverted(std::move(board)) : std::move(board)}, options);
    });
}

const Problem* problemOfInput(std::string_view text) {
    return firstProblemThat([&](const Problem* problem) { return problem->resemblesInput(startOf(text)); });
}

const Problem* problemOfAnswer(std::string_view text) {
    // Many answers start with rows of dots, so those that are plain boards come last.
    for (const bool boards : {false, true}) {
        const auto fits = [&](const Problem* problem) {
            return problem->answersAreBoards() == boards && problem->resemblesAnswer(startOf(text));
        };
        if (const Problem* problem = firstProblemThat(fits)) return problem;
    }
    return nullptr;
}

Result<Source> readSource(std::string text, const SourceOptions& options) {
    if (options.cellSize != 0) return refuse(say("--cell-size is for a picture of a board, and this is not one"));
    const int caseNumber = options.everyCase ? 1 : options.caseNumber;
    if (isSavedDocument(text)) {
        if (!options.free.empty()) return refuse(say("--free is for rows of symbols, and this is a saved document"));
        if (!options.blocked.empty() || options.piecesAreParts)
            return refuse(say("--blocked and --pieces parts are for rows of symbols, and this is a saved document"));
        return withJudgeCases(savedSource(text, caseNumber), options).and_then([&](Source saved) -> Result<Source> {
            const Grid grid = saved.document.subject.board().grid();
            if (options.grid.value_or(grid) == grid) return saved;
            return refuse(say("a saved document keeps its grid, which here is %1", {asIs(nameOf(grid))}));
        });
    }
    const BoardOptions reading{options.invert, options.free, caseNumber != 0, options.grid, options.blocked};
    if (options.piecesAreParts) {
        return checkCaseNumber(std::max(caseNumber, 1), 1)
            .and_then([&] { return readBoardAndPieces(text, reading, options.tray.value_or(pieces::Tray())); })
            .map(sourceOfParts);
    }
    Result<std::vector<BoardReading>> boards = readBoards(text, reading);
    const auto asBoards = [&] { return boardsOrParts(std::move(boards), text, reading, options); };
    if (!options.free.empty() || !options.blocked.empty() || options.grid.value_or(kSquares) != kSquares ||
        gridLineIn(text) || !refuseOtherTools(text))
        return asBoards();

    const BoardReading* first = boards ? &boards->front() : nullptr;
    const bool isBits = first != nullptr ? first->isBits : resemblesBitRows(startOf(text));
    const Problem* answered = problemOfAnswer(text);
    if (const Problem* problem = isBits ? nullptr : problemOfInput(text)) {
        const SharedText shared(std::move(text));
        Result<Subject> input = caseSubject(problem->name(), shared, std::max(caseNumber, 1));
        if (input) return withJudgeCases(sourceOf(std::move(*input)), options);
        const Error& fault = input.error();
        // A column of numbers is no board. If neither reading works, the one that got further names the fault.
        const bool isBoard = first != nullptr ? first->board.columns() > 1 && answered == nullptr
                                              : !fault.pastLimit && boards.error().line > fault.line;
        if (isBoard && fault.line > 0) return boardsOrParts(std::move(boards), shared.view(), reading, options);
        return Failure(withAdviceOnPieces(fault, shared.view(), options.grid));
    }
    const auto outranksBoard = [&](const Problem& problem) {
        if (first == nullptr) return !isBits;
        return problem.name() == Castle::kKind ? isCastleRatherThan(*first, startOf(text))
                                               : isPaintingRatherThanBoard(startOf(text));
    };
    if (answered != nullptr && !answered->answersAreBoards() && outranksBoard(*answered))
        return withJudgeCases(answerSubject({}, SharedText(std::move(text)), caseNumber).map(sourceOf), options);
    return asBoards();
}

Result<Subject> otherCase(Subject subject, int caseNumber) {
    if (const Result<void> known = checkCaseNumber(caseNumber, subject.judgeCase().count); !known)
        return failureOf(known);
    if (auto* answer = subject.as<JudgedAnswer>())
        answer->judgeCase.number = caseNumber;
    else if (subject.judgeCase().count > 1)
        return caseSubject(subject.kind(), subject.judgeCase().input, caseNumber);
    return subject;
}

Result<Report> reportOn(const JudgedAnswer& judged, const Job& job) {
    const Problem* problem = findProblem(judged.problem);
    if (problem == nullptr) return refuse(say("the problem must be %1", {asIs(problemNames())}));
    const std::string_view answer = judged.text.view();
    if (!judged.judgeCase.input.empty()) return problem->check(judged.judgeCase.input.view(), answer, job);
    return problem->inputOf(answer).and_then(
        [&](const std::string& input) { return problem->check(input, answer, job); });
}

Result<Subject> answerSubject(SharedText input, SharedText answer, int caseNumber, const Job& job,
                              std::vector<Error>* warnings) {
    // Two problems may take the same input, and then the answer tells which is meant.
    const Problem* problem = problemOfAnswer(answer.view());
    if (const Problem* asked = problemOfInput(input.view());
        asked != nullptr && (problem == nullptr || !problem->resemblesInput(startOf(input.view()))))
        problem = asked;
    if (problem == nullptr)
        return refuse(input.empty() ? say("this is not an answer of %1", {asIs(problemNames())})
                                    : say("this is not a judge input of %1", {asIs(problemNames())}),
                      1, 1);
    JudgedAnswer judged{std::string(problem->name()), std::move(answer), {std::move(input)}};
    const Result<Report> report = reportOn(judged, job);
    if (!report) return failureOf(report);
    if (warnings != nullptr) warnings->insert(warnings->end(), report->warnings.begin(), report->warnings.end());
    const int count = judged.judgeCase.count = static_cast<int>(report->cases.size());
    return otherCase({std::move(judged)}, caseNumber != 0 ? caseNumber : report->firstFailure() % count + 1);
}

Result<Board> boardOf(const Subject& subject) {
    if (const Drawing* drawing = subject.drawing()) return drawing->board;
    const auto* judged = subject.as<JudgedAnswer>();
    if (judged != nullptr) {
        const Result<Report> report = reportOn(*judged);
        if (!report) return failureOf(report);
        const int number = judged->judgeCase.number;
        if (const Result<void> known = checkCaseNumber(number, std::ssize(report->cases)); !known)
            return failureOf(known);
        if (const Board* board = findProblem(judged->problem)->boardIn(report->cases[number - 1].answer)) return *board;
    }
    return refuse(say("a %1 has no board to tile; give a board such as crazy:6, rect:4x5 or a file",
                      {judged != nullptr ? asIs(judged->problem) : asIs(subject.kind())}));
}

} // namespace dominoscope
