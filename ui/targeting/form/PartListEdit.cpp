#include "ui/targeting/form/PartListEdit.h"

#include "core/base/QtText.h"
#include "ui/targeting/Controls.h"
#include "ui/targeting/form/TransformEdit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace propscope::ui {

PartListEdit::PartListEdit(Kind kind, targeting::Mesh& mesh, QWidget* parent)
    : FormPart(parent), m_kind(kind), m_mesh(mesh), m_chooser(new QComboBox(this)), m_add(flatButton(tr("Add"), this)),
      m_remove(flatButton(tr("Remove"), this)), m_details(new QWidget(this)), m_name(new QLineEdit(m_details)),
      m_anchor(new QLineEdit(m_details)),
      m_transform(new TransformEdit(kind == Kind::Bones ? "Bone" : "Socket", m_details))
{
    const bool bones = kind == Kind::Bones;
    setObjectName(bones ? "Bones" : "Sockets");
    m_chooser->setAccessibleName(bones ? tr("Bone") : tr("Socket"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setAccessibleName(tr("Name"));
    m_anchor->setAccessibleName(bones ? tr("Parent") : tr("Bone"));
    m_anchor->setPlaceholderText(bones ? tr("only for drawing") : tr("none: static mesh"));

    auto* choice = new QHBoxLayout;
    choice->addWidget(m_chooser, 1);
    choice->addWidget(m_add);
    choice->addWidget(m_remove);
    auto* names = new QHBoxLayout;
    for (QLineEdit* edit : {m_name, m_anchor}) {
        names->addWidget(mutedLabel(edit->accessibleName(), m_details));
        names->addWidget(edit, 1);
    }
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->addLayout(names);
    details->addWidget(m_transform);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choice);
    layout->addWidget(m_details);

    connect(m_chooser, &QComboBox::activated, this, &PartListEdit::showCurrent);
    connect(m_add, &QToolButton::clicked, this, &PartListEdit::add);
    connect(m_remove, &QToolButton::clicked, this, &PartListEdit::remove);
    connect(m_name, &QLineEdit::textEdited, this, &PartListEdit::rename);
    connect(m_name, &QLineEdit::editingFinished, this, [this] { m_name->setText(m_chooser->currentText()); });
    connect(m_anchor, &QLineEdit::textEdited, this, [this](const QString& text) {
        partAt(m_chooser->currentIndex()).anchor = text.trimmed().toStdString();
        emit edited();
    });
    connect(m_transform, &FormPart::refused, this, &FormPart::refused);
    connect(m_transform, &FormPart::edited, this, [this] {
        partAt(m_chooser->currentIndex()).placement = m_transform->placement();
        emit edited();
    });
    reload();
}

int PartListEdit::count() const
{
    return static_cast<int>(m_kind == Kind::Bones ? m_mesh.bones.size() : m_mesh.sockets.size());
}

PartListEdit::Part PartListEdit::partAt(int index) const
{
    if (m_kind == Kind::Bones) {
        targeting::Bone& bone = m_mesh.bones.at(index);
        return {bone.name, bone.placement, bone.parent};
    }
    targeting::Socket& socket = m_mesh.sockets.at(index);
    return {socket.name, socket.placement, socket.bone};
}

int PartListEdit::indexOf(Text name) const
{
    for (int i = 0; i < count(); ++i) {
        if (equalsIgnoringCase(partAt(i).name, name))
            return i;
    }
    return -1;
}

void PartListEdit::reload()
{
    const int previous = m_chooser->currentIndex();
    QStringList names;
    for (int i = 0; i < count(); ++i)
        names.append(toQString(partAt(i).name));
    m_chooser->clear();
    m_chooser->addItems(names);
    m_chooser->setCurrentIndex(std::min(std::max(previous, 0), count() - 1));
    showCurrent();
}

void PartListEdit::select(Text name)
{
    if (const int index = indexOf(name); index >= 0) {
        m_chooser->setCurrentIndex(index);
        showCurrent();
    }
}

void PartListEdit::showCurrent()
{
    const bool any = count() > 0;
    m_details->setVisible(any);
    m_chooser->setEnabled(any);
    m_remove->setEnabled(any);
    if (!any)
        return;
    const Part part = partAt(m_chooser->currentIndex());
    m_name->setText(toQString(part.name));
    m_anchor->setText(toQString(part.anchor));
    m_transform->setPlacement(part.placement);
}

void PartListEdit::add()
{
    std::string name;
    for (int number = count() + 1; name.empty() || indexOf(name) >= 0; ++number)
        name = concat(m_kind == Kind::Bones ? "Bone" : "Socket", std::to_string(number));
    if (m_kind == Kind::Bones)
        m_mesh.bones.push_back({name});
    else
        m_mesh.sockets.push_back({name});
    reload();
    select(name);
    m_name->setFocus();
    m_name->selectAll();
    emit edited();
}

void PartListEdit::remove()
{
    if (m_kind == Kind::Bones)
        m_mesh.bones.erase(m_mesh.bones.begin() + m_chooser->currentIndex());
    else
        m_mesh.sockets.erase(m_mesh.sockets.begin() + m_chooser->currentIndex());
    reload();
    emit edited();
}

void PartListEdit::rename(const QString& text)
{
    const std::string name = text.trimmed().toStdString();
    const int current = m_chooser->currentIndex();
    if (name.empty())
        return;
    if (const int namesake = indexOf(name); namesake >= 0 && namesake != current) {
        emit refused(tr("%1: the name %2 is taken.").arg(objectName(), text.trimmed()));
        return;
    }
    partAt(current).name = name;
    m_chooser->setItemText(current, toQString(name));
    emit edited();
}

} // namespace propscope::ui
