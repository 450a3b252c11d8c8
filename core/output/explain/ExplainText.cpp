#include "core/base/Utf8.h"
#include "core/output/explain/ExplanationText.h"
#include "core/output/explain/GroupText.h"
#include "core/output/stream/Summary.h"
#include "core/output/tables/Sections.h"
#include "core/output/tables/VerdictColumns.h"

namespace propscope {
namespace report {
namespace {

std::string declarationOf(const Selection& selection)
{
    if (selection.function)
        return signatureOf(*selection.function);
    if (!selection.property)
        return typeHeading(*selection.type);
    const Property& property = selection.property->leaf();
    return concat(declaredType(property), " ", selection.property->name(),
                  property.reflected ? "" : "  (no UPROPERTY)");
}

void showTitle(Page& page, const Project& project, const Selection& selection, const Dossier& dossier)
{
    page.heading(declarationOf(selection));
    page.line({{concat(dossier.location.toString(), ", ", engineLine(project).english()), Ink::Muted}});
    if (selection.property && !selection.property->leaf().decl->markup.excerpt.empty()) {
        page.emptyLine();
        page.code(selection.property->leaf().decl->markup.excerpt);
    }
}

void showExplanations(Page& page, const Dossier& dossier)
{
    ExplanationText writer(page, dossier.location);
    for (const QuestionGroup& group : questionGroups()) {
        page.heading(group.title.english());
        const Page::Indent indent(page);
        if (group.questions.size() == 1)
            writer.write(dossier.explanationOf(group.questions.front().question));
        else
            showGroup(page, dossier, group);
    }
}

void showFlags(Page& page, const Property& property, const std::vector<FlagReason>& reasons)
{
    page.heading("Flags " + toHex(property.flags));
    const Page::Indent indent(page);
    std::size_t width = 0;
    for (const FlagReason& reason : reasons)
        width = std::max(width, flagName(reason.flag).size());
    for (const FlagReason& reason : reasons) {
        const Bullet bullet = bulletOf(outcomeOf(reason.standing));
        page.paragraph({concat(bullet.sign, " ", padded(flagName(reason.flag), width + 2)), bullet.ink},
                       {{reason.reason.english()}});
    }
}

/// One table for each type that declares some of the members.
void showMembers(Page& page, const Selection& selection, const std::vector<JudgedSubject>& members)
{
    std::size_t width = Text("Property").size();
    for (const JudgedSubject& member : members)
        width = std::max(width, displayWidth(member.subject.leaf().name()));
    width += 2;
    const Type* owner = nullptr;
    for (const auto& [subject, verdicts] : members) {
        const Property& property = subject.leaf();
        if (std::exchange(owner, property.owner) != property.owner) {
            page.heading(concat(selection.property        ? "Members of "
                                : owner == selection.type ? "Declared in "
                                                          : "Inherited from ",
                                owner->name()));
            page.line({{concat("  ", padded("Property", width), verdictTitles(), " Type"), Ink::Muted}});
        }
        page.line({{concat("  ", padded(property.name(), width), verdictCells(verdicts), " ", declaredType(property))},
                   {property.reflected ? "" : "  (no UPROPERTY)", Ink::Muted}});
    }
    page.emptyLine();
    const std::string legend = verdictLegend();
    for (Text rest = legend; !rest.empty();)
        page.line({{concat("  ", takeUntil(rest, '\n')), Ink::Muted}});
}

void showMirrorNode(Page& page, const MirrorNode& node)
{
    const std::string route = node.reachedBy.empty() ? "" : ", " + node.reachedBy.english();
    page.line({{node.name}, {concat("  ", mirrorKindTitle(node.kind).english(), route), Ink::Muted}});
    const Page::Indent indent(page);
    for (const MirrorNode& child : node.children)
        showMirrorNode(page, child);
}

void showMirrors(Page& page, const MirrorReport& mirrors, Location home)
{
    page.heading("Mirrors");
    const Page::Indent indent(page);
    page.paragraph({}, {{mirrors.headline.english(), Ink::Strong}});
    ExplanationText(page, home).writeSteps(mirrors.steps);
    if (!mirrors.tree.children.empty()) {
        page.emptyLine();
        showMirrorNode(page, mirrors.tree);
    }
    if (!mirrors.text.empty()) {
        page.heading("UnrealHeaderTool writes");
        page.code(mirrors.text);
    }
}

void showTypeRemarks(Page& page, const Type& type)
{
    if (!type.decl->enumerators.empty()) {
        page.heading("Enumerators");
        page.paragraph({"  "}, {{joined(type.decl->enumerators, ", ")}});
    }
    if (const Type* broken = type.brokenAncestor()) {
        page.emptyLine();
        const Message message(
            Phrase("ancestry-unknown", "The ancestors of %1 are not known, so inherited properties may be missing."),
            broken->name());
        page.item(bulletOf(Outcome::Undecided), {{message.english()}});
    }
}

} // namespace
} // namespace report

std::string explainAsText(const Project& project, const Selection& selection, Colouring colouring)
{
    using namespace report;
    const Dossier dossier(project, selection);
    Page page(colouring);
    showTitle(page, project, selection, dossier);
    if (selection.property)
        showExplanations(page, dossier);
    if (selection.property && selection.property->leaf().reflected)
        showFlags(page, selection.property->leaf(), dossier.flags);
    if (!dossier.members.empty())
        showMembers(page, selection, dossier.members);
    if (!selection.property && !selection.function)
        showTypeRemarks(page, *selection.type);
    if (dossier.mirrors)
        showMirrors(page, *dossier.mirrors, dossier.location);
    return page.text();
}

} // namespace propscope
