#pragma once

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace dominoscope::testing {

inline void dropFile(QWidget& target, const QString& path) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place(9, 9);
    QDragEnterEvent enter(place, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QDropEvent drop(place, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &drop);
}

} // namespace dominoscope::testing
