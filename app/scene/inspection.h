#pragma once

#include "core/document/setting.h"

#include <QString>
#include <QVector3D>
#include <optional>

namespace dominoscope::app {

/// A fault of an answer, and how to look at it.
struct Finding {
    QString cause;
    int line = 0;
    /// From the figure's center, in cells.
    std::optional<QVector3D> place = {};
    /// The view that shows it best.
    Settings settings = {};
};

struct CaseSummary {
    std::int64_t faults = 0;
    int firstLine = 0;
};

/// What a scene of someone's answer has to say of it.
struct Inspection {
    std::vector<Finding> findings;
    std::vector<CaseSummary> cases;
    /// How the answer was read.
    QString remarks;
};

} // namespace dominoscope::app
