#include "app/paint/prose.h"

#include "app/paint/plain_math.h"

#include <QRegularExpression>

#include <functional>

namespace dominoscope::app {

namespace {

using TakePart = std::function<void(const QString& part)>;

void splitAtFormulas(const QString& prose, const TakePart& words, const TakePart& formula) {
    // The limit keeps a formula's nesting shallow.
    static const QRegularExpression kFormula(R"((?<!\\)\$(?![\s$])([^$\n]{1,400})(?<![\s\\])\$(?!\d))");
    qsizetype done = 0;
    for (QRegularExpressionMatchIterator each = kFormula.globalMatch(prose); each.hasNext();) {
        const QRegularExpressionMatch match = each.next();
        words(prose.mid(done, match.capturedStart() - done).replace("\\$", "$"));
        formula(match.captured(1).simplified());
        done = match.capturedEnd();
    }
    words(prose.mid(done).replace("\\$", "$"));
}

void addRun(std::vector<TextRun>& runs, const TextRun& run) {
    if (run.text.isEmpty()) return;
    if (!runs.empty() && runs.back().level == run.level && runs.back().isVariable == run.isVariable)
        runs.back().text += run.text;
    else
        runs.push_back(run);
}

void addFormula(std::vector<TextRun>& runs, QStringView rest, TextRun::Level level) {
    static const QRegularExpression kUpright(R"(^\\(text|mathrm|log|max|min|det|bmod)(?![a-z]))");
    for (bool upright = false; !rest.isEmpty();) {
        if (level == TextRun::Level::Line && (rest.front() == '_' || rest.front() == '^')) {
            const auto script = rest.front() == '_' ? TextRun::Level::Lowered : TextRun::Level::Raised;
            const QStringView from = rest = rest.mid(1).trimmed();
            (void)takeMathAtom(rest);
            addFormula(runs, from.chopped(rest.size()), script);
            continue;
        }
        upright = upright || kUpright.match(rest.left(8).toString()).hasMatch();
        const QString atom = takeMathAtom(rest);
        for (const QChar each : atom) {
            const bool isVariable = !upright && (each.isLower() || each.isUpper()) && each.unicode() < 0x400;
            addRun(runs, {each == ' ' ? QChar(QChar::Nbsp) : each, level, isVariable});
        }
        // \text gives nothing itself, and its words come next.
        upright = upright && atom.isEmpty();
    }
}

} // namespace

std::vector<TextRun> runsOf(const QString& prose) {
    std::vector<TextRun> runs;
    splitAtFormulas(
        prose, [&](const QString& words) { addRun(runs, {words}); },
        [&](const QString& formula) { addFormula(runs, formula, TextRun::Level::Line); });
    return runs;
}

QString htmlOf(const QString& prose) {
    QString html;
    for (const TextRun& run : runsOf(prose)) {
        QString part = run.text.toHtmlEscaped().replace('\n', "<br>");
        if (run.isVariable) part = "<i>" + part + "</i>";
        if (run.level == TextRun::Level::Lowered) part = "<sub>" + part + "</sub>";
        if (run.level == TextRun::Level::Raised) part = "<sup>" + part + "</sup>";
        html += part;
    }
    return html.remove("</sub><sub>").remove("</sup><sup>");
}

QString plainOf(const QString& prose) {
    QString text;
    splitAtFormulas(
        prose, [&](const QString& words) { text += words; },
        [&](const QString& formula) { text += plainMath(formula); });
    return text;
}

} // namespace dominoscope::app
