#include "ui/widgets/theme/Marks.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

#include <algorithm>

namespace propscope::ui {
namespace {

constexpr qreal kMarkGrid = 16;

QPainterPath strokesOf(Mark mark)
{
    QPainterPath path;
    const auto line = [&path](const QPolygonF& points) { path.addPolygon(points); };
    const auto dot = [&line](qreal x, qreal y) { line({{x, y}, {x, y + 0.1}}); };
    switch (mark) {
    case Mark::Yes: line({{3.5, 8.5}, {6.7, 11.7}, {12.5, 4.7}}); break;
    case Mark::No:
    case Mark::OrdinaryNo:
        line({{4.5, 4.5}, {11.5, 11.5}});
        line({{11.5, 4.5}, {4.5, 11.5}});
        break;
    case Mark::Unknown:
        path.moveTo(5.2, 5.6);
        path.cubicTo(5.4, 2.2, 10.9, 2.2, 10.9, 5.5);
        path.cubicTo(10.9, 7.6, 8, 7.4, 8, 9.8);
        dot(8, 13);
        break;
    case Mark::Partly:
        path.moveTo(3, 9.3);
        path.cubicTo(6, 2.8, 10, 13.2, 13, 6.7);
        break;
    case Mark::Info: path.addEllipse(QPointF(8, 8), 0.9, 0.9); break;
    case Mark::Caution:
        line({{8, 2.2}, {14.3, 13.5}, {1.7, 13.5}, {8, 2.2}});
        line({{8, 7}, {8, 9}});
        dot(8, 11.3);
        break;
    }
    return path;
}

bool optsIn(Question question, PropertyFlags flags)
{
    constexpr std::pair<Question, PropertyFlag> optIns[] = {{Question::Sequencer, PropertyFlag::Interp},
                                                            {Question::SaveGameArchive, PropertyFlag::SaveGame},
                                                            {Question::Replication, PropertyFlag::Net},
                                                            {Question::Config, PropertyFlag::Config}};
    return std::ranges::any_of(optIns,
                               [&](const auto& pair) { return pair.first == question && flags.has(pair.second); });
}

class MarkIconEngine final : public QIconEngine {
public:
    explicit MarkIconEngine(Mark mark) : m_mark(mark) {}

    QIconEngine* clone() const override { return new MarkIconEngine(m_mark); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        paintMark(*painter, rect, m_mark, toneColour(toneOf(m_mark), QApplication::palette()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    Mark m_mark;
};

} // namespace

Mark markOf(Verdict verdict)
{
    return verdict == Verdict::Yes ? Mark::Yes : verdict == Verdict::No ? Mark::No : Mark::Unknown;
}

Mark markOf(Severity severity)
{
    return severity == Severity::Error ? Mark::No : severity == Severity::Warning ? Mark::Caution : Mark::Info;
}

Mark markOf(Verdict verdict, Question question, PropertyFlags flags)
{
    const bool ordinary = verdict == Verdict::No && questionInfo(question).noIsOrdinary && !optsIn(question, flags);
    return ordinary ? Mark::OrdinaryNo : markOf(verdict);
}

QString markTitle(Mark mark)
{
    switch (mark) {
    case Mark::Yes: return QCoreApplication::translate("Mark", "yes");
    case Mark::No:
    case Mark::OrdinaryNo: return QCoreApplication::translate("Mark", "no");
    case Mark::Unknown: return QCoreApplication::translate("Mark", "unknown");
    case Mark::Partly: return QCoreApplication::translate("Mark", "partly");
    case Mark::Caution: return QCoreApplication::translate("Mark", "caution");
    case Mark::Info: break;
    }
    return {};
}

Tone toneOf(Mark mark)
{
    switch (mark) {
    case Mark::Yes: return Tone::Good;
    case Mark::No: return Tone::Bad;
    case Mark::Unknown:
    case Mark::Caution: return Tone::Unsure;
    case Mark::Partly: return Tone::Accent;
    case Mark::OrdinaryNo:
    case Mark::Info: break;
    }
    return Tone::Muted;
}

void paintMark(QPainter& painter, const QRectF& area, Mark mark, const QColor& colour)
{
    const qreal scale = std::min(area.width(), area.height()) / kMarkGrid;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-kMarkGrid / 2, -kMarkGrid / 2);
    painter.strokePath(strokesOf(mark),
                       QPen(colour, mark == Mark::Caution ? 1.4 : 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon markIcon(Mark mark)
{
    return QIcon(new MarkIconEngine(mark));
}

} // namespace propscope::ui
