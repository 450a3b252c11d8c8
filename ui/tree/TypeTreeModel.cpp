#include "ui/tree/TypeTreeModel.h"

#include "core/base/QtText.h"
#include "ui/widgets/theme/Theme.h"

namespace propscope::ui {

void TypeTreeModel::show(MatchesPtr matches, Grouping grouping, int pinned)
{
    beginResetModel();
    m_matches = std::move(matches);
    m_outline = m_matches ? &m_matches->outline(grouping) : nullptr;
    m_places.assign(m_outline ? m_outline->nodes().size() + 1 : 1, {});
    m_children.clear();
    if (m_outline) {
        markShown(pinned);
        listChildren();
    }
    endResetModel();
}

void TypeTreeModel::markShown(int pinned)
{
    const std::span<const OutlineNode> nodes = m_outline->nodes();
    const bool searching = m_matches->filter().isSearch();
    for (int index = static_cast<int>(nodes.size()) - 1; index >= 0; --index) {
        const OutlineNode& node = nodes[index];
        const bool isType = node.kind == OutlineNode::Kind::Type;
        Place& place = placeOf(index);
        place.matchesBelow += isType ? m_matches->countIn(*node.type) : 0;
        place.shown = !searching || index == 0 || index == pinned || place.matchesBelow > 0 || place.childCount > 0 ||
                      (isType && m_matches->findsByName(*node.type));
        if (place.shown) {
            ++placeOf(node.parent).childCount;
            placeOf(node.parent).matchesBelow += place.matchesBelow;
        }
    }
}

void TypeTreeModel::listChildren()
{
    int total = 0;
    for (Place& place : m_places) {
        place.firstChild = total;
        total += std::exchange(place.childCount, 0);
    }
    m_children.resize(total);
    const std::span<const OutlineNode> nodes = m_outline->nodes();
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (!placeOf(node).shown)
            continue;
        Place& parent = placeOf(nodes[node].parent);
        placeOf(node).row = parent.childCount++;
        m_children[parent.firstChild + placeOf(node).row] = node;
    }
}

QModelIndex TypeTreeModel::indexOf(int node) const
{
    return placeOf(node).shown ? createIndex(placeOf(node).row, 0, static_cast<quintptr>(node)) : QModelIndex();
}

Scope TypeTreeModel::scopeOf(int node) const
{
    if (node == kNoNode)
        return {};
    const OutlineNode& top = m_outline->nodes()[node];
    if (top.kind == OutlineNode::Kind::Type)
        return Scope::of(*top.type);
    Scope scope{.title =
                    top.kind == OutlineNode::Kind::Ancestor ? tr("Derived from %1").arg(titleOf(top)) : titleOf(top),
                .about = top.type};
    for (const OutlineNode& below : m_outline->nodes().subspan(node, top.end - node)) {
        if (below.kind == OutlineNode::Kind::Type)
            scope.types.push_back(below.type);
    }
    return scope;
}

QModelIndex TypeTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    const Place& place = placeOf(nodeAt(parent));
    if (row < 0 || row >= place.childCount || column != 0)
        return {};
    return createIndex(row, 0, static_cast<quintptr>(m_children[place.firstChild + row]));
}

QModelIndex TypeTreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(m_outline->nodes()[nodeAt(child)].parent) : QModelIndex();
}

int TypeTreeModel::rowCount(const QModelIndex& parent) const
{
    return placeOf(nodeAt(parent)).childCount;
}

int TypeTreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant TypeTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineNode& node = m_outline->nodes()[nodeAt(index)];
    switch (role) {
    case Qt::DisplayRole: return titleOf(node);
    case Qt::ToolTipRole: return plainToolTip(toolTipOf(node));
    case CountRole: return countOf(nodeAt(index));
    case OriginRole: return originOf(node);
    default: return {};
    }
}

int TypeTreeModel::countOf(int node) const
{
    const OutlineNode& outlined = m_outline->nodes()[node];
    return outlined.kind == OutlineNode::Kind::Type ? m_matches->countIn(*outlined.type) : placeOf(node).matchesBelow;
}

QString TypeTreeModel::titleOf(const OutlineNode& node) const
{
    switch (node.kind) {
    case OutlineNode::Kind::Project: return node.name.empty() ? tr("Project") : toQString(node.name);
    case OutlineNode::Kind::Engine: return tr("Engine");
    case OutlineNode::Kind::Blueprints: return tr("Blueprints");
    case OutlineNode::Kind::Structs: return tr("Structs");
    case OutlineNode::Kind::OtherTypes: return tr("Other types");
    default: return toQString(node.name);
    }
}

QString TypeTreeModel::originOf(const OutlineNode& node) const
{
    if (node.kind != OutlineNode::Kind::Type)
        return {};
    switch (node.type->format()) {
    case Format::Asset: return tr("Blueprint");
    case Format::Generated: return QStringLiteral("gen.cpp");
    case Format::TextExport: return QStringLiteral("T3D");
    case Format::TextDump: return tr("dump");
    case Format::Dumper7: return QStringLiteral("Dumper-7");
    default: return {};
    }
}

QString TypeTreeModel::toolTipOf(const OutlineNode& node) const
{
    switch (node.kind) {
    case OutlineNode::Kind::Type:
        return QStringList{titleOf(node), formatTitle(node.type->format()).translated(),
                           toQString(node.type->location().toString())}
            .join('\n');
    case OutlineNode::Kind::Ancestor:
        return node.type ? tr("The types that derive from %1").arg(titleOf(node))
                         : tr("The types that derive from %1, which was not found").arg(titleOf(node));
    case OutlineNode::Kind::Blueprints: return tr("Blueprints with no C++ parent in this project");
    case OutlineNode::Kind::OtherTypes: return tr("Interfaces, enums and delegates");
    default: return titleOf(node);
    }
}

} // namespace propscope::ui
