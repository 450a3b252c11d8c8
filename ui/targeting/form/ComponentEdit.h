#pragma once

#include "core/targeting/Scene.h"
#include "ui/targeting/form/FormPart.h"

class QTabBar;

namespace propscope::ui {

class PartListEdit;
class TransformEdit;

/// SourceComponent: its owner, its relative transform, its bones and its sockets, each on a tab.
class ComponentEdit : public FormPart {
    Q_OBJECT

public:
    explicit ComponentEdit(QWidget* parent);

    targeting::Component component() const;
    void setComponent(const targeting::Component& component);
    const targeting::Mesh& mesh() const { return m_mesh; }
    /// Brings the socket of that name and its bone, or the bone of that name, to the front of their tabs.
    void reveal(Text name);

signals:
    void meshEdited();

private:
    void showTab();
    void countParts();

    targeting::Mesh m_mesh;
    QTabBar* m_tabs;
    TransformEdit* m_owner;
    TransformEdit* m_relative;
    PartListEdit* m_bones;
    PartListEdit* m_sockets;
};

} // namespace propscope::ui
