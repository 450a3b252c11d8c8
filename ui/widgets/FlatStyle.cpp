#include "ui/widgets/FlatStyle.h"

#include "ui/widgets/Glyphs.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/theme/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace propscope::ui {
namespace {

constexpr int kShortestSlider = 28;

/// The text's colour, thinned: it darkens a light surface and lightens a dark one.
QColor veil(const QStyleOption& option, float strength)
{
    QColor colour = option.palette.color(QPalette::Active, QPalette::Text);
    colour.setAlphaF(strength);
    return colour;
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintRoundedPanel(QPainter& painter, const QRect& area, const QColor& fill, const QColor& border)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, bool framed)
{
    if (framed)
        paintRoundedPanel(painter, option.rect, option.palette.button().color(), veil(option, 0.22F));
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        paintRoundedPanel(painter, option.rect, veil(option, 0.13F), Qt::transparent);
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        paintRoundedPanel(painter, option.rect, veil(option, 0.07F), Qt::transparent);
    if (hasKeyboardFocus(option))
        paintFocusRing(painter, option.rect, option.palette);
}

void paintBottomHairline(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                     toneColour(Tone::Hairline, option.palette));
}

void paintTabShape(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_MouseOver))
        painter.fillRect(option.rect, veil(option, 0.05F));
    paintBottomHairline(painter, option);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(option.rect.left() + 4, option.rect.bottom() - 1, option.rect.width() - 8, 2,
                         toneColour(Tone::Accent, option.palette));
    }
}

void paintHeaderSection(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect, option.palette.window());
    paintBottomHairline(painter, option);
    painter.fillRect(option.rect.right(), option.rect.top() + 4, 1, option.rect.height() - 8,
                     toneColour(Tone::Hairline, option.palette));
}

/// Fusion's own outline of a box or a radio button all but vanishes on a dark palette.
void paintIndicatorOutline(QPainter& painter, const QStyleOption& option, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasKeyboardFocus(option) ? toneColour(Tone::Accent, option.palette) : veil(option, 0.4F));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintSplitterLine(QPainter& painter, const QStyleOption& option)
{
    const QRect& area = option.rect;
    const QRect line = option.state.testFlag(QStyle::State_Horizontal)
                           ? QRect(area.center().x(), area.top(), 1, area.height())
                           : QRect(area.left(), area.center().y(), area.width(), 1);
    painter.fillRect(line, toneColour(Tone::Hairline, option.palette));
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int length = horizontal ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const int share = whole > 0 ? static_cast<int>(qint64{length} * bar.pageStep / whole) : length;
    const int slider = std::min(length, std::max(share, kShortestSlider));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - slider, bar.upsideDown);
    const auto stretch = [&](int from, int size) {
        return horizontal ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return stretch(0, length);
    case QStyle::SC_ScrollBarSlider: return stretch(start, slider);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + slider, length - start - slider);
    default: return {};
    }
}

void paintScrollBar(QPainter& painter, const QStyleOptionSlider& bar)
{
    const bool active = bar.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    painter.fillRect(bar.rect, bar.palette.base());
    if (bar.maximum > bar.minimum) {
        paintRoundedPanel(painter, scrollBarPart(bar, QStyle::SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                          veil(bar, active ? 0.42F : 0.24F), Qt::transparent);
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: paintButtonPanel(*painter, *option, true); break;
    case PE_PanelButtonTool: paintButtonPanel(*painter, *option, !option->state.testFlag(State_AutoRaise)); break;
    case PE_FrameTabBarBase: paintBottomHairline(*painter, *option); break;
    case PE_PanelScrollAreaCorner: painter->fillRect(option->rect, option->palette.base()); break;
    case PE_FrameStatusBarItem: break;
    case PE_PanelStatusBar:
        painter->fillRect(0, 0, option->rect.width(), 1, toneColour(Tone::Hairline, option->palette));
        break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            paintFocusRing(*painter, option->rect, option->palette);
        break;
    case PE_FrameLineEdit:
        paintRoundedPanel(*painter, option->rect, Qt::transparent,
                          option->state.testFlag(State_HasFocus) ? toneColour(Tone::Accent, option->palette)
                                                                 : veil(*option, 0.22F));
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, toneColour(Tone::Hairline, option->palette));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1),
                          isDark(option->palette) ? option->palette.window() : option->palette.base());
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (isDark(option->palette))
            paintIndicatorOutline(*painter, *option, element == PE_IndicatorCheckBox ? 1 : option->rect.width() / 2.0);
        break;
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children)) {
            paintGlyph(*painter, option->rect, option->state.testFlag(State_Open) ? Glyph::Unfolded : Glyph::Folded,
                       toneColour(Tone::Muted, option->palette));
        }
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_TabBarTabShape: paintTabShape(*painter, *option); break;
    case CE_HeaderSection: paintHeaderSection(*painter, *option); break;
    case CE_Splitter: paintSplitterLine(*painter, *option); break;
    case CE_ToolBar: paintBottomHairline(*painter, *option); break;
    case CE_ProgressBarGroove: paintRoundedPanel(*painter, option->rect, veil(*option, 0.12F), Qt::transparent); break;
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option); bar && bar->maximum > 0) {
            QRect done = bar->rect;
            done.setWidth(sliderPositionFromValue(bar->minimum, bar->maximum, bar->progress, done.width()));
            paintRoundedPanel(*painter, done, toneColour(Tone::Accent, option->palette), Qt::transparent);
            break;
        }
        [[fallthrough]];
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (control == CC_ScrollBar && slider) {
        paintScrollBar(*painter, *slider);
    } else if (control == CC_ComboBox && box && !box->editable) {
        paintButtonPanel(*painter, *box, box->frame);
        paintGlyph(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget).adjusted(2, 0, -2, 0),
                   Glyph::Unfolded, toneColour(Tone::Muted, box->palette));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && slider ? scrollBarPart(*slider, part)
                                             : QProxyStyle::subControlRect(control, option, part, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_TabBarTab)
        size.setHeight(barHeight(option->fontMetrics));
    else if (type == CT_ComboBox)
        size.rwidth() += 8;
    else if (type == CT_ItemViewItem)
        size.setHeight(std::max(size.height(), listRowHeight(option->fontMetrics)));
    else if (type == CT_PushButton)
        size = size.expandedTo(contents + QSize(24, 10));
    return size;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_ToolBarItemMargin: return 3;
    case PM_SplitterWidth:
    case PM_TabBarBaseHeight:
    case PM_TabBarBaseOverlap: return 1;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* details) const
{
    switch (hint) {
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, details);
    }
}

} // namespace propscope::ui
