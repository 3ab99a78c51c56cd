#pragma once

#include "app/language/phrases.h"
#include "core/basics/job.h"
#include "core/document/document.h"

#include <functional>
#include <vector>

namespace dominoscope::app {

/// Something that a scene lets the user set. The side panel, the menus and the command line all offer these.
struct Control {
    enum class Kind : std::uint8_t { Toggle, Choice, Number, Button };
    /// Where it stands in the panel: above the verdict, below it, or among the overlays. `Hand` is for what a tool
    /// holds, and is offered in a lesson's task too.
    enum class Group : std::uint8_t { Subject, Story, Show, Hand };
    struct Option {
        std::string value;
        QString label;
        /// The group that it is listed in, if the list has groups.
        QString heading = {};
        friend bool operator==(const Option&, const Option&) = default;
    };
    using Change = std::function<Result<Document>(Document document, int value, const Job& job)>;

    Kind kind = Kind::Toggle;
    Group group = Group::Show;
    std::string key;
    QString label;
    QString tip;
    /// The default of a setting; the present value where there is a `change`.
    std::string value = {};
    std::vector<Option> options = {};
    int least = 0;
    int most = 0;
    /// Where a slider ends; 0 for none.
    int sliderEnd = 0;
    /// Shown in place of the least number.
    QString leastLabel = {};
    /// A key that presses a button while the figure has the keyboard, such as "R".
    QString shortcut = {};
    /// Makes it more than a setting. It runs off the GUI thread, with a number or a choice's index. In the group
    /// `Subject` it gives another thing to look at; elsewhere it edits this one, and can be undone.
    Change change = {};
    /// The name of the menu entry that a button stands for, in place of a `change`.
    QString entry = {};

    [[nodiscard]] static Control toggle(const Setting<bool>& setting, const QString& label, const QString& tip);
    /// Where the setting has no default, it is the first option.
    [[nodiscard]] static Control choice(const Setting<std::string>& setting, const QString& label, const QString& tip,
                                        std::vector<Option> options);
    [[nodiscard]] static Control number(const Setting<int>& setting, const QString& label, const QString& tip,
                                        int least, int most, int sliderEnd = 0);
    /// A number that is not a setting, and needs `editing`.
    [[nodiscard]] static Control amount(std::string key, const QString& label, const QString& tip, int value, int least,
                                        int most, int sliderEnd = 0);
    [[nodiscard]] static Control button(std::string key, const QString& label, const QString& tip, Change change);
    [[nodiscard]] static Control menuButton(const QString& entry, const QString& label, const QString& tip);

    [[nodiscard]] Control in(Group place) &&;
    /// This scene's own default.
    template <class Value>
    [[nodiscard]] Control usually(const Value& usual) && {
        value = settingText(usual);
        return std::move(*this);
    }
    [[nodiscard]] Control onKey(const QString& keys) &&;
    [[nodiscard]] Control editing(Change edit) &&;

    [[nodiscard]] bool accepts(const std::string& text) const;
    /// "on or off", "1 to 6": for messages.
    [[nodiscard]] QString acceptedValues() const;
};

[[nodiscard]] const Control* findControl(const std::vector<Control>& controls, std::string_view key);

/// A view's settings, with a scene's defaults for those that are absent or make no sense.
class Options {
public:
    Options(Settings settings, const std::vector<Control>& controls);

    template <class Value>
    [[nodiscard]] Value operator[](const Setting<Value>& setting) const {
        return setting.in(settings_);
    }
    [[nodiscard]] const Settings& all() const { return settings_; }
    /// What one of the scene's controls shows.
    [[nodiscard]] const std::string& valueOf(const Control& control) const { return settings_.at(control.key); }

private:
    Settings settings_;
};

} // namespace dominoscope::app
