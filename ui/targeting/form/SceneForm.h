#pragma once

#include "core/targeting/Resolver.h"
#include "ui/targeting/form/FormPart.h"

class QComboBox;
class QLineEdit;

namespace propscope::ui {

class ComponentEdit;
class FieldSection;
class TransformEdit;

/// The six fields of FGameplayAbilityTargetingLocationInfo.
class SceneForm : public FormPart {
    Q_OBJECT

public:
    explicit SceneForm(QWidget* parent = nullptr);

    /// Without targets, which are no part of the struct.
    targeting::Scene scene() const;
    void setScene(const targeting::Scene& scene);
    /// Dims the fields that the type ignores, and warns of those that are set.
    void showUse(const targeting::Resolution& resolution);

private:
    FieldSection* addSection(targeting::Field field);
    FieldSection* section(targeting::Field field) const;
    void offerNames();

    std::vector<FieldSection*> m_sections;
    QComboBox* m_type = nullptr;
    TransformEdit* m_literal = nullptr;
    TransformEdit* m_actor = nullptr;
    ComponentEdit* m_component = nullptr;
    QComboBox* m_socketName = nullptr;
    QLineEdit* m_ability = nullptr;
};

} // namespace propscope::ui
