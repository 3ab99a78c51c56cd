#include "app/output/figures/tex_text.h"

#include "app/paint/plain_math.h"

#include <map>

namespace dominoscope::app {

QString escapedForTex(const QString& text) {
    static const std::map<char32_t, const char*> kSpellings{
        {'\\', R"(\textbackslash{})"},
        {'{', R"(\{)"},
        {'}', R"(\})"},
        {'$', R"(\symbol{36})"},
        {'&', R"(\&)"},
        {'#', R"(\#)"},
        {'%', R"(\%)"},
        {'_', R"(\texttt{\symbol{95}})"},
        {'^', R"(\texttt{\symbol{94}})"},
        {'~', R"(\texttt{\symbol{126}})"},
        {'"', R"(\texttt{\symbol{34}})"},
        {'`', R"(\texttt{\symbol{18}})"},
        {'<', R"(\textless{})"},
        {'>', R"(\textgreater{})"},
        {'|', R"(\textbar{})"},
        {'-', "-{}"},
        {'\'', "'{}"},
        {U'▲', R"($\ifdefined\blacktriangle\blacktriangle\else\triangle\fi$)"},
        {U'★', R"($\ifdefined\bigstar\bigstar\else\star\fi$)"},
        {U'○', R"($\circ$)"},
        {U'✓', R"($\ifdefined\checkmark\checkmark\else\surd\fi$)"},
        {U'✕', R"($\times$)"},
        {U'−', "$-$"},
        {U'…', R"(\dots{})"},
        // LaTeX's own spellings of these take a font that many systems have only as bitmaps.
        {U'°', R"($^\circ$)"},
        {U'÷', R"($\div$)"},
        {U'µ', R"($\mu$)"},
        {U'¬', R"($\neg$)"},
        {U'•', R"($\bullet$)"},
        {U'↑', R"($\uparrow$)"},
        {U'↓', R"($\downarrow$)"},
        {U'§', R"($\mathsection$)"},
        {U'†', R"($\dagger$)"},
        {U'ª', R"(\textsuperscript{a})"},
        {U'º', R"(\textsuperscript{o})"},
        {U'¼', R"($\frac14$)"},
        {U'½', R"($\frac12$)"},
        {U'¾', R"($\frac34$)"},
        {U'«', R"($\scriptstyle\ll$)"},
        {U'»', R"($\scriptstyle\gg$)"},
        {U'¡', R"(\textexclamdown{})"},
        {U'¿', R"(\textquestiondown{})"},
        {U'\u00a0', "~"},
        {U'\u202f', R"(\,)"},
        {U'–', "--"},
        {U'—', "---"},
        {U'’', "'{}"},
        {U'‘', "`{}"},
        {U'“', "``"},
        {U'”', "''"}};
    // Those that LaTeX reads, and can put together from its first fonts.
    static const QString kAccented = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõ"
                                     "öøùúûüýÿĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİıĲĳ"
                                     "ĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭ"
                                     "ŮůŰűŴŵŶŷŸŹźŻżŽžǄǅǆǇǈǉǊǋǌǍǎǏǐǑǒǓǔǢǣǦǧǨǩǰǴǵȘșȚțȲȳȷḂḃ"
                                     "ḍḞḟḠḡḥḰḱḷṃṅṇṛṣṭẎẏẐẑẞỲỳ";
    QString tex;
    for (const char32_t each : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        const QString character = QString::fromUcs4(&each, 1);
        if (const auto spelling = kSpellings.find(each); spelling != kSpellings.end())
            tex += spelling->second;
        else if (const QString math = each > 0x7f ? texOfSign(character) : QString(); !math.isEmpty())
            tex += "$" + math + "$";
        else if (each > 0x7f && !kAccented.contains(character))
            tex += R"(\ifdefined\Umathchar )" + character + R"(\else{[U+)" +
                   QString::number(each, 16).toUpper().rightJustified(4, '0') + R"(]}\fi{})";
        else if (each >= 0x20 && each != 0x7f)
            tex += character;
    }
    return tex;
}

} // namespace dominoscope::app
