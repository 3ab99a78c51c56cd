#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "core/questions/question.h"
#include "core/sizes/rules/family.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <iostream>

namespace dominoscope::app {

namespace {

QString answerableNames() {
    QStringList names;
    for (const Question* question : questions()) {
        if (question->answer != nullptr) names << toQString(question->name);
    }
    return names.join(", ");
}

void printReply(const Question& question, const Reply& reply, Grid grid, bool asJson) {
    QJsonArray cells;
    std::string cellNames;
    for (const Cell cell : reply.cells) {
        const Site site = grid.siteOf(cell);
        QJsonArray place{site.row + 1, site.column + 1};
        if (grid == kCubes) place.prepend(site.layer + 1);
        cells << place;
        cellNames += (cellNames.empty() ? "cells: " : " ") + nameOf(cell, grid);
    }
    const QJsonObject fields{{"question", toQString(question.name)},
                             {"answer", toQString(reply.value)},
                             {"explanation", toQString(english(reply.words))},
                             {"cells", cells}};
    if (asJson)
        std::cout << QJsonDocument(fields).toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        std::cout << reply.value << '\n'
                  << english(reply.words) << '\n'
                  << cellNames << (cellNames.empty() ? "" : "\n");
}

int runAsk(const Arguments& arguments) {
    const Question* question = questionNamed(arguments.text("QUESTION").toStdString());
    if (question == nullptr || question->answer == nullptr)
        arguments.reject(tr("QUESTION must be one of: %1").arg(answerableNames()));
    if (sizes::familyNamed(arguments.text("SOURCE").toStdString()))
        arguments.reject(tr("ask takes one board; the commands sizes and count take a family such as rect:3xN"));
    arguments.forEachCase([&](Subject read, int /*number*/) {
        Subject subject = withTrayFrom(arguments, std::move(read));
        if (!isToBeTiled(subject)) subject = boardSubject(subject.board());
        if (!question->suits(subject))
            arguments.reject(tr("\"%1\" cannot be asked of this board and its pieces").arg(toQString(question->asked)));
        // Of the engines for dominoes, some take no budget, and the others need a moment to say what they have.
        const QString doing = tr("Working it out");
        const Job job = hasTray(subject) ? terminalJob(doing) : timedJob(arguments, doing, 0.5);
        printReply(*question,
                   orExit(question->answer(subject, budgetFrom(arguments), job), displayName(arguments.text("SOURCE"))),
                   subject.board().grid(), arguments.has("--json"));
    });
    return 0;
}

} // namespace

Command askCommand() {
    std::vector<Parameter> parameters = withSource(withPieces({{"--json", "", "Print the answer as JSON"}}));
    parameters.insert(parameters.begin(), {"QUESTION", "", answerableNames().toStdString(), Parameter::Use::Required});
    return {"ask", "Answer one of the window's questions about a board, in short", parameters, runAsk};
}

} // namespace dominoscope::app
