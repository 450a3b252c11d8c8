#include "ui/targeting/form/NumberEdit.h"

#include "core/base/QtText.h"
#include "core/targeting/text/Numbers.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>

#include <utility>

namespace propscope::ui {
namespace {

/// Not a number yet, but on the way to one: "", "-", "1e".
bool isUnfinished(QString text)
{
    text = text.trimmed();
    if (text.endsWith('-') || text.endsWith('+'))
        text.chop(1);
    return text.isEmpty() || text == "." || text == "," || text == "-." || text == "-," ||
           (text.size() > 1 && text.endsWith('e') && text.at(text.size() - 2).isDigit());
}

bool holdsSeveralNumbers(const QString& text)
{
    return text.contains('=') || text.contains(':') || text.simplified().count(' ') > 1 || text.count(',') > 1;
}

double speedOf(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testFlag(Qt::ShiftModifier) ? 10 : modifiers.testFlag(Qt::ControlModifier) ? 0.1 : 1;
}

} // namespace

NumberEdit::NumberEdit(const QString& field, Tone axis, double step, QWidget* parent)
    : QLineEdit(parent), m_axis(axis), m_step(step)
{
    setObjectName(field);
    setAccessibleName(field);
    setToolTip(plainToolTip(field));
    setTextMargins(5, 0, 0, 0);
    setMinimumWidth(48);
    setValue(0);
    connect(this, &QLineEdit::textEdited, this, &NumberEdit::readText);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        setValue(m_value);
        selectAll();
    });
}

void NumberEdit::setValue(double value)
{
    m_value = value;
    m_valueBeforeTyping = value;
    m_invalid = false;
    setText(toQString(targeting::shortNumber(value)).replace('.', locale().decimalPoint() == "," ? ',' : '.'));
    setCursorPosition(0);
    update();
}

QSize NumberEdit::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("-0000.00") + 16, QLineEdit::sizeHint().height()};
}

void NumberEdit::readText()
{
    const auto number = targeting::parseTypedNumber(text().toStdString(), objectName().toStdString(), locale());
    m_invalid = !number && !isUnfinished(text());
    if (!number && !m_invalid)
        return;
    m_value = number.value_or(m_valueBeforeTyping);
    emit edited();
    if (m_invalid)
        emit refused(number.error().translated());
}

void NumberEdit::changeTo(double value)
{
    setValue(std::clamp(value, -targeting::kLargestNumber, targeting::kLargestNumber));
    emit edited();
}

void NumberEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneColour(m_axis, palette()));
    painter.drawRoundedRect(QRectF(3, 4, 3, height() - 8), 1.5, 1.5);
    if (m_invalid) {
        painter.setPen(QPen(toneColour(Tone::Bad, palette()), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 2, 2);
    }
}

void NumberEdit::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste) && holdsSeveralNumbers(QApplication::clipboard()->text()))
        emit textPasted(QApplication::clipboard()->text());
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        changeTo(m_value + (event->key() == Qt::Key_Up ? m_step : -m_step) * speedOf(event->modifiers()));
    else if (event->key() == Qt::Key_Escape && (m_invalid || m_value != m_valueBeforeTyping))
        changeTo(m_valueBeforeTyping);
    else
        QLineEdit::keyPressEvent(event);
}

void NumberEdit::focusInEvent(QFocusEvent* event)
{
    m_focusedByClick = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void NumberEdit::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason)
        setValue(m_value);
    QLineEdit::focusOutEvent(event);
}

void NumberEdit::mousePressEvent(QMouseEvent* event)
{
    // Once the field is being typed in, dragging selects text as usual.
    if (std::exchange(m_focusedByClick, false) && event->button() == Qt::LeftButton)
        m_drag = Drag{event->pos().x(), m_value};
    else
        QLineEdit::mousePressEvent(event);
}

void NumberEdit::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        QLineEdit::mouseMoveEvent(event);
        return;
    }
    const int travel = event->pos().x() - m_drag->startX;
    m_drag->moved = m_drag->moved || std::abs(travel) > 3;
    if (m_drag->moved)
        changeTo(m_drag->startValue + travel * m_step * speedOf(event->modifiers()));
}

void NumberEdit::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        QLineEdit::mouseReleaseEvent(event);
    else if (drag->moved)
        clearFocus();
    else
        selectAll();
}

} // namespace propscope::ui
