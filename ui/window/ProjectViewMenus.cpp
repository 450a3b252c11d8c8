#include "ui/window/ProjectView.h"

#include "core/base/QtText.h"
#include "ui/matrix/MatrixView.h"
#include "ui/source/SourceView.h"
#include "ui/tree/TypeTreePanel.h"
#include "ui/widgets/editor/ExternalEditor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace propscope::ui {
namespace {

QMenu& createContextMenu(QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return *menu;
}

QString menuNameOf(const Type& type)
{
    return toQString(type.name()).replace("&", "&&");
}

} // namespace

// The actions keep names and no pointers, since the project may be read again while a menu is open.

void ProjectView::showRowMenu(const QPoint& globalPosition)
{
    const MatrixView& view = m_matrix->view();
    const PropertyRow& row = *view.currentRow();
    QMenu& menu = createContextMenu(this);
    menu.addAction(tr("Copy &Name"), &view, [&view] { view.copySubject(); });
    menu.addAction(tr("Copy as &Table"), &view, [&view] { view.copyTable(); });
    menu.addSeparator();
    menu.addAction(tr("Show &Source"), this, [this] { focusPane(Pane::Source); });
    menu.addAction(tr("Show &Uses"), this, [this] { focusPane(Pane::Uses); });
    menu.addAction(tr("Open in &Editor"), m_source, &SourceView::openInEditor)
        ->setEnabled(canOpenInEditor(row.owner->file));
    menu.addSeparator();

    std::vector<const Type*> linked{row.owner};
    if (!row.isHeading())
        linked.insert(linked.end(), {row.property->type.key.target, row.property->type.value.target});
    linked.erase(std::ranges::unique(linked).begin(), linked.end());
    for (const Type* type : linked) {
        if (type && type != m_tree->scope().about)
            menu.addAction(tr("Go to %1").arg(menuNameOf(*type)), this,
                           [this, name = toQString(type->name())] { select(name); });
    }
    menu.popup(globalPosition);
}

void ProjectView::showTypeMenu(const Type& type, const QPoint& globalPosition)
{
    const QString name = toQString(type.name());
    QMenu& menu = createContextMenu(this);
    menu.addAction(tr("Copy &Name"), this, [name] { QGuiApplication::clipboard()->setText(name); });
    menu.addSeparator();
    const Type* selected = m_tree->scope().about;
    for (const Type* other : {selected == &type || selected == type.parent ? nullptr : selected, type.parent}) {
        if (other) {
            menu.addAction(tr("Side by Side with %1").arg(menuNameOf(*other)), this,
                           [this, name, left = toQString(other->name())] { showSideBySide(left, name); });
        }
    }
    menu.addAction(tr("Side by Side with &Another…"), this, [this, name] { showSideBySide(name, {}); });
    menu.popup(globalPosition);
}

} // namespace propscope::ui
