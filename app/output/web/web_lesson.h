#pragma once

#include "app/output/web/picture_store.h"
#include "core/teaching/lesson.h"

#include <QJsonObject>

namespace dominoscope::app {

struct WebPage {
    /// As the script takes it; resources/web/types.js describes the fields.
    QJsonObject fields;
    /// The address of the question's picture, for a browser that runs no script.
    QString picture = {};
};

/// A page holds only the help that its rules offer, and one of homework holds no answer.
[[nodiscard]] Result<std::vector<WebPage>> webPagesOf(const Lesson& lesson, const FigureSpec& spec, PictureStore& store,
                                                      const Job& job);

} // namespace dominoscope::app
