#pragma once

#include <QLocale>
#include <QStringList>

#include <cstdint>

namespace dominoscope::app {

/// The codes of the languages that can be spoken, such as "es", with "en" first. Those are the built-in ones, and each
/// `dominoscope_CODE.qm` in `ownLanguagesFolder`.
[[nodiscard]] QStringList languages();
[[nodiscard]] QString ownLanguagesFolder();
/// In that language itself.
[[nodiscard]] QString nameOfLanguage(const QString& code);
/// The first of a locale's languages that can be spoken, or else English.
[[nodiscard]] QString languageFor(const QLocale& locale);

/// Sets the language for the rest of the run. Tools, stories and formats keep the first names that they were given, so
/// call it before those are used, and after the application is made. False if there is no such language.
[[nodiscard]] bool speak(const QString& code);
[[nodiscard]] QString spokenLanguage();
/// How numbers are written: as on the user's system if that has the spoken language.
[[nodiscard]] QLocale spokenLocale();

/// The context of all the program's own texts. Each lesson has another, and the examples share one.
inline constexpr const char* kProgramContext = "Dominoscope";

/// Empty if the spoken language has no translation of it.
[[nodiscard]] QString translationOf(const char* context, const char* text);
/// In the form that `count` takes.
[[nodiscard]] QString translationOf(std::int64_t count, const char* one, const char* several);

} // namespace dominoscope::app
