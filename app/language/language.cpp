#include "app/language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

#include <cstdlib>
#include <memory>
#include <mutex>

namespace dominoscope::app {

namespace {

constexpr const char* kEnglish = "en";
constexpr const char* kBuiltInFolder = ":/languages";

/// Qt 6.12's own gives no translation while another thread is asking it.
class SharedTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* sense, int count) const override {
        const std::scoped_lock lock(mutex_);
        return QTranslator::translate(context, text, sense, count);
    }

private:
    mutable std::mutex mutex_;
};

/// A class's `tr` asks under the name of the class, or of its base. All of those find the program's one context.
class Catalog final : public SharedTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* sense, int count) const override {
        return SharedTranslator::translate(kProgramContext, text, sense, count);
    }
    [[nodiscard]] QString within(const char* context, const char* text) const {
        return SharedTranslator::translate(context, text, nullptr, -1);
    }
};

struct Speech {
    QString code = kEnglish;
    QLocale locale{QLocale::English, QLocale::UnitedStates};
    /// Qt keeps them while the application lasts. Null in English.
    Catalog* catalog = nullptr;
    QTranslator* ofQt = nullptr;
};

Speech& speech() {
    static Speech now;
    return now;
}

QString catalogName(const QString& code) {
    return "dominoscope_" + code + ".qm";
}

} // namespace

QString ownLanguagesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Dominoscope/languages";
}

QStringList languages() {
    QStringList codes{kEnglish};
    for (const QString& folder : {QString(kBuiltInFolder), ownLanguagesFolder()}) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({catalogName("*")}, QDir::Files))
            codes << file.completeBaseName().section('_', 1);
    }
    codes.removeDuplicates();
    return codes;
}

QString nameOfLanguage(const QString& code) {
    if (code == kEnglish) return "English";
    // Qt's own name for a language may name a country too, so the translation gives it.
    QTranslator file;
    const bool loaded =
        file.load(catalogName(code), ownLanguagesFolder()) || file.load(catalogName(code), kBuiltInFolder);
    const QString name = loaded ? file.translate(kProgramContext, "English", "the name of this language") : QString();
    return name.isEmpty() ? code : name;
}

QString languageFor(const QLocale& locale) {
    const QStringList known = languages();
    for (QString wanted : locale.uiLanguages()) {
        wanted.replace('-', '_');
        for (const QString& code : {wanted, wanted.section('_', 0, 0)}) {
            if (known.contains(code)) return code;
        }
    }
    return kEnglish;
}

bool speak(const QString& code) {
    if (!languages().contains(code)) return false;
    Speech next{code};
    if (code != kEnglish) {
        auto catalog = std::make_unique<Catalog>();
        if (!catalog->load(catalogName(code), ownLanguagesFolder()) &&
            !catalog->load(catalogName(code), kBuiltInFolder))
            return false;
        const QLocale named(code);
        next.locale = QLocale::system().language() == named.language() ? QLocale::system() : named;
        QLocale::setDefault(next.locale);
        next.catalog = catalog.release();
        next.catalog->setParent(QCoreApplication::instance());
        QCoreApplication::installTranslator(next.catalog);
        // For the buttons and file dialogs that Qt words itself.
        next.ofQt = new SharedTranslator(QCoreApplication::instance());
        if (next.ofQt->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(next.ofQt);
    }
    delete speech().catalog;
    delete speech().ofQt;
    speech() = next;
    return true;
}

QString spokenLanguage() {
    return speech().code;
}

QLocale spokenLocale() {
    return speech().locale;
}

QString translationOf(const char* context, const char* text) {
    return speech().catalog == nullptr ? QString() : speech().catalog->within(context, text);
}

QString translationOf(std::int64_t count, const char* one, const char* several) {
    if (speech().catalog == nullptr) return {};
    // Qt takes an int. No language's rule looks at more than the last digits, and at whether there are others.
    constexpr std::int64_t kBillion = 1'000'000'000;
    const std::int64_t last = std::abs(count % kBillion) + (count / kBillion == 0 ? 0 : kBillion);
    return speech().catalog->translate(kProgramContext, several, one, static_cast<int>(last));
}

} // namespace dominoscope::app
