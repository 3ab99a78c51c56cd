#pragma once

#include "core/teaching/rules.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

#include <cstdint>
#include <optional>
#include <vector>

namespace dominoscope::app {

/// Practice or homework, and what is offered there: for a lesson, or for a page that may go by its lesson.
class RulesForm : public QWidget {
    Q_OBJECT
public:
    enum class Scope : std::uint8_t { Lesson, Page };

    explicit RulesForm(Scope scope);

    /// Nothing for a page that goes by `lessons`.
    void setRules(const std::optional<Rules>& rules, const Rules& lessons = {});

signals:
    void edited(const std::optional<dominoscope::Rules>& rules);

private:
    [[nodiscard]] Rules shownRules() const;

    QComboBox* mode_;
    QWidget* details_;
    std::vector<std::pair<QCheckBox*, bool Rules::*>> offers_;
    QSpinBox* tries_;
    bool showing_ = false;
};

} // namespace dominoscope::app
