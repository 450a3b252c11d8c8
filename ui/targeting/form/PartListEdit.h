#pragma once

#include "core/targeting/Scene.h"
#include "ui/targeting/form/FormPart.h"

class QComboBox;
class QLineEdit;
class QToolButton;

namespace propscope::ui {

class TransformEdit;

/// Edits a mesh's bones or its sockets, one at a time.
class PartListEdit : public FormPart {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Bones, Sockets };

    /// Edits `mesh` in place; it must outlive this.
    PartListEdit(Kind kind, targeting::Mesh& mesh, QWidget* parent);

    /// After the mesh was changed from outside.
    void reload();
    /// Shows the part of that name, if there is one.
    void select(Text name);

private:
    /// What bones and sockets have in common. `anchor` is a bone's parent or a socket's bone.
    struct Part {
        std::string& name;
        targeting::Placement& placement;
        std::string& anchor;
    };

    int count() const;
    Part partAt(int index) const;
    int indexOf(Text name) const;
    void showCurrent();
    void add();
    void remove();
    void rename(const QString& text);

    Kind m_kind;
    targeting::Mesh& m_mesh;
    QComboBox* m_chooser;
    QToolButton* m_add;
    QToolButton* m_remove;
    QWidget* m_details;
    QLineEdit* m_name;
    QLineEdit* m_anchor;
    TransformEdit* m_transform;
};

} // namespace propscope::ui
