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

void showTitle(TerminalText& out, const Project& project, const Selection& selection,
               const ExplainedSelection& explained)
{
    out.heading(declarationOf(selection));
    out.line({{concat(explained.location.toString(), ", ", engineLine(project).english()), Style::Muted}});
    if (selection.property && !selection.property->leaf().decl->markup.excerpt.empty()) {
        out.emptyLine();
        out.code(selection.property->leaf().decl->markup.excerpt);
    }
}

void showExplanations(TerminalText& out, const ExplainedSelection& explained)
{
    ExplanationText writer(out, explained.location);
    for (const QuestionGroup& group : questionGroups()) {
        out.heading(group.title.english());
        const TerminalText::Indent indent(out);
        if (group.questions.size() == 1)
            writer.write(explained.explanationOf(group.questions.front().question));
        else
            showGroup(out, explained, group);
    }
}

void showFlags(TerminalText& out, const Property& property, const std::vector<FlagReason>& reasons)
{
    out.heading("Flags " + toHex(property.flags));
    const TerminalText::Indent indent(out);
    std::size_t width = 0;
    for (const FlagReason& reason : reasons)
        width = std::max(width, flagName(reason.flag).size());
    for (const FlagReason& reason : reasons) {
        const Bullet bullet = bulletOf(outcomeOf(reason.state));
        out.paragraph({concat(bullet.sign, " ", padded(flagName(reason.flag), width + 2)), bullet.style},
                      {{reason.reason.english()}});
    }
}

/// One table for each type that declares some of the members.
void showMembers(TerminalText& out, const Selection& selection, const std::vector<JudgedSubject>& members)
{
    std::size_t width = Text("Property").size();
    for (const JudgedSubject& member : members)
        width = std::max(width, displayWidth(member.subject.leaf().name()));
    width += 2;
    const Type* owner = nullptr;
    for (const auto& [subject, verdicts] : members) {
        const Property& property = subject.leaf();
        if (std::exchange(owner, property.owner) != property.owner) {
            out.heading(concat(selection.property        ? "Members of "
                               : owner == selection.type ? "Declared in "
                                                         : "Inherited from ",
                               owner->name()));
            out.line({{concat("  ", padded("Property", width), verdictTitles(), " Type"), Style::Muted}});
        }
        out.line({{concat("  ", padded(property.name(), width), verdictCells(verdicts), " ", declaredType(property))},
                  {property.reflected ? "" : "  (no UPROPERTY)", Style::Muted}});
    }
    out.emptyLine();
    const std::string legend = verdictLegend();
    for (Text rest = legend; !rest.empty();)
        out.line({{concat("  ", takeUntil(rest, '\n')), Style::Muted}});
}

void showMirrorNode(TerminalText& out, const MirrorNode& node)
{
    const std::string route = node.reachedBy.empty() ? "" : ", " + node.reachedBy.english();
    out.line({{node.name}, {concat("  ", mirrorKindTitle(node.kind).english(), route), Style::Muted}});
    const TerminalText::Indent indent(out);
    for (const MirrorNode& child : node.children)
        showMirrorNode(out, child);
}

void showMirrors(TerminalText& out, const MirrorReport& mirrors, Location home)
{
    out.heading("Mirrors");
    const TerminalText::Indent indent(out);
    out.paragraph({}, {{mirrors.headline.english(), Style::Strong}});
    ExplanationText(out, home).writeSteps(mirrors.steps);
    if (!mirrors.tree.children.empty()) {
        out.emptyLine();
        showMirrorNode(out, mirrors.tree);
    }
    if (!mirrors.text.empty()) {
        out.heading("UnrealHeaderTool writes");
        out.code(mirrors.text);
    }
}

void showTypeRemarks(TerminalText& out, const Type& type)
{
    if (!type.decl->enumerators.empty()) {
        out.heading("Enumerators");
        out.paragraph({"  "}, {{joined(type.decl->enumerators, ", ")}});
    }
    if (const Type* broken = type.brokenAncestor()) {
        out.emptyLine();
        const Message message(
            Phrase("ancestry-unknown", "The ancestors of %1 are not known, so inherited properties may be missing."),
            broken->name());
        out.item(bulletOf(Outcome::Undecided), {{message.english()}});
    }
}

} // namespace
} // namespace report

std::string explainAsText(const Project& project, const Selection& selection, Colouring colouring)
{
    using namespace report;
    const ExplainedSelection explained(project, selection);
    TerminalText out(colouring);
    showTitle(out, project, selection, explained);
    if (selection.property)
        showExplanations(out, explained);
    if (selection.property && selection.property->leaf().reflected)
        showFlags(out, selection.property->leaf(), explained.flags);
    if (!explained.members.empty())
        showMembers(out, selection, explained.members);
    if (!selection.property && !selection.function)
        showTypeRemarks(out, *selection.type);
    if (explained.mirrors)
        showMirrors(out, *explained.mirrors, explained.location);
    return out.text();
}

} // namespace propscope
