#include "ui/targeting/form/SceneForm.h"

#include "core/base/QtText.h"
#include "ui/targeting/form/ComponentEdit.h"
#include "ui/targeting/form/FieldSection.h"
#include "ui/targeting/form/TransformEdit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

#include <utility>

namespace propscope::ui {

using targeting::Field;

SceneForm::SceneForm(QWidget* parent) : FormPart(parent)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);

    // Made in the order of the struct, which is then the order of the Tab key.
    addSection(Field::LocationType)->setLineEditor(m_type = new QComboBox);
    addSection(Field::LiteralTransform)->setBlockEditor(m_literal = new TransformEdit("LiteralTransform"));
    addSection(Field::SourceActor)->setBlockEditor(m_actor = new TransformEdit("SourceActor"));
    addSection(Field::SourceComponent)->setBlockEditor(m_component = new ComponentEdit(nullptr));
    addSection(Field::SourceSocketName)->setLineEditor(m_socketName = new QComboBox);
    m_socketName->setEditable(true);
    addSection(Field::SourceAbility)->setLineEditor(m_ability = new QLineEdit);
    layout->addStretch();

    for (const targeting::LocationType type : targeting::kLocationTypes)
        m_type->addItem(toQString(locationTypeName(type)));
    m_socketName->setInsertPolicy(QComboBox::NoInsert);
    m_socketName->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_socketName->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_socketName->completer()->setFilterMode(Qt::MatchContains);
    m_socketName->lineEdit()->setPlaceholderText("None");
    m_ability->setPlaceholderText(tr("null"));

    relay(m_literal);
    relay(m_actor);
    relay(m_component);
    connect(m_component, &ComponentEdit::meshEdited, this, &SceneForm::offerNames);
    connect(m_type, &QComboBox::currentIndexChanged, this, &FormPart::edited);
    connect(m_ability, &QLineEdit::textEdited, this, &FormPart::edited);
    connect(m_socketName, &QComboBox::editTextChanged, this, [this](const QString& name) {
        m_component->reveal(name.toStdString());
        emit edited();
    });
}

FieldSection* SceneForm::addSection(Field field)
{
    auto* added = new FieldSection(field, this);
    layout()->addWidget(added);
    connect(added, &FieldSection::nullToggled, this, &FormPart::edited);
    return m_sections.emplace_back(added);
}

FieldSection* SceneForm::section(Field field) const
{
    return m_sections.at(std::to_underlying(field));
}

targeting::Scene SceneForm::scene() const
{
    targeting::Scene result{.locationType = targeting::kLocationTypes.at(m_type->currentIndex()),
                            .literalTransform = m_literal->placement(),
                            .sourceSocketName = m_socketName->currentText().toStdString(),
                            .sourceAbility = m_ability->text().trimmed().toStdString()};
    if (!section(Field::SourceActor)->isNull())
        result.sourceActor = m_actor->placement();
    if (!section(Field::SourceComponent)->isNull())
        result.sourceComponent = m_component->component();
    return result;
}

void SceneForm::setScene(const targeting::Scene& scene)
{
    const QSignalBlocker silence(this);
    m_type->setCurrentIndex(std::to_underlying(scene.locationType));
    m_literal->setPlacement(scene.literalTransform);
    section(Field::SourceActor)->setNull(!scene.sourceActor);
    m_actor->setPlacement(scene.sourceActor.value_or(targeting::Placement()));
    section(Field::SourceComponent)->setNull(!scene.sourceComponent);
    m_component->setComponent(scene.sourceComponent.value_or(targeting::Component()));
    m_socketName->setEditText(toQString(scene.sourceSocketName));
    offerNames();
    m_component->reveal(scene.sourceSocketName);
    m_ability->setText(toQString(scene.sourceAbility));
}

void SceneForm::showUse(const targeting::Resolution& resolution)
{
    for (FieldSection* each : m_sections)
        each->showUse(targeting::kLocationTypes.at(m_type->currentIndex()), resolution);
}

void SceneForm::offerNames()
{
    QStringList names;
    for (const Text name : m_component->mesh().names())
        names.append(toQString(name));
    const QSignalBlocker silence(m_socketName);
    const QString typed = m_socketName->currentText();
    m_socketName->clear();
    m_socketName->addItems(names);
    m_socketName->setCurrentIndex(m_socketName->findText(typed));
    m_socketName->setEditText(typed);
}

} // namespace propscope::ui
