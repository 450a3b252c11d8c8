#include "ui/why/Pages.h"

#include "core/base/QtText.h"
#include "core/rules/mirrors/Mirrors.h"
#include "ui/widgets/parts/Page.h"

namespace propscope::ui {
namespace {

/// A struct, or a function with the type that declares it.
struct MirrorRoot {
    const Type* type = nullptr;
    const FunctionDecl* function = nullptr;
};

MirrorRoot mirrorRootOf(const Type* type)
{
    if (type && type->kind() == TypeKind::Struct)
        return {type};
    const bool isDelegate = type && (type->kind() == TypeKind::Delegate || type->kind() == TypeKind::MulticastDelegate);
    return isDelegate && !type->decl->functions.empty() ? MirrorRoot{type, type->decl->functions.data()} : MirrorRoot();
}

MirrorRoot mirrorRootOf(const Selection& selection)
{
    if (selection.function)
        return {selection.functionOwner ? selection.functionOwner : selection.type, selection.function};
    if (!selection.property)
        return mirrorRootOf(selection.type);
    const PropertyType& type = selection.property->leaf().type;
    const MirrorRoot ofValue = mirrorRootOf(type.value.target);
    return ofValue.type ? ofValue : mirrorRootOf(type.key.target);
}

struct MirrorTreeRow {
    /// Without its children.
    MirrorNode node;
    Branches branches;
};

void flattenMirrorTree(const MirrorNode& node, Branches& branches, std::vector<MirrorTreeRow>& rows)
{
    rows.push_back({{node.name, node.kind, node.reachedBy, node.location}, branches});
    for (const MirrorNode& child : node.children) {
        branches.push_back(&child != &node.children.back());
        flattenMirrorTree(child, branches, rows);
        branches.pop_back();
    }
}

void addMirrorTreeRow(Page& page, const MirrorTreeRow& treeRow)
{
    const MirrorNode& node = treeRow.node;
    const Tone tone = node.kind == MirrorKind::Mirrored  ? Tone::Accent
                      : node.kind == MirrorKind::Unknown ? Tone::Unsure
                                                         : Tone::Muted;
    StepRow& row =
        page.addRow({}, toQString(node.name), node.kind == MirrorKind::Mirrored ? TextStyle::Strong : TextStyle::Body);
    row.append("  " + mirrorKindTitle(node.kind).translated(), TextStyle::Aside, tone);
    if (!node.reachedBy.empty())
        row.append(" · " + node.reachedBy.translated(), TextStyle::Aside);
    row.setBranches(treeRow.branches);
    page.leadToSource(row, node.location);
}

void addEmissionOrder(Page& page, const std::vector<const Type*>& emitted)
{
    page.addCaption(Page::tr("Order of emission"));
    page.addList(emitted.size(), [emitted](Page& list, std::size_t index) {
        StepRow& row = list.addRow({}, toQString(emitted[index]->name()));
        row.setMoment({.number = static_cast<int>(index) + 1, .isLast = index + 1 == emitted.size()});
        list.linkToSource(row, emitted[index]->location());
    });
}

} // namespace

bool hasMirrors(const Selection& selection)
{
    return mirrorRootOf(selection).type != nullptr;
}

void addMirrors(Page& page, const Project& project, const Selection& selection)
{
    const MirrorRoot root = mirrorRootOf(selection);
    const Overlay overlay(project);
    const MirrorReport report =
        root.function ? explainMirrors(overlay, *root.type, *root.function) : explainMirrors(overlay, *root.type);
    page.addBanner(report.complete ? Mark::Info : Mark::Unknown, report.headline.translated());
    page.addSteps(report.steps);
    if (!report.emitted.empty())
        addEmissionOrder(page, report.emitted);

    if (!report.tree.children.empty()) {
        std::vector<MirrorTreeRow> rows;
        Branches branches;
        flattenMirrorTree(report.tree, branches, rows);
        page.addCaption(Page::tr("Dependency tree"));
        page.addList(rows.size(), [rows](Page& list, std::size_t index) { addMirrorTreeRow(list, rows[index]); });
    }
    if (!report.text.empty()) {
        page.addCaption(Page::tr("What UnrealHeaderTool writes"));
        page.addCode(toQString(report.text));
    }
}

} // namespace propscope::ui
