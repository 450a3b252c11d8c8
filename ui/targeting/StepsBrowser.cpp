#include "ui/targeting/StepsBrowser.h"

#include "core/base/QtText.h"
#include "core/targeting/TargetData.h"
#include "core/targeting/text/Numbers.h"
#include "core/targeting/text/RowParser.h"
#include "ui/targeting/Notice.h"
#include "ui/targeting/Rows.h"
#include "ui/targeting/SketchPainter.h"

#include <QEvent>
#include <QIcon>
#include <QResizeEvent>
#include <QScrollBar>

#include <utility>

namespace propscope::ui {
namespace {

constexpr int kStepMarkSize = 16;
constexpr QChar kZeroWidthSpace(0x200b);
constexpr std::size_t kMostEntriesShown = 40;

QString escapedText(Text text)
{
    return toQString(text).toHtmlEscaped();
}

QString coloured(const QString& html, const QColor& colour)
{
    return QString("<span style='color:%1'>%2</span>").arg(colour.name(), html);
}

QString markedRow(Mark mark, const QString& html)
{
    return QString("<table width='100%' cellspacing='0' style='margin-top:6px'><tr><td width='22'>"
                   "<img src='mark:%1' width='%2' height='%2'></td><td>%3</td></tr></table>")
        .arg(QString::number(std::to_underlying(mark)), QString::number(kStepMarkSize), html);
}

} // namespace

StepsBrowser::StepsBrowser(QWidget* parent) : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.scheme() == "load")
            emit loadRequested(link.path().toUInt());
        else
            emit useChosen(link.path().toUInt());
    });
}

void StepsBrowser::showResolution(const targeting::Resolution& resolution, EngineVersion version)
{
    present([this, resolution, version] {
        QString html = heading("GetTargetingTransform");
        for (const auto& [step, link] : resolution.steps) {
            const QString title = link ? tr("%1 in the world").arg(linkKindTitle(link->kind).translated()) : QString();
            html += stepHtml(step, link ? frameHtml(title, link->world, version) : QString());
        }
        for (const targeting::IgnoredField& ignored : resolution.ignored)
            html += stepHtml(ignored.reason);
        html += heading("NetSerialize");
        for (const Step& step : resolution.network)
            html += stepHtml(step);
        return html + "<p>" +
               muted(tr("Worked out for UE %1 from the scene in the form, not from a running game. Unmarked steps were "
                        "read in engine source.")
                         .arg(toQString(version.toString()))) +
               "</p>";
    });
}

void StepsBrowser::showHandles(const targeting::Targets& targets, const targeting::Transform& resolved,
                               EngineVersion version)
{
    present([this, targets, resolved, version] {
        QString html;
        for (const targeting::HandleMaker maker : targeting::kHandleMakers) {
            const targeting::TargetDataHandle handle = makeHandle(maker, targets, resolved);
            QString entries;
            for (std::size_t i = 0; i < std::min(handle.entries.size(), kMostEntriesShown); ++i) {
                const targeting::TargetDataEntry& entry = handle.entries[i];
                const QString title = entry.actors.empty()
                                          ? tr("Origin of an empty %1").arg(toQString(handle.entryType))
                                          : tr("Origin of the %1 for target %2")
                                                .arg(toQString(handle.entryType), toQString(actorNumbers(entry)));
                entries += frameHtml(title, entry.origin, version);
            }
            if (handle.entries.size() > kMostEntriesShown)
                entries += muted(tr("%1 entries in all.").arg(handle.entries.size()));
            html += heading(toQString(handle.call));
            for (const Step& note : handle.notes)
                html += stepHtml(note, &note == &handle.notes.back() ? entries : QString());
        }
        return html;
    });
}

void StepsBrowser::showUses(const std::vector<targeting::Use>& uses, const QString& note)
{
    m_uses = uses;
    present([this, note] {
        QString html;
        for (std::size_t index = 0; index < m_uses.size(); ++index)
            html += useHtml(index);
        return html + "<p>" + muted(note) + "</p>";
    });
}

