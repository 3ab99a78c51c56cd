#include "app/ui/widgets/caption_view.h"

#include "app/paint/prose.h"
#include "app/paint/surface.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace dominoscope::app {

namespace {

constexpr int kCaptionLayout = Qt::AlignCenter | Qt::TextWordWrap;
constexpr int kSmallestCaption = 10;

void paintHtml(QWidget& view, const QString& html, QFont font) {
    QTextDocument page;
    page.setDocumentMargin(0);
    page.setDefaultTextOption(QTextOption(Qt::AlignCenter));
    page.setHtml(html);
    page.setTextWidth(view.width());
    for (page.setDefaultFont(font); font.pixelSize() > kSmallestCaption && page.size().height() > view.height();
         page.setDefaultFont(font))
        font.setPixelSize(font.pixelSize() - 1);
    QPainter painter(&view);
    painter.translate(0, (view.height() - page.size().height()) / 2);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette = view.palette();
    page.documentLayout()->draw(&painter, context);
}

} // namespace

CaptionView::CaptionView() {
    setObjectName("caption");
}

void CaptionView::setText(const QString& text) {
    if (text == text_) return;
    html_.clear();
    text_ = text;
    setAccessibleName(text);
    makeRoom();
    update();
}

void CaptionView::setProse(const QString& prose) {
    setText(plainOf(prose));
    if (text_ != prose) html_ = htmlOf(unbroken(prose));
}

void CaptionView::setTextSize(int pixels, int lines) {
    pixels_ = pixels;
    usualHeight_ = qRound(pixels * (1.2 * lines + 0.2));
    makeRoom();
    update();
}

void CaptionView::makeRoom() {
    QFont smallest = font();
    smallest.setPixelSize(kSmallestCaption);
    const int needed = QFontMetrics(smallest).boundingRect(rect(), kCaptionLayout, unbroken(text_)).height();
    if (usualHeight_ > 0) setFixedHeight(std::clamp(needed, usualHeight_, 2 * usualHeight_));
}

void CaptionView::resizeEvent(QResizeEvent* /*event*/) {
    makeRoom();
}

void CaptionView::fitText(int pixels, int width, int mostLines) {
    QFont sized = font();
    sized.setPixelSize(pixels);
    const QFontMetrics metrics(sized);
    const int height = metrics.boundingRect(QRect(0, 0, width, 1), kCaptionLayout, unbroken(text_)).height();
    setTextSize(pixels, std::clamp(qRound(1.0 * height / metrics.lineSpacing()), 1, mostLines));
}

void CaptionView::paintEvent(QPaintEvent* /*event*/) {
    const QString text = unbroken(text_);
    QFont fitted = font();
    fitted.setPixelSize(pixels_);
    if (!html_.isEmpty()) return paintHtml(*this, html_, fitted);
    while (fitted.pixelSize() > kSmallestCaption &&
           QFontMetrics(fitted).boundingRect(rect(), kCaptionLayout, text).height() > height())
        fitted.setPixelSize(fitted.pixelSize() - 1);
    // The narrowest box that takes no more lines, so that no word is left alone on the last.
    const auto heightIn = [&](const QRect& box) {
        return QFontMetrics(fitted).boundingRect(box, kCaptionLayout, text).height();
    };
    const int lines = heightIn(rect());
    const QMargins step(width() / 20, 0, width() / 20, 0);
    QRect box = rect();
    for (int left = lines > QFontMetrics(fitted).lineSpacing() * 3 / 2 ? 4 : 0;
         left > 0 && heightIn(box - step) == lines; --left)
        box -= step;
    QPainter painter(this);
    painter.setFont(fitted);
    painter.drawText(box, kCaptionLayout, text);
}

} // namespace dominoscope::app
