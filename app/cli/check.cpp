#include "app/cli/command.h"
#include "app/cli/fault_listing.h"
#include "app/cli/judge_reports.h"
#include "app/input/reading.h"
#include "core/problems/answer_reader.h"
#include "core/problems/catalog/catalog.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <algorithm>
#include <iostream>
#include <sstream>

namespace dominoscope::app {

namespace {

constexpr int kUnreadableAnswer = 2;
constexpr int kBadCheckInput = 3;

/// Prints the verdict, and gives it with the status of a testlib checker.
Exit judgeAnswer(const Arguments& arguments, const QString& answerPath) {
    const Problem& problem = arguments.problem();
    const QString inputPath = arguments.text("INPUT");
    const std::string answerName = displayName(answerPath);
    if (inputPath == "-" && answerPath == "-")
        arguments.reject(tr("only one of INPUT and ANSWER can be standard input"));
    const std::string input = orExit(readText(inputPath), displayName(inputPath), kBadCheckInput);
    Result<std::string> answer = readBytes(answerPath, false);
    const std::optional<Error> miscoded = answer ? encodingWarningOf(*answer) : std::nullopt;
    answer = std::move(answer).and_then(decodeText);
    // A bad input outranks an unreadable answer, so it is checked either way.
    Report report = orExit(problem.check(input, answer ? std::string_view(*answer) : "", terminalJob(tr("Checking"))),
                           displayName(inputPath), kBadCheckInput);
    if (!answer) {
        if (!arguments.has("--json")) throw Exit{kUnreadableAnswer, answer.error().message(answerName)};
        report.cases.assign(report.cases.size(), {});
        report.cases.front().faults.add({"unreadable_file", true}, {answer.error().line},
                                        [&] { return answer.error().cause; });
    } else if (miscoded) {
        report.warnings.insert(report.warnings.begin(), *miscoded);
    }
    const std::string faults = listFaults(report, answerName);
    const std::string warnings = listWarnings(report, answerName);
    std::cerr << warnings;
    std::cout << (arguments.has("--json") ? faultsAsJson(report).toStdString() : faults);
    return {static_cast<int>(report.judgement()), faults + warnings};
}

/// For a judge that reads its verdict from a file, even when the check fails.
Exit judgeWithoutEnding(const Arguments& arguments, const QString& answerPath) {
    try {
        return judgeAnswer(arguments, answerPath);
    } catch (const Exit& exit) {
        return {exit.status, exit.message + '\n'};
    }
}

bool namesAFolder(const QString& word) {
    return word.endsWith('/') || QFileInfo(word).isDir();
}

/// A problem package's own flags follow the feedback folder, and may begin with a dash.
void dropValidatorFlags(std::vector<std::string>& words) {
    constexpr int kPlaceOfTheFolder = 4;
    int place = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (words[at] == "--testset" || words[at] == "--group") {
            ++at;
        } else if (!words[at].starts_with("--") && ++place == kPlaceOfTheFolder &&
                   namesAFolder(QString::fromLocal8Bit(words[at].c_str()))) {
            const auto isForeign = [](const std::string& word) { return word != "--json"; };
            words.erase(
                std::remove_if(std::next(words.begin(), static_cast<std::ptrdiff_t>(at) + 1), words.end(), isForeign),
                words.end());
        }
    }
}

/// The call is `check PROBLEM INPUT JURY FOLDER`, and any flags of the problem package after it.
int runAsValidator(const Arguments& arguments, const QString& folder) {
    if (!QFileInfo(folder).isDir()) arguments.reject(tr("the feedback folder %1 does not exist").arg(folder));
    const Exit verdict = judgeWithoutEnding(arguments, "-");
    if (verdict.status == kBadCheckInput) std::cerr << verdict.message;
    orExit(writeJudgeMessage(folder, verdict.message), folder.toStdString(), kBadCheckInput);
    return validatorStatusFor(verdict.status);
}

int runCheck(const Arguments& arguments) {
    const QString jury = arguments.text("JURY");
    if (namesAFolder(jury)) return runAsValidator(arguments, jury);
    const QString report = arguments.text("REPORT");
    if (arguments.all("REPORT").size() > 1) arguments.reject(tr("only -appes may follow REPORT"));
    if (report.isEmpty() && arguments.has("--appes")) arguments.reject(tr("-appes needs a REPORT file"));
    if (jury.isEmpty() && report.isEmpty()) return judgeAnswer(arguments, arguments.text("ANSWER")).status;
    for (const char* name : {"INPUT", "ANSWER", "JURY"}) {
        if (QFileInfo(report).isFile() && QFileInfo(report) == QFileInfo(arguments.text(name)))
            arguments.reject(tr("REPORT would replace %1").arg(name));
    }
    // A judge takes the first line of standard error for the verdict, so warnings wait.
    std::ostringstream warnings;
    const Exit verdict = [&] {
        const auto restore = qScopeGuard([before = std::cerr.rdbuf(warnings.rdbuf())] { std::cerr.rdbuf(before); });
        return judgeWithoutEnding(arguments, arguments.text("ANSWER"));
    }();
    if (!report.isEmpty()) {
        orExit(writeTestlibReport(report, arguments.has("--appes"), verdict.status, verdict.message),
               report.toStdString(), kBadCheckInput);
    }
    std::cerr << testlibLineFor(verdict.status, verdict.message) << warnings.str();
    return verdict.status;
}

} // namespace

Command checkCommand() {
    return {"check",
            "Judge an answer: 0 accepted, 1 wrong, 2 unreadable, 3 bad input or call",
            {{"PROBLEM", "", problemNames(), Parameter::Use::Required},
             {"INPUT", "", "The judge input", Parameter::Use::Required},
             {"ANSWER", "", "The answer to judge", Parameter::Use::Required},
             {"JURY", "",
              "The jury's answer, which is not needed. A folder here makes this an output validator: the answer is "
              "standard input, and the exit status 42 or 43"},
             {"REPORT", "", "A file for the verdict, as a testlib checker writes it", Parameter::Use::Repeated},
             {"--json", "", "Print one JSON object"},
             {"--appes", "", "Write REPORT as XML; also spelled -appes"},
             {"--testset", "NAME", "Ignored; Polygon passes it"},
             {"--group", "NAME", "Ignored; Polygon passes it"}},
            runCheck,
            kBadCheckInput,
            false,
            dropValidatorFlags};
}

} // namespace dominoscope::app
