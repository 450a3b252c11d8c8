#include "ui/targeting/form/ComponentEdit.h"

#include "ui/targeting/form/PartListEdit.h"
#include "ui/targeting/form/TransformEdit.h"

#include <QBoxLayout>
#include <QTabBar>

namespace propscope::ui {
namespace {

enum ComponentTab : std::uint8_t { OwnerTab, RelativeTab, BonesTab, SocketsTab };

} // namespace

ComponentEdit::ComponentEdit(QWidget* parent)
    : FormPart(parent), m_tabs(new QTabBar(this)), m_owner(new TransformEdit("SourceComponent.Owner", this)),
      m_relative(new TransformEdit("SourceComponent.Relative", this)),
      m_bones(new PartListEdit(PartListEdit::Kind::Bones, m_mesh, this)),
      m_sockets(new PartListEdit(PartListEdit::Kind::Sockets, m_mesh, this))
{
    for (const QString& title : {tr("Owner"), tr("Relative"), QString(), QString()})
        m_tabs->addTab(title);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setTabToolTip(OwnerTab, tr("The world transform of the actor or component that this one is attached to."));
    m_tabs->setTabToolTip(RelativeTab, tr("The component's transform, relative to its owner."));
    m_tabs->setTabToolTip(BonesTab, tr("Each bone's pose in component space, not relative to its parent."));
    m_tabs->setTabToolTip(SocketsTab, tr("Each socket's offset from its bone."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    for (FormPart* page : std::initializer_list<FormPart*>{m_owner, m_relative, m_bones, m_sockets}) {
        layout->addWidget(page);
        relay(page);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &ComponentEdit::showTab);
    connect(m_bones, &FormPart::edited, this, &ComponentEdit::meshEdited);
    connect(m_sockets, &FormPart::edited, this, &ComponentEdit::meshEdited);
    connect(this, &ComponentEdit::meshEdited, this, &ComponentEdit::countParts);
    countParts();
    showTab();
}

targeting::Component ComponentEdit::component() const
{
    return {m_owner->placement(), m_relative->placement(), m_mesh};
}

void ComponentEdit::setComponent(const targeting::Component& component)
{
    m_owner->setPlacement(component.owner);
    m_relative->setPlacement(component.relative);
    m_mesh = component.mesh;
    m_bones->reload();
    m_sockets->reload();
    countParts();
}

void ComponentEdit::reveal(Text name)
{
    const targeting::Socket* socket = m_mesh.findSocket(name);
    m_sockets->select(name);
    m_bones->select(socket ? Text(socket->bone) : name);
}

void ComponentEdit::showTab()
{
    // A stacked layout would always be as tall as its tallest page.
    m_owner->setVisible(m_tabs->currentIndex() == OwnerTab);
    m_relative->setVisible(m_tabs->currentIndex() == RelativeTab);
    m_bones->setVisible(m_tabs->currentIndex() == BonesTab);
    m_sockets->setVisible(m_tabs->currentIndex() == SocketsTab);
}

void ComponentEdit::countParts()
{
    m_tabs->setTabText(BonesTab, tr("Bones (%1)").arg(m_mesh.bones.size()));
    m_tabs->setTabText(SocketsTab, tr("Sockets (%1)").arg(m_mesh.sockets.size()));
}

} // namespace propscope::ui
