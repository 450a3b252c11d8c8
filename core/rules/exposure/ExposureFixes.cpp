#include "core/rules/exposure/ExposureFixes.h"

#include "core/link/Specifiers.h"
#include "core/rules/Gaps.h"
#include "core/rules/exposure/BlueprintVisibility.h"
#include "core/rules/exposure/Categories.h"
#include "core/rules/exposure/Details.h"
#include "core/rules/fixes/FixOffer.h"

namespace propscope {
namespace {

/// The narrowest Edit specifier that adds the panel. Empty if the property is marked editable there already.
Text editSpecifierFor(PropertyFlags flags, Question question)
{
    const bool isInstance = question == Question::EditInstance;
    const bool isHiddenHere =
        flags.has(isInstance ? PropertyFlag::DisableEditOnInstance : PropertyFlag::DisableEditOnTemplate);
    const bool isHiddenThere =
        flags.has(isInstance ? PropertyFlag::DisableEditOnTemplate : PropertyFlag::DisableEditOnInstance);
    if (flags.has(PropertyFlag::Edit) && !flags.has(PropertyFlag::EditConst) && !isHiddenHere)
        return {};
    if (isHiddenThere)
        return isInstance ? "EditInstanceOnly" : "EditDefaultsOnly";
    return "EditAnywhere";
}

void addPrivacyEdit(const Property& link, std::vector<Edit>& edits)
{
    if (link.decl->markup.meta("BlueprintPrivate"))
        edits.push_back({Edit::Kind::RemoveMetadata, "BlueprintPrivate", &link});
}

void addCategoryEdit(const Overlay& overlay, const Subject& subject, std::vector<Edit>& edits)
{
    const Type& object = *subject.object;
    if (object.kind() != TypeKind::Class || object.isBlueprint())
        return;
    const CategoryHiding hiding = findCategoryHiding(overlay, object, detailsCategoryOf(*subject.path.front()));
    if (hiding.presence != Presence::Found)
        return;
    if (hiding.type == &object)
        edits.push_back(
            {Edit::Kind::RemoveTypeSpecifier, "HideCategories", nullptr, &object, std::string(hiding.entry)});
    else
        edits.push_back({Edit::Kind::AddTypeSpecifier, "ShowCategories", nullptr, &object, std::string(hiding.entry)});
}

/// False if UnrealHeaderTool would reject the link with that access.
bool addGraphEdits(const Overlay& overlay, const Property& link, bool isWritable, std::vector<Edit>& edits)
{
    const auto needed = editsForBlueprintVisibility(link, overlay.version());
    if (!needed)
        return false;
    const PropertyFlags flags = overlay.flags(link);
    if (isWritable && flags.has(PropertyFlag::BlueprintReadOnly) &&
        (link.owner->isBlueprint() || link.decl->markup.specifier("BlueprintReadOnly")))
        edits.push_back({Edit::Kind::RemoveSpecifier, "BlueprintReadOnly", &link});
    if (!flags.has(PropertyFlag::BlueprintVisible) || (isWritable && flags.has(PropertyFlag::BlueprintReadOnly)))
        edits.push_back({Edit::Kind::AddSpecifier, isWritable ? "BlueprintReadWrite" : "BlueprintReadOnly", &link});
    for (const Edit& edit : *needed) {
        if (std::ranges::find(edits, edit) == edits.end())
            edits.push_back(edit);
    }
    addPrivacyEdit(link, edits);
    return true;
}

} // namespace

void offerDetailsFix(const Overlay& overlay, const Subject& subject, Question question, Explanation& explanation)
{
    const ValueKind kind = subject.leaf().type.value.kind;
    if (isActorComponentPointer(subject.leaf()) || kind == ValueKind::Delegate || kind == ValueKind::MulticastDelegate)
        return;
    std::vector<Edit> edits;
    if (subject.holder && !overlay.flags(subject.holder->leaf()).has(PropertyFlag::Edit))
        edits.push_back({Edit::Kind::AddSpecifier, "VisibleAnywhere", &subject.holder->leaf()});
    for (const Property* link : subject.path) {
        if (const Text wanted = editSpecifierFor(overlay.flags(*link), question); !wanted.empty()) {
            for (const Entry& specifier : overlay.specifiers(*link)) {
                if (isEditSpecifier(specifier.key))
                    edits.push_back({Edit::Kind::RemoveSpecifier, std::string(specifier.key), link});
            }
            edits.push_back({Edit::Kind::AddSpecifier, std::string(wanted), link});
        }
        addPrivacyEdit(*link, edits);
    }
    addCategoryEdit(overlay, subject, edits);
    const Phrase wording = question == Question::EditInstance ? Phrase("fix", "To edit it on a placed instance, %1.")
                                                              : Phrase("fix", "To edit it in Class Defaults, %1.");
    offerFix(overlay, subject, {question, Verdict::Yes, wording}, std::move(edits), explanation.fixes);
}

void offerGraphFixes(const Overlay& overlay, const Subject& subject, Question question, Explanation& explanation)
{
    const bool isWritable = question == Question::GraphSet;
    std::vector<Edit> edits;
    for (const Subject* part = &subject; part; part = part->holder.get()) {
        for (const Property* link : part->path) {
            if (addGraphEdits(overlay, *link, isWritable && part == &subject, edits))
                continue;
            Trace(explanation.steps)
                .caution({Phrase("cannot-be-exposed", "UnrealHeaderTool would reject %1 as a Blueprint property. Give "
                                                      "graphs a UFUNCTION that converts the value.")},
                         macroLocation(*link), link->name());
            return;
        }
    }
    const Phrase wording =
        isWritable ? Phrase("fix", "To set it in graphs, %1.") : Phrase("fix", "To read it in graphs, %1.");
    offerFix(overlay, subject, {question, Verdict::Yes, wording}, std::move(edits), explanation.fixes);
}

} // namespace propscope