QString StepsBrowser::useHtml(std::size_t index) const
{
    const targeting::Use& use = m_uses[index];
    const QString number = QString::number(index);
    const QColor accent = toneColour(Tone::Accent, palette());
    const std::string place = use.location.toString();
    QString row = QString("<a href='use:%1' title=\"%2\">%3</a><br>%4<br><span style=\"font-family:'%5'\">%6</span>")
                      .arg(number, plainToolTip(toQString(place)).toHtmlEscaped(),
                           coloured(escapedText(Text(place).substr(place.rfind('/') + 1)), accent),
                           muted(toQString(use.scope).replace("::", QString("::") + kZeroWidthSpace)),
                           codeFont().family(), escapedText(use.code));
    if (!use.warning.empty())
        row += "<br>" + coloured(use.warning.translated().toHtmlEscaped(), toneColour(Tone::Unsure, palette()));
    if (use.scene)
        row += QString("<br><a href='load:%1'>%2</a>").arg(number, coloured(tr("Load into the form"), accent));
    if (use.sketch)
        row += QString("<p style='margin:6px 0'><img src='sketch:%1'></p>").arg(number);
    for (std::size_t step = 0; step < use.steps.size(); ++step)
        row += QString("<p style='margin:3px 0'>%1. %2</p>")
                   .arg(QString::number(step + 1), use.steps[step].translated().toHtmlEscaped());
    return markedRow(use.warning.empty() ? Mark::Info : Mark::Caution, row);
}

int StepsBrowser::sketchWidth() const
{
    // Leaves room for the margins, the mark and a scroll bar, whether or not that shows.
    constexpr int taken = 64;
    constexpr int narrowest = 200;
    constexpr int widest = 520;
    return std::clamp(width() - taken, narrowest, widest);
}

QString StepsBrowser::heading(const QString& text) const
{
    return "<p style='margin-top:14px; margin-bottom:0'><b>" + text.toHtmlEscaped().replace('(', " (") + "</b></p>";
}

QString StepsBrowser::muted(const QString& text) const
{
    return coloured(text.toHtmlEscaped(), toneColour(Tone::Muted, palette()));
}

QString StepsBrowser::stepHtml(const Step& step, const QString& below) const
{
    QString html = step.message.translated().toHtmlEscaped();
    if (step.evidence != Evidence::Source)
        html += " <i>" + muted(tr("(%1)").arg(evidenceTitle(step.evidence).translated())) + "</i>";
    return markedRow(markOfOutcome(step.outcome), html + below);
}

QString StepsBrowser::frameHtml(const QString& title, const targeting::Transform& frame, EngineVersion version) const
{
    using targeting::Row;
    const targeting::Placement placement = printedPlacement(frame, version);
    QString html = QString("<table width='100%' cellspacing='0' cellpadding='1' bgcolor='%1' style='margin-top:4px'>"
                           "<tr><td colspan='3' style='padding-left:6px'>%2</td></tr>")
                       .arg(toneWash(Tone::Muted, palette()).name(), muted(title));
    for (const Row row : targeting::kRows) {
        if (row == Row::Scale && placement.scale == targeting::Vector(1))
            continue;
        html += "<tr>";
        for (int axis = 0; axis < 3; ++axis) {
            const QString name = row == Row::Scale ? tr("Scale %1").arg(axisName(row, axis)) : axisName(row, axis);
            html += QString("<td width='33%' style='padding-left:6px'>%1 %2</td>")
                        .arg(coloured(name, toneColour(kAxisTones.at(axis), palette())),
                             toQString(targeting::shortNumber(rowValues(placement, row)[axis], 3)));
        }
        html += "</tr>";
    }
    return html + "</table>";
}

QVariant StepsBrowser::loadResource(int /*type*/, const QUrl& name)
{
    if (name.scheme() == "sketch") {
        const std::optional<targeting::NodeSketch>& sketch = m_uses.at(name.path().toUInt()).sketch;
        return sketch ? paintSketch(*sketch, sketchWidth(), *this) : QPixmap();
    }
    return markIcon(static_cast<Mark>(name.path().toInt()))
        .pixmap(QSize(kStepMarkSize, kStepMarkSize), devicePixelRatio());
}

void StepsBrowser::present(std::function<QString()> html)
{
    m_html = std::move(html);
    rebuild();
}

void StepsBrowser::rebuild()
{
    // A tab that is out of sight costs nothing on a keystroke.
    if (!m_html || !isVisible())
        return;
    const int position = verticalScrollBar()->value();
    m_paintedWidth = sketchWidth();
    document()->clear();
    setHtml(m_html());
    verticalScrollBar()->setValue(position);
}

void StepsBrowser::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rebuild();
}

void StepsBrowser::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    if (!m_uses.empty() && sketchWidth() != m_paintedWidth)
        rebuild();
}

void StepsBrowser::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    rebuild();
}

} // namespace propscope::ui
