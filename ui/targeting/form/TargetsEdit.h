#pragma once

#include "core/targeting/Scene.h"
#include "ui/targeting/form/FormPart.h"

class QCheckBox;
class QComboBox;
class QToolButton;

namespace propscope::ui {

class RowEdit;

/// The actors and the trace start that the makers of target data handles are given.
class TargetsEdit : public FormPart {
    Q_OBJECT

public:
    explicit TargetsEdit(QWidget* parent);

    const targeting::Targets& targets() const { return m_targets; }
    void setTargets(const targeting::Targets& targets);

private:
    RowEdit* makeLocationEdit(const QString& field);
    void listActors(int current);
    void showActor();
    void store();

    targeting::Targets m_targets;
    QComboBox* m_chooser;
    QToolButton* m_add;
    QToolButton* m_remove;
    QCheckBox* m_valid;
    RowEdit* m_location;
    RowEdit* m_traceStart;
};

} // namespace propscope::ui
