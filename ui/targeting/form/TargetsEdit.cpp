#include "ui/targeting/form/TargetsEdit.h"

#include "core/targeting/text/TransformParser.h"
#include "ui/targeting/Controls.h"
#include "ui/targeting/form/TransformEdit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QToolButton>

namespace propscope::ui {

TargetsEdit::TargetsEdit(QWidget* parent)
    : FormPart(parent), m_chooser(new QComboBox(this)), m_add(flatButton(tr("Add"), this)),
      m_remove(flatButton(tr("Remove"), this)), m_valid(new QCheckBox(tr("Valid, at"), this)),
      m_location(makeLocationEdit("Target")), m_traceStart(makeLocationEdit("TraceStart"))
{
    m_chooser->setAccessibleName(tr("Target actor"));
    m_valid->setToolTip(tr("Clear the box for a null or destroyed actor."));
    m_traceStart->setToolTip(tr("Each valid actor also stands for a hit, traced from here to the actor."));
    auto* choice = new QHBoxLayout;
    choice->addWidget(m_chooser, 1);
    choice->addWidget(m_add);
    choice->addWidget(m_remove);
    auto* layout = new QFormLayout(this);
    layout->setVerticalSpacing(4);
    layout->addRow(tr("Actors"), choice);
    layout->addRow(m_valid, m_location);
    layout->addRow(tr("Trace start"), m_traceStart);

    connect(m_chooser, &QComboBox::activated, this, &TargetsEdit::showActor);
    connect(m_valid, &QCheckBox::clicked, this, &TargetsEdit::store);
    connect(m_add, &QToolButton::clicked, this, [this] {
        m_targets.actors.emplace_back(m_location->values() + targeting::Vector(0, 100, 0));
        listActors(m_chooser->count());
        emit edited();
    });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_targets.actors.erase(m_targets.actors.begin() + m_chooser->currentIndex());
        listActors(m_chooser->currentIndex());
        emit edited();
    });
    listActors(0);
}

RowEdit* TargetsEdit::makeLocationEdit(const QString& field)
{
    auto* edit = new RowEdit(field, targeting::Row::Location, this);
    connect(edit, &FormPart::edited, this, &TargetsEdit::store);
    connect(edit, &FormPart::refused, this, &FormPart::refused);
    connect(edit, &RowEdit::textPasted, this, [this, edit, field](const QString& text) {
        const auto pasted = targeting::parseTransform(text.toStdString(), field.toStdString(), {edit->values()});
        if (!pasted) {
            emit refused(pasted.error().translated());
            return;
        }
        edit->setValues(pasted->location);
        store();
    });
    return edit;
}

void TargetsEdit::setTargets(const targeting::Targets& targets)
{
    m_targets = targets;
    m_traceStart->setValues(targets.traceStart);
    listActors(m_chooser->currentIndex());
}

void TargetsEdit::listActors(int current)
{
    m_chooser->clear();
    for (std::size_t i = 0; i < m_targets.actors.size(); ++i)
        m_chooser->addItem(tr("Target %1").arg(i + 1));
    m_chooser->setCurrentIndex(std::min(std::max(current, 0), m_chooser->count() - 1));
    showActor();
}

void TargetsEdit::showActor()
{
    const bool any = !m_targets.actors.empty();
    const auto actor = any ? m_targets.actors.at(m_chooser->currentIndex()) : std::nullopt;
    m_add->setEnabled(m_targets.actors.size() < targeting::kMostTargets);
    m_remove->setEnabled(any);
    m_valid->setEnabled(any);
    m_valid->setChecked(actor.has_value());
    m_location->setEnabled(actor.has_value());
    m_location->setValues(actor.value_or(targeting::Vector(0)));
}

void TargetsEdit::store()
{
    m_location->setEnabled(m_valid->isChecked());
    m_targets.traceStart = m_traceStart->values();
    if (!m_targets.actors.empty())
        m_targets.actors.at(m_chooser->currentIndex()) =
            m_valid->isChecked() ? std::optional(m_location->values()) : std::nullopt;
    emit edited();
}

} // namespace propscope::ui
