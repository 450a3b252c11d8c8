#include "ui/targeting/form/FieldSection.h"

#include "core/base/QtText.h"
#include "ui/targeting/Controls.h"
#include "ui/targeting/Notice.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QPainter>

namespace propscope::ui {

using targeting::Field;

FieldSection::FieldSection(Field field, QWidget* parent)
    : QWidget(parent), m_field(field), m_layout(new QVBoxLayout(this)), m_header(new QHBoxLayout),
      m_dimming(new QGraphicsOpacityEffect(this)), m_state(mutedLabel({}, this)), m_warning(new Notice(this))
{
    const QString name = toQString(fieldName(field));
    setObjectName(name + "Section");
    if (field == Field::SourceActor || field == Field::SourceComponent) {
        m_title = m_checkBox = new QCheckBox(name, this);
        m_checkBox->setToolTip(tr("Clear the box for a null pointer."));
        connect(m_checkBox, &QCheckBox::toggled, this, &FieldSection::followCheckBox);
        connect(m_checkBox, &QCheckBox::clicked, this, &FieldSection::nullToggled);
    } else {
        m_title = new QLabel(name, this);
    }
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setMinimumWidth(
        std::max(m_title->sizeHint().width(),
                 QFontMetrics(bold).horizontalAdvance(toQString(fieldName(Field::SourceSocketName))) + 6));
    m_header->addWidget(m_title);
    m_header->addWidget(m_state, 1, Qt::AlignRight);
    m_dimming->setOpacity(0.5);
    m_layout->setContentsMargins(12, 8, 10, 9);
    m_layout->addLayout(m_header);
    m_layout->addWidget(m_warning);
}

void FieldSection::setLineEditor(QWidget* editor)
{
    m_state->hide();
    m_header->addWidget(editor, 1);
    editor->setGraphicsEffect(m_dimming);
    editor->setObjectName(toQString(fieldName(m_field)));
    editor->setAccessibleName(editor->objectName());
}

void FieldSection::setBlockEditor(QWidget* editor)
{
    m_block = editor;
    m_layout->insertWidget(1, editor);
    editor->setGraphicsEffect(m_dimming);
    followCheckBox();
}

bool FieldSection::isNull() const
{
    return m_checkBox && !m_checkBox->isChecked();
}

void FieldSection::setNull(bool null)
{
    m_checkBox->setChecked(!null);
}

void FieldSection::followCheckBox()
{
    m_block->setVisible(!isNull());
}

void FieldSection::showUse(targeting::LocationType type, const targeting::Resolution& resolution)
{
    const bool used = isUsedBy(type, m_field);
    m_dimming->setEnabled(!used);
    m_title->setForegroundRole(used ? QPalette::WindowText : QPalette::PlaceholderText);
    m_state->setText(isNull() ? tr("null") : used ? tr("read and sent") : tr("ignored"));
    if (const targeting::IgnoredField* ignored = resolution.findIgnored(m_field))
        m_warning->say(markOfOutcome(ignored->reason.outcome), ignored->reason.message.translated());
    else
        m_warning->hide();
    update();
}

bool FieldSection::isDimmed() const
{
    return m_dimming->isEnabled();
}

void FieldSection::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, toneColour(Tone::Hairline, palette()));
    if (!isDimmed())
        painter.fillRect(0, 0, 3, height() - 1, toneColour(Tone::Accent, palette()));
}

} // namespace propscope::ui
