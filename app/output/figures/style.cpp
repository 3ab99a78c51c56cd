#include "app/output/figures/style.h"

#include "app/language/phrases.h"
#include "core/document/document_json.h"

namespace dominoscope::app {

namespace {
constexpr const char* kStyleFormat = "dominoscope-style";
}

Result<void> Style::setColor(const QString& role, const QString& color) {
    if (!base->role(role).isValid()) {
        QStringList known;
        for (const auto& each : base->roles())
            known << each.first;
        return refuse(tr("there is no role \"%1\"; there are: %2").arg(role, known.join(", ")).toStdString());
    }
    const QColor value = QColor::fromString(color);
    if (!value.isValid() || value.alpha() < 255)
        return refuse(tr("\"%1\" is not a color; write #rrggbb, or a name such as teal").arg(color).toStdString());
    colors[role] = value.rgb();
    return {};
}

QStringList themeNames() {
    QStringList names;
    for (const Theme* theme : themes())
        names << theme->name;
    return names;
}

std::string writeStyle(const Style& style) {
    Json json{{"format", kStyleFormat},
              {"version", 1},
              {"theme", style.base->name.toStdString()},
              {"corners", style.linework.square ? "square" : "round"},
              {"line_weight", style.linework.weight},
              {"colors", Json::object()}};
    for (const auto& entry : style.colors)
        json["colors"][entry.first.toStdString()] = QColor(entry.second).name().toStdString();
    return writeJson(json);
}

Result<Style> readStyle(std::string_view text) {
    const Result<Json> json = parseVersioned(text, kStyleFormat, 1);
    if (!json) return failureOf(json);
    std::optional<Error> error;
    const FieldReader fields(text, *json, error);
    const QString theme = toQString(fields.text("theme", "light"));
    if (!themeNames().contains(theme))
        fields.complain("theme", say("%1 must be one of %2", {verbatim(themeNames().join(", ").toStdString())}));
    const std::string corners = fields.text("corners", "round");
    if (corners != "round" && corners != "square") fields.complain("corners", say("%1 must be round or square"));
    Style style{&themeNamed(theme),
                {},
                {corners == "square", fields.real("line_weight", kLeastLineWeight, kMostLineWeight, 1)}};
    const FieldReader colors = fields.object("colors");
    for (const auto& entry : colors.json().items()) {
        const Result<void> set = style.setColor(toQString(entry.key()), toQString(colors.text(entry.key().c_str())));
        if (!set) colors.complain(entry.key(), say("%1 cannot be used: %2", {set.error().why()}));
    }
    if (error) return Failure(*error);
    return style;
}

} // namespace dominoscope::app
