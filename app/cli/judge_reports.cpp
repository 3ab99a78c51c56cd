#include "app/cli/judge_reports.h"

#include "app/language/phrases.h"

#include <QDir>
#include <QFile>

#include <array>

namespace dominoscope::app {

namespace {

/// A judge may hold the file open, or let its checker write to nothing else in the folder.
Result<void> writeInPlace(const QString& path, const std::string& bytes) {
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes))
        return {};
    return refuse(tr("cannot be written (%1)").arg(file.errorString()).toStdString());
}

} // namespace

std::string testlibLineFor(int status, const std::string& message) {
    return std::array{"ok ", "wrong answer ", "wrong output format ", "FAIL "}.at(status) +
           message.substr(0, message.find('\n')) + '\n';
}

Result<void> writeTestlibReport(const QString& path, bool asXml, int status, const std::string& message) {
    const QString text = toQString(message).trimmed();
    if (!asXml) return writeInPlace(path, text.toStdString());
    // The encoding is testlib's. ASCII is right in it, and in whatever else a judge assumes.
    std::string xml = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")";
    xml.append(std::array{"accepted", "wrong-answer", "presentation-error", "fail"}.at(status)).append("\">");
    for (const char32_t code : text.toHtmlEscaped().replace('\n', "; ").toUcs4()) {
        if (code < 0x7F || code == 0xFFFE || code == 0xFFFF)
            xml += code >= ' ' && code < 0x7F ? static_cast<char>(code) : '.';
        else
            xml.append("&#").append(std::to_string(code)).append(";");
    }
    return writeInPlace(path, xml + "</result>\n");
}

Result<void> writeJudgeMessage(const QString& folder, const std::string& message) {
    return writeInPlace(QDir(folder).filePath("judgemessage.txt"), message);
}

int validatorStatusFor(int status) {
    return std::array{42, 43, 43, status}.at(status);
}

} // namespace dominoscope::app
