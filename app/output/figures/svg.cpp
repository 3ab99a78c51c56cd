#include "app/input/figure_source.h"
#include "app/output/figures/decimal.h"
#include "app/output/figures/formats.h"
#include "app/output/files/writing.h"

#include <QBuffer>
#include <QXmlStreamWriter>

namespace dominoscope::app {

namespace {

class SvgSurface final : public Surface {
public:
    explicit SvgSurface(QXmlStreamWriter& xml) : xml_(xml) {}

    void setViewport(const Viewport& viewport) override {
        Surface::setViewport(viewport);
        if (groups_ > 0) xml_.writeEndElement();
        const QString id = QString("area%1").arg(++groups_);
        xml_.writeStartElement("clipPath");
        xml_.writeAttribute("id", id);
        startWithRect("rect", viewport.area);
        xml_.writeEndElement();
        xml_.writeStartElement("g");
        xml_.writeAttribute("clip-path", "url(#" + id + ")");
    }

    void box(const QRectF& rect, double radius, const Ink& ink) override {
        startWithRect("rect", viewport().toPixels(rect));
        if (radius > 0) xml_.writeAttribute("rx", length(radius));
        write(ink);
    }

    void disc(QPointF center, double radius, const Ink& ink) override {
        xml_.writeEmptyElement("circle");
        xml_.writeAttribute("cx", decimal(viewport().toPixels(center).x()));
        xml_.writeAttribute("cy", decimal(viewport().toPixels(center).y()));
        xml_.writeAttribute("r", length(radius));
        write(ink);
    }

    void path(const QPolygonF& points, const Ink& ink) override {
        QString data;
        for (const QPointF point : points)
            data += (data.isEmpty() ? "M" : "L") + place(point);
        writePath(ink.fill.isValid() ? data + "Z" : data, ink);
    }

    void text(QPointF anchor, const QString& text, const Lettering& lettering) override {
        const int pixels = qMax(1, qRound(lettering.size * viewport().scale));
        xml_.writeStartElement("text");
        xml_.writeAttribute("x", decimal(viewport().toPixels(anchor).x()));
        xml_.writeAttribute("y", decimal(viewport().toPixels(anchor).y() + kBaselineDrop * pixels));
        xml_.writeAttribute("font-size", QString::number(pixels));
        if (lettering.bold) xml_.writeAttribute("font-weight", "bold");
        if (lettering.align != Qt::AlignLeft)
            xml_.writeAttribute("text-anchor", lettering.align == Qt::AlignRight ? "end" : "middle");
        write({lettering.color});
        // XML cannot hold control characters at all.
        xml_.writeCharacters(
            QString(text).removeIf([](QChar each) { return each.unicode() < 0x20 || each.unicode() >= 0xfffe; }));
        xml_.writeEndElement();
    }

    void image(const QRectF& rect, const QImage& image) override {
        QBuffer png;
        image.save(&png, "png");
        startWithRect("image", viewport().toPixels(rect));
        xml_.writeAttribute("preserveAspectRatio", "none");
        xml_.writeAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64());
    }

    void tiles(const std::vector<QRectF>& rects, const QColor& color) override {
        QString data;
        for (const QRectF& rect : rects)
            data += "M" + place(rect.topLeft()) + "L" + place(rect.topRight()) + " " + place(rect.bottomRight()) + " " +
                    place(rect.bottomLeft()) + "Z";
        writePath(data, {color});
    }

    void rules(const std::vector<QLineF>& lines, const QColor& color, double width) override {
        QString data;
        for (const QLineF& line : lines)
            data += "M" + place(line.p1()) + "L" + place(line.p2());
        writePath(data, stroke(color, width));
    }

    void copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) override {
        QString data;
        for (const QPointF moved : places) {
            for (qsizetype at = 0; at < shape.size(); ++at)
                data += (at == 0 ? "M" : "L") + place(moved + shape[at]);
            data += "Z";
        }
        writePath(data, ink);
    }

private:
    [[nodiscard]] QString length(double units) const { return decimal(units * viewport().scale); }
    [[nodiscard]] QString place(QPointF point) const {
        return decimal(viewport().toPixels(point).x()) + " " + decimal(viewport().toPixels(point).y());
    }

    void startWithRect(const QString& element, const QRectF& pixels) {
        xml_.writeEmptyElement(element);
        xml_.writeAttribute("x", decimal(pixels.x()));
        xml_.writeAttribute("y", decimal(pixels.y()));
        xml_.writeAttribute("width", decimal(pixels.width()));
        xml_.writeAttribute("height", decimal(pixels.height()));
    }

    void writePath(const QString& data, const Ink& ink) {
        if (data.isEmpty()) return;
        xml_.writeEmptyElement("path");
        xml_.writeAttribute("d", data);
        write(ink);
    }

    void write(const Ink& ink) {
        xml_.writeAttribute("fill", ink.fill.isValid() ? ink.fill.name() : "none");
        if (ink.fill.isValid() && ink.fill.alpha() < 255)
            xml_.writeAttribute("fill-opacity", decimal(ink.fill.alphaF()));
        if (!ink.line.isValid()) return;
        xml_.writeAttribute("stroke", ink.line.name());
        xml_.writeAttribute("stroke-width", length(ink.width));
        if (!ink.dashed) return;
        xml_.writeAttribute("stroke-dasharray", length(3 * ink.width) + " " + length(2 * ink.width));
        xml_.writeAttribute("stroke-linecap", "butt");
    }

    QXmlStreamWriter& xml_;
    int groups_ = 0;
};

} // namespace

QByteArray svgOf(const Figure& figure) {
    return svgOf(figure, figure.shots().back());
}

QByteArray svgOf(const Figure& figure, const Shot& shot) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(0);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    const QString width = decimal(figure.extent().width());
    const QString height = decimal(figure.extent().height());
    const bool printed = figure.spec().print.has_value();
    const QSizeF millimeters = figure.points() / kPointsPerInch * 25.4;
    const std::initializer_list<std::pair<const char*, QString>> attributes{
        {"xmlns", "http://www.w3.org/2000/svg"},
        {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
        {"width", printed ? decimal(millimeters.width(), 3) + "mm" : width},
        {"height", printed ? decimal(millimeters.height(), 3) + "mm" : height},
        {"viewBox", "0 0 " + width + " " + height},
        {"font-family", "DejaVu Sans, Verdana, sans-serif"},
        {"stroke-linecap", "round"},
        {"stroke-linejoin", "round"}};
    for (const auto& attribute : attributes)
        xml.writeAttribute(attribute.first, attribute.second);
    // libxml2 refuses a text of more than ten million bytes.
    constexpr qsizetype kLongestXmlText = 9'000'000;
    if (const QString document = figure.packedDocument(kLongestXmlText); !document.isEmpty()) {
        xml.writeStartElement("metadata");
        xml.writeStartElement(kEmbeddedKey);
        xml.writeAttribute("xmlns", "urn:dominoscope:document");
        xml.writeCharacters(document);
        xml.writeEndElement();
        xml.writeEndElement();
    }
    SvgSurface surface(xml);
    figure.paint(surface, shot);
    xml.writeEndDocument();
    return bytes;
}

Result<void> writeSvg(const Figure& figure, const QString& path, const Job& job) {
    const std::string bytes = svgOf(figure).toStdString();
    job.poll();
    return writeFile(path, bytes);
}

} // namespace dominoscope::app
